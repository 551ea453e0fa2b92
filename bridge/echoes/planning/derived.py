"""Works out the derived predicates of a state, so that plans which rest on them can be validated.

Axioms are applied until nothing follows, a stratum at a time: a predicate is complete before any
axiom denies it. Variables take their objects from the facts that match, not from all objects.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from echoes.planning.problem import (
    Atom,
    Axiom,
    Binding,
    Condition,
    Literal,
    Variables,
    bindings,
    fact_text,
    holds,
)
from echoes.planning.words import mistake


class Deriver:
    """The axioms of one problem."""

    def __init__(self, axioms: Sequence[Axiom]) -> None:
        self._strata = strata(axioms)
        self._derived = {axiom.name for axiom in axioms}

    def closed(self, state: frozenset[str]) -> frozenset[str]:
        """Return a state with exactly the derived facts that follow from its others."""
        if not self._strata:
            return state
        facts = _Facts()
        for text in state:
            if (atom := tuple(text[1:-1].split()))[0] not in self._derived:
                facts.add(atom)
        for stratum in self._strata:
            known = -1
            while known < len(facts.true):
                known = len(facts.true)
                for name, parameters, condition in stratum:
                    for partial in list(facts.solutions(condition, {}, parameters)):
                        for binding in _completions(partial, parameters):
                            facts.add((name, *map(binding.__getitem__, parameters)))
        return frozenset(facts.true)


class _Facts:
    """What is true, indexed by predicate, and by the object at each place."""

    def __init__(self) -> None:
        self.true: set[str] = set()
        self._index: dict[tuple[str, int, str], list[Atom]] = defaultdict(list)

    def add(self, atom: Atom) -> None:
        if (text := fact_text(atom, {})) not in self.true:
            self.true.add(text)
            for place, name in enumerate(atom):
                self._index[atom[0], place, name].append(atom)

    def solutions(self, condition: Condition, known: Binding, free: Variables) -> Iterator[Binding]:
        """Extend a binding in each way that meets a condition. Unbound variables may be any."""
        if isinstance(condition, Literal) and condition.true:
            yield from self._matches(condition.atom, known, free)
        elif isinstance(condition, Literal) or (condition.needs_all and condition.variables):
            used = {term for literal in _literals(condition) for term in literal.atom}
            for binding in _completions(known, {name: free[name] for name in used & free.keys()}):
                if holds(condition, binding, self.true):
                    yield binding
        elif condition.needs_all:
            yield from self._all(condition.parts, known, free)
        elif all(condition.variables.values()):
            for part in condition.parts:
                yield from self.solutions(part, known, {**free, **condition.variables})

    def _all(
        self, parts: Sequence[Condition], known: Binding, free: Variables
    ) -> Iterator[Binding]:
        if not parts:
            yield known
            return
        first, *rest = sorted(parts, key=lambda part: self._breadth(part, known, free))
        for binding in self.solutions(first, known, free):
            yield from self._all(rest, binding, free)

    def _breadth(self, part: Condition, known: Binding, free: Variables) -> tuple[int, int]:
        """Order the parts of an `and`: narrow look-ups first, and what only filters last."""
        if not isinstance(part, Literal):
            return 1 + bool(part.needs_all and part.variables), 0
        return (0, len(self._candidates(part.atom, known, free))) if part.true else (2, 0)

    def _candidates(self, atom: Atom, known: Binding, free: Variables) -> list[Atom]:
        given = [(at, term) for at, term in enumerate(atom) if term in known or term not in free]
        return min((self._index[atom[0], at, known.get(term, term)] for at, term in given), key=len)

    def _matches(self, atom: Atom, known: Binding, free: Variables) -> Iterator[Binding]:
        for fact in self._candidates(atom, known, free):
            binding = dict(known)
            if all(
                binding.setdefault(term, name) == name and name in free[term]
                if term in free
                else term == name
                for term, name in zip(atom, fact, strict=True)
            ):
                yield binding


def _completions(known: Binding, variables: Variables) -> Iterator[Binding]:
    yield from bindings(
        {name: each for name, each in variables.items() if name not in known}, known
    )


def _literals(condition: Condition) -> Iterator[Literal]:
    if isinstance(condition, Literal):
        yield condition
    else:
        for part in condition.parts:
            yield from _literals(part)


def strata(axioms: Sequence[Axiom]) -> list[list[Axiom]]:
    """Group axioms so that each denies only the predicates of earlier groups."""
    levels = {axiom.name: 0 for axiom in axioms}
    settled = False
    while not settled:
        settled = True
        for name, _, condition in axioms:
            for (used, *_), true in _literals(condition):
                if used in levels and levels[name] < (least := levels[used] + (not true)):
                    if least > len(levels):
                        raise mistake(f"{name} is derived from its own negation", name)
                    levels[name], settled = least, False
    return [[each for each in axioms if levels[each.name] == n] for n in sorted({*levels.values()})]
