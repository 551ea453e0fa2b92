"""Takes checked values out of the tables of a TOML file, and names the line of each mistake."""

import re
import tomllib
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Self

from echoes.planning.pddl_text import suggestion
from echoes.support.errors import InputError
from echoes.support.textfiles import read_text

MAX_BYTES = 100_000

_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")


class Settings:
    """One table. A value with no default must be there, and `finish` refuses any left unread."""

    def __init__(self, values: dict[str, Any], file: Path, text: str, title: str = "") -> None:
        self.values, self._file, self._text, self._title = values, file, text, title
        self._known: list[str] = []

    @classmethod
    def read(cls, file: Path) -> Self:
        """Return the top table of a file."""
        text = read_text(file, MAX_BYTES)
        try:
            return cls(tomllib.loads(text), file, text)
        except RecursionError:
            raise InputError("its brackets are nested too deeply", file) from None
        except ValueError as error:
            place = _PLACE.search(str(error))
            line = int(place[1]) if place and place[1] else len(text.splitlines())
            shown = text.split("\n")[line - 1].strip()[:80]
            cause = f"this is not TOML ({_PLACE.sub('', str(error))[:200]})\n    {shown}"
            raise InputError(cause, file, line) from None

    def table(self, key: str) -> "Settings":
        """Return a table within this one, which is empty if it is left out."""
        values = self._take(key, {}, isinstance(self.values.get(key), dict), "a table")
        return Settings(values, self._file, self._text, f"{self._title}.{key}".lstrip("."))

    def text(self, key: str, default: str | None = None) -> str:
        """Return a string."""
        return str(self._take(key, default, isinstance(self.values.get(key), str), "in quotes"))

    def choice(self, key: str, choices: list[str], default: str | None = None) -> str:
        """Return one of some words, in any letter case."""
        word = self.text(key, default).strip().lower()
        if word not in choices:
            raise self.mistake(key, f"{key} must be one of {', '.join(choices)}, not '{word}'")
        return word

    def number(self, key: str, least: float, most: float, default: float | None = None) -> float:
        """Return a number within bounds."""
        value = self.values.get(key, least)
        fits = type(value) in (int, float) and least <= value <= most
        number: float = self._take(key, default, fits, f"a number from {least:,} to {most:,}")
        return number

    def count(self, key: str, least: int, most: int, default: int | None = None) -> int:
        """Return a whole number within bounds."""
        value = self.values.get(key, least)
        fits = type(value) is int and least <= value <= most
        return int(self._take(key, default, fits, f"a whole number from {least:,} to {most:,}"))

    def yardstick(self, key: str, players: list[str], default: str | float) -> str | float:
        """Return a number, or the name of something built in whose result is to stand for it."""
        if isinstance(self.values.get(key, default), str):
            return self.choice(key, players, str(default))
        return self.number(key, -(10**9), 10**9, 0 if isinstance(default, str) else default)

    def paths(self, key: str) -> list[Path]:
        """Return one file or folder, or a list of them. They are relative to this file."""
        given = self.values.get(key)
        names = given if isinstance(given, list) else [given]
        fits = bool(names) and all(isinstance(name, str) and "\0" not in name for name in names)
        self._take(key, None, fits, "a file or folder in quotes, or a list of them")
        paths = [self._file.parent / str(name).replace("\\", "/") for name in names]
        if absent := [path for path in paths if not path.exists()]:
            raise self.mistake(key, f"there is no {absent[0]}")
        return paths

    def finish(self) -> None:
        """Refuse a key that nobody asked for."""
        for key in self.values:
            if key not in self._known:
                advice = suggestion(key.lower(), self._known) or f". Use {', '.join(self._known)}"
                advice = f". Write it as {key.lower()}" if key.lower() in self._known else advice
                raise self.mistake(key, f"there is no setting called {key}{advice}")

    def mistake(self, key: str, cause: str) -> InputError:
        """Return an error at the line of a key, or else at the head of the table."""
        head = re.search(rf"(?m)^[ \t]*\[ *{re.escape(self._title)} *\]", self._text)
        start = head.start() if head else 0
        word = rf"(?m)^[ \t]*(\[[\w.]*)?\b{re.escape(key)}\b *[].=]"
        found = re.compile(word).search(self._text, start) if key in self.values else None
        place = found or head
        return InputError(cause, self._file, place and self._text.count("\n", 0, place.end()) + 1)

    def _take(self, key: str, default: Any, fits: bool, wanted: str) -> Any:
        self._known.append(key)
        if key in self.values:
            if not fits:
                raise self.mistake(key, f"{key} must be {wanted}")
            return self.values[key]
        if default is None:
            unread = {name.lower(): name for name in self.values if name not in self._known}
            for near in get_close_matches(key, unread, n=1, cutoff=0.8):
                slip = unread[near]
                raise self.mistake(slip, f"there is no setting called {slip}. Did you mean {key}?")
            raise self.mistake(key, f"[{self._title}] needs a setting {key}")
        return default
