"""Clue: the assistant for a real table, or a table of computer players."""

import random
from typing import Any

import streamlit as st

from echoes.clue.seats import EDITIONS, MOST_PLAYERS, STYLES, table_players
from echoes.support.errors import EchoesError
from echoes.web.api import post
from echoes.web.pages.clue_assistant import assistant
from echoes.web.puzzle import play_puzzle, start_puzzle
from echoes.web.seat import seat_at

ASSISTANT, TABLE = "Assistant", "Play the computer"


def page() -> None:
    """Show whichever of the two the address names, so that Back and a reload find it again."""
    if not st.session_state.pop("clue-mode-chosen", False):
        st.session_state["clue-mode"] = TABLE if "game" in st.query_params else ASSISTANT
    with st.container(horizontal=True, vertical_alignment="center", key="clue-bar"):
        mode = st.segmented_control(
            "Mode",
            [ASSISTANT, TABLE],
            key="clue-mode",
            required=True,
            label_visibility="collapsed",
            on_change=lambda: st.session_state.update({"clue-mode-chosen": True}),
        )
        if mode == TABLE:
            _new_table()
        elif "log" in st.query_params:
            st.button("Games", on_click=st.query_params.clear)
    if mode == TABLE:
        play_puzzle("clue", lambda: _deal("classic", 3, "possible"))
    else:
        st.query_params.pop("game", None)
        assistant()


def _new_table() -> None:
    with st.popover("New deal"):
        edition = st.selectbox("Edition", list(EDITIONS), format_func=EDITIONS.__getitem__)
        most = MOST_PLAYERS if edition == "master_detective" else 6
        players = st.slider("Players", 2, most, 3)
        style = st.selectbox("Opponents, strongest first", STYLES, index=1)
        st.button("Deal", type="primary", on_click=_start, args=(edition, players, style))


def _start(edition: str, players: int, style: str) -> None:
    try:
        start_puzzle("clue", _deal(edition, players, style))
    except EchoesError as error:
        seat_at("clue").trouble = str(error)


def _deal(edition: str, players: int, style: str) -> dict[str, Any]:
    seats, seed = table_players(players, style), random.getrandbits(32)
    request = {"op": "deal", "edition": edition, "players": seats, "seed": seed}
    return dict(post("/clue", request)["spec"])
