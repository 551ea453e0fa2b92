"""The map. Only the rooms near the picture are drawn, so a large world costs no more."""

import math
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from itertools import pairwise, permutations
from typing import Any
from zlib import crc32

from echoes.web.game_labels import Scene
from echoes.web.icons import PLAYER, WARDEN, glyph, icon_name
from echoes.web.look import asset
from echoes.web.play import traces
from echoes.web.play.camera import (
    HALF_HEIGHT,
    HALF_WIDTH,
    HEIGHT,
    PITCH_X,
    PITCH_Y,
    WIDTH,
    ZOOM_STEP,
    Frame,
    Room,
    centre,
    frame,
    over_shoulder,
    within,
)

_THINGS_SHOWN = 4
_FAR_SCALE = 0.72  # below this, words and figures are drawn larger
_PHONE_SCALE = 1.6  # a narrow screen follows the player closely
_STALKED_PHONE_SCALE = 1.25  # but must show a listener next door
_STALKED_SCALE = 0.8  # a wide one shows two rooms each way, as far as a step is heard
_MIND_PHONE_SCALE = 0.95  # and the rooms that it suspects
# A room's id picks one of each, so that rooms differ and each always looks the same.
_OUTLINES = (
    "M-72-44H72V44H-72z",
    "M-60-44H60l12 12V32L60 44H-60l-12-12V-32z",
    "M-52-44H52q20 0 20 20V24q0 20-20 20H-52q-20 0-20-20V-24q0-20 20-20z",
    "M-63-44H63v9h9V35h-9v9H-63v-9h-9V-35h9z",
)
_LITTER = (
    '<path class="crack" d="M-70 22l11 3 5 8 9-2M-54 33l-2 8"/>',
    '<path class="stones" d="M-60 29l7-3 4 6-8 3zM-46 33l5-1 1 4h-5zM-62 19l4-1 1 4h-4z"/>',
    '<path class="puddle" d="M-62 26c2-7 12-4 17-3s9 9 1 11-20 0-18-8z"/>',
    '<path class="moss" d="M-62 30h0M-55 34h0M-63 22h0M-47 36h0M-56 27h0"/>',
    '<path class="crack" d="M12 42l4-9 9-2 3-7M16 33l-8-4"/>',
)


@dataclass(frozen=True)
class Cast:
    """Where the figures stand: now, or at one step of a replay."""

    player: str
    warden: str | None
    path: list[str]  # the Warden's plan, or the way that the player has come
    goals: Sequence[str] = ()  # the Warden's, which it may not have planned for yet
    past: Mapping[str, Any] | None = None  # in a replay, that moment of the trail
    hidden: bool = False
    wits: Mapping[str, Any] | None = None  # a listener's mind, where it is no secret
    noise: Mapping[str, int] = field(default_factory=dict)

    @property
    def followed(self) -> str:
        """The room that the picture follows. A listener's replay is told from its side."""
        return str(self.warden) if self.past and self.wits else self.player


def chart(scene: Scene, cast: Cast, level: int, zoom: int) -> str:
    """Return the SVG of one level."""
    everywhere = {room["id"]: room for room in scene["rooms"]}
    rooms = {name: room for name, room in everywhere.items() if room["level"] == level}
    here = everywhere[cast.followed]
    focus = min(rooms.values(), key=lambda room: math.dist(centre(room), centre(here)))
    stalked, floor = bool(scene["view"]["stealth"]), list(rooms.values())
    if stalked and not (cast.wits or scene["view"]["ending"]):
        view = over_shoulder(focus, zoom, _STALKED_SCALE)
        close = over_shoulder(focus, zoom, _STALKED_PHONE_SCALE)
    elif stalked:
        view = frame(floor, focus, zoom, survey=True)
        close = within(floor, focus, _MIND_PHONE_SCALE * ZOOM_STEP**zoom)
    else:
        view, close = frame(floor, focus, zoom), over_shoulder(focus, zoom, _PHONE_SCALE)
    far = view.scale < _FAR_SCALE
    near = {name: room for name, room in rooms.items() if view.shows(room, margin=2)}
    passages = [way for way in scene["passages"] if way["from"] in near or way["to"] in near]
    flat = [way for way in passages if way["from"] in rooms and way["to"] in rooms]
    stairs = [way for way in passages if way not in flat]
    layers = [
        _rock([room for room in near.values() if room["visited"]]),
        "".join(_corridor(way, rooms) for way in flat),
        "".join(_room(room, scene, cast, far) for room in near.values()),
        _doorways(flat, rooms),
        traces.noise(cast.noise, flat, near, str((cast.past or scene["view"])["turn"])),
        "" if cast.past else traces.earshots(scene["offers"], near) + _tread(scene, rooms),
        "".join(_gate(way, rooms, scene, cast) for way in flat),
        "".join(_stair(way, everywhere, level) for way in stairs),
        _footsteps(cast.path, near) if cast.past and not cast.wits else _plan(cast, flat, rooms),
        "" if cast.past else traces.landmarks(near),
        _figures(cast, rooms, scene["world"]["enemy"] or ""),
    ]
    position = f"--wide:{view.transform};--close:{close.transform}"
    return (
        f'<svg class="chart" viewBox="{-WIDTH // 2} {-HEIGHT // 2} {WIDTH} {HEIGHT}" '
        f'role="group" aria-label="Map">{asset("chart-paints.svg")}'
        f'<g class="camera{" far" * far}" style="{position}">'
        f"<g>{'</g><g>'.join(layers)}</g></g></svg>"
        f"{_overview(floor, focus, view)}"
        f"{'<div></div>' if cast.past or cast.wits else traces.bearings(rooms.values(), here)}"
    )


