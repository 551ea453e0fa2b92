"""Games in the cloister, whose map heads its file."""

import random

from echoes import Game
from tests.game.support import SAMPLES

CLOISTER = SAMPLES / "worlds/cloister.pl"


def cloister(*changes, **options):
    """Each change is a pair: text of the world, and what to put in its place."""
    text = CLOISTER.read_text()
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return Game(world_text=text, reveal=True, **options)


def play(game, *commands):
    views = [game.send(command) for command in commands]
    assert [view.text for view in views if not view.ok] == []
    return views


def wait_until(game, happens, most=120):
    views = []
    while len(views) < most and not game.view.ending:
        views.append(game.send("wait"))
        if happens(views[-1]):
            return views
    raise AssertionError(f"it did not happen in {len(views)} turns")


def at_random(game, seed, turns):
    """Yield the view before, the command and the view after, for each turn of a seeded game."""
    dice = random.Random(seed)
    for _ in range(turns):
        before = game.view
        if before.ending:
            return
        command = dice.choice(before.commands)
        yield before, command, game.send(command)


def mind(view):
    names = ["room", "belief", "goals", "step", "plan", "thinking"]
    return [view.warden[name] for name in names]
