"""Grounds Pyperplan's actions by joining their preconditions with known facts.

Pyperplan tries every pair of rooms for `move`. A join visits only the pairs that have a corridor.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import product
from typing import Any

from pyperplan.task import Operator

Fact = tuple[str, ...]  # a predicate, then its arguments
Binding = dict[str, str]
Action = Any  # pyperplan.pddl.pddl.Action, which has no type hints
Objects = Mapping[str, Any]  # name -> pyperplan.pddl.pddl.Type


def as_fact(predicate: Any) -> Fact:
    """Flatten one of Pyperplan's parsed atoms. In an action, its arguments may be variables."""
    return (predicate.name, *(name for name, _ in predicate.signature))


def fact_name(fact: Iterable[str]) -> str:
    """Spell a fact or an operator as Pyperplan does: ``(move a b)``."""
    return f"({' '.join(fact)})"


def ground(
    action: Action,
    known: Mapping[str, Collection[Fact]],
    static: Collection[str],
    objects: Objects,
) -> Iterator[Operator]:
    """Yield each operator of `action` that the `known` facts allow.

    `known` holds, for some predicates, every fact that can ever be true. Preconditions on
    `static` predicates are settled here, so they are left out of operators and states.
    """
    preconditions = [as_fact(predicate) for predicate in action.precondition]
    bindings: list[Binding] = [{}]
    for pattern in preconditions:
        if pattern[0] in known:
            bindings = _join(bindings, pattern, known[pattern[0]])
    for variable, types in action.signature:
        if bindings and variable not in bindings[0]:
            names = [name for name, kind in objects.items() if _is_a(kind, types)]
            bindings = [binding | {variable: name} for binding, name in product(bindings, names)]

    head = (action.name, *(variable for variable, _ in action.signature))
    needs = [pattern for pattern in preconditions if pattern[0] not in static]
    adds = [as_fact(predicate) for predicate in action.effect.addlist]
    deletes = [as_fact(predicate) for predicate in action.effect.dellist]
    for binding in bindings:
        needed, added, deleted = (
            {_fill(pattern, binding) for pattern in patterns} for patterns in (needs, adds, deletes)
        )
        yield Operator(_fill(head, binding), needed, added - needed, deleted - added)


def _join(bindings: list[Binding], pattern: Fact, facts: Iterable[Fact]) -> list[Binding]:
    """Extend each binding by every fact that matches `pattern` and agrees with it."""
    shared = [term for term in pattern if bindings and term in bindings[0]]
    by_shared: dict[Fact, list[Binding]] = defaultdict(list)
    for fact in facts:
        match = {term: name for term, name in zip(pattern, fact, strict=True) if term[0] == "?"}
        if tuple(map(match.get, pattern, pattern)) == fact:
            by_shared[tuple(match[variable] for variable in shared)].append(match)
    return [
        binding | match
        for binding in bindings
        for match in by_shared[tuple(binding[variable] for variable in shared)]
    ]


def _fill(pattern: Fact, binding: Binding) -> str:
    return fact_name([binding.get(term, term) for term in pattern])


def _is_a(kind: Any, types: Iterable[Any]) -> bool:
    wanted = {each.name for each in types}
    while kind is not None and kind.name not in wanted:
        kind = kind.parent
    return kind is not None