def _rock(rooms: list[Room]) -> str:
    """Hatch the rock around explored rooms, as a surveyor would."""
    blocks = "".join(f"M{x - 74} {y - 46}h148v92h-148z" for x, y in map(centre, rooms))
    return f'<path class="rock" d="{blocks}"/>'


def _doorways(ways: list[Mapping[str, Any]], rooms: Mapping[str, Room]) -> str:
    """Break through the wall wherever a corridor meets an explored room."""
    gaps = []
    for way in ways:
        for near, far in permutations((rooms[way["from"]], rooms[way["to"]])):
            if near["visited"]:
                gaps.append(f"M{_toward(near, far, -5)}L{_toward(near, far, 5)}")
    return f'<path class="doorway" d="{"".join(gaps)}"/>'


def _toward(start: Room, end: Room, beyond: int) -> str:
    """Return the point, on the way from `start` to `end`, that is `beyond` the wall of `start`."""
    (x1, y1), (x2, y2) = centre(start), centre(end)
    share = min(
        (HALF_WIDTH + beyond) / max(abs(x2 - x1), 1),
        (HALF_HEIGHT + beyond) / max(abs(y2 - y1), 1),
    )
    return f"{x1 + (x2 - x1) * share:.0f} {y1 + (y2 - y1) * share:.0f}"


def _corridor(way: Mapping[str, Any], rooms: Mapping[str, Room]) -> str:
    start, end = rooms[way["from"]], rooms[way["to"]]
    (x1, y1), (x2, y2) = centre(start), centre(end)
    style = "corridor" if start["visited"] and end["visited"] else "corridor untrodden"
    line = f"M{x1} {y1}L{x2} {y2}"
    return f'<g class="{style}"><path class="wall" d="{line}"/><path class="floor" d="{line}"/></g>'


def _tread(scene: Scene, rooms: Mapping[str, Room]) -> str:
    """Mark the way by which the player hears a listener that is not in sight."""
    stealth, here = scene["view"]["stealth"], scene["view"]["room"]
    if not stealth or scene["warden_room"] or here not in rooms:
        return ""
    return "".join(
        traces.footfalls(rooms[here], rooms[room["id"]])
        for room in rooms.values()
        if stealth["direction"] and room["bearing"] == stealth["direction"]
    )


def _gate(way: Mapping[str, Any], rooms: Mapping[str, Room], scene: Scene, cast: Cast) -> str:
    """Draw what stands in a corridor: a door, a portcullis, or the mark of a one-way drop."""
    (x1, y1), (x2, y2) = centre(rooms[way["from"]]), centre(rooms[way["to"]])
    angle = math.degrees(math.atan2(y2 - y1, x2 - x1))
    place = f'transform="translate({(x1 + x2) / 2:g} {(y1 + y2) / 2:g})"'
    barrier = way["barrier"]
    arrow = '<path class="one-way" d="M-17-7l7 7-7 7M10-7l7 7-7 7"/>' if way["one_way"] else ""
    if not barrier:
        return f'<g {place}><g transform="rotate({angle:.0f})">{arrow}</g></g>' if arrow else ""
    is_open = barrier["id"] in cast.past["open"] if cast.past else barrier["open"]
    kind = "portcullis" if barrier["kind"] == "portcullis" else "door"
    shape, state = _BARRIERS[kind, is_open]
    state = "closed" if barrier["swings"] and not is_open else state
    thing = scene["things"][barrier["id"]]
    lock = '<circle class="badge" r="10"/>' + glyph("lock", 0, 0, 14) if state == "locked" else ""
    label = f"{thing['name']}, {state}"
    return (
        f'<g class="gate {kind}" {place}{_sends(thing["command"], label)}>'
        f'<title>{escape(label)}</title><g transform="rotate({angle:.0f})">'
        f'<rect class="target" x="-14" y="-20" width="28" height="40"/>'
        f'{arrow}<path class="leaf" d="{shape}"/></g>{lock}</g>'
    )


