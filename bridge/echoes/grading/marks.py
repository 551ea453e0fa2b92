"""What a part of one submission earned, and why. It is plain data, so that it can be kept."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any


@dataclass(frozen=True)
class Note:
    """A sentence of feedback, with any evidence: fixed-width text, a table, or a picture."""

    text: str
    listing: str = ""
    table: list[list[str]] = field(default_factory=list)  # the first row is its head
    svg: str = ""  # where pictures can be shown, it takes the place of the listing


@dataclass(frozen=True)
class Mark:
    """A score. `facts` are the part's own fields of the CSV file and of `--json`."""

    score: float = 0
    verdict: str = ""  # one line
    facts: dict[str, Any] = field(default_factory=dict)
    error: str | None = None
    notes: list[Note] = field(default_factory=list)
    source: list[Note] = field(default_factory=list)  # the lines around an error
    printed: str = ""

    @classmethod
    def restored(cls, record: dict[str, Any]) -> "Mark":
        """Return the mark that `asdict` made this of."""
        notes, source = ([Note(**note) for note in record[key]] for key in ("notes", "source"))
        return replace(cls(**record), score=float(record["score"]), notes=notes, source=source)

    @property
    def cause(self) -> str:
        """The error, less the indented lines of code that `source` shows better."""
        return (self.error or "").partition("\n  ")[0] if self.source else self.error or ""

    @property
    def headline(self) -> str:
        """The verdict or, if there is none, the first line of the error."""
        return self.verdict or (self.error or "").partition("\n")[0]


def share(value: float, none_at: float, full_at: float) -> float:
    """Return how far a value has come from `none_at` up to `full_at`, from 0 to 1."""
    if value >= full_at:
        return 1
    return 0 if value <= none_at else (value - none_at) / (full_at - none_at)


def table(head: Iterable[str], rows: Iterable[Iterable[object]]) -> list[list[str]]:
    """Return a table's cells as text."""
    return [[f"{c:,}" if type(c) is int else str(c) for c in row] for row in (head, *rows)]
