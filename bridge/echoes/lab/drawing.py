"""What the lab's plots are drawn with: SVG, which needs no script and no network."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

# Colours that read on white and on black. Shapes and dashes repeat what they say.
COLOURS = ("#8a8f98", "#e69f00", "#2b8fd9", "#cc79a7", "#d5502e", "#a58bf0", "#00a77a", "#a3a521")
_DASHES = ("none", "7 4", "2 3", "10 3 2 3", "4 4")
_SHAPES = (
    "m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
    "m-3.2-3.2h6.4v6.4h-6.4z",
    "m0-4.5l4.2 7.5h-8.4z",
    "m0-4.5l4.5 4.5-4.5 4.5-4.5-4.5z",
    "m0 4.5l4.2-7.5h-8.4z",
    "m-4.5 0l7.5 4.2v-8.4z",
    "m4.5 0l-7.5 4.2v-8.4z",
)
LEFT, TOP, SIDE = 68, 16, 360
BOTTOM = TOP + SIDE

Ticks = list[tuple[float, str]]  # each a distance along its axis, and a label


class Point(NamedTuple):
    """A place, as distances from the corner. One with a `title` is marked, and may have a bar."""

    across: float
    up: float
    title: str = ""
    error: float = 0


class Series(NamedTuple):
    """A line. `kind` numbers its colour and its mark, and `dashes` its stroke."""

    label: str
    kind: int
    dashes: int
    points: Sequence[Point]


@dataclass(frozen=True)
class LogScale:
    """Maps values to a distance from the start of an axis."""

    low: float
    high: float
    length: float

    @classmethod
    def covering(cls, values: Iterable[float], length: float) -> "LogScale":
        numbers = list(values) or [1]
        return cls(min(numbers) / 1.3, max(numbers) * 1.3, length)

    def __call__(self, value: float) -> float:
        return round(self.length * math.log(value / self.low, self.high / self.low), 1)

    def ticks(self) -> list[tuple[float, str]]:
        span = self.high / self.low
        steps = (1,) if span > 500 else (1, 2, 5) if span > 6 else (1, 1.5, 2, 3, 4, 5, 7)
        values = (step * 10.0**power for power in range(-3, 12) for step in steps)
        return [(self(v), f"{v:,.10g}") for v in values if self.low <= v <= self.high]


def plot_width(narrow: bool) -> int:
    """Return the length of a line plot's level axis."""
    return 290 if narrow else 440


def line_plot(
    title: str,
    lines: Sequence[Series],
    across: Ticks,
    up: Ticks,
    axes: tuple[str, str],
    narrow: bool,
) -> str:
    """Draw lines with their legend, which a `narrow` plot, for a phone, has underneath."""
    width = plot_width(narrow)
    parts = [frame(width, across, up, *axes)]
    x, top = (LEFT, BOTTOM + 62) if narrow else (LEFT + width + 18, TOP + 10)
    for row, (label, kind, dashes, points) in enumerate(lines):
        colour, shape = COLOURS[kind % len(COLOURS)], _SHAPES[kind % len(_SHAPES)]
        places = [f"{LEFT + each.across:.1f} {BOTTOM - each.up:.1f}" for each in points]
        y, line, marks = top + 20 * row, f"M{'L'.join(places)}" if places else "", ""
        for place, point in zip(places, points, strict=True):
            if point.error:
                bar = f"M{place}m0 {point.error:.1f}v{-2 * point.error:.1f}"
                marks += f'<path d="{bar}" stroke="{colour}"/>'
            if point.title:
                marks += f'<path d="M{place}{shape}"><title>{escape(point.title)}</title></path>'
        parts.append(
            f'<g class="series" fill="{colour}"><path d="{line}M{x} {y}h38" fill="none" '
            f'stroke="{colour}" stroke-width="1.8" '
            f'stroke-dasharray="{_DASHES[dashes % len(_DASHES)]}"/>{marks}'
            f'<path d="M{x + 19} {y}{shape}"/>'
            f'<text x="{x + 46}" y="{y + 4}" fill="currentColor">{escape(label)}</text></g>'
        )
    longest = max((len(each.label) for each in lines), default=0)
    right = max(LEFT + width + 12, x + 54 + 8 * longest)
    return svg(right, max(BOTTOM + 48, top + 20 * len(lines)), title, parts)


def frame(width: int, across: Ticks, up: Ticks, x: str, y: str) -> str:
    """Draw the grid, the axes and their labels."""
    grid = [f"M{LEFT + at:g} {TOP}v{SIDE}" for at, _ in across]
    grid += [f"M{LEFT} {BOTTOM - at:g}h{width}" for at, _ in up]
    labels = [
        *(f'<text x="{LEFT + at:g}" y="{BOTTOM + 17}">{text}</text>' for at, text in across),
        *(
            f'<text x="{LEFT - 6}" y="{BOTTOM - at + 4:g}" text-anchor="end">{text}</text>'
            for at, text in up
        ),
    ]
    return (
        f'<path d="{"".join(grid)}" stroke="currentColor" opacity=".13"/>'
        f'<path d="M{LEFT} {TOP}v{SIDE}h{width}" stroke="currentColor" fill="none"/>'
        '<g fill="currentColor" text-anchor="middle">'
        f'<g class="ticks" font-size="11">{"".join(labels)}</g>'
        f'<text class="across" x="{LEFT + width / 2:g}" y="{BOTTOM + 39}">{escape(x)}</text>'
        f'<text class="up" transform="translate(14 {TOP + SIDE / 2:g}) rotate(-90)">'
        f"{escape(y)}</text></g>"
    )


def svg(width: int, height: int, title: str, parts: list[str]) -> str:
    """Wrap the parts of a plot."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'role="img" aria-label="{title}" font-family="sans-serif" font-size="13">'
        f"{''.join(parts)}</svg>"
    )
