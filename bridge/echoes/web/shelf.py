"""What a browser has played or studied on a page, kept on disk so that it outlives both servers.

A cookie names the browser. A shelf holds a label for each game or study, and the page keeps the
thing itself.
"""

import json
import re
import secrets
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import streamlit as st

from echoes.support.paths import data_folder
from echoes.support.plurals import counted
from echoes.support.textfiles import write_text

COOKIE = "echoes-browser"
_AGES = {"day": 86_400, "hour": 3_600, "minute": 60}


@dataclass(frozen=True)
class Label:
    """One line of the list. `notes` is for the page, and holds JSON values."""

    id: str
    what: str
    progress: str
    when: float
    notes: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Shelf:
    """A folder with a file for each label, so that two tabs never write over each other's."""

    folder: Path

    def keep(self, id_: str, what: str, progress: str, **notes: object) -> None:
        """Add or renew a label, dated now. Its earlier notes stay unless they are given again."""
        old = self.find(id_)
        label = Label(id_, what, progress, time.time(), {**(old.notes if old else {}), **notes})
        with suppress(OSError):  # the write says why
            self.folder.mkdir(parents=True, exist_ok=True)
        write_text(self._file(id_), json.dumps(asdict(label)))

    def find(self, id_: str) -> Label | None:
        """Return the label of `id_`, if it is on this shelf."""
        return next(_read(self._file(id_)), None)

    def labels(self) -> list[Label]:
        """Return all labels, the latest first."""
        labels = (label for file in self.folder.glob("*.json") for label in _read(file))
        return sorted(labels, key=lambda label: -label.when)

    def _file(self, id_: str) -> Path:
        return self.folder / f"{quote(id_, safe='')}.json"


def _read(file: Path) -> Iterator[Label]:
    with suppress(OSError, ValueError, TypeError):  # a damaged label must not hide the others
        yield Label(**json.loads(file.read_bytes()))


def shelf_at(page: str) -> Shelf:
    """Return this browser's shelf for a page."""
    return Shelf(data_folder("shelves") / browser_id() / page)


def shelved_anywhere(page: str) -> list[str]:
    """Return the ids on every browser's shelf for a page."""
    return [unquote(file.stem) for file in data_folder("shelves").glob(f"*/{page}/*.json")]


def browser_id() -> str:
    """Return the name in this browser's cookie, or a new one, which the navigation stores."""
    if COOKIE not in st.session_state:
        named = re.fullmatch("[0-9a-f]{32}", str(st.context.cookies.get(COOKIE)))
        st.session_state[COOKIE] = named[0] if named else secrets.token_hex(16)
    return str(st.session_state[COOKIE])


def listing(labels: list[Label], command: str, current: str | None = None) -> str:
    """Return the markup of a list. A click on a line sends `command`, a space and its id."""
    lines = "".join(
        line(label.what, label.progress, label.when, f"{command} {label.id}", label.id == current)
        for label in labels
    )
    return f'<div class="shelf">{lines or "<i class=muted>Nothing yet</i>"}</div>'


def line(what: str, progress: str, when: float, command: str, current: bool = False) -> str:
    """Return the markup of one line of a list."""
    return (
        f'<button class="chip" data-command="{escape(command)}" '
        f'aria-current="{str(current).lower()}"><b>{escape(what)}</b>'
        f"<span>{escape(progress)}{' · open now' * current}</span>"
        f"<time>{_age(when)}</time></button>"
    )


def _age(when: float) -> str:
    """Say how long ago it was. A date would be in the server's time zone."""
    seconds = time.time() - when
    units = (counted(seconds // size, unit) for unit, size in _AGES.items() if seconds >= size)
    return next((f"{age} ago" for age in units), "just now")
