"""Seeded random games go as the first release played them. The sample is never regenerated."""

import hashlib
import json
import random

import pytest

from echoes import Game
from echoes.worldgen import generate
from tests.game.support import CAMPAIGN_WIN, SAMPLES

RELEASED = json.loads((SAMPLES / "games-1.json").read_text())


def random_game(options, opening, seed, turns):
    """A line for each turn, after so many lines of the campaign's win."""
    if "rooms" in options:
        options = {"world_text": generate(**options)}
    game, chance, lines = Game(**options, reveal=True), random.Random(seed), []
    for line in CAMPAIGN_WIN[:opening]:
        game.send(line)
    while len(lines) < turns and not game.view.ending:
        command = chance.choice(game.view.commands)
        view = game.send(command)
        warden = [view.warden[field] for field in ("phase", "room", "step")]
        facts = [view.turn, view.room, view.health, *view.inventory, *warden, view.ending]
        lines.append(f"{command}: {' '.join(str(fact) for fact in facts if fact is not None)}")
    return lines


@pytest.mark.parametrize("game", RELEASED["games"], ids=lambda game: str(game["setting"]["seed"]))
def test_a_random_game_goes_move_for_move_as_it_did(game):
    assert random_game(**game["setting"]) == game["lines"]


@pytest.mark.parametrize(("rooms", "seed", "digest"), RELEASED["worlds"])
def test_a_seed_generates_the_world_that_it_did(rooms, seed, digest):
    assert hashlib.sha256(generate(rooms, seed).encode()).hexdigest() == digest
