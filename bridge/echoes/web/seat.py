"""Which game a page of a browser tab is playing. The game itself lives in the server."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from echoes.link.remote import NotFoundError
from echoes.support.errors import EchoesError
from echoes.web.api import server

Scene = Mapping[str, Any]


@dataclass
class Seat:
    """`start` and `send` are safe in callbacks: what goes wrong is kept for the page to show."""

    game_id: str | None = None
    trouble: str | None = None
    last_game: str | None = None  # the game that was left for this one
    _in_address: str | None = None
    # A command brings the next scene with it, which spares each click a second request.
    _undrawn: dict[str | None, Scene] = field(default_factory=dict)

    def start(self, options: Mapping[str, Any]) -> None:
        """Move to a new game, or stay with the old one if the server refuses."""
        try:
            self.open(options)
        except EchoesError as error:
            self.trouble = str(error)

    def open(self, options: Mapping[str, Any]) -> None:
        """Move to a new game. A refusal is an `EchoesError`."""
        opened = server.request({"op": "new", "options": options})["id"]
        self.game_id, self.last_game, self.trouble = opened, self.game_id, None

    def go_back(self) -> None:
        """Return to the game that was left."""
        self.game_id, self.last_game = self.last_game or self.game_id, None

    def follow_address(self) -> None:
        """Move to the game in the address, if the browser's Back or Forward has changed it."""
        named = st.query_params.get("game")
        if named and named != self._in_address:
            self.game_id, self.last_game = named, None

    def send(self, text: str) -> None:
        """Play one line."""
        self._undrawn = {}
        try:
            self._undrawn[self.game_id] = server.send(str(self.game_id), text, "scene")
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
            self.open(first_game())
        try:
            scene = self._undrawn.pop(self.game_id, None) or self.fetch("scene")
        except NotFoundError as error:
            self.game_id = None
            self.open(first_game())
            self.trouble = f"Here is a new game, since the one in the address is lost: {error}"
            scene = self.fetch("scene")
        if st.query_params.get("game") != self.game_id:
            st.query_params["game"] = str(self.game_id)
        self._in_address = self.game_id
        return scene


def seat_at(page: str) -> Seat:
    """Return this tab's seat at a page."""
    seat: Seat = st.session_state.setdefault(f"seat-{page}", Seat())
    return seat
