"""Which part of the map a tab is looking at."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

Room = Mapping[str, Any]

PITCH_X, PITCH_Y = 196, 136
HALF_WIDTH, HALF_HEIGHT = 72, 44  # of a room
WIDTH, HEIGHT = 800, 520
_CLOSEST_FIT, _FARTHEST_FIT = 1.35, 0.74  # below the second, names are hard to read
_FARTHEST_SURVEY = 0.44  # a listener's mind is worth seeing whole, even so
_SURVEY_MARGIN = 30  # for the labels above and below rooms
ZOOM_STEP = 1.4
ZOOMS = range(-4, 3)
_ORDER = re.compile(r"@(zoom|level|play|pause|stop)(?: (-?[0-9]{1,9}))?")


@dataclass
class Camera:
    """The player's wishes. They are no part of the game, so the server never sees them."""

    zoom: int = 0
    level: int | None = None  # None follows the player
    replay: int | None = None  # a position in the trail
    playing: bool = False
    lobby: str | None = None  # "hunt" or "worlds", while it covers the map
    difficulty: str = "normal"
    missile: str | None = None  # what to throw
    subject: object = None
    moment: object = None

    def obey(self, command: str) -> bool:
        """Carry out an order such as `@zoom -1` or `@pause 3`. Tell whether `command` was one."""
        match command.split(maxsplit=1):
            case ["@lobby", *which]:
                self.lobby = "".join(which) or None
            case ["@missile", name]:
                self.missile = name
            case _ if order := _ORDER.fullmatch(command):
                self._look(order[1], int(order[2] or 0))
            case _:
                return False
        return True

    def _look(self, verb: str, number: int) -> None:
        if verb == "zoom":
            self.zoom = min(max(number, ZOOMS[0]), ZOOMS[-1])
        elif verb == "level":
            self.level = number
        else:
            self.replay = None if verb == "stop" else max(number, 0)
            self.playing, self.level = verb == "play", None

    def track(self, subject: object, moment: object) -> None:
        """Look at the player again at a new `moment`. A new `subject` is also framed afresh."""
        if (subject, moment) != (self.subject, self.moment):
            self.level, self.replay, self.lobby = None, None, None
        if subject != self.subject:
            self.zoom = 0
        self.subject, self.moment = subject, moment


@dataclass(frozen=True)
class Frame:
    """The point at the centre of the picture, and the picture's scale."""

    x: float
    y: float
    scale: float

    @property
    def transform(self) -> str:
        """The same, in CSS."""
        return f"scale({self.scale:.3f}) translate({-self.x:g}px,{-self.y:g}px)"

    def shows(self, room: Room, margin: float = 0) -> bool:
        """Tell whether the centre of a room is in the picture, widened by `margin` rooms."""
        x, y = centre(room)
        return (
            abs(x - self.x) <= WIDTH / 2 / self.scale + margin * PITCH_X
            and abs(y - self.y) <= HEIGHT / 2 / self.scale + margin * PITCH_Y
        )


def centre(room: Room) -> tuple[int, int]:
    """Return where a room is drawn."""
    return room["x"] * PITCH_X, room["y"] * PITCH_Y


def frame(rooms: Sequence[Room], focus: Room, zoom: int, survey: bool = False) -> Frame:
    """Show all `rooms` if they stay readable, else as many as fit around `focus`."""
    xs, ys = zip(*map(centre, rooms), strict=True)
    margin = _SURVEY_MARGIN * survey
    width, height = max(xs) - min(xs) + PITCH_X, max(ys) - min(ys) + PITCH_Y + margin
    fit = min(WIDTH / width, HEIGHT / height)
    farthest = _FARTHEST_SURVEY if survey else _FARTHEST_FIT
    return within(rooms, focus, min(max(fit, farthest), _CLOSEST_FIT) * ZOOM_STEP**zoom)


def within(rooms: Sequence[Room], focus: Room, scale: float) -> Frame:
    """Show `focus` at this scale, and as little as can be of what lies beyond `rooms`."""
    xs, ys = zip(*map(centre, rooms), strict=True)
    x, y = centre(focus)
    return Frame(
        _settle(x, min(xs), max(xs), WIDTH / scale - PITCH_X),
        _settle(y, min(ys), max(ys), HEIGHT / scale - PITCH_Y),
        scale,
    )


def over_shoulder(focus: Room, zoom: int, scale: float) -> Frame:
    """Keep `focus` in the middle, so that a listener is seen coming from any side."""
    return Frame(*centre(focus), scale * ZOOM_STEP**zoom)


def _settle(wanted: float, low: float, high: float, span: float) -> float:
    """Return the centre nearest to `wanted` that wastes no space beyond the known map."""
    if high - low <= span:
        return (low + high) / 2
    return min(max(wanted, low + span / 2), high - span / 2)
