"""The finished runs or games of a folder, one JSON line each, so that none is done twice."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar, Union, get_args

from echoes.lab.solving import Run
from echoes.support.errors import InputError
from echoes.support.pool import Limits

if TYPE_CHECKING:
    from echoes.lab.arena.games import Result

FORMAT = 1

Record = TypeVar("Record", bound=Union[Run, "Result"])
Reader = Callable[[dict[str, Any]], Record]


class Journal(Generic[Record]):
    """Records by key. A line that a crash tore is passed over, and its work is done again."""

    def __init__(self, path: Path, read: Reader[Record]) -> None:
        self._path = path
        self._runs: dict[str, list[tuple[Limits, Record]]] = defaultdict(list)
        data = path.read_bytes() if path.exists() else b""
        self._torn = bool(data) and not data.endswith(b"\n")
        for number, line in enumerate(data.splitlines(), 1):
            try:
                entry = json.loads(line)
                is_newer = entry["format"] > FORMAT
                if not is_newer:
                    self._runs[entry["key"]].append((Limits(**entry["limits"]), read(entry["run"])))
            except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
                continue
            if is_newer:
                raise InputError("a newer version wrote this; choose another folder", path, number)

    @staticmethod
    def in_folder(folder: Path, name: str, read: Reader[Record]) -> "Journal[Record]":
        """Open a folder's journal, and learn now, not after a run, if it cannot be written."""
        with writing_to(folder):
            folder.mkdir(parents=True, exist_ok=True)
            (folder / name).touch()
            return Journal(folder / name, read)

    def find(self, key: str, limits: Limits) -> Record | None:
        """Return an earlier run that would have ended the same way under these limits."""
        for earlier, run in reversed(self._runs[key]):
            if run.status in ("timeout", "memory"):
                if earlier == limits:
                    return run
            elif run.seconds <= limits.seconds and run.peak_mb <= limits.megabytes:
                return run
        return None

    def add(self, key: str, about: Mapping[str, object], limits: Limits, run: Record) -> None:
        """Keep a run, unless it failed: what caused that may be mended by next time."""
        if run.status == "error":
            return
        entry = {
            "format": FORMAT,
            "key": key,
            **about,
            "limits": asdict(limits),
            "run": asdict(run),
        }
        with writing_to(self._path.parent), self._path.open("a", encoding="utf-8") as file:
            file.write("\n" * self._torn + json.dumps(entry) + "\n")
        self._torn = False
        self._runs[key].append((limits, run))


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    """Word a failure to write into a folder."""
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot write here ({error.strerror})", folder) from None


def recorded_run(record: dict[str, Any]) -> Run:
    """Return the run that `asdict` made this of, in this release or an earlier one."""
    if "cost" not in record:  # written when costs were not read, and a warning said so
        metric = "action costs" in str(record["warnings"])
        is_known = record["status"] == "solved" and not metric
        record = {**record, "metric": metric, "cost": len(record["plan"]) if is_known else None}
    return recorded(Run, record)


def recorded(kind: type[Record], record: dict[str, Any]) -> Record:
    """Return the dataclass that `asdict` made this of. An unsound one is a `ValueError`."""
    values = {}
    for field in fields(kind):
        value = record[field.name]
        if isinstance(field.default, tuple):
            sound = isinstance(value, list) and all(isinstance(each, str) for each in value)
            value = tuple(value)
        elif isinstance(field.default, str):
            sound = isinstance(value, str) and value in (get_args(field.type) or [value])
        elif field.default is None:
            sound = value is None or abs(value) < 1e18
        else:
            sound = 0 <= value < 1e18
        if not sound:
            raise ValueError(field.name)
        values[field.name] = value
    record_of: Callable[..., Record] = kind
    return record_of(**values)
