"""docs/worlds.md, its example, and the frozen sample of the format."""

from echoes import Game
from tests.worlds.building import SAMPLE, play


def test_the_frozen_sample_of_format_1_still_plays():
    game = Game(SAMPLE)
    assert "Two lines.\n\nA second paragraph." in game.view.text
    play(game, "take lamp", "down", "enter den", "go to 2 1", "take gold", "go to 1 1", "climb")
    view = play(game, "up", "south")
    assert (view.ending, view.inventory) == ("out", ["lamp", "medal"])
    assert "No quicker way" in view.text
