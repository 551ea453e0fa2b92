"""A world's own actions, typed with the tools that they need."""

import pytest

from echoes import Game
from tests.worlds.building import play, refused, world

VALVES = """
item(wrench, "wrench", lab, "Heavy."). item(spoon, "spoon", lab, "Light.").
scenery(red, "red valve", lab, "Red."). scenery(blue, "blue valve", lab, "Blue.").
fact(valve(red)). fact(valve(blue)).
action(tighten(V), [player], [fact(valve(V)), carrying(wrench) else "You need a wrench."],
       [set(tight(V))], "It squeals.").
action(loosen(blue), [player], [carrying(wrench)], [unset(tight(blue))], "It hisses.").
synonym([admire(red)], "examine red valve").
reply([examine(red)], [fact(tight(red))], "Tight now.").
"""


@pytest.fixture
def game():
    game = Game(world_text=world("lab", VALVES, version=2))
    play(game, "take all")
    return game


@pytest.mark.parametrize("typed", ["tighten red valve with the wrench", "use wrench on red valve"])
def test_the_tool_may_be_named(game, typed):
    assert "It squeals." in play(game, typed).text
    play(game, "drop wrench")
    assert refused(game, typed) == "You need a wrench."


def test_nothing_is_done_with_the_wrong_tool_or_on_a_guess(game):
    assert "spoon would be no help" in refused(game, "tighten red valve with spoon")
    assert "hammer" in refused(game, "tighten red valve with hammer")
    assert "Say what you want" in refused(game, "use wrench on blue valve")
    assert "Say what you want" in refused(game, "use wrench")
    assert "Which do you mean" in refused(game, "tighten valves")


def test_a_synonym_gets_the_reply_of_what_it_stands_for(game):
    assert "Tight now." in play(game, "tighten red valve", "admire red valve").text
