"""Which game a page of a browser tab is playing. The game itself lives in the server."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import streamlit as st

from echoes.errors import EchoesError
from echoes.remote import NotFoundError
from echoes.web.api import server

Scene = Mapping[str, Any]


@dataclass
class Seat:
    """Its methods are safe in callbacks: what goes wrong is kept for the page to show."""

    game_id: str | None = None
    trouble: str | None = None

    def start(self, options: Mapping[str, Any]) -> None:
        """Move to a new game, or stay with the old one if the server refuses."""
        try:
            self._open(options)
            self.trouble = None
        except EchoesError as error:
            self.trouble = str(error)

    def send(self, text: str) -> None:
        """Play one line."""
        try:
            server.send(str(self.game_id), text)
            self.trouble = None
        except EchoesError as error:
            self.trouble = f"“{text[:60]}” was not played: {error}"

    def fetch(self, op: str) -> dict[str, Any]:
        """Return the game's `scene`, `export` or `transcript`."""
        return server.request({"op": op, "id": self.game_id})

    def scene(self, first_game: Callable[[], Mapping[str, Any]]) -> Scene:
        """Return what to draw, and put the game in the address so that a reload resumes it."""
        self.game_id = self.game_id or st.query_params.get("game")
        if not self.game_id:
            self._open(first_game())
        try:
            scene = self.fetch("scene")
        except NotFoundError:
            self._open(first_game())
            self.trouble = (
                "The server does not know the game in that address, so here is a new one."
            )
            scene = self.fetch("scene")
        if st.query_params.get("game") != self.game_id:
            st.query_params["game"] = str(self.game_id)
        return scene

    def _open(self, options: Mapping[str, Any]) -> None:
        self.game_id = server.request({"op": "new", "options": options})["id"]


def seat_at(page: str) -> Seat:
    """Return this tab's seat at a page."""
    seat: Seat = st.session_state.setdefault(f"seat-{page}", Seat())
    return seat
