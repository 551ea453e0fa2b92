"""The pool's jobs: to prepare a part for the class, and to mark one part of one submission."""

import linecache
import os
import pickle
import re
import site
import sys
import tempfile
from contextlib import suppress
from dataclasses import dataclass, field, replace
from io import StringIO
from pathlib import Path
from typing import TextIO

# Every kind is loaded before any fork, so that no submission can tell which jobs came before it.
import echoes.grading.kinds  # noqa: F401
from echoes.grading.chance import remove_chance
from echoes.grading.limits import Allowance, frames_in
from echoes.grading.marks import Mark, Note
from echoes.grading.part import Part
from echoes.grading.workspace import Files, find_file, lay_out
from echoes.support.errors import InputError
from echoes.support.pool import Limits, Outcome

_PRINTED_BYTES = 2000
_LINES_AROUND = 3
_LONGEST_LINE = 160
_PLACE = re.compile(r"(?m)^(?:  in )?(.+?\.py):(\d+)")
_ADDRESS = re.compile(r" at 0x[0-9a-f]+")


@dataclass
class Preparation:
    """Its value is the prepared part, pickled here so that its sets keep one order for everyone."""

    part: Part
    limits: Limits = field(default_factory=lambda: Limits(3600, 4096))

    def perform(self) -> bytes:
        self.part.prepare()
        return pickle.dumps(self.part)

    def so_far(self) -> bytes:
        return b""


@dataclass
class Marking:
    """One part of one submission, in a scratch copy of its files."""

    prepared: bytes
    files: Files
    limits: Allowance
    _scratch: Path | None = field(default=None, init=False)
    _output: TextIO = field(default_factory=StringIO, init=False)

    def perform(self) -> Mark:
        part: Part = pickle.loads(self.prepared)
        self._scratch = Path(tempfile.gettempdir()).resolve()  # the pool's own, for this job
        try:
            file = find_file(part.file, *lay_out(self.files, self._work))
            self._move_in(file.parent)
            mark = part.mark(f"{file}:{part.class_name}")
        except InputError as fault:
            mark = Mark(error=str(fault))
        with suppress(OSError, ValueError):
            self._output.flush()
        places = [(name, int(line)) for name, line in _PLACE.findall(mark.error or "")]
        return self._explained(replace(mark, score=round(mark.score, 2)), places)

    def so_far(self) -> Mark:
        """Return no points, and the submission's innermost line that is running."""
        if not self._scratch:
            return Mark()
        with suppress(OSError, ValueError, RuntimeError):  # the last, if it is stopped in a print
            self._output.flush()
        codes = [(frame.f_code, frame.f_lineno) for frame in frames_in(self._work)[:1]]
        places = [(code.co_filename, line or code.co_firstlineno) for code, line in codes]
        return self._explained(Mark(), places)

    @property
    def _work(self) -> Path:
        assert self._scratch
        return self._scratch / "submission"

    def _move_in(self, folder: Path) -> None:
        """Leave the submission nothing to share by accident, and nothing to chance."""
        os.chdir(folder)
        os.environ["PYTHONUSERBASE"] = site.getuserbase()  # which is found through HOME
        os.environ.update(dict.fromkeys(("HOME", "TMPDIR", "ECHOES_HOME"), str(self._scratch)))
        self.limits.impose(self._work, self._work.with_name("printed"))
        self._output = open(1, "w", encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
        sys.stdout = sys.stderr = self._output
        remove_chance(self._work)

    def _explained(self, mark: Mark, places: list[tuple[str, int]]) -> Mark:
        printed = ""
        with suppress(OSError), self._work.with_name("printed").open("rb") as file:
            printed = file.read(_PRINTED_BYTES).decode(errors="replace")
            printed += "…" * len(file.read(1))
        return replace(
            mark,
            error=mark.error and self._steady(mark.error),
            source=[note for place in places[:2] if (note := self._excerpt(*place))],
            printed=self._steady(printed),
        )

    def _excerpt(self, name: str, number: int) -> Note | None:
        files = (file for file in self._work.rglob("*.py") if name in (str(file), file.name))
        if not (file := min(files, key=lambda file: (len(file.parts), file), default=None)):
            return None
        lines = list(enumerate(linecache.getlines(str(file)), 1))
        listing = "\n".join(
            f"{'>' if n == number else ' '}{n:4}  {line.rstrip()[:_LONGEST_LINE]}"
            for n, line in lines[max(0, number - 1 - _LINES_AROUND) : number + _LINES_AROUND]
        )
        return Note(self._steady(f"{file}, line {number}"), listing) if listing else None

    def _steady(self, text: str) -> str:
        """Take out what differs from run to run: the scratch folder, and addresses in memory."""
        text = text.replace(f"{self._work}/", "").replace(str(self._scratch), "…")
        return _ADDRESS.sub("", text).encode(errors="replace").decode()


def mark_of(outcome: Outcome[Mark]) -> Mark:
    """Complete a mark with whatever stopped its job."""
    if not outcome.stop:
        return outcome.value
    # Which line of an endless loop was running is chance, so it stays out of the error.
    error = re.sub(r"(?<=reached) in .*", "", outcome.message)
    return replace(outcome.value, error=_ADDRESS.sub("", error)[:500])
