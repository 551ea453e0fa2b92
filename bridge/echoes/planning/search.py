"""Runs Pyperplan's own searches, with counts, a budget and an honest verdict."""

import shutil
import time
from dataclasses import dataclass
from functools import partial
from math import inf
from pathlib import Path
from typing import Literal

from pyperplan import search as pyperplan
from pyperplan.task import Task

from echoes.planning.heuristics import Heuristic, build_heuristic
from echoes.planning.task import IndexedTask, Operator, SearchNode, State
from echoes.support.errors import EchoesError
from echoes.support.plugins import names_a_file

_BEST_FIRST = ("astar", "wastar", "gbf")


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
        self._met_dead_end = False
        self._costs = {task.initial_state: 0}  # of the cheapest path to each state so far
        self.expanded = self.generated = self.evaluated = 0
        # Pyperplan is handed this object as its task, which is how its steps are counted.
        self.initial_state, self.goal_reached = task.initial_state, task.goal_reached

    def get_successor_states(self, state: State) -> list[tuple[Operator, State]]:
        """Expand a state for Pyperplan."""
        if self.expanded == self._max_expansions:
            raise _BudgetSpent(f"the budget of {self.expanded:,} expansions was spent")
        if self._deadline and time.monotonic() > self._deadline:
            raise _BudgetSpent("the time was up")
        successors: list[tuple[Operator, State]] = self._task.get_successor_states(state)
        self.expanded += 1
        self.generated += len(successors)
        return self._cheaper(state, successors) if self._search in _BEST_FIRST else successors

    def _cheaper(
        self, state: State, successors: list[tuple[Operator, State]]
    ) -> list[tuple[Operator, State]]:
        """Drop successors that are known at no higher cost, which is most of them.

        Pyperplan drops them too, but only after it has computed their heuristic.
        """
        costs, cheaper = self._costs, []
        if state not in costs:
            return successors
        cost = costs[state] + 1
        for successor in successors:
            if cost < costs.get(successor[1], inf):
                costs[successor[1]] = cost
                cheaper.append(successor)
        return cheaper

    def _evaluate(self, heuristic: Heuristic, node: SearchNode) -> float:
        self.evaluated += 1
        value = heuristic(node)
        if value == inf:
            self._met_dead_end = True
            self._costs.pop(node.state, None)  # on another path, the heuristic may think otherwise
        return value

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
            arguments.append(partial(self._evaluate, build_heuristic(self._heuristic, self._task)))
        plan: list[Operator] | None = _ALGORITHMS[self._search](*arguments)
        return plan

    def _doubt(self) -> str:
        """Say why finding no plan does not prove that there is none, if it does not."""
        if self._search in ("ehs", "sat"):
            return f"{self._search} is incomplete, so a plan may still exist; try astar or gbf"
        if self._met_dead_end and names_a_file(self._heuristic or ""):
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
