"""Pyperplan's task with an index, so that a state does not try every operator."""

import copy
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, Self, TypeAlias

from pyperplan.search import searchspace
from pyperplan.task import Operator as _Operator
from pyperplan.task import Task

State = frozenset[str]
Operator = Any  # pyperplan.task.Operator, which has no type hints
SearchNode: TypeAlias = searchspace.SearchNode
Successors = list[tuple[Operator, State]]

_MAX_REMEMBERED_STATES = 30_000


class Strips(NamedTuple):
    """An operator as sorted lists, since the order in which a set is filled can change a plan."""

    name: str
    needs: list[str]
    adds: list[str]
    deletes: list[str]
    whens: Sequence["Strips"] = ()  # conditional effects, whose needs are their conditions


class IndexedTask(Task):  # type: ignore[misc]
    """A task whose operators are sorted by name, so that plans do not depend on set order."""

    def __init__(
        self,
        name: str,
        facts: Iterable[str],
        initial_state: Iterable[str],
        goals: Iterable[str],
        operators: Iterable[Operator],
    ) -> None:
        ordered = sorted(operators, key=lambda operator: operator.name)
        super().__init__(
            name, frozenset(facts), frozenset(initial_state), frozenset(goals), ordered
        )
        uses = Counter(fact for operator in ordered for fact in operator.preconditions)
        by_rarest: dict[str | None, list[tuple[int, Operator]]] = defaultdict(list)
        for rank, operator in enumerate(ordered):
            rarest = min(operator.preconditions, key=uses.__getitem__, default=None)
            by_rarest[rarest].append((rank, operator))
        self._unconditional = by_rarest.pop(None, [])
        self._by_rarest = dict(by_rarest)
        self._family = object()  # shared with the tasks that are posed from this one

    def posed(self, name: str, initial_state: Sequence[str], goals: Sequence[str]) -> Self:
        """Return a task with the same operators and index, but its own start and goals."""
        task = copy.copy(self)
        task.name, task.initial_state, task.goals = name, frozenset(initial_state), frozenset(goals)
        task.facts = self.facts.union(initial_state, goals)
        return task

    def get_successor_states(self, state: State) -> Successors:
        """Return each applicable operator with the state that it leads to."""
        index = self._by_rarest
        applicable = [
            entry
            for fact in state
            if fact in index
            for entry in index[fact]
            if entry[1].preconditions <= state
        ]
        applicable += self._unconditional
        applicable.sort()
        return [(op, (state - op.del_effects) | op.add_effects) for _, op in applicable]

    def remembered_successors(self) -> Callable[[State], Successors]:
        """Return `get_successor_states` with a memory that lasts from turn to turn.

        It is not for heuristics: a remembered state is an equal set, but may list its facts in
        another order, and that can change how a heuristic breaks ties.
        """
        remembered, states = _memory(self._family)

        def successors(state: State) -> Successors:
            found = remembered.get(state)
            if found is None:
                found = self.get_successor_states(state)
                if len(remembered) < _MAX_REMEMBERED_STATES:
                    found = [(op, states.setdefault(after, after)) for op, after in found]
                    remembered[state] = found
            return found

        return successors


class ConditionalTask(IndexedTask):
    """A task that applies conditional effects as it makes each successor.

    Heuristics know only STRIPS. So among its `operators` each conditional effect is one more of
    the same name, which needs the condition too. With deletions ignored, that reaches the same.
    """

    def __init__(self, facts: Iterable[str], operators: Sequence[Strips]) -> None:
        super().__init__("", facts, (), (), map(plain_operator, operators))
        self._whens = {
            each.name: [
                plain_operator(when._replace(needs=each.needs + when.needs)) for when in each.whens
            ]
            for each in operators
        }
        self.operators: list[Operator] = [
            part for each in self.operators for part in (each, *self._whens[each.name])
        ]

    def get_successor_states(self, state: State) -> Successors:
        """Return each applicable operator, with the effects that it has here, and their result."""
        successors = []
        for operator, after in super().get_successor_states(state):
            if fired := [each for each in self._whens[operator.name] if each.applicable(state)]:
                adds = operator.add_effects.union(*(each.add_effects for each in fired))
                adds -= {f"(not {fact})" for fact in adds}  # adding a fact wins over deleting it
                deletes = operator.del_effects.union(*(each.del_effects for each in fired))
                operator = _Operator(operator.name, operator.preconditions, adds, deletes - adds)
                after = operator.apply(state)
            successors.append((operator, after))
        return successors


def plain_operator(strips: Strips) -> Operator:
    """Return Pyperplan's form of an operator, which has no conditional effects."""
    return _Operator(strips.name, strips.needs, strips.adds, strips.deletes)


@lru_cache(2)
def _memory(_family: object) -> tuple[dict[State, Successors], dict[State, State]]:
    """Return the successors of some states, and the one copy of each state that they share."""
    return {}, {}
