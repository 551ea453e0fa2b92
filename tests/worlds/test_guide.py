"""docs/worlds.md, its example, and the frozen sample of the format."""

import re

from echoes import Game
from echoes.link import prover
from tests.worlds.building import ROOT, SAMPLE, play

GUIDE = (ROOT / "docs/worlds.md").read_text()


def test_the_frozen_sample_of_format_1_still_plays():
    game = Game(SAMPLE)
    assert "Two lines.\n\nA second paragraph." in game.view.text
    play(game, "take lamp", "down", "enter den", "go to 2 1", "take gold", "go to 1 1", "climb")
    view = play(game, "up", "south")
    assert (view.ending, view.inventory) == ("out", ["lamp", "medal"])
    assert "No quicker way" in view.text


def test_the_guides_blocks_make_a_faultless_world_that_plays_as_it_says():
    text = "".join(re.findall(r"```prolog\n(.*?)```", GUIDE, re.DOTALL))
    assert not prover.check("light.pl", text=text).doubts
    game = Game(world_text=text)
    play(game, "in", "take off cap", "put cap on table", "take kipper", "out")
    play(game, "give kipper to keeper", "ask keeper about locker", "in", "up", "enter 1759")
    view = play(game, "take oil", "pour oil", "crank", "crank")
    assert (view.ending, view.score) == ("saved", 15)
    game.restart()
    assert play(game, *["wait"] * 22).ending == "wrecked"


def test_the_guide_names_every_fact_condition_effect_and_topic():
    rulebook = "".join(file.read_text() for file in (ROOT / "prolog/rulebook").glob("*.pl"))
    names = re.findall(r"^book:(?:fact\(|form\(\w+, +)(\w+)", rulebook, re.MULTILINE)
    assert len(names) > 50
    assert [name for name in names if not re.search(rf"`{name}[(`]", GUIDE)] == []
