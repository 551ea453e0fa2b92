"""`Game`: the Prolog engine from Python, in this process or over HTTP."""

import json
import os
import re
import threading
import weakref
from collections import deque
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Protocol, Self

from echoes.link.embedded import entry
from echoes.support.errors import InputError
from echoes.support.paths import PROLOG
from echoes.support.textfiles import read_text, write_text
from echoes.view import View

_MAX_FILE_BYTES = 12_000_000
StrPath = str | os.PathLike[str]


class _Backend(Protocol):
    def request(self, message: Mapping[str, Any]) -> dict[str, Any]: ...
    def send(self, game_id: str, text: str) -> dict[str, Any]: ...


class _EmbeddedBackend:
    """Carries requests to prolog/ui.pl through pyswip."""

    def __init__(self) -> None:
        self._call = entry(PROLOG / "ui.pl", "ui_text")
        # The garbage collector can run in the middle of a call into Prolog, so it
        # only leaves a note, and the next new game clears up.
        self.abandoned: deque[str] = deque()

    def request(self, message: Mapping[str, Any]) -> dict[str, Any]:
        reply: dict[str, Any] = json.loads(self._call(json.dumps(message, ensure_ascii=False)))
        return reply

    def send(self, game_id: str, text: str) -> dict[str, Any]:
        view: dict[str, Any] = json.loads(self._call(f"{game_id} {text}"))
        return view

    def close_abandoned(self) -> None:
        while True:
            try:
                game_id = self.abandoned.popleft()
            except IndexError:
                return
            self.request({"op": "close", "id": game_id})


@cache
def _embedded() -> _EmbeddedBackend:
    return _EmbeddedBackend()


class Game:
    """One game. Any number can be played at once, each from any thread.

    >>> Game().send("take candle").inventory
    ['candle']
    """

    id: str
    view: View

    def __init__(
        self,
        world: StrPath = "classic",
        planner: str = "pyperplan",
        search: str | None = None,
        heuristic: str | None = None,
        reveal: bool = False,
        *,
        puzzle: Mapping[str, Any] | None = None,
        world_text: str | None = None,
    ) -> None:
        """Start a game in this process. A bad option raises InputError."""
        self._start(None, _options(world, planner, search, heuristic, reveal, puzzle, world_text))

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
    ) -> Self:
        """Start a game on the server at `url`. A world file is read here, and sent as text."""
        game = cls.__new__(cls)
        options = _options(world, planner, search, heuristic, reveal, puzzle, world_text)
        if world_text is not None or not _names_a_file(os.fspath(world)):
            game._start(url, options)
            return game
        options["world_text"] = read_text(Path(options.pop("world")), _MAX_FILE_BYTES)
        try:
            game._start(url, options)
        except InputError as error:
            raise InputError(re.sub("(?m)^world:", lambda _: f"{world}:", error.cause)) from None
        return game

    @classmethod
    def load(cls, path: StrPath, url: str | None = None) -> Self:
        """Continue a saved game, in this process or on the server at `url`."""
        text = read_text(Path(path), _MAX_FILE_BYTES)
        game = cls.__new__(cls)
        try:
            game._start(url, {"save": text})
        except InputError as error:
            raise InputError(error.cause, path) from None
        return game

    def send(self, text: str) -> View:
        """Play one line. A refusal is not an error: the view's `ok` is false."""
        if not isinstance(text, str):
            raise TypeError(f"a command is a str, not {type(text).__name__}")
        with self._lock:
            self.view = View.from_json(self._backend.send(self.id, text))
            return self.view

    def restart(self) -> View:
        """Begin again, with the same world and options."""
        return self.send("restart")

    def save(self, path: StrPath) -> None:
        """Write the game, with its undo history, to a file that `load` reads."""
        document = self._backend.request({"op": "export", "id": self.id})
        write_text(Path(path), json.dumps(document, ensure_ascii=False) + "\n")

    def _start(self, url: str | None, options: Mapping[str, Any]) -> None:
        self._lock = threading.Lock()
        self._backend: _Backend
        if url is None:
            self._backend = local = _embedded()
            local.close_abandoned()
        else:
            from echoes.link.remote import HttpBackend  # `requests` is slow to import

            self._backend = HttpBackend(url)
        started = self._backend.request({"op": "new", "options": options})
        self.id, self.view = started["id"], View.from_json(started["view"])
        if url is None:
            weakref.finalize(self, local.abandoned.append, self.id)


def _names_a_file(world: str) -> bool:
    built_in = (file.stem for file in (PROLOG / "worlds").iterdir())
    return world not in built_in and os.path.exists(world)  # noqa: PTH110 (Path's can raise)


def _options(
    world: StrPath,
    planner: str,
    search: str | None,
    heuristic: str | None,
    reveal: bool,
    puzzle: Mapping[str, Any] | None,
    world_text: str | None,
) -> dict[str, Any]:
    given = {
        "world": os.fspath(world),
        "planner": planner,
        "search": search,
        "heuristic": heuristic,
        "reveal": reveal,
        "puzzle": puzzle,
        "world_text": world_text,
    }
    return {name: value for name, value in given.items() if value is not None}