_BARRIERS = {
    ("door", False): ("M-5-18h10v36H-5z", "locked"),
    ("door", True): ("M-8-18h18v5H-8zM-8 13h18v5H-8z", "open"),
    ("portcullis", False): ("M-5-18v36M5-18v36M-9-12H9M-9-4H9M-9 4H9M-9 12H9", "down"),
    ("portcullis", True): ("M-5-19v7M5-19v7M-9-15H9M-5 12v7M5 12v7M-9 15H9", "raised"),
}


def _room(room: Room, scene: Scene, cast: Cast, far: bool) -> str:
    x, y = centre(room)
    name = room["name"] or "Unexplored"
    style = "room" if room["visited"] else "room unseen"
    style += " here" * (room["id"] == cast.player) + " dark" * bool(room["dark"])
    lot = crc32(room["id"].encode())
    outline = _OUTLINES[lot % len(_OUTLINES) if room["visited"] else 2]
    go = None if cast.past else room["go"]
    inside = _LITTER[lot % len(_LITTER)] if room["visited"] else ""
    if cast.wits:
        inside += traces.heat(cast.wits["belief"], room["id"], outline)
    if room["name"]:
        inside += _name(room["name"], far)
    else:
        inside += f'<text class="riddle" x="{34 * (room["id"] == cast.warden)}" y="11">?</text>'
    if room["dark"]:
        inside += glyph("dark", 4, HALF_HEIGHT - 12, 14)  # between the figures and the things
    things = _hoard(room, cast.past) if cast.past else _things(room, scene)
    return (
        f'<g class="{style}" data-room="{escape(room["id"])}" transform="translate({x} {y})">'
        f"<g{_sends(go, f'{name}: {go}')}{_sneaks(room, scene) if go else ''}>"
        f"<title>{escape(name)}</title>"
        f'<path class="walls" d="{outline}"/><path class="shade" d="{outline}"/>{inside}</g>'
        f"{things}</g>"
    )


def _sneaks(room: Room, scene: Scene) -> str:
    """A right click on the next room creeps into it."""
    return "".join(
        f' data-alt-command="{escape(offer["text"])}"'
        for offer in scene["offers"]
        if offer["verb"] == "sneak" and room["bearing"] and offer["way"] == room["bearing"]
    )


def _name(name: str, far: bool) -> str:
    letters, top, leading = (14, -22, 18) if far else (19, -24, 14)
    lines = textwrap.wrap(name, letters, max_lines=2, placeholder="…")
    return "".join(
        f'<text class="name" y="{top + leading * row}">{escape(line)}</text>'
        for row, line in enumerate(lines)
    )


def _hoard(room: Room, moment: Mapping[str, Any]) -> str:
    gem = (
        f'<g class="thing treasure"><circle cx="53" cy="14" r="13"/>{glyph("gem", 53, 14, 19)}</g>'
    )
    return gem if room["id"] in moment["hoards"] else ""


