"""Which game a page of a browser tab is playing. The game itself lives in the server."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from echoes.link.protocol import LONGEST_LINE, NotFoundError
from echoes.support.errors import EchoesError, InputError
from echoes.web.api import server
from echoes.web.game_labels import Scene, home_page, progress, title
from echoes.web.shelf import Shelf, shelf_at
from echoes.web.surface import StaleError

Options = Mapping[str, Any]

# These commands wipe out a game's history, so they are played on a copy.
_REPLACING = re.compile(
    r"(^|[.,;]|\b(then|and)\b)\s*(restart|restore|load|new\s+game|start\s+(over|again))\b",
    re.IGNORECASE,
)
_OWN_NOTES = ("replaced", "moves")


@dataclass
class Seat:
    """`start` and `send` are safe in callbacks: what goes wrong is kept for the page to show."""

    page: str
    shelf: Shelf
    game_id: str | None = None
    trouble: str | None = None
    drawer: str | None = None  # the list that is open: "games" or "saves"
    name_taken: str | None = None  # of a save that the player may yet choose to replace
    _in_address: str | None = None
    _latest: dict[str | None, Scene] = field(default_factory=dict)  # of one game, by its id
    # A command brings the next scene with it, which spares each click a second request.
    _undrawn: bool = False

    def start(self, options: Options, **notes: object) -> None:
        """Move to a new game, or stay with the old one if it is refused."""
        with self.troubles_kept():
            self.open(options, **notes)

    def open(self, options: Options, **notes: object) -> None:
        """Move to a new game, and put `notes` on its label. A refusal is an `EchoesError`."""
        opened = _new_game(options)
        self._replace(opened, server.ask("scene", id=opened), **notes)

    @property
    def latest(self) -> Scene:
        """The scene as this tab last heard of it."""
        return self._latest.get(self.game_id) or self.fetch("scene")

    def notes(self) -> Mapping[str, Any]:
        """Return what the page has noted about this game."""
        label = self.shelf.find(str(self.game_id))
        return label.notes if label else {}

    def way_back(self, scene: Scene) -> str | None:
        """Return the game that this one replaced, until a move is made."""
        notes = self.notes()
        return notes.get("replaced") if notes.get("moves") == scene["moves"] else None

    def send(self, text: str) -> None:
        """Play one line, or obey an order of the console, which begins with `@`."""
        self.drawer = self.name_taken = self.trouble = None
        match text.split(maxsplit=1):
            case ["@drawer", name]:
                self.drawer = name
            case ["@drawer"]:
                pass
            case ["@resume", game_id]:
                self._resume(game_id)
            case ["@save" | "@overwrite" as order, name]:
                self._save(name, overwrite=order == "@overwrite")
            case ["@restore", name]:
                with self.troubles_kept():
                    opened = server.ask("open_slot", id=str(self.game_id), text=name)["id"]
                    self._replace(opened, server.ask("scene", id=opened))
            case _:
                with self.troubles_kept(f"“{text[:60]}” was not played: "):
                    self._play(text)

    def hold_scene(self) -> None:
        """Draw the latest scene again without asking for it, when only the camera has moved."""
        self._undrawn = True

    def fetch(self, op: str) -> dict[str, Any]:
        """Return the game's `scene`, `export` or `transcript`."""
        return server.ask(op, id=str(self.game_id))

    def follow_address(self) -> None:
        """Move to the game in the address, if a reload, Back or Forward has changed it.

        Call this outside the fragment: a command sent while a new game starts has the old one.
        """
        named = st.query_params.get("game")
        if named and named != self._in_address:
            self.game_id, self._in_address, self.trouble, self.drawer = named, named, None, None

    def scene(self, first_game: Callable[[], Options]) -> Scene:
        """Return what to draw, and put the game in the address so that a reload resumes it."""
        self.game_id = self.game_id or _new_game(first_game())
        try:
            scene = (self._undrawn and self._latest.get(self.game_id)) or self.fetch("scene")
            self._require_own(scene)
        except (NotFoundError, InputError) as error:
            self.game_id = _new_game(first_game())
            self.trouble = f"Here is a new game, in place of the one in the address: {error}"
            scene = self.fetch("scene")
        self._latest, self._undrawn = {self.game_id: scene}, False
        if st.query_params.get("game") != self.game_id:
            st.query_params["game"] = str(self.game_id)
        self._in_address = self.game_id
        return scene

    def _resume(self, game_id: str) -> None:
        with self.troubles_kept("That game cannot be opened: "):
            scene = server.ask("scene", id=game_id)
            self._move(game_id, scene)

    def _play(self, text: str) -> None:
        if _REPLACING.search(text) and self._play_on_copy(text):
            return
        self._shelve(self._as_seen("send_scene", text))

    def _save(self, typed: str, overwrite: bool) -> None:
        name, self.drawer = " ".join(typed.lower().split()), "saves"  # as `restore` will read it
        with self.troubles_kept("Not saved: "):
            if not overwrite and any(save["name"] == name for save in server.ask("slots")["saves"]):
                self.name_taken = name
            else:
                self._as_seen("save_as", name)

    def _as_seen(self, op: str, text: str) -> Scene:
        game_id = str(self.game_id)
        scene = server.ask(op, id=game_id, text=text[:LONGEST_LINE], seen=self.latest["stamp"])
        self._move(game_id, scene)
        if scene["stale"]:
            raise StaleError
        return scene

    def _play_on_copy(self, text: str) -> bool:
        """Tell whether the line did replace the game. If not, the copy is thrown away."""
        copy = _new_game({"save": json.dumps(self.fetch("export"), ensure_ascii=False)})
        scene = server.ask("send_scene", id=copy, text=text[:LONGEST_LINE])
        if scene["view"]["ok"]:
            restarted = not re.search("restore|load", text, re.IGNORECASE)
            kept = {key: note for key, note in self.notes().items() if key not in _OWN_NOTES}
            self._replace(copy, scene, **(kept if restarted else {}))
        else:
            server.ask("close", id=copy)
        return bool(scene["view"]["ok"])

    def _replace(self, game_id: str, scene: Scene, **notes: object) -> None:
        self._require_own(scene)
        replaced, old = self.game_id, self._latest.get(self.game_id)
        # A page's first game is not listed until it is played or, as here, left for another.
        if old and not self.shelf.find(str(replaced)):
            self._shelve(old)
        self._move(game_id, scene)
        self._shelve(scene, replaced=replaced, moves=scene["moves"], **notes)

    def _move(self, game_id: str, scene: Scene) -> None:
        self.game_id, self._latest, self._undrawn = game_id, {game_id: scene}, True

    def _shelve(self, scene: Scene, **notes: object) -> None:
        name = notes.get("name") or self.notes().get("name")
        what = f"{title(scene)}: {name}" if name else title(scene)
        try:
            self.shelf.keep(str(self.game_id), what, progress(scene), **notes)
        except InputError as error:
            self.trouble = f"The game goes on, but is not listed under Games: {error.cause}"

    def _require_own(self, scene: Scene) -> None:
        # The Play page can show any chamber, so a save of any kind can be uploaded there.
        if self.page not in (home := home_page(scene["world"]["puzzle"]), home_page(None)):
            raise InputError(f"that game belongs on the {home.title()} page")

    @contextmanager
    def troubles_kept(self, preface: str = "") -> Iterator[None]:
        """Keep an `EchoesError` for the console to show, after `preface`."""
        self.trouble = None
        try:
            yield
        except StaleError:
            self.trouble = f"{preface}the game had moved on in another tab. Here it is now."
            raise
        except EchoesError as error:
            self.trouble = f"{preface}{error}"


def _new_game(options: Options) -> str:
    return str(server.ask("new", options=options)["id"])


def seat_at(page: str) -> Seat:
    """Return this tab's seat at a page."""
    seat: Seat = st.session_state.setdefault(f"seat-{page}", Seat(page, shelf_at(page)))
    return seat
