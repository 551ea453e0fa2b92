"""Line drawings on a 24 × 24 grid. They need no font, so they look the same everywhere."""

import re
from collections.abc import Mapping
from typing import Any

PATHS = {
    "light": "M9 12h6v9H9zM6 21h12M12 12V9.5M12 2c3 3 3 6 0 7.5C9 8 9 5 12 2z",
    "armour": "M12 2l8 3v7c0 5-4 8-8 10-4-2-8-5-8-10V5zM12 6v12M8 10h8",
    "weapon": "M21 3l-1 5-9 9-4-4 9-9zM5 11l8 8M9 15l-6 6",
    "healing": "M9 3h6M10 3v6a6.5 6.5 0 1 0 4 0V3M12 12.5v5M9.5 15h5",
    "key": "M11 8a4 4 0 1 1-8 0 4 4 0 0 1 8 0zM10 11l10 10M15 16l3-3M18 19l3-3",
    "book": "M5 19V5a2 2 0 0 1 2-2h12v18H7a2 2 0 0 1 0-4h12M9 8h6M9 11.5h4",
    "writing": "M7 3h11a2 2 0 0 1 0 5h-1v11a2 2 0 0 1-2 2H5a2 2 0 0 1 0-4h2zM10 9h4M10 13h4",
    "gem": "M7 3h10l5 6-10 12L2 9zM2 9h20M9 3l-1 6 4 12 4-12-1-6",
    "item": "M9 7L7 3h10l-2 4zM9 7c-7 6-7 14 3 14s10-8 3-14",
    "lever": "M4 21h16M7 21a5 5 0 0 1 10 0M12 17l5-10M20 5a2 2 0 1 1-4 0 2 2 0 0 1 4 0z",
    "chamber": "M4 21V11a8 8 0 0 1 16 0v10zM9.5 10a2.5 2.5 0 1 1 2.5 3v1.5M12 17.5v.5",
    "lock": "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2",
    "dark": "M20 14A9 9 0 1 1 10 3a7.5 7.5 0 0 0 10 11z",
    "up": "M2 21h5v-5h5v-5h5V6h5M4 10l6-6M5 4h5v5",
    "down": "M2 6h5v5h5v5h5v5h5M14 4l6 6M20 5v5h-5",
    "health": "M12 21C0 13 2 4 8 4c2 0 3 1 4 3 1-2 2-3 4-3 6 0 8 9-4 17z",
    "time": "M6 3h12M6 21h12M7 3c0 7 10 11 10 18M17 3c0 7-10 11-10 18",
    "hammer": "M13 3l8 8-3.5 3.5-8-8zM13.5 10.5L3 21",
    "bell": "M4 18c3-3 1-13 8-13s5 10 8 13zM12 5V2M10 21h4",
    "food": "M3 12h18v8H3zM3 12l12-7c3 1 5 4 6 7M3 16h18",
    "flask": "M8 3h8M10 3v6L4 19c-.5 1 0 2 1.5 2h13c1.5 0 2-1 1.5-2L14 9V3M7 15h10",
    "compass": "M22 12a10 10 0 1 1-20 0 10 10 0 0 1 20 0zM16 8l-2 6-6 2 2-6z",
    "flame": "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 2-5 3-6 0 2 1 3 2 3 0-4 0-7 2-10z",
    "lens": "M17 10a7 7 0 1 1-14 0 7 7 0 0 1 14 0zM15 15l6 6",
    "hiding_place": "M3 3h18M5 3v18h4c0-6 2-10 3-18 1 8 3 12 3 18h4V3",
    "clothes": "M9 3a3 3 0 0 0 6 0l6 4-2 5-2-1v10H7V11l-2 1-2-5z",
    "door": "M6 21V3h12v18M3 21h18M14.5 12v1",
    "container": "M3 20V9q0-4 4-4h10q4 0 4 4v11zM3 11h18M12 10v4",
    "supporter": "M2 8h20v3H2zM5 11v9M19 11v9",
    "character": "M16 7a4 4 0 1 1-8 0 4 4 0 0 1 8 0zM4 21c0-9 16-9 16 0z",
    "ear": "M6 9a6 6 0 0 1 12 0c0 5-4 5-4 9a3.3 3.3 0 0 1-6.5 .5M10 9a2 2 0 0 1 4 0c0 2-3 2-3 5",
    "silent": "M3 9h4l5-4v14l-5-4H3zM16 9.5l5 5M21 9.5l-5 5",
    "audible": "M3 9h4l5-4v14l-5-4H3zM16 9q2.5 3 0 6",
    "loud": "M3 9h4l5-4v14l-5-4H3zM16 9q2.5 3 0 6M19 5.5q5.5 6.5 0 13",
    "west": "M20 12H4M10 6l-6 6 6 6",
    "north": "M12 20V4M6 10l6-6 6 6",
    "south": "M12 4v16M6 14l6 6 6-6",
    "east": "M4 12h16M14 6l6 6-6 6",
    "wandering": "M2 11c5 7 15 7 20 0M5 14l-2 3M9.5 16l-1 3.5M14.5 16l1 3.5M19 14l2 3",
    "suspicious": "M2 11h20c-5 8-15 8-20 0zM15 11a3 3 0 0 1-6 0M3 6.5l18 1.5",
    "thinking": "M2 14c5-8 15-8 20 0-5 8-15 8-20 0zM15 10a2 2 0 1 0 .1 0M8 3h0M12 3h0M16 3h0",
    "sure": "M1 12c5-11 17-11 22 0-5 11-17 11-22 0zM12 6c3 3 3 9 0 12-3-3-3-9 0-12z",
    "eye": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM15 12a3 3 0 1 1-6 0 3 3 0 0 1 6 0z",
}
_ALIKE = {"treasure": "gem", "bag": "item", "gate": "door"}
# The rules know what an item does, not what it looks like. Its name may tell.
_LOOKS = {
    "light": re.compile(r"\b(candle|torch|lantern|lamp)\b", re.IGNORECASE),
    "hammer": re.compile(r"(maul|hammer|mace|mallet)\b", re.IGNORECASE),
    "bell": re.compile(r"\b(bell|clapper)\b", re.IGNORECASE),
    "food": re.compile(r"\b(cake|bread|loaf|cheese|pie)\b", re.IGNORECASE),
    "clothes": re.compile(r"(cloak|coat|oilskin|robe|jacket)\b", re.IGNORECASE),
    "book": re.compile(r"\b(tome|book|ledger|journal|codex|diary|psalter)", re.IGNORECASE),
    "gem": re.compile(r"(stone|gem|jewel|crystal|shard|pearl|ruby)\b", re.IGNORECASE),
}

