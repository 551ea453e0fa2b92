"""Pyperplan's task with an index, so that a state does not try every operator."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any, TypeAlias

from pyperplan.search import searchspace
from pyperplan.task import Task

State = frozenset[str]
Operator = Any  # pyperplan.task.Operator, which has no type hints
SearchNode: TypeAlias = searchspace.SearchNode


class IndexedTask(Task):  # type: ignore[misc]
    """A task whose operators are sorted by name, so that plans do not depend on set order.

    The index does not depend on `initial_state` or `goals`: a copy may be given others.
    """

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

    def get_successor_states(self, state: State) -> list[tuple[Operator, State]]:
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