def _things(room: Room, scene: Scene) -> str:
    # They fill the right of the floor, in two rows if need be. The figures stand on the left.
    parts = []
    many = len(room["things"]) > 2
    for index, name in enumerate(room["things"][:_THINGS_SHOWN]):
        thing = scene["things"][name]
        x, y = 53 - 27 * (index % 2), 3 + 25 * (index // 2) if many else 14
        command = thing["command"] if room["id"] == scene["view"]["room"] else None
        parts.append(
            f'<g class="thing {thing["kind"]}"{_sends(command, thing["name"])}>'
            f'<title>{escape(thing["name"])}</title><circle cx="{x}" cy="{y}" r="13"/>'
            f"{glyph(icon_name(thing), x, y, 19)}</g>"
        )
    return "".join(parts)


def _stair(way: Mapping[str, Any], rooms: Mapping[str, Room], level: int) -> str:
    """Draw a passage to another level as a stair on the corner of its room."""
    start, end = rooms[way["from"]], rooms[way["to"]]
    near, far = (start, end) if start["level"] == level else (end, start)
    direction = "up" if far["level"] > level else "down"
    x, y = centre(near)
    x, y = x - HALF_WIDTH, y + (-HALF_HEIGHT + 6 if direction == "up" else HALF_HEIGHT - 6)
    label = f"Stairs {direction} to {far['name'] or 'somewhere unexplored'}"
    shut = way["barrier"] and not way["barrier"]["open"]
    if way["one_way"] and near is end:
        label = f"A one-way passage from {far['name'] or 'elsewhere'} ends here"
    return (
        f'<g class="stair"{_sends(far["go"], label)}><title>{escape(label)}</title>'
        f'<rect x="{x - 15}" y="{y - 15}" width="30" height="30" rx="6"/>'
        f"{glyph(direction, x, y, 20)}{glyph('lock', x - 24, y, 15) if shut else ''}</g>"
    )


def _footsteps(way: list[str], rooms: Mapping[str, Room]) -> str:
    legs = {leg for leg in pairwise(way) if leg[0] != leg[1] and set(leg) <= rooms.keys()}
    lines = "".join(_leg(rooms[start], rooms[end]) for start, end in sorted(legs))
    return f'<g class="footsteps">{lines}</g>'


def _plan(cast: Cast, ways: list[Mapping[str, Any]], rooms: Mapping[str, Room]) -> str:
    """Draw the Warden's steps, numbered as in its mind. One that is no move stays in its room."""
    parts = []
    for step, (start, end) in enumerate(pairwise(cast.path), start=1):
        if start not in rooms or end not in rooms:
            continue
        (x1, y1), (x2, y2) = centre(rooms[start]), centre(rooms[end])
        if start == end:
            x, y = x1 - 44.0, y1 + float(HALF_HEIGHT)
        else:
            parts.append(_leg(rooms[start], rooms[end]))
            # On the left of the way, so that a step there and a step back both show.
            aside = 30 / math.hypot(x2 - x1, y2 - y1)
            x, y = (x1 + x2) / 2 + (y2 - y1) * aside, (y1 + y2) / 2 - (x2 - x1) * aside
        parts.append(f'<circle cx="{x:.0f}" cy="{y:.0f}" r="11"/>')
        parts.append(f'<text x="{x:.0f}" y="{y + 5:.0f}">{step}</text>')
    parts.append(traces.goal_tags(cast.goals, ways, rooms))
    return f'<g class="plan">{"".join(parts)}</g>'


def _leg(start: Room, end: Room) -> str:
    # From wall to wall, so that the line crosses no name.
    return f'<path d="M{_toward(start, end, -12)}L{_toward(end, start, -2)}"/>'


def _figures(cast: Cast, rooms: Mapping[str, Room], enemy: str) -> str:
    together = cast.player == cast.warden
    torch = '<circle class="torch" r="190"/>'
    player = f'<g class="hiding">{PLAYER}</g>' if cast.hidden else torch + PLAYER
    you = "You, hidden" if cast.hidden else "You"
    warden = '<circle class="glare" r="150"/>' * bool(cast.wits) + WARDEN
    return _figure(
        "player", you, player, rooms.get(cast.player), -42 if together else -18
    ) + _figure(
        "warden", escape(enemy), warden, rooms.get(cast.warden or ""), -6 if together else -18
    )


def _figure(name: str, label: str, drawing: str, room: Room | None, shift: int) -> str:
    if not room:
        return "<g/>"
    x, y = centre(room)
    return (
        f'<g id="{name}" class="figure" role="img" aria-label="{label}" '
        f'style="transform:translate({x + shift}px,{y + 14}px)">{drawing}</g>'
    )


def _overview(rooms: list[Room], focus: Room, view: Frame) -> str:
    """Draw the whole level small, when the picture cannot hold it."""
    if all(view.shows(room) for room in rooms):
        return "<span></span>"
    xs, ys = [room["x"] for room in rooms], [room["y"] for room in rooms]
    box = f"{min(xs) - 1} {min(ys) - 1} {max(xs) - min(xs) + 2} {max(ys) - min(ys) + 2}"
    dots = "".join(f"M{room['x']} {room['y']}h0" for room in rooms if room["visited"])
    marks = "".join(f"M{room['x']} {room['y']}h0" for room in rooms if room["marks"])
    width, height = WIDTH / view.scale / PITCH_X, HEIGHT / view.scale / PITCH_Y
    return (
        f'<svg class="overview" viewBox="{box}" role="img" aria-label="The whole level">'
        f'<path d="{dots}"/><path class="marks" d="{marks}"/>'
        f'<circle cx="{focus["x"]}" cy="{focus["y"]}" r=".55"/>'
        f'<rect x="{view.x / PITCH_X - width / 2:.1f}" y="{view.y / PITCH_Y - height / 2:.1f}" '
        f'width="{width:.1f}" height="{height:.1f}"/></svg>'
    )


def _sends(command: str | None, label: str) -> str:
    if not command:
        return ""
    return f' data-command="{escape(command)}" aria-label="{escape(label)}"'
