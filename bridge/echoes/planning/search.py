"""Runs Pyperplan's own searches, with counts, a budget and an honest verdict."""

import copy
import os
import shutil
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from math import inf
from pathlib import Path
from typing import Literal

from pyperplan import search as pyperplan
from pyperplan.task import Task

from echoes.planning.cases import MAX_CASES, USE_FAST_DOWNWARD
from echoes.planning.catalogue import SWEEPS
from echoes.planning.heuristics import Heuristic, build_heuristic
from echoes.planning.task import (
    ConditionalTask,
    IndexedTask,
    Operator,
    SearchNode,
    State,
    Successors,
)
from echoes.support.errors import EchoesError
from echoes.support.plugins import names_a_file

_BEST_FIRST = ("astar", "wastar", "gbf")

# Work is counted, never timed, so that a budget ends a search at the same point on any machine.
# A unit is about one operator's part in a relaxation heuristic.
_EXPANSION_WORK = 3  # and 1 for each successor
_EVALUATION_WORK = 3
_LOOP_WORK = 0.2  # for each operator, when a heuristic loops over them all
_APPLYING_WORK = 0.02  # and for each fact too if it is built in, as `landmark` applies each one
_FORMULA_WORK = 8  # for each operator and fact, in each step of a formula of `sat`


@dataclass(frozen=True)
class SearchResult:
    """How a search ended. `plan` holds operator names, such as ``(move a b)``."""

    status: Literal["solved", "unsolvable", "gave_up"]
    plan: tuple[str, ...]
    expanded: int
    generated: int
    evaluated: int
    reason: str = ""


class _BudgetSpent(BaseException):
    """Not an `Exception`, so that it passes through a student's `except`."""


class _MeteredOperators(list[Operator]):
    """A task's operators, which charge for each loop over them."""

    def __init__(self, operators: list[Operator], charge: Callable[[], None]) -> None:
        super().__init__(operators)
        self._charge = charge

    def __iter__(self) -> Iterator[Operator]:
        self._charge()
        return super().__iter__()


class Search:
    """One search of one task. Its counts can be read while it runs.

    It gives up after `max_expansions` or `max_work`, or once `time.monotonic()` passes `deadline`.
    """

    def __init__(
        self,
        task: Task,
        search: str,
        heuristic: str | None,
        max_expansions: int | None = None,
        deadline: float | None = None,
        max_work: float = inf,
    ) -> None:
        if not isinstance(task, IndexedTask):
            task = IndexedTask(
                task.name, task.facts, task.initial_state, task.goals, task.operators
            )
        self._task, self._search, self._heuristic = task, search, heuristic
        self._max_expansions, self._deadline = max_expansions, deadline
        self._max_work, self._work_left = max_work, max_work
        self._met_dead_end = self.was_stopped = False
        self._costs = {task.initial_state: 0}  # of the cheapest path to each state so far
        self.expanded = self.generated = self.evaluated = 0
        self._successors = task.get_successor_states if heuristic else task.remembered_successors()
        # Pyperplan is handed this object as its task, which is how its steps are counted.
        self.initial_state, self.goal_reached = task.initial_state, task.goals.issubset

    def get_successor_states(self, state: State) -> Successors:
        """Expand a state for Pyperplan."""
        if self.expanded == self._max_expansions:
            raise _BudgetSpent(f"the budget of {self.expanded:,} expansions was spent")
        successors: Successors = self._successors(state)
        self._charge(_EXPANSION_WORK + len(successors))
        self.expanded += 1
        self.generated += len(successors)
        return self._cheaper(state, successors) if self._search in _BEST_FIRST else successors

    def counts(self) -> dict[str, int]:
        """Return the counts up to now."""
        return {name: getattr(self, name) for name in ("expanded", "generated", "evaluated")}

    def _charge(self, work: float) -> None:
        self._work_left -= work
        if self._work_left < 0:
            raise _BudgetSpent(f"the budget of {self._max_work:,} units of work was spent")
        if self._deadline and time.monotonic() > self._deadline:
            raise _BudgetSpent("the time was up")

    def _metered(self, work_each: float) -> IndexedTask:
        """Return the task for code that is not ours, whose loops over operators are charged."""
        task: IndexedTask = copy.copy(self._task)
        work = work_each * len(task.operators) + 1
        task.operators = _MeteredOperators(task.operators, lambda: self._charge(work))
        return task

    def _cheaper(self, state: State, successors: Successors) -> Successors:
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
        sweeps = SWEEPS.get(self._heuristic or "", 0)
        times = sweeps if isinstance(sweeps, int) else 1 if value == inf else 1 + value
        self._charge(_EVALUATION_WORK + times * len(self._task.operators))
        if value == inf:
            self._met_dead_end = True
            self._costs.pop(node.state, None)  # on another path, the heuristic may think otherwise
        return value

    def run(self) -> SearchResult:
        """Search. A fault in a student's heuristic is raised as `PluginFault`."""
        try:
            plan = self._find_plan()
        except _BudgetSpent as spent:
            self.was_stopped = True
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
            return _sat_plan(self._metered(_FORMULA_WORK * len(self._task.facts)))
        arguments: list[object] = [self]
        if self._heuristic:
            applying = _APPLYING_WORK * len(self._task.facts) if self._heuristic in SWEEPS else 0
            heuristic = build_heuristic(self._heuristic, self._metered(_LOOP_WORK + applying))
            arguments.append(partial(self._evaluate, heuristic))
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
    if isinstance(task, ConditionalTask):
        raise EchoesError(
            f"sat cannot take an action whose conditional effects give more than {MAX_CASES:,} "
            f"cases; choose another search, or {USE_FAST_DOWNWARD}"
        )
    if task.goal_reached(task.initial_state):
        return []
    # Or Pyperplan litters the working folder. A worker's guard knows the folder by this name.
    with TemporaryDirectory(prefix=f"echoes-sat-{os.getpgrp()}-") as folder:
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
