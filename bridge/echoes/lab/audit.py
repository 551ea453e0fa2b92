"""Checks a heuristic against the true distance to the goal in every reachable state."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from math import inf
from statistics import fmean
from typing import Any, Literal

from echoes.lab.state_space import StateSpace
from echoes.planning.cases import GOAL_FACT
from echoes.planning.grounding import ground
from echoes.planning.heuristics import Heuristic, build_heuristic
from echoes.planning.pddl_text import Source
from echoes.planning.reader import read_problem
from echoes.planning.search import Search
from echoes.planning.task import IndexedTask, Operator, SearchNode, State
from echoes.support.pool import Limits

Check = Literal["admissible", "consistent", "zero_at_goals", "no_false_dead_ends"]
CHECKS: tuple[Check, ...] = ("admissible", "consistent", "zero_at_goals", "no_false_dead_ends")

_ROUNDING = 1e-9  # three thirds must not be more than one
_GUIDE_EXPANSIONS = 2000


@dataclass(frozen=True)
class Counterexample:
    """A state that fails a check. `path` leads to it from the start, and `plan` on to the goal.

    For consistency, `action` leads to `next_state`, where the heuristic drops to `next_h`.
    """

    check: Check
    state: list[str]
    h: float
    distance: float
    path: list[str]
    plan: list[str]
    action: str | None = None
    next_state: list[str] | None = None
    next_h: float | None = None


@dataclass(frozen=True)
class Band:
    """The heuristic's values in the states at one true distance."""

    distance: float
    states: int
    lowest: float
    mean: float
    highest: float


@dataclass(frozen=True)
class Accuracy:
    """How close the heuristic comes. Means are over the states in which both are finite."""

    start_h: float
    start_distance: float
    mean_ratio: float | None
    mean_error: float | None
    exact_share: float | None
    dead_ends: int | None
    dead_ends_recognised: int | None
    by_distance: list[Band]


@dataclass(frozen=True)
class Audit:
    """The findings. `failures` counts the states that fail each check."""

    states: int
    budget: int
    partial: bool
    path_dependent: bool
    failures: dict[Check, int]
    counterexamples: list[Counterexample]
    accuracy: Accuracy
    warnings: tuple[str, ...]

    def verdict(self, check: Check) -> bool | None:
        """Return whether a check holds, or None if nothing refutes it and nothing proves it."""
        if self.failures[check]:
            return False
        return None if self.partial or self.path_dependent else True


@dataclass
class AuditJob:
    """An audit of at most `budget` states. It stops early rather than reach its time limit."""

    domain: Source
    problem: Source
    heuristic: str
    budget: int
    limits: Limits
    relevant_only: bool = False  # audit the task that a search sees, which may be far smaller

    def perform(self) -> Audit | None:
        """Audit in this process."""
        started = time.monotonic()
        problem = read_problem(self.domain, self.problem)
        task = ground(problem, self.relevant_only).task
        heuristic = build_heuristic(self.heuristic, task)
        space = _explore(task, self.budget, started, self.limits.seconds)
        audit = audit_space(space, heuristic, self.budget, started + 0.8 * self.limits.seconds)
        warnings = problem.warnings
        if problem.values is not None:
            warnings += ("action costs are ignored: a distance is a number of steps",)
        if GOAL_FACT in task.goals:
            warnings += ("the goal has alternatives, so plans and distances end with <finish>",)
        return replace(audit, warnings=warnings)

    def so_far(self) -> None:
        """An audit that is stopped has nothing to show."""


def audit_space(
    space: StateSpace, heuristic: Heuristic, budget: int, deadline: float = inf
) -> Audit:
    """Check a heuristic in the states that were enumerated, until `deadline` at the latest."""
    evaluator = _Evaluator(heuristic)
    findings = _Findings(space, evaluator)
    for number in range(len(space.nodes)):
        findings.examine(number)
        if time.monotonic() > deadline:
            break
    return Audit(
        states=len(findings.values),
        budget=budget,
        partial=not space.complete or len(findings.values) < len(space.nodes),
        path_dependent=evaluator.reads_path,
        failures={check: findings.failures[check] for check in CHECKS},
        counterexamples=list(findings.counterexamples()),
        accuracy=_accuracy(findings.values, space),
        warnings=(),
    )


def _explore(task: IndexedTask, budget: int, started: float, seconds: float) -> StateSpace:
    space = StateSpace(task, budget, started + 0.15 * seconds)
    if space.complete or space.distances[0] < inf:
        return space
    # With no goal in sight nothing can be said of distances, so look around a plan instead.
    guide = Search(task, "gbf", "hff", _GUIDE_EXPANSIONS, time.monotonic() + 0.1 * seconds).run()
    if not guide.plan:
        return space
    del space
    return StateSpace(task, budget, started + 0.45 * seconds, around=guide.plan)


