"""Keeps what a browser chose in a page's widgets, which Streamlit forgets once they are hidden."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import streamlit as st

from echoes.support.errors import InputError
from echoes.web.shelf import shelf_at


def remember_choices(page: str, defaults: Mapping[str, object]) -> dict[str, Any]:
    """Return the value to give each widget whose key is in `defaults`."""
    shelf = shelf_at("choices")
    label = shelf.find(page)
    kept = {**defaults, **(label.notes if label else {})}
    chosen = {key: st.session_state.get(key, kept[key]) for key in defaults}
    if chosen != kept:
        with suppress(InputError):  # on a full disk, they last as long as the visit
            shelf.keep(page, "", "", **chosen)
    return chosen
