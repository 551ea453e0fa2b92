"""Finds the facts and ground actions that a position can reach, were nothing ever deleted.

Each new fact is joined with those known already, so `move` is tried only for rooms that have a
corridor. What has been found is kept, and a later position costs one sweep over it.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import chain, product
from math import prod
from typing import NamedTuple

from echoes.planning.problem import (
    Action,
    Atom,
    Binding,
    Condition,
    Literal,
    Variables,
    bindings,
    fact_text,
)

_MAX_CASES = 64  # beyond which a precondition's disjunctions are left for `cases` to judge

Instance = tuple[str, ...]  # an action's name, then its arguments
_Index = dict[Atom, list[Atom]]  # a predicate's facts, by their terms at certain places


class _Join(NamedTuple):
    """One case of a precondition, as atoms to look up in turn by the terms known by then."""

    action: Action
    variables: Variables
    lookups: Sequence[tuple[Atom, list[str], _Index]]
    unbound: Variables  # parameters that no atom mentions
    needs: Sequence[Atom]  # its atoms that are not static


class Explorer:
    """Explores the positions of one world. It errs towards too much, as it ignores `not`."""

    def __init__(
        self, actions: Sequence[Action], static: Iterable[Atom], changed: set[str]
    ) -> None:
        """`changed` holds the predicates that actions change, and `static` the other facts."""
        self._changed = changed
        self._indexes: dict[str, dict[tuple[int, ...], _Index]] = defaultdict(dict)
        self._triggers: dict[str, list[tuple[Atom, _Join]]] = defaultdict(list)
        self._known: set[Atom] = set()
        # A step is an instance with one set of needs. Steps are numbered as they are found.
        self._steps: dict[tuple[Instance, frozenset[str]], int] = {}
        self._adds: list[list[str]] = []
        self._need_counts: list[int] = []
        self._needed_by: dict[str, list[int]] = defaultdict(list)
        self._given: list[str] = []  # by steps that need nothing
        untriggered = []
        for action in actions:
            variables = dict(action.parameters)
            for case in _cases(action.precondition, variables):
                triggers = [atom for atom in case if atom[0] in changed]
                for atom in triggers:
                    join = self._join(action, variables, case, atom)
                    self._triggers[atom[0]].append((atom, join))
                if not triggers:
                    untriggered.append(self._join(action, variables, case, ()))
        for fact in static:
            self._file(fact)
        self._learn([fact for join in untriggered for fact in self._follow(join, [{}])])

    def reach(self, position: Sequence[Atom]) -> frozenset[str]:
        """Return the facts of changed predicates that hold in a position or may come to."""
        self._learn(list(position))
        needed_by, adds, unmet = self._needed_by, self._adds, self._need_counts.copy()
        reached = set()
        facts = [fact_text(fact, {}) for fact in position] + self._given
        for fact in facts:  # which grows meanwhile
            if fact not in reached:
                reached.add(fact)
                for step in needed_by[fact]:
                    unmet[step] -= 1
                    if not unmet[step]:
                        facts += adds[step]
        return frozenset(reached)

    def instances(self, reached: frozenset[str]) -> list[Instance]:
        """Return the ground actions that facts from `reach` allow."""
        return sorted({instance for instance, needs in self._steps if needs <= reached})

    def _join(self, action: Action, variables: Variables, case: list[Atom], first: Atom) -> _Join:
        """Order a case's atoms so that each look-up is as narrow as it can be."""
        unknown = variables.keys() - set(first)
        lookups, left = [], [atom for atom in case if atom != first]

        def breadth(atom: Atom) -> tuple[bool, int]:
            open_terms = [term in unknown for term in atom[1:]]
            return any(open_terms) and all(open_terms), sum(open_terms)

        while left:
            left.remove(atom := min(left, key=breadth))
            places = tuple(at for at, term in enumerate(atom) if at and term not in unknown)
            index = self._indexes[atom[0]].setdefault(places, {})
            lookups.append((atom, [atom[at] for at in places], index))
            unknown -= set(atom)
        unbound = {name: each for name, each in action.parameters.items() if name in unknown}
        needs = [atom for atom in case if atom[0] in self._changed]
        return _Join(action, variables, lookups, unbound, needs)

    def _file(self, fact: Atom) -> None:
        for places, index in self._indexes[fact[0]].items():
            index.setdefault(tuple([fact[at] for at in places]), []).append(fact)

    def _learn(self, facts: list[Atom]) -> None:
        for fact in facts:  # which grows meanwhile
            if fact not in self._known:
                self._known.add(fact)
                self._file(fact)
                for atom, join in self._triggers[fact[0]]:
                    facts += self._follow(join, _matches(atom, [fact], {}, join.variables))

    def _follow(self, join: _Join, partial: list[Binding]) -> list[Atom]:
        """Complete the bindings in every way, note the steps, and return what they add."""
        for atom, terms, index in join.lookups:
            partial = [
                longer
                for binding in partial
                if (facts := index.get(tuple(map(binding.get, terms, terms))))
                for longer in _matches(atom, facts, binding, join.variables)
            ]
        return [
            fact
            for binding in partial
            for whole in bindings(join.unbound, binding)
            for fact in self._note(join, whole)
        ]

    def _note(self, join: _Join, binding: Binding) -> list[Atom]:
        instance = (str(join.action.name), *map(binding.__getitem__, join.action.parameters))
        needs = frozenset([fact_text(atom, binding) for atom in join.needs])
        step = len(self._steps)
        if self._steps.setdefault((instance, needs), step) != step:
            return []
        added = [
            tuple(map(inner.get, atom, atom))
            for variables, _, (atom, true) in join.action.effects
            if true
            for inner in bindings(variables, binding)
        ]
        self._adds.append([fact_text(fact, {}) for fact in added])
        self._need_counts.append(len(needs))
        for fact in needs:
            self._needed_by[fact].append(step)
        if not needs:
            self._given += self._adds[step]
        return added


def _matches(atom: Atom, facts: list[Atom], known: Binding, variables: Variables) -> list[Binding]:
    """Extend a binding by each fact that fits an atom and the types of its variables."""
    found: list[Binding] = []
    for fact in facts:
        binding = dict(known)
        for term, name in zip(atom, fact, strict=True):
            if term in variables:
                if binding.setdefault(term, name) != name or name not in variables[term]:
                    break
            elif term != name:
                break
        else:
            found.append(binding)
    return found


def _cases(condition: Condition, variables: dict[str, Collection[str]]) -> list[list[Atom]]:
    """Return lists of atoms, of which one holds if the condition does. Gather their variables."""
    if isinstance(condition, Literal):
        return [[condition.atom] if condition.true else []]
    if condition.needs_all and condition.variables:
        return [[]]
    variables.update(condition.variables)
    parts = [_cases(part, variables) for part in condition.parts]
    if not condition.needs_all:
        cases = list(chain(*parts))
        return [[]] if [] in cases else cases
    if prod(map(len, parts)) > _MAX_CASES:
        parts = [part for part in parts if len(part) == 1]
    return [list(chain(*choice)) for choice in product(*parts)]
