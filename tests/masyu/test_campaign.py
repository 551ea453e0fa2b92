import pytest

from echoes import Game
from echoes.masyu import solve
from echoes.masyu.position import Position
from tests.masyu.support import SAMPLES


@pytest.fixture
def game():
    """A campaign, played until the player stands in the circle."""
    game = Game("campaign")
    for line in (SAMPLES.parent / "campaign" / "win.txt").read_text().splitlines():
        chamber = game.send(line).chamber
        if chamber and chamber.kind == "masyu":
            return game
    pytest.fail("the winning line of play enters no circle")


def test_the_circle_teaches_its_rules_and_has_only_just_enough_mana(game):
    assert all(rule in game.view.text for rule in ("On fire", "On ice", "fireball, freeze"))
    position = Position.from_view(game.view.chamber)
    result = solve(position.board, spells=True, unique=True)
    assert (result.solution.mana, result.unique) == (position.budget, True)


def test_the_circle_keeps_while_the_player_is_away_and_hints_win_it(game):
    game.send("east 5 freeze south mark 5 1 east")  # a wasted spell, and a wrong mark
    before = game.view.chamber
    assert game.send("leave").chamber is None
    assert game.send("enter circle").chamber == before
    for _ in range(60):
        if game.send(game.send("hint").hint).chamber is None:
            break
    assert "The circle closes behind you" in game.view.text
