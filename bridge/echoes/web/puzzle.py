"""A chamber's panel beside the console: alone on its own page, or inside an adventure."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any

import streamlit as st

from echoes.web.api import errors_shown
from echoes.web.console import console
from echoes.web.seat import Seat, seat_at
from echoes.web.surface import surface

Spec = Mapping[str, Any]


def start_puzzle(kind: str, spec: Spec, **notes: object) -> None:
    """Replace the page's puzzle, in a callback. The note `name` tells it apart in the list."""
    seat_at(kind).start(_options(kind, spec), **notes)


def play_puzzle(kind: str, first_spec: Callable[[], Spec]) -> None:
    """Show the page's puzzle. `first_spec` is asked for one if the tab has none yet."""
    seat = seat_at(kind)
    seat.follow_address()
    _table(seat, kind, first_spec)


@st.fragment
def _table(seat: Seat, kind: str, first_spec: Callable[[], Spec]) -> None:
    with errors_shown():
        scene = seat.scene(lambda: _options(kind, first_spec()))
        left, right = st.columns((3, 2))
        with left:
            show_panel(seat, scene["view"])
        with right:
            surface(console(seat, scene), seat.send, key="console")


def show_panel(seat: Seat, view: Mapping[str, Any], in_adventure: bool = False) -> None:
    """Show the panel of the chamber that the player is in, if any. It gets the hint too."""
    if view["chamber"]:
        chamber = view["chamber"] | {"hint": view["hint"], "in_adventure": in_adventure}
        with st.container(key="chamber" if in_adventure else "panel", gap="xsmall"):
            import_module(f"echoes.web.panels.{chamber['kind']}").panel(chamber, seat.send)


def _options(kind: str, spec: Spec) -> dict[str, Any]:
    return {"puzzle": {"kind": kind, "spec": spec}}
