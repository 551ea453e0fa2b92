"""Lines of play, and ways to compare and to spoil games."""

import dataclasses
import json
from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "samples"
ESCAPE = ["take candle", "go east", "go east", "go south", "go south"]
CAMPAIGN_WIN = (SAMPLES / "campaign" / "win.txt").read_text().splitlines()
CELLAR = """\
format(1). title("The Cellar"). start(stairs). turn_limit(20).
room(stairs, "Stairs", "Steep."). room(cellar, "Cellar", "Damp."). room(yard, "Yard", "Open.").
passage(stairs, down, cellar). passage(cellar, east, yard).
item(lamp, "lamp", stairs, "Brass.").
ending(out, win, "Out", [in(yard)], "You are out.").
"""
CAVE = {"kind": "wumpus", "spec": {"rows": ["- - - -", "W G P -", "- - - -", "A - P -"]}}
ODD_VALUES = [None, True, -1, 0, 7, 10**30, 1.5, "", "x", "none", "inside", "🐉", "../x", [], [[]]]
ODD_VALUES += [["go"], ["go", 1], ["take", "x"], ["move", "a"], ["inside"], [1], {}, {"a": {}}]


def position(view):
    """All of a view that does not depend on the line that led to it."""
    return dataclasses.replace(view, ok=True, text="", hint=None)


def play(game, lines):
    """Return the positions before the first line and after each. None may be refused."""
    positions = [position(game.view)]
    for line in lines:
        view = game.send(line)
        assert view.ok, f"{line}: {view.text}"
        positions.append(position(view))
    return positions


def mutated_json(document, chance):
    """Return a copy with one value, at any depth, dropped, doubled or replaced."""
    copy = json.loads(json.dumps(document))
    parent, key = chance.choice(list(_places(copy)))
    how = chance.random()
    if how < 0.2:
        del parent[key]
    elif how < 0.3 and isinstance(parent, list):
        parent.insert(key, parent[key])
    elif how < 0.5:
        other, other_key = chance.choice(list(_places(document)))
        parent[key] = other[other_key]
    else:
        parent[key] = chance.choice(ODD_VALUES)
    return copy


def _places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


def mutated_bytes(data, chance):
    """Return a copy that is cut short, or has a few bytes dropped, doubled or replaced."""
    start = chance.randrange(len(data))
    end = start + chance.randint(1, 6)
    middle = chance.choice([b"", data[start:end] * 2, chance.randbytes(2), b'"', b"\0", b"\\u"])
    return data[:start] + middle + (data[end:] if chance.random() < 0.85 else b"")
