"""Other worlds, uploads and downloads."""

import json
import random
from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st

from echoes.hunt.choice import Hunt
from echoes.support.errors import EchoesError
from echoes.support.textfiles import decode_prose
from echoes.web.api import errors_shown
from echoes.web.game_labels import Scene
from echoes.web.seat import Seat
from echoes.web.surface import button
from echoes.worldgen import MAX_ROOMS, MIN_ROOMS, generate

# With the megabytes that the server takes of each.
_UPLOADS = (("A saved game", "save", 16), ("A world's text", "world_text", 4))


def toolbar(scene: Scene) -> str:
    """Return the row of buttons, in which the world that is being played stands out."""
    playing = scene["world"]["name"]
    hunting = bool(Hunt.in_title(scene["world"]["title"]))
    return (
        '<div class="row toolbar">'
        + button("The Hunt", "@lobby hunt", style="danger primary" if hunting else "danger quiet")
        + "".join(
            button(name.title(), f"@world {name}", style="primary" if name == playing else "quiet")
            for name in ("campaign", "classic")
        )
        + button("Worlds", "@lobby worlds", style="quiet")
        + "".join(
            button(title, f"@open {title}", style="quiet") for title in ("Upload", "Download")
        )
        + "</div>"
    )


def show_dialog(title: str, seat: Seat) -> None:
    """Open one of `DIALOGS`. Closed, its widgets cost a move nothing."""
    st.dialog(title)(DIALOGS[title])(seat)


def _random_dungeon(seat: Seat) -> None:
    with st.form("random-dungeon", border=False):
        rooms = st.number_input("Rooms", MIN_ROOMS, MAX_ROOMS, value=15)
        st.session_state.setdefault("dungeon-seed", random.randrange(100_000))
        seed = st.number_input("Seed", min_value=0, key="dungeon-seed")
        st.caption("The same rooms and seed always give the same dungeon.")
        wanted = st.form_submit_button("Dig it", type="primary")
    if wanted:
        with st.spinner("Digging…"), errors_shown():
            _begin(seat, {"world_text": generate(rooms, seed)})


def _upload(seat: Seat) -> None:
    for label, option, megabytes in _UPLOADS:
        if file := st.file_uploader(label, max_upload_size=megabytes):
            try:
                _begin(seat, {option: decode_prose(file.getvalue())})
            except EchoesError as error:
                st.error("That file cannot be played. Your game is as it was.")
                st.code(f"{file.name}: {error}", language=None, wrap_lines=True)


def _begin(seat: Seat, options: Mapping[str, Any]) -> None:
    seat.open(options)
    st.rerun()


def _download(seat: Seat) -> None:
    with errors_shown():
        save = json.dumps(seat.fetch("export"), ensure_ascii=False)
        story = seat.fetch("transcript")["text"]
        st.download_button("This game, as a save", save, "echoes-save.json", on_click="ignore")
        st.download_button("The transcript", story, "echoes-transcript.txt", on_click="ignore")


DIALOGS: dict[str, Callable[[Seat], None]] = {
    "Random dungeon": _random_dungeon,
    "Upload": _upload,
    "Download": _download,
}
