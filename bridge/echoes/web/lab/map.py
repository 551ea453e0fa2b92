"""Draws a state of a built-in lab task. Its rooms are named like chess squares."""

from collections import defaultdict
from collections.abc import Iterator
from math import atan2, degrees

from echoes.planning.task import State

_PITCH_X, _PITCH_Y, _WIDTH, _HEIGHT = 170, 118, 100, 76

Facts = dict[str, list[list[str]]]  # arguments by predicate


def dungeon_map(state: State) -> str:
    """Return the SVG of a state, which must include the facts that never change."""
    facts: Facts = defaultdict(list)
    for fact in sorted(state):
        predicate, *arguments = fact[1:-1].split()
        facts[predicate].append(arguments)
    links = [link[-2:] for kind in ("corridor", "chute", "spans") for link in facts[kind]]
    rooms = sorted({room for link in links for room in link})
    right, top = max(_place(room)[0] for room in rooms), min(_place(room)[1] for room in rooms)
    x, y = _place(facts["at"][0][0])
    held = "".join(f"holds {_name(thing)}" for (thing,) in facts["holding"])
    return (
        f'<svg class="lab-map" viewBox="-70 {top - 56} {right + 140} {-top + 102}" role="img" '
        f'aria-label="The Warden is in {facts["at"][0][0]}">'
        f"{''.join(_passages(facts))}{''.join(_room(room, facts) for room in rooms)}"
        f'<g class="warden" style="transform:translate({x + 36}px,{y - 36}px)"><circle r="13"/>'
        f'<text y="5" class="mark">W</text><text x="18" y="-6" class="held">{held}</text></g></svg>'
    )


def _passages(facts: Facts) -> Iterator[str]:
    for *_, start, end in (*facts["corridor"], *facts["spans"]):
        yield '<path class="corridor" d="M{} {}L{} {}"/>'.format(*_place(start), *_place(end))
    for start, end in facts["chute"]:
        yield _between(
            start, end, "chute", '<path d="M-14-7l8 7-8 7m10-14l8 7-8 7m10-14l8 7-8 7"/>', "chute"
        )
    for barrier, start, end in facts["spans"]:
        if start < end:
            is_shut = [barrier] in facts["shut"]
            gate = '<path d="M0-13v26"/>' if is_shut else '<path d="M0-13v5m0 16v5"/>'
            yield _between(start, end, "shut" if is_shut else "clear", gate, _name(barrier))


def _between(start: str, end: str, look: str, symbol: str, label: str) -> str:
    (x1, y1), (x2, y2) = _place(start), _place(end)
    beside = 'x="-18" y="4" style="text-anchor:end"' if x1 == x2 else 'y="27"'
    return (
        f'<g class="{look}" transform="translate({(x1 + x2) / 2} {(y1 + y2) / 2})">'
        f'<g transform="rotate({degrees(atan2(y2 - y1, x2 - x1))})">{symbol}</g>'
        f"<text {beside}>{label}</text></g>"
    )


def _room(room: str, facts: Facts) -> str:
    look = "sealed" if [room] in facts["sealed"] else "exit" if [room] in facts["way-out"] else ""
    contents = [
        *[look] * bool(look),
        *["lever"] * any(where == room for where, *_ in facts["lever"]),
        *(_name(thing) for thing, where in facts["lies"] if where == room),
    ]
    top = 15 - 7 * len(contents)
    lines = "".join(
        f'<text class="{look * (line == look)}" y="{14 * row + top}">{line}</text>'
        for row, line in enumerate(contents)
    )
    x, y = _place(room)
    return (
        f'<g transform="translate({x} {y})"><rect class="{look}" x="{-_WIDTH / 2}" '
        f'y="{-_HEIGHT / 2}" width="{_WIDTH}" height="{_HEIGHT}" rx="7"/>'
        f'<text class="name" x="{14 - _WIDTH / 2}" y="{15 - _HEIGHT / 2}">{room}</text>{lines}</g>'
    )


def _place(room: str) -> tuple[int, int]:
    return (ord(room[0]) - ord("a")) * _PITCH_X, (1 - int(room[1:])) * _PITCH_Y


def _name(thing: str) -> str:
    return thing.replace("-", " ")
