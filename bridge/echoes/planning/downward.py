"""Runs Fast Downward: its translator in this process, and its search as a child.

Its own driver would start two more Pythons and read the task again, for a third of a second.
"""

import io
import re
import resource
import subprocess
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import Any, Literal

from echoes.planning.engines import fast_downward_program, fast_downward_search
from echoes.support.errors import EchoesError
from echoes.support.pool import Limits

Status = Literal["solved", "unsolvable", "gave_up", "memory"]

_STATUSES: dict[int, Status] = {0: "solved", 11: "unsolvable", 12: "gave_up", 22: "memory"}
_UNSUPPORTED = 34
_FEATURE = re.compile(r"conditional effects|axioms")
_COUNTS = {  # from its last lines, or else from its reports of progress
    "expanded": re.compile(r"Expanded (\d+) state|(\d+) expanded"),
    "generated": re.compile(r"Generated (\d+) state"),
    "evaluated": re.compile(r"Evaluated (\d+) state|(\d+) evaluated"),
}
_MEMORY = re.compile(r"(\d+) KB")


class Downward:
    """One search of one task, with its files in `folder`. Counts can be read while it runs."""

    def __init__(self, task: Any, folder: Path) -> None:
        """Translate a task from `read_for_fast_downward`."""
        from fast_downward.translate import main, normalize, options

        self._sas, self._log, self._plan = (folder / name for name in ("sas", "log", "plan"))
        self._log.touch()
        options.get_options().keep_no_ops = False  # the reader keeps them, to check them
        try:
            with redirect_stdout(io.StringIO()), self._sas.open("w", encoding="utf-8") as file:
                normalize.normalize(task)
                main.pddl_to_sas(task).output(file)
        finally:
            options.get_options().keep_no_ops = True

    def run(self, search: str, heuristic: str | None, limits: Limits) -> tuple[Status, str]:
        """Search, and return how that ended and why."""
        command = [fast_downward_program(), "--search", fast_downward_search(search, heuristic)]
        with self._sas.open("rb") as task, self._log.open("wb") as log:
            code = subprocess.call(
                [*map(str, command), "--internal-plan-file", str(self._plan)],
                stdin=task,
                stdout=log,
                stderr=log,
                preexec_fn=lambda: _restrict(limits),
            )
        said = self._said()
        if code == _UNSUPPORTED and (lacking := _FEATURE.search(said[-300:].lower())):
            cause = lacking[0].replace("axioms", "derived predicates, nor forall or a goal with or")
            raise EchoesError(f"Fast Downward's {heuristic} takes no {cause}; try hmax or hff")
        if code not in _STATUSES:
            last = " ".join(said.splitlines()[-3:])
            raise EchoesError(f"Fast Downward failed with exit status {code}: {last}")
        status = _STATUSES[code]
        if status == "gave_up" and search != "ehs":
            return "unsolvable", ""  # it has tried every state that a safe heuristic left it
        if status == "gave_up":
            return status, "ehs is incomplete, so a plan may still exist; try astar or gbf"
        return status, limits.reached("memory") if status == "memory" else ""

    def plan(self) -> tuple[str, ...]:
        """Return the steps that it found."""
        lines = self._plan.read_text(encoding="utf-8").splitlines()
        return tuple(f"({line[1:-1].strip()})" for line in lines if line.startswith("("))

    def counts(self) -> dict[str, Any]:
        """Return its latest counts of states, and its `peak_mb`."""
        said = self._said()
        counts = {
            name: max(
                (int(match[match.lastindex or 1]) for match in each.finditer(said)), default=0
            )
            for name, each in _COUNTS.items()
        }
        return {**counts, "peak_mb": max(map(int, _MEMORY.findall(said)), default=0) / 1024}

    def _said(self) -> str:
        return self._log.read_text(encoding="utf-8", errors="replace")


def _restrict(limits: Limits) -> None:
    """Limit its memory as its driver does. The pool keeps the time; this is in case it dies."""
    for kind, most in (
        (resource.RLIMIT_AS, limits.megabytes << 20),
        (resource.RLIMIT_CPU, int(limits.seconds) + 5),
    ):
        with suppress(ValueError, OSError):
            resource.setrlimit(kind, (most, most))
