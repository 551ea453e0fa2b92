"""The right-hand side of every game: the story, the command box, undo and saves."""

import re
from collections.abc import Mapping
from html import escape
from itertools import groupby
from typing import Any

from echoes.web.api import trouble
from echoes.web.drawers import DRAWERS
from echoes.web.game_labels import Scene
from echoes.web.seat import Seat
from echoes.web.surface import button

_ECHO_LENGTH = 300
# Boards and tables are laid out with runs of blanks or with box-drawing characters.
_DRAWN = re.compile(r"\S {2,}\S|^ {2,}|[─-╿]|[-+|#.]{5}")
_COMMAND_ROW = re.compile(r"  ([a-z]\S*(?: \S+)*)(?: {2,}(\S+(?: \S+)*))?")
# A panel draws the board better than these characters do.
_BOARD = re.compile(r"[─-╿·].*\n+.*[─-╿·]")
# The map and the mind's panel show what these notes tell a terminal.
_GLIMPSE = re.compile(r"\[(Warden in |In .*; \d+% on )")
# After a move the last lines matter most. These replies are read from their first.
_READ_FROM_TOP = re.compile(r"$|(restart|help|enter|read|pddl)\b", re.IGNORECASE)
# Their answers are nowhere but in the story, which a phone has to scroll to.
_QUESTIONS = re.compile(r"(hint|help|check)$")


def console(seat: Seat, scene: Scene, actions: str = "", top: str = "") -> str:
    """Return the markup of the console. `actions` goes below the story, and `top` above it."""
    story = "".join(_entry(entry) for entry in scene["story"])
    warning = trouble(seat.trouble) if seat.trouble and seat.drawer != "saves" else ""
    # Every part is always there, so that the command box keeps its place, focus and text.
    return (
        f'<div class="console"><div class="top">{top}</div>'
        f'<div class="card story" role="log" aria-label="Story"><div>{story}</div></div>'
        f'<div class="row actions">{warning}'
        f"{_hinted(scene['view'])}{actions}{_way_back(seat, scene)}</div>"
        '<form class="card prompt" data-command="{}">'
        '<label class="label" for="command">Command</label>'
        '<input id="command" type="text" aria-label="Command" autocomplete="off" '
        'autocapitalize="off" spellcheck="false" placeholder="type here, or try help">'
        '<button class="chip">Send</button></form>'
        f'<div class="row tools">{_tools(seat, scene)}</div></div>'
    )


def _entry(entry: Mapping[str, Any]) -> str:
    command = entry["command"]
    said = f'<div class="said">{escape(command[:_ECHO_LENGTH])}</div>' if command else ""
    told = "".join(
        _paragraph(part["style"], part["text"])
        for part in entry["paragraphs"]
        if not _shown_elsewhere(part, command)
    )
    style = "entry" if entry["ok"] else "entry refused"
    mark = " data-from-top" if _READ_FROM_TOP.match(command) else ""
    mark += " data-sought" * bool(_QUESTIONS.match(command) and entry["ok"])
    return f'<div class="{style}"{mark}>{said}{told}</div>'


def _shown_elsewhere(part: Mapping[str, str], command: str) -> bool:
    if part["style"] == "art":
        return command not in ("look", "map") and bool(_BOARD.search(part["text"]))
    return bool(_GLIMPSE.match(part["text"]))


def _paragraph(style: str, text: str) -> str:
    if style != "art":
        return "".join(
            f'<p class="{style}">{escape(line.strip("* ") if style == "title" else line)}</p>'
            for line in text.split("\n")
            if line
        )
    runs = groupby(text.split("\n"), key=lambda line: bool(_DRAWN.search(line)))
    return "".join(
        _drawing(list(lines)) if drawn else _paragraph("plain", "\n".join(lines))
        for drawn, lines in runs
    )


def _drawing(lines: list[str]) -> str:
    """Set a list of commands and their meanings as a table that can wrap, and all else as it is."""
    rows = [_COMMAND_ROW.fullmatch(line) for line in lines]
    if not all(rows):
        return "<pre>" + escape("\n".join(lines)) + "</pre>"
    cells = (f"<dt>{escape(row[1])}</dt><dd>{escape(row[2] or '')}</dd>" for row in rows if row)
    return f"<dl>{''.join(cells)}</dl>"


def _hinted(view: Mapping[str, Any]) -> str:
    hint = view["hint"]
    return button("Follow the hint", hint, style="primary") if hint else ""


def _way_back(seat: Seat, scene: Scene) -> str:
    """Until its first move, a game offers the one that it replaced."""
    replaced = seat.way_back(scene)
    return button("Back to the last game", f"@resume {replaced}", style="quiet") if replaced else ""


def _tools(seat: Seat, scene: Scene) -> str:
    openers = "".join(
        button(name.title(), "@drawer" if name == seat.drawer else f"@drawer {name}", style="quiet")
        for name in DRAWERS
    )
    drawer = (
        f'<div class="card drawer" data-open="@drawer">{DRAWERS[seat.drawer](seat)}</div>'
        if seat.drawer in DRAWERS
        else ""
    )
    return (
        button("Hint", "hint", style="quiet")
        + button("Undo", "undo", enabled=scene["can_undo"], style="quiet")
        + button("Redo", "redo", enabled=scene["can_redo"], style="quiet")
        + button("Restart", "restart", style="quiet")
        + button("Help", "help", style="quiet")
        + f'<span class="row lists">{openers}</span>{drawer}'
    )
