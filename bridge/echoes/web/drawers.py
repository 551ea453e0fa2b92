"""The two lists that open above the console's buttons: this browser's games, and named saves."""

from collections.abc import Mapping
from html import escape
from typing import Any

from echoes.support.plurals import counted
from echoes.web.api import server, trouble
from echoes.web.game_labels import home_page
from echoes.web.seat import Seat
from echoes.web.shelf import line, listing
from echoes.web.surface import button


def _games(seat: Seat) -> str:
    games = listing(seat.shelf.labels(), "@resume", seat.game_id)
    return f'<div class="label">Games in this browser</div>{games}'


def _saves(seat: Seat) -> str:
    saves = "".join(
        line(save["name"], _contents(save), save["time"], f"@restore {save['name']}")
        for save in server.ask("slots")["saves"]
        if _page_of(save) == seat.page
    )
    return (
        '<form data-command="@save {}"><input aria-label="Name of the save" placeholder="a name">'
        '<button class="chip primary">Save</button></form>'
        f"{trouble(seat.trouble) if seat.trouble else ''}{_question(seat.name_taken)}"
        f'<div class="label">{"Restore" if saves else "Nothing is saved yet"}</div>'
        f'<div class="shelf">{saves}</div>'
    )


def _page_of(save: Mapping[str, Any]) -> str:
    return home_page(None if save["kind"] in ("world", "damaged") else save["kind"])


def _contents(save: Mapping[str, Any]) -> str:
    match save["kind"]:
        case "damaged":
            return "damaged"
        case "world":
            return f"{save['world']}, turn {save['turn']:,}"
    return f"{save['kind'].title()}, {counted(save['moves'], 'move')}"


def _question(name: str | None) -> str:
    if not name:
        return ""
    return (
        f'<div class="row" role="alert">There is already a save called “{escape(name)}”.'
        f"{button('Replace it', f'@overwrite {name}', style='danger')}</div>"
    )


DRAWERS = {"games": _games, "saves": _saves}