class _WatchedNode(SearchNode):  # type: ignore[misc]
    """A search node that turns into a plain one when it is asked about its path."""

    def __getattribute__(self, name: str) -> Any:
        if name in ("parent", "action", "g"):
            self.__class__ = SearchNode
        return object.__getattribute__(self, name)


class _Evaluator:
    """Computes a heuristic once a state, for as long as it looks only at states."""

    def __init__(self, heuristic: Heuristic) -> None:
        self._heuristic = heuristic
        self._known: dict[State, float] = {}
        self.reads_path = False

    def __call__(self, node: SearchNode) -> float:
        if self.reads_path:
            return self._heuristic(node)
        if node.state not in self._known:
            node.__class__ = _WatchedNode
            self._known[node.state] = self._heuristic(node)
            self.reads_path = type(node) is SearchNode
            node.__class__ = SearchNode
        return self._known[node.state]


@dataclass(frozen=True, order=True)
class _Flaw:
    """Ordered so that the smallest is nearest the goal, has fewest facts, and is reached first."""

    distance: float
    facts: int
    number: int
    step: tuple[Operator, State, float] | None = field(compare=False)


class _Findings:
    def __init__(self, space: StateSpace, evaluator: _Evaluator) -> None:
        self._space, self._evaluator = space, evaluator
        self._smallest: dict[Check, _Flaw] = {}
        self.values: list[float] = []
        self.failures: Counter[Check] = Counter()

    def examine(self, number: int) -> None:
        """Put the next state to every check. Its parent has been evaluated, as in a search."""
        node, distance = self._space.nodes[number], self._space.distances[number]
        h = self._evaluator(node)
        self.values.append(h)
        if h > distance + _ROUNDING:
            self._fail("admissible", number)
            if distance == 0:
                self._fail("zero_at_goals", number)
            if h == inf:
                self._fail("no_false_dead_ends", number)
        for operator, after in self._space.edges[number]:
            state = self._space.nodes[after].state
            next_h = self._evaluator(SearchNode(state, node, operator, node.g + 1))
            if h > 1 + next_h + _ROUNDING:
                self._fail("consistent", number, (operator, state, next_h))
                break

    def counterexamples(self) -> Iterator[Counterexample]:
        """Yield the smallest counterexample to each check that failed."""
        for check in CHECKS:
            if flaw := self._smallest.get(check):
                operator, state, next_h = flaw.step or (None, None, None)
                yield Counterexample(
                    check,
                    _readable(self._space.nodes[flaw.number].state),
                    self.values[flaw.number],
                    flaw.distance,
                    self._space.path_to(flaw.number),
                    list(self._space.plan_from(flaw.number)),
                    operator.name if operator else None,
                    None if state is None else _readable(state),
                    next_h,
                )

    def _fail(
        self, check: Check, number: int, step: tuple[Operator, State, float] | None = None
    ) -> None:
        facts = len(_readable(self._space.nodes[number].state))
        flaw = _Flaw(self._space.distances[number], facts, number, step)
        self.failures[check] += 1
        self._smallest[check] = min(flaw, self._smallest.get(check, flaw))


def _readable(state: State) -> list[str]:
    """List what is true, as PDDL does, without the facts that stand for a `not`."""
    return sorted(fact for fact in state if not fact.startswith("(not ("))


def _accuracy(values: list[float], space: StateSpace) -> Accuracy:
    at_distance = defaultdict(list)
    for h, distance in zip(values, space.distances, strict=False):
        at_distance[distance].append(h)
    dead_ends = at_distance.pop(inf, [])
    finite = [(h, far) for far, hs in at_distance.items() for h in hs if far and h < inf]
    return Accuracy(
        start_h=values[0],
        start_distance=space.distances[0],
        mean_ratio=fmean(h / far for h, far in finite) if finite else None,
        mean_error=fmean(abs(h - far) for h, far in finite) if finite else None,
        exact_share=fmean(abs(h - far) <= _ROUNDING for h, far in finite) if finite else None,
        dead_ends=len(dead_ends) if space.complete else None,
        dead_ends_recognised=dead_ends.count(inf) if space.complete else None,
        by_distance=[
            Band(far, len(hs), min(hs), fmean(hs), max(hs))
            for far, hs in sorted(at_distance.items())
        ],
    )
