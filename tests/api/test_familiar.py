import random

import pytest

from echoes import Game, generate_hunt
from echoes.support.paths import ROOT

OWN_RULES = ROOT / "tests/samples/worlds/format-2.pl"


@pytest.mark.parametrize("world", ["classic", "campaign", "cloak", "ship", OWN_RULES, "hunt"])
def test_a_listed_command_does_what_the_parser_would_make_of_it(world):
    """With a full stop it is no longer the listed text, and is parsed where it is typed."""
    chance = random.Random(1)
    game = Game(world_text=generate_hunt(1, rooms=12)) if world == "hunt" else Game(world)
    for _ in range(60):
        if game.view.ending or game.view.chamber:
            game.restart()
        command, parsed = chance.choice(game.view.commands), game.fork()
        assert game.send(command) == parsed.send(f"{command}.")
        for line in ("examine it", "again"):
            assert game.fork().send(line) == parsed.fork().send(line)


def test_a_familiar_line_is_refused_where_it_is_not_on_offer():
    game = Game()
    assert game.send("take candle").ok
    assert not game.send("take candle").ok


@pytest.mark.parametrize("world", ["classic", "campaign", OWN_RULES])
def test_a_turn_that_is_looked_up_is_the_turn_that_would_be_played(world):
    chance, game, parsed = random.Random(2), Game(world), Game(world)
    for _ in range(30):
        aside = chance.choice(["look", "look", "planner none", "brief", "take"])
        for each in (game, parsed):
            each.restart()
            each.send(f"verbose. {aside}")
        while game.view.commands and game.view.turn < 8 and not game.view.chamber:
            command = chance.choice(game.view.commands[:2])  # so that most turns recur
            assert game.send(command) == parsed.send(f"{command}.")
        for line in ("examine it", "undo 3", "redo", "wait.", "map"):
            assert game.send(line).text == parsed.send(line).text
