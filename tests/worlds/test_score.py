"""Points, which count while their conditions hold."""

from echoes import Game
from tests.worlds.building import play, world

FACTS = """passage(hall, east, yard). item(cup, "cup", hall, "Gold.").
           points(5, [taken(cup)]). points(2, [carrying(cup)]). points(10, [in(yard)]).
           ending(out, win, "Out", [in(yard)], "Air.")."""


def test_the_score_follows_the_state_and_is_undone_with_it():
    game = Game(world_text=world("hall yard", FACTS, version=2))
    assert game.view.score == 0
    assert "up by 7 points" in play(game, "take cup").text
    assert "down by 2 points" in play(game, "drop cup").text
    asked = play(game, "score")
    assert (asked.score, asked.turn, "5 of 17" in asked.text) == (5, 2, True)
    assert "15 of 17" in play(game, "east").text
    assert play(game, "undo 3").score == 0


def test_a_world_without_points_answers_score_with_its_status():
    game = Game()
    assert game.view.score is None
    assert play(game, "score").text == play(game, "status").text
