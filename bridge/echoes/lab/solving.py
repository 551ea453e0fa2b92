"""One run: read a task, search it, and validate the plan."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from echoes.lab.executors import LabJob
from echoes.lab.shelf import read_task
from echoes.planning.cases import FEW_CASES, GOAL_FACT, MAX_CASES
from echoes.planning.downward import Downward
from echoes.planning.engines import FAST_DOWNWARD, PYPERPLAN, heeds_costs
from echoes.planning.grounding import Grounding, plan_steps
from echoes.planning.pddl_text import Source
from echoes.planning.problem import Problem
from echoes.planning.reader import read_for_fast_downward
from echoes.planning.search import Search, require_minisat
from echoes.planning.validation import cost_of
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
_COSTS_IGNORED = (
    "action costs are ignored by this search, so a cheaper plan may exist; "
    f"--engine {FAST_DOWNWARD} finds the cheapest with astar"
)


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
    cost: float | None = None  # of the plan: its length, unless the task has a `metric`
    metric: bool = False  # whether the task asks for the least total cost

    @property
    def length(self) -> int | None:
        """The number of steps in the plan, if there is one."""
        return len(self.plan) if self.status == "solved" else None


@dataclass
class SolveJob(LabJob):
    """A task with a search and a heuristic from `catalogue.choose`."""

    CLASSES = ("heuristic",)

    domain: Source
    problem: Source
    search: str
    heuristic: str | None
    limits: Limits
    engine: str = PYPERPLAN
    _read: Run = field(default=Run(), init=False)
    _running: tuple[Callable[[], dict[str, Any]], float] | None = field(default=None, init=False)

    def perform(self) -> Run:
        """Solve the task in this process, with no limits."""
        problem, run = self._downward() if self.engine == FAST_DOWNWARD else self._pyperplan()
        return replace(run, cost=cost_of(problem, run.plan)) if run.status == "solved" else run

    def _pyperplan(self) -> tuple[Problem, Run]:
        if self.search == "sat":
            require_minisat()
        split_whens = MAX_CASES if self.search == "sat" else FEW_CASES  # it takes only STRIPS
        problem, grounding, saved = read_task(self.domain, self.problem, self.shelf, split_whens)
        self._note(problem, saved)
        if grounding.impossible_goals:
            why = _why_impossible(grounding)
            return problem, replace(self.so_far(), status="unsolvable", message=why)
        search = Search(grounding.task, self.search, self.heuristic)
        self._running = search.counts, time.perf_counter()
        result = search.run()
        plan = tuple(plan_steps(result.plan))
        run = replace(self.so_far(), status=result.status, plan=plan, message=result.reason)
        return problem, run

    def _downward(self) -> tuple[Problem, Run]:
        problem, task = read_for_fast_downward(self.domain, self.problem)
        self._note(problem, 0)
        with TemporaryDirectory() as folder:
            search = Downward(task, Path(folder))
            self._running = search.counts, time.perf_counter()
            try:
                status, message = search.run(self.search, self.heuristic, self.limits)
            finally:
                self._read, self._running = self.so_far(), None
            plan = search.plan() if status == "solved" else ()
        return problem, replace(self._read, status=status, plan=plan, message=message)

    def _note(self, problem: Problem, seconds_saved: float) -> None:
        metric, warnings = problem.values is not None, problem.warnings
        if metric and not heeds_costs(self.engine, self.search):
            warnings += (_COSTS_IGNORED,)
        self._read = Run(seconds=seconds_saved, warnings=warnings, metric=metric)

    def so_far(self) -> Run:
        """Return the counts up to now."""
        if not self._running:
            return self._read
        counts, started = self._running
        seconds = round(time.perf_counter() - started, 4)
        return replace(self._read, **counts(), search_seconds=seconds)

    def finished(self, outcome: Outcome[Run]) -> Run:
        """Complete a run with what the pool measured."""
        run = outcome.value
        return replace(
            run,
            status=outcome.stop or run.status,
            message=outcome.message or run.message,
            seconds=round(outcome.seconds + run.seconds, 4),  # as if it had read the task itself
            peak_mb=round(max(outcome.peak_mb, run.peak_mb), 1),
        )


def _why_impossible(grounding: Grounding) -> str:
    facts = " ".join(grounding.impossible_goals[:_LISTED]).replace(GOAL_FACT, "the goal")
    idle = ", ".join(grounding.idle_actions[:_LISTED])
    return f"nothing can make {facts} true" + (f"; never applicable: {idle}" if idle else "")


def solve(job: SolveJob, show_prints: bool = True) -> Run:
    """Do one run in a process of its own, under its limits."""
    return job.finished(run_one(job, show_prints))
