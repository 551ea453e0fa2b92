"""What lies over the map: how far noise goes, what the Warden has in mind, and landmarks."""

import math
import re
from collections.abc import Iterable, Mapping
from html import escape
from typing import Any

from echoes.web.icons import icon
from echoes.web.play.camera import HALF_HEIGHT, HALF_WIDTH, Room, centre

Rooms = Mapping[str, Room]
Way = Mapping[str, Any]

_WAVE = "M-9-13q9 13 0 26M0-20q13 20 0 40M9-27q17 27 0 54"
_WAVE_MS = 110  # from one room to the next
_GOAL = re.compile(r"(\w+)\((?:.*, )?(.*)\)")
_GOAL_WORDS = {"looked": "LOOK", "searched": "SEARCH", "warden_in": "GOAL", "at": "RETURN"}


def noise(left: Mapping[str, int], ways: Iterable[Way], rooms: Rooms, moment: str) -> str:
    """Draw a sound leaving its room. `left` is how much further it could go from each room."""
    heard = {name: spare for name, spare in left.items() if name in rooms}
    if not heard:
        return ""
    loudest = max(left.values())

    def fading(room: str) -> str:
        spent = loudest - heard[room]
        return f'style="--strength:{1 - 0.7 * spent / loudest:.2f};--delay:{spent * _WAVE_MS}ms"'

    waves = []
    for way in ways:
        far, near = sorted((way["from"], way["to"]), key=lambda room: heard.get(room, -1))
        if far in heard and heard[near] > heard[far]:
            waves.append(f'<path d="{_WAVE}" {_across(rooms[near], rooms[far])} {fading(far)}/>')
    rims = "".join(f'<path class="rim" d="{_rim(rooms[name])}" {fading(name)}/>' for name in heard)
    # A new id makes the browser draw it afresh, so that the sound spreads again.
    return f'<g class="noise" id="noise-{moment}">{rims}{"".join(waves)}</g>'


def earshots(offers: Iterable[Mapping[str, Any]], rooms: Rooms) -> str:
    """Outline the rooms that would hear each command. One shows while it is pointed at."""
    return "".join(
        f'<path class="earshot" data-preview="{escape(offer["text"])}" '
        f'd="{"".join(_rim(rooms[name]) for name in offer["earshot"] if name in rooms)}"/>'
        for offer in offers
        if offer["earshot"]
    )


def footfalls(start: Room, end: Room) -> str:
    """Draw the Warden's tread, coming from beyond `end` to the player in `start`."""
    return f'<path class="footfalls" d="{_WAVE}" {_across(end, start)}/>'


def heat(belief: Mapping[str, float], room: str, outline: str) -> str:
    """Return the chance that the Warden gives a room, and a glow that is full in the likeliest."""
    chance = belief.get(room, 0)
    if chance < 0.005:
        return ""
    glow = 0.08 + 0.82 * (chance / max(belief.values())) ** 0.8
    return (
        f'<path class="heat" d="{outline}" style="opacity:{glow:.2f}"/>'
        f'<text class="chance" x="{-HALF_WIDTH + 2}" y="{HALF_HEIGHT + 9}">{chance:.0%}</text>'
    )


def goal_tags(goals: Iterable[str], ways: Iterable[Way], rooms: Rooms) -> str:
    """Tag each room and door that a goal such as `looked(crypt)` names."""
    doors = {way["barrier"]["id"]: way for way in ways if way["barrier"]}
    tags: dict[tuple[float, float], str] = {}
    for goal in filter(None, map(_GOAL.fullmatch, goals)):
        name, place = goal.groups()
        if name in _GOAL_WORDS and place in rooms:
            x, y = centre(rooms[place])
            tags[x + 40, y + HALF_HEIGHT + 2] = _GOAL_WORDS[name]
        elif place in doors:
            door_x, door_y = _midway(rooms[doors[place]["from"]], rooms[doors[place]["to"]])
            tags[door_x, door_y + 28] = name.upper()
    return "".join(_tag(word, *place) for place, word in tags.items())


def landmarks(rooms: Rooms) -> str:
    """Label the places that the player has been told of."""
    return "".join(
        _tag(" · ".join(room["marks"]), centre(room)[0], centre(room)[1] - HALF_HEIGHT - 6, "mark")
        for room in rooms.values()
        if room["marks"]
    )


def bearings(rooms: Iterable[Room], here: Room) -> str:
    """Return an arrow to each landmark, for a picture too close to show them."""
    arrows = []
    for room in rooms:
        if room["marks"] and room is not here and room["level"] == here["level"]:
            east, south = room["x"] - here["x"], room["y"] - here["y"]
            arrows.append(
                f'<span><i style="rotate:{math.degrees(math.atan2(south, east)):.0f}deg">'
                f"{icon('east')}</i>{escape(' · '.join(room['marks']))}</span>"
            )
    return f'<div class="bearings">{"".join(arrows)}</div>'


def _tag(word: str, x: float, y: float, style: str = "goal") -> str:
    half = 7 + 4.5 * len(word)
    return (
        f'<g class="{style}" transform="translate({x:g} {y:g})"><g><rect x="{-half}" y="-10" '
        f'width="{2 * half}" height="20" rx="10"/><text y="5">{escape(word)}</text></g></g>'
    )


def _rim(room: Room) -> str:
    x, y = centre(room)
    width, height = 2 * HALF_WIDTH - 8, 2 * HALF_HEIGHT - 8
    return (
        f"M{x - width // 2} {y - height // 2 - 12}h{width}q12 0 12 12v{height}q0 12-12 12"
        f"h{-width}q-12 0-12-12v{-height}q0-12 12-12z"
    )


def _midway(start: Room, end: Room) -> tuple[float, float]:
    (x1, y1), (x2, y2) = centre(start), centre(end)
    return (x1 + x2) / 2, (y1 + y2) / 2


def _across(start: Room, end: Room) -> str:
    """Return the attribute that puts a drawing between two rooms, facing the second."""
    (x1, y1), (x2, y2) = centre(start), centre(end)
    x, y = _midway(start, end)
    angle = math.degrees(math.atan2(y2 - y1, x2 - x1))
    return f'transform="translate({x:g} {y:g}) rotate({angle:.0f})"'
