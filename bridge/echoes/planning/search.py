"""Runs Pyperplan's own searches, with counts, a budget and an honest verdict."""

import shutil
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pyperplan import search as pyperplan
from pyperplan.task import Task

from echoes.errors import EchoesError
from echoes.planning.heuristics import Evaluator
from echoes.planning.task import IndexedTask, Operator, State


@dataclass(frozen=True)
class SearchResult:
    """How a search ended. `plan` holds operator names, such as ``(move a b)``."""

    status: Literal["solved", "unsolvable", "gave_up"]
    plan: tuple[str, ...]
    expanded: int
    generated: int
    evaluated: int
    reason: str = ""


class _BudgetSpent(Exception):
    pass


class Search:
    """One search of one task. Its counts can be read while it runs.

    It gives up after `max_expansions`, or once `time.monotonic()` passes `deadline`.
    """

    def __init__(
        self,
        task: Task,
        search: str,
        heuristic: str | None,
        max_expansions: int | None = None,
        deadline: float | None = None,
    ) -> None:
        if not isinstance(task, IndexedTask):
            task = IndexedTask(
                task.name, task.facts, task.initial_state, task.goals, task.operators
            )
        self._task, self._search, self._heuristic = task, search, heuristic
        self._max_expansions, self._deadline = max_expansions, deadline
        self._evaluator: Evaluator | None = None
        self.expanded = self.generated = 0
        # Pyperplan is handed this object as its task, which is how its steps are counted.
        self.initial_state, self.goal_reached = task.initial_state, task.goal_reached

    @property
    def evaluated(self) -> int:
        """How often the heuristic was computed."""
        return self._evaluator.evaluated if self._evaluator else 0

    def get_successor_states(self, state: State) -> list[tuple[Operator, State]]:
        """Expand a state for Pyperplan."""
        if self.expanded == self._max_expansions:
            raise _BudgetSpent(f"the budget of {self.expanded:,} expansions was spent")
        if self._deadline and time.monotonic() > self._deadline:
            raise _BudgetSpent("the time was up")
        successors: list[tuple[Operator, State]] = self._task.get_successor_states(state)
        self.expanded += 1
        self.generated += len(successors)
        return successors

    def run(self) -> SearchResult:
        """Search. A fault in a student's heuristic is raised as `PluginFault`."""
        try:
            plan = self._find_plan()
        except _BudgetSpent as spent:
            return self._failure(str(spent))
        except RecursionError:
            return self._failure("the search went deeper than Python's stack allows")
        if plan is None:
            return self._failure(self._doubt())
        if self._search != "sat":
            self.expanded += 1  # the goal, as Pyperplan and Fast Downward count it
        steps = tuple(operator.name for operator in plan)
        return SearchResult("solved", steps, self.expanded, self.generated, self.evaluated)

    def _find_plan(self) -> list[Operator] | None:
        if self._search == "sat":
            return _sat_plan(self._task)
        arguments: list[object] = [self]
        if self._heuristic:
            self._evaluator = Evaluator(self._heuristic, self._task)
            arguments.append(self._evaluator)
        plan: list[Operator] | None = _ALGORITHMS[self._search](*arguments)
        return plan

    def _doubt(self) -> str:
        """Say why finding no plan does not prove that there is none, if it does not."""
        if self._search in ("ehs", "sat"):
            return f"{self._search} is incomplete, so a plan may still exist; try astar or gbf"
        if self._evaluator and self._evaluator.unproved_dead_ends:
            return "your heuristic called states dead ends, so a plan may still exist; audit it"
        return ""

    def _failure(self, doubt: str) -> SearchResult:
        counts = self.expanded, self.generated, self.evaluated
        return SearchResult("gave_up" if doubt else "unsolvable", (), *counts, doubt)


def run_search(
    task: Task, search: str, heuristic: str | None, max_expansions: int | None = None
) -> SearchResult:
    """Search with a pair from `catalogue.choose`. Pass an `IndexedTask` to keep its index."""
    return Search(task, search, heuristic, max_expansions).run()


def require_minisat() -> None:
    """Refuse the `sat` search unless its solver is installed."""
    if not shutil.which("minisat"):
        raise EchoesError(
            "the sat search needs the program minisat, which is not on the PATH "
            "(apt install minisat, or brew install minisat)"
        )


def _sat_plan(task: IndexedTask) -> list[Operator] | None:
    from tempfile import TemporaryDirectory

    require_minisat()
    if task.goal_reached(task.initial_state):
        return []
    with TemporaryDirectory() as folder:  # or Pyperplan litters the working folder
        pyperplan.minisat.INPUT = str(Path(folder, "input.cnf"))
        pyperplan.minisat.OUTPUT = str(Path(folder, "output.txt"))
        plan: list[Operator] | None = pyperplan.sat_solve(task)
    return plan


_ALGORITHMS = {
    "bfs": pyperplan.breadth_first_search,
    "ids": pyperplan.iterative_deepening_search,
    "astar": pyperplan.astar_search,
    "wastar": pyperplan.weighted_astar_search,
    "gbf": pyperplan.greedy_best_first_search,
    "ehs": pyperplan.enforced_hillclimbing_search,
}
