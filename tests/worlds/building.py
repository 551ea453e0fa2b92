"""Small worlds for tests, and ways to play them."""

from pathlib import Path

import pytest

from echoes import Game
from echoes.support.errors import InputError

ROOT = Path(__file__).resolve().parents[2]
MILL = ROOT / "examples/worlds/mill.pl"
SAMPLE = ROOT / "tests/samples/worlds/format-1.pl"


def world(rooms, facts, limit=99, version=1):
    """A world that starts in the first of `rooms`. Its `facts` begin on line 2."""
    ids = rooms.split()
    declared = " ".join(f'room({room}, "{room.title()}", "Bare.").' for room in ids)
    return f"format({version}). start({ids[0]}). turn_limit({limit}). {declared}\n{facts}\n"


def start(rooms, facts, **options):
    return Game(world_text=world(rooms, facts), reveal=True, **options)


def play(game, *commands):
    """Send commands that must all be accepted, and return the last view."""
    for command in commands:
        view = game.send(command)
        assert view.ok, f"{command}: {view.text}"
    return view


def refused(game, command):
    """Send a command that must be refused for free, and return the words."""
    turn, view = game.view.turn, game.send(command)
    assert not view.ok and view.turn == turn, view.text
    return view.text


def watch(game, turns):
    """Wait, and return the Warden's planned step of each turn."""
    return [play(game, "wait").warden.step for _ in range(turns)]


def faults(text):
    """Return the line and the cause of each fault in a world."""
    with pytest.raises(InputError) as caught:
        Game(world_text=text, planner="none")
    parts = [line.split(":", 2) for line in str(caught.value).splitlines()]
    return [(int(line), cause.strip()) for _, line, cause in parts]
