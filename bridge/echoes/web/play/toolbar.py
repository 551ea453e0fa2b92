"""The row above the game: other worlds, uploads and downloads."""

import json
import random

import streamlit as st

from echoes.errors import EchoesError
from echoes.textfiles import decode_text
from echoes.web.seat import Seat

_SIZES = (7, 12, 20, 30, 100, 1_000, 10_000)
_UPLOAD_MEGABYTES = 8


def toolbar(seat: Seat) -> None:
    """Show the row. It is drawn once, not after every move, so nothing in it follows the game."""
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="toolbar"):
        st.html('<h1 class="brand">Echoes of the Labyrinth</h1>', width="stretch")
        st.button(
            "Campaign",
            icon=":material/castle:",
            type="primary",
            help="The full adventure: a mystery, four puzzle chambers and many endings",
            on_click=seat.start,
            args=({"world": "campaign"},),
        )
        st.button("Classic", on_click=seat.start, args=({"world": "classic"},))
        with st.popover("Random dungeon"):
            _random_dungeon(seat)
        with st.popover("Upload"):
            _uploader(seat, "A saved game", "save")
            _uploader(seat, "A world's text", "world_text")
        with st.popover("Download"):
            st.download_button(
                "This game, as a save",
                lambda: json.dumps(seat.fetch("export")),
                file_name="echoes-save.json",
                on_click="ignore",
            )
            st.download_button(
                "The transcript",
                lambda: seat.fetch("transcript")["text"],
                file_name="echoes-transcript.txt",
                on_click="ignore",
            )


def _random_dungeon(seat: Seat) -> None:
    with st.form("random-dungeon", border=False):
        st.select_slider("Rooms", _SIZES, value=12, key="dungeon-rooms")
        st.number_input("Seed", min_value=0, value=None, placeholder="any", key="dungeon-seed")
        st.form_submit_button("Dig it", type="primary", on_click=_dig, args=(seat,))


def _dig(seat: Seat) -> None:
    from echoes.worldgen import generate

    seed = st.session_state["dungeon-seed"]
    seed = random.randrange(100_000) if seed is None else seed
    with st.spinner("Digging…"):
        seat.start({"world_text": generate(st.session_state["dungeon-rooms"], seed)})


def _uploader(seat: Seat, label: str, option: str) -> None:
    def load() -> None:
        if file := st.session_state[option]:
            try:
                seat.start({option: decode_text(file.getvalue(), file.name)})
            except EchoesError as error:
                seat.trouble = str(error)

    st.file_uploader(label, key=option, on_change=load, max_upload_size=_UPLOAD_MEGABYTES)
