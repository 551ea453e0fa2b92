"""One run: read a task, search it, and validate the plan."""

import time
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from echoes.lab.shelf import read_task
from echoes.planning.cases import GOAL_FACT
from echoes.planning.grounding import Grounding, plan_steps
from echoes.planning.pddl_text import Source
from echoes.planning.search import Search, require_minisat
from echoes.planning.validation import replay
from echoes.support.pool import Limits, Outcome, run_one

Status = Literal["solved", "unsolvable", "gave_up", "timeout", "memory", "error"]

STATUS_WORDS: dict[Status, str] = {
    "solved": "solved",
    "unsolvable": "unsolvable",
    "gave_up": "gave up",
    "timeout": "out of time",
    "memory": "out of memory",
    "error": "failed",
}
_LISTED = 8


@dataclass(frozen=True)
class Run:
    """What a run found and what it cost. `seconds` includes reading; `search_seconds` does not."""

    status: Status = "error"
    plan: tuple[str, ...] = ()
    expanded: int = 0
    generated: int = 0
    evaluated: int = 0
    seconds: float = 0
    search_seconds: float = 0
    peak_mb: float = 0
    message: str = ""
    warnings: tuple[str, ...] = ()

    @property
    def length(self) -> int | None:
        """The number of steps in the plan, if there is one."""
        return len(self.plan) if self.status == "solved" else None


@dataclass
class SolveJob:
    """A task with a search and a heuristic from `catalogue.choose`."""

    domain: Source
    problem: Source
    search: str
    heuristic: str | None
    limits: Limits
    shelf: Path | None = None
    _read: Run = field(default=Run(), init=False)
    _running: tuple[Search, float] | None = field(default=None, init=False)

    def perform(self) -> Run:
        """Solve the task in this process, with no limits."""
        if self.search == "sat":
            require_minisat()
        problem, grounding, saved = read_task(self.domain, self.problem, self.shelf)
        self._read = Run(seconds=saved, warnings=problem.warnings)
        if grounding.impossible_goals:
            return replace(self.so_far(), status="unsolvable", message=_why_impossible(grounding))
        search = Search(grounding.task, self.search, self.heuristic)
        self._running = search, time.perf_counter()
        result = search.run()
        plan = tuple(plan_steps(result.plan))
        run = replace(self.so_far(), status=result.status, plan=plan, message=result.reason)
        if result.status == "solved":
            replay(problem, plan)
        return run

    def so_far(self) -> Run:
        """Return the counts up to now."""
        if not self._running:
            return self._read
        search, started = self._running
        return replace(
            self._read,
            expanded=search.expanded,
            generated=search.generated,
            evaluated=search.evaluated,
            search_seconds=round(time.perf_counter() - started, 4),
        )


def _why_impossible(grounding: Grounding) -> str:
    facts = " ".join(grounding.impossible_goals[:_LISTED]).replace(GOAL_FACT, "the goal")
    idle = ", ".join(grounding.idle_actions[:_LISTED])
    return f"nothing can make {facts} true" + (f"; never applicable: {idle}" if idle else "")


def solve(job: SolveJob, show_prints: bool = True) -> Run:
    """Do one run in a process of its own, under its limits."""
    return finished(run_one(job, show_prints))


def finished(outcome: Outcome[Run]) -> Run:
    """Complete a run with what the pool measured."""
    run = outcome.value
    return replace(
        run,
        status=outcome.stop or run.status,
        message=outcome.message or run.message,
        seconds=round(outcome.seconds + run.seconds, 4),  # as if it had read the task itself
        peak_mb=round(outcome.peak_mb, 1),
    )