PLAYER = (
    '<ellipse class="shadow" cy="17" rx="14" ry="4"/>'
    '<path class="cloak" d="M0-19c7 2 9 8 8 14 4 5 5 13 5 21-8 3-18 3-26 0 0-8 1-16 5-21'
    '-1-6 1-12 8-14z"/><path class="face" d="M0-13c4 2 5 6 4 9-2 2-6 2-8 0-1-3 0-7 4-9z"/>'
    '<path class="fold" d="M0 0v17"/>'
)
WARDEN = (
    '<circle class="aura" r="34"/><path class="helm" d="M-10-10c-6-1-9-6-8-13 2 5 6 7 11 7 4-3 '
    '10-3 14 0 5 0 9-2 11-7 1 7-2 12-8 13 1 4 1 8 0 11l8 5 1 12h-38l1-12 8-5c-1-3-1-7 0-11z"/>'
    '<path class="eyes" d="M-8-8l6 2.5v2.5l-6-1.5zM8-8l-6 2.5v2.5l6-1.5z"/>'
    '<path class="fold" d="M-10 1L0 9l10-8M0 9v9"/>'
)


def icon(name: str) -> str:
    """Return an icon that sits in a line of text."""
    return (
        f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{PATHS[name]}"/></svg>'
    )


def glyph(name: str, x: float, y: float, size: float) -> str:
    """Return an icon inside a drawing, centred on (x, y)."""
    place = f"translate({x - size / 2:g} {y - size / 2:g}) scale({size / 24:.3f})"
    return f'<path class="glyph" transform="{place}" d="{PATHS[name]}"/>'


def icon_name(thing: Mapping[str, Any]) -> str:
    """Return the icon that suits one of a scene's things."""
    kind: str = thing["kind"]
    if kind in ("item", "writing", "weapon", "healing", "armour"):
        return next((name for name, look in _LOOKS.items() if look.search(thing["name"])), kind)
    return _ALIKE.get(kind, kind if kind in PATHS else "eye")
