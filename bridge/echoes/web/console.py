"""The right-hand side of every game: the story, the command box, undo and saves."""

import re
from collections.abc import Mapping
from html import escape
from itertools import groupby
from typing import Any

from echoes.web.api import trouble
from echoes.web.seat import Scene, Seat
from echoes.web.surface import button, surface

_ENTRIES_SHOWN = 40
# Boards and tables are laid out with runs of blanks or with box-drawing characters.
_DRAWN = re.compile(r"\S {2,}\S|^ {2,}|[─-╿]|[-+|#.]{5}")


def console(seat: Seat, scene: Scene, actions: str = "") -> None:
    """Show the console. `actions` is the markup of buttons to offer above the command box."""
    story = "".join(map(_entry, scene["story"][-_ENTRIES_SHOWN:]))
    # Every part is always there, so that the command box keeps its place, focus and text.
    markup = (
        '<div class="console">'
        f'<div class="card story" role="log" aria-label="Story"><div>{story}</div></div>'
        f'<div class="row actions">{trouble(seat.trouble) if seat.trouble else ""}'
        f"{_hinted(scene['view'])}{actions}</div>"
        '<form class="card prompt" data-command="{}">'
        '<label class="label" for="command">Command</label>'
        '<input id="command" type="text" aria-label="Command" autocomplete="off" '
        'autocapitalize="off" spellcheck="false" placeholder="type here, or try help">'
        '<button class="chip">Send</button></form>'
        f'<div class="row tools">{_tools(scene)}</div></div>'
    )
    surface(markup, seat.send, key="console")


def _entry(entry: Mapping[str, Any]) -> str:
    said = f'<div class="said">{escape(entry["command"])}</div>' if entry["command"] else ""
    style = "entry" if entry["ok"] else "entry refused"
    return f'<div class="{style}">{said}{_prose(entry["text"])}</div>'


def _prose(text: str) -> str:
    blocks = []
    for drawn, lines in groupby(text.split("\n"), key=lambda line: bool(_DRAWN.search(line))):
        if drawn:
            blocks.append("<pre>" + escape("\n".join(lines)) + "</pre>")
        else:
            blocks.extend(f"<p>{escape(line)}</p>" for line in lines if line)
    return "".join(blocks)


def _hinted(view: Mapping[str, Any]) -> str:
    hint = view["hint"]
    return button("Follow the hint", hint, style="primary") if hint else ""


def _tools(scene: Scene) -> str:
    saves = "".join(button(name, f"restore {name}") for name in scene["saves"])
    return (
        button("Hint", "hint", style="quiet")
        + button("Undo", "undo", enabled=scene["can_undo"], style="quiet")
        + button("Redo", "redo", enabled=scene["can_redo"], style="quiet")
        + button("Restart", "restart", style="quiet")
        + button("Help", "help", style="quiet")
        + '<details><summary class="chip quiet">Saves</summary><div class="card drawer">'
        '<form data-command="save {}"><input aria-label="Name of the save" placeholder="a name">'
        '<button class="chip primary">Save</button></form>'
        f'<div class="label">{"Restore" if saves else "Nothing is saved yet"}</div>'
        f'<div class="row">{saves}</div></div></details>'
    )
