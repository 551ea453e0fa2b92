"""The palette and the style sheets. In markup, `GOLD` is also `var(--gold)`."""

from functools import cache
from pathlib import Path

NIGHT = "#0e0c12"  # the page
PANEL = "#1a1620"  # boxes on the page
STONE = "#2a2433"  # floors and cells
EDGE = "#3a3244"  # borders and grid lines
INK = "#e9e0cf"  # text
MUTED = "#a79db0"  # quiet text
GOLD = "#f0b653"  # the player, and what can be clicked
BLOOD = "#ef6a5b"  # danger and fire
ICE = "#7cc4e8"
MOSS = "#8fcf8a"  # safety and success
ARCANE = "#b79cf2"  # plans, hints and magic

_ASSETS = Path(__file__).parent / "assets"


@cache
def asset(name: str) -> str:
    """Return the text of a file in `assets/`."""
    return (_ASSETS / name).read_text(encoding="utf-8")


@cache
def style() -> str:
    """Return the style element that every page shares."""
    variables = (
        f"--night:{NIGHT};--panel:{PANEL};--stone:{STONE};--edge:{EDGE};--ink:{INK};"
        f"--muted:{MUTED};--gold:{GOLD};--blood:{BLOOD};--ice:{ICE};--moss:{MOSS};--arcane:{ARCANE}"
    )
    sheets = "".join(asset(sheet.name) for sheet in sorted(_ASSETS.glob("*.css")))
    return f"<style>:root{{{variables}}}{sheets}</style>"
