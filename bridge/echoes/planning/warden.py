"""Plans for the Warden with Pyperplan, without grounding the map anew on every turn.

A problem is `pddl/adversary_problem_base.pddl`, filled in. Its text down to the line
``; This turn`` is the same all game, so the task made from it is kept, and a turn costs only the
reading of the position and the search.
"""

import copy
import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NotRequired, TypedDict

from pyperplan.pddl.lisp_parser import parse_nested_list
from pyperplan.pddl.parser import Parser

from echoes.planning.catalogue import choose
from echoes.planning.search import run_search
from echoes.planning.task import IndexedTask
from echoes.planning.warden_errands import Errands
from echoes.planning.warden_grounding import Action, Fact, as_fact, fact_name, ground

TURN_MARK = "; This turn"
STOCK_ACTIONS = {"move", "pass", "fetch", "unlock", "pull"}

# Budgets count expansions and not seconds, so that a game goes the same way on any machine.
MAX_EXPANSIONS = 300_000
MAX_OPERATOR_VISITS = 1_000_000  # a heuristic visits every operator to judge one state


class Answer(TypedDict):
    """The reply to a `plan` request. A step is a list such as ``["move", "a", "b"]``."""

    status: str
    plan: list[list[str]]
    expanded: int
    reason: NotRequired[str]  # why a search gave up


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Grounding and search free little, and the collector's sweeps would outgrow them."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_collector_paused()
def plan(domain: str, problem: str, search: str | None, heuristic: str | None) -> Answer:
    """Solve one of the Warden's problems."""
    search, heuristic = choose(search, heuristic)
    map_text, mark, turn_text = problem.partition(TURN_MARK)
    if not mark:
        raise ValueError(f"the problem has no line '{TURN_MARK}'")
    task = _world(domain, map_text).task(*_read_turn(mark + turn_text))
    budget = MAX_EXPANSIONS
    if heuristic not in (None, "blind", "landmark") and ":" not in str(heuristic):
        budget = min(budget, MAX_OPERATOR_VISITS // max(len(task.operators), 1))
    result = run_search(task, search, heuristic, budget)
    steps = [step[1:-1].split() for step in result.plan]
    answer: Answer = {"status": result.status, "plan": steps, "expanded": result.expanded}
    if result.reason:
        answer["reason"] = result.reason
    return answer


def _read_turn(text: str) -> tuple[list[Fact], Fact]:
    """Read the position and the goal from the tail of a problem."""
    position, (_, goal) = parse_nested_list(["((", *text.split("\n")])
    return [tuple(fact) for fact in position], tuple(goal)


class _World:
    """The part of the task that lasts all game."""

    def __init__(self, domain_text: str, map_text: str) -> None:
        parser = Parser(None)
        parser.domInput, parser.probInput = domain_text, map_text + ") (:goal (and)))"
        domain = parser.parse_domain(read_from_file=False)
        problem = parser.parse_problem(domain, read_from_file=False)
        actions = domain.actions.values()
        added = {atom.name for action in actions for atom in action.effect.addlist}
        deleted = {atom.name for action in actions for atom in action.effect.dellist}

        self._objects = domain.constants | problem.objects
        self._static: dict[str, list[Fact]] = {
            name: [] for name in domain.predicates.keys() - added - deleted
        }
        for fact in sorted({as_fact(atom) for atom in problem.initial_state}):
            self._static[fact[0]].append(fact)
        # The map does not say where `fetch` applies. But no action adds `lies`, so a turn does.
        self._loose_actions = [action for action in actions if not self._fixed_by_map(action)]
        self._dwindling = {
            atom.name for action in self._loose_actions for atom in action.precondition
        } & (deleted - added)
        fixed_actions = [action for action in actions if self._fixed_by_map(action)]
        self._fixed_operators = self._ground(fixed_actions, self._static)
        self._indexed = lru_cache(4)(self._index)
        # What is safe to ignore depends on the actions, and students may add their own.
        self._errands = Errands(self._static) if domain.actions.keys() == STOCK_ACTIONS else None

    def task(self, position: list[Fact], goal: Fact) -> IndexedTask:
        """Return the task of one turn."""
        dwindling = frozenset(fact for fact in position if fact[0] in self._dwindling)
        task = copy.copy(self._indexed(dwindling))
        if self._errands:
            position = self._errands.worthwhile(position, goal[1])
        task.initial_state = frozenset(map(fact_name, position))
        task.goals = frozenset([fact_name(goal)])
        if unmentioned := (task.initial_state | task.goals) - task.facts:
            task.facts |= unmentioned
        return task

    def _index(self, dwindling: frozenset[Fact]) -> IndexedTask:
        known = {name: [fact for fact in dwindling if fact[0] == name] for name in self._dwindling}
        operators = self._fixed_operators + self._ground(self._loose_actions, self._static | known)
        facts = {fact for op in operators for fact in (*op.preconditions, *op.add_effects)}
        return IndexedTask("warden", facts, (), (), operators)

    def _ground(self, actions: list[Action], known: dict[str, list[Fact]]) -> list[Any]:
        return [
            operator
            for action in actions
            for operator in ground(action, known, self._static, self._objects)
        ]

    def _fixed_by_map(self, action: Action) -> bool:
        atoms = [as_fact(atom) for atom in action.precondition if atom.name in self._static]
        return all(any(variable in atom for atom in atoms) for variable, _ in action.signature)


_world = lru_cache(8)(_World)
