"""The finished runs of a comparison, one JSON line each, so that none has to be done twice."""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any

from echoes.lab.solving import STATUS_WORDS, Run
from echoes.support.errors import InputError
from echoes.support.pool import Limits

FORMAT = 1


class Journal:
    """Runs by key. A line that a crash tore is passed over, and its run is done again."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._runs: dict[str, list[tuple[Limits, Run]]] = defaultdict(list)
        data = path.read_bytes() if path.exists() else b""
        self._torn = bool(data) and not data.endswith(b"\n")
        for number, line in enumerate(data.splitlines(), 1):
            try:
                entry = json.loads(line)
                is_newer = entry["format"] > FORMAT
                if not is_newer:
                    self._runs[entry["key"]].append(
                        (Limits(**entry["limits"]), recorded_run(entry["run"]))
                    )
            except (ValueError, LookupError, TypeError, RecursionError):
                continue
            if is_newer:
                raise InputError("a newer version wrote this; choose another folder", path, number)

    def find(self, key: str, limits: Limits) -> Run | None:
        """Return an earlier run that would have ended the same way under these limits."""
        for earlier, run in reversed(self._runs[key]):
            if run.status in ("timeout", "memory"):
                if earlier == limits:
                    return run
            elif run.status == "solved" and run.cost is None:
                continue
            elif run.seconds <= limits.seconds and run.peak_mb <= limits.megabytes:
                return run
        return None

    def add(self, key: str, about: dict[str, str | None], limits: Limits, run: Run) -> None:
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
        with self._path.open("a", encoding="utf-8") as file:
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
    """Return the run that `asdict` made this of. An unsound one is a `ValueError`."""
    if "cost" not in record:  # written when costs were not read, and a warning said so
        metric = any(warning.startswith("action costs") for warning in record["warnings"])
        is_known = record["status"] == "solved" and not metric
        record = {**record, "metric": metric, "cost": len(record["plan"]) if is_known else None}
    values = {}
    for field in fields(Run):
        value = record[field.name]
        if isinstance(field.default, tuple):
            sound = isinstance(value, list) and all(isinstance(each, str) for each in value)
            value = tuple(value)
        elif isinstance(field.default, str):
            sound = isinstance(value, str)
        elif field.default is None:
            sound = value is None or abs(value) < 1e18
        else:
            sound = 0 <= value < 1e18
        if not sound or record["status"] not in STATUS_WORDS:
            raise ValueError(field.name)
        values[field.name] = value
    return Run(**values)
