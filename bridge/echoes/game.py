"""`Game`: the Prolog engine from Python, in this process or over HTTP."""

import json
import os
import re
import threading
import weakref
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from echoes.link.embedded import Embedded, embedded
from echoes.link.protocol import LONGEST_LINE, Link, Message, blamed_on
from echoes.support.errors import EchoesError, InputError
from echoes.support.live_classes import spec_for
from echoes.support.paths import PROLOG
from echoes.support.textfiles import decode_prose, read_bytes, write_text
from echoes.view import View

_MAX_FILE_BYTES = 16_000_000
StrPath = str | os.PathLike[str]


class Game:
    """One game. Any number can be played at once, each from any thread.

    >>> Game().send("take candle").inventory
    ['candle']
    """

    id: str
    _link: Link

    def __init__(
        self,
        world: StrPath = "classic",
        planner: str = "pyperplan",
        search: str | None = None,
        heuristic: str | type | None = None,
        reveal: bool = False,
        *,
        puzzle: Mapping[str, Any] | None = None,
        world_text: str | None = None,
        warden: str | type | None = None,
        think: int | None = None,
    ) -> None:
        """Start a game in this process. A bad option raises InputError."""
        options = _options(world, planner, search, heuristic, reveal, puzzle, world_text)
        self._start(None, options | _warden_options(warden, think))

    @classmethod
    def connect(
        cls,
        url: str,
        world: StrPath = "classic",
        planner: str = "pyperplan",
        search: str | None = None,
        heuristic: str | None = None,
        reveal: bool = False,
        *,
        puzzle: Mapping[str, Any] | None = None,
        world_text: str | None = None,
        warden: str | None = None,
        think: int | None = None,
    ) -> Self:
        """Start a game on the server at `url`. A world file is read here, and sent as text."""
        game = cls.__new__(cls)
        options = _options(world, planner, search, heuristic, reveal, puzzle, world_text)
        options |= _warden_options(warden, think)
        if world_text is not None or not _names_a_file(os.fspath(world)):
            game._start(url, options)
            return game
        options["world_text"] = _read(options.pop("world"))
        try:
            game._start(url, options)
        except InputError as error:
            raise InputError(re.sub("(?m)^world:", lambda _: f"{world}:", error.cause)) from None
        return game

    @classmethod
    def load(cls, path: StrPath, url: str | None = None) -> Self:
        """Continue a saved game, in this process or on the server at `url`."""
        text = _read(path)
        game = cls.__new__(cls)
        with blamed_on(path):
            game._start(url, {"save": text})
        return game

    @property
    def view(self) -> View:
        """The latest view, even if Ctrl-C cut short the `send` that brought it about."""
        if self._in_doubt:
            with self._lock, suppress(EchoesError):  # with the server down, the last one known
                self._ask_for_view("view")
        return self._view

    def send(self, text: str, *, fair: bool = False) -> View:
        """Play one line. A refusal is not an error: the view's `ok` is false.

        With `fair`, undo, hints, saves, the Warden's mind and the options are all refused.
        """
        if not isinstance(text, str):
            raise TypeError(f"a command is a str, not {type(text).__name__}")
        with self._lock:
            return self._ask_for_view("send", text=text[:LONGEST_LINE], fair=fair)

    def restart(self) -> View:
        """Begin again, with the options that the game began with, whatever was typed since."""
        with self._lock:
            return self._ask_for_view("restart")

    def fork(self) -> Self:
        """Return an independent copy, with the same history. `copy` and `deepcopy` do the same."""
        twin = type(self).__new__(type(self))
        with self._lock:
            started = self._link.ask("fork", id=self.id)
        twin._adopt(self._link, started)
        return twin

    def __copy__(self) -> Self:
        return self.fork()

    def __deepcopy__(self, _: object) -> Self:
        return self.fork()

    def __getstate__(self) -> tuple[str | None, dict[str, Any], View]:
        document = self._link.ask("export", id=self.id)
        document["world"].pop("path", None)  # the file may change, or be on another machine
        return getattr(self._link, "url", None), document, self.view

    def __setstate__(self, state: tuple[str | None, dict[str, Any], View]) -> None:
        url, document, view = state
        self._start(url, {"save": json.dumps(document), "trusted": True})  # as any pickle is
        self._view = view

    def save(self, path: StrPath) -> None:
        """Write the game, with its undo history, to a file that `load` reads."""
        document = self._link.ask("export", id=self.id)
        write_text(Path(path), json.dumps(document, ensure_ascii=False) + "\n")

    def _ask_for_view(self, op: str, **fields: object) -> View:
        try:
            self._view = View.from_json(self._link.ask(op, id=self.id, **fields))
        except BaseException:
            self._in_doubt = True
            raise
        self._in_doubt = False
        return self._view

    def _start(self, url: str | None, options: Mapping[str, Any]) -> None:
        link = _link_to(url)
        self._adopt(link, link.ask("new", options=options))

    def _adopt(self, link: Link, started: Message) -> None:
        self._link, self.id, self._view = link, started["id"], View.from_json(started["view"])
        self._lock, self._in_doubt = threading.Lock(), False
        if isinstance(link, Embedded):
            weakref.finalize(self, link.ask_later, "close", id=self.id)


def _read(path: StrPath) -> str:
    return decode_prose(read_bytes(Path(path), _MAX_FILE_BYTES), path)


def _link_to(url: str | None) -> Link:
    if url is None:
        return embedded()
    from echoes.link.remote import Remote  # `requests` is slow to import

    return Remote(url)


def _names_a_file(world: str) -> bool:
    built_in = (file.stem for file in (PROLOG / "worlds").iterdir())
    return world not in built_in and os.path.exists(world)  # noqa: PTH110 (Path's can raise)


def _options(
    world: StrPath,
    planner: str,
    search: str | None,
    heuristic: str | type | None,
    reveal: bool,
    puzzle: Mapping[str, Any] | None,
    world_text: str | None,
) -> dict[str, Any]:
    given = {
        "world": os.fspath(world),
        "planner": planner,
        "search": search,
        "heuristic": spec_for(heuristic),
        "reveal": reveal,
        "puzzle": puzzle,
        "world_text": world_text,
    }
    return {name: value for name, value in given.items() if value is not None}


def _warden_options(warden: str | type | None, think: int | None) -> dict[str, Any]:
    given = {"warden": spec_for(warden), "think": think}
    return {name: value for name, value in given.items() if value is not None}
