"""docs/worlds.md, its example, and the frozen sample of the format."""

import re

from echoes import Game
from tests.worlds.building import MILL, ROOT, SAMPLE, play

GUIDE = (ROOT / "docs/worlds.md").read_text()


def test_the_frozen_sample_of_format_1_still_plays():
    game = Game(SAMPLE)
    assert "Two lines.\n\nA second paragraph." in game.view.text
    play(game, "take lamp", "down", "enter den", "go to 2 1", "take gold", "go to 1 1", "climb")
    view = play(game, "up", "south")
    assert (view.ending, view.inventory) == ("out", ["lamp", "medal"])
    assert "No quicker way" in view.text


def test_every_fact_that_the_guide_quotes_is_in_its_example():
    quoted = "".join(re.findall(r"```prolog\n(.*?)```", GUIDE, re.DOTALL)).splitlines()
    assert len(quoted) > 20
    assert set(quoted) <= set(MILL.read_text().splitlines())


def test_the_guide_names_every_fact_condition_effect_and_topic():
    rulebook = "".join(file.read_text() for file in (ROOT / "prolog/rulebook").glob("*.pl"))
    names = re.findall(r"^book:(?:fact\(|form\(\w+, +)(\w+)", rulebook, re.MULTILINE)
    assert len(names) > 50
    assert [name for name in names if not re.search(rf"`{name}[(`]", GUIDE)] == []
