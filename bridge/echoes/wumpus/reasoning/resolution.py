"""A resolution prover. A literal is a non-zero integer, and its negation is minus that.

Textbook resolution drowns on a whole cave. This one resolves with unit clauses first, keeps only
clauses connected to the question, and drops subsumed ones. It then resolves away one symbol at a
time, as Davis and Putnam did, so it ends on a question that does not follow, too.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, eq=False, slots=True)
class Step:
    """A clause, and the two steps that it was resolved from. A premise has none."""

    literals: frozenset[int]
    parents: tuple["Step", ...] = ()

    def resolve(self, other: "Step", literal: int) -> "Step":
        """Resolve on `literal`, which this clause holds and `other` negates."""
        return Step((self.literals - {literal}) | (other.literals - {-literal}), (self, other))


class ResolutionProver:
    """Holds clauses, and proves literals from them by refutation."""

    def __init__(self) -> None:
        self._units: dict[int, Step] = {}
        self._clauses: list[Step] = []
        self._holding: dict[int, list[Step]] | None = None  # by symbol, once units are applied

    def add(self, literals: Iterable[int]) -> None:
        """Add a premise."""
        self._clauses.append(Step(frozenset(literals)))
        self._holding = None

    def consistent(self) -> bool:
        """Tell whether the empty clause is out of reach."""
        self._simplify()
        return _refute(self._clauses) is None

    def entails(self, literal: int) -> bool:
        """Tell whether consistent premises entail `literal`."""
        return self.prove(literal) is not None

    def prove(self, literal: int) -> Step | None:
        """Derive the empty clause from the premises and the denial of `literal`, if it follows."""
        holding = self._simplify()
        denial = Step(frozenset({-literal}))
        if literal in self._units:
            return self._units[literal].resolve(denial, literal)
        return _refute([*_connected(abs(literal), holding), denial])

    def _simplify(self) -> dict[int, list[Step]]:
        if self._holding is None:
            self._clauses = _apply_units(self._clauses, self._units)
            self._holding = defaultdict(list)
            for step in self._clauses:
                for literal in step.literals:
                    self._holding[abs(literal)].append(step)
        return self._holding


def _connected(symbol: int, holding: dict[int, list[Step]]) -> list[Step]:
    symbols, seen = [symbol], {symbol}
    steps: dict[Step, None] = {}
    for each in symbols:
        for step in holding.get(each, ()):
            if step not in steps:
                steps[step] = None
                fresh = sorted({abs(literal) for literal in step.literals} - seen)
                symbols += fresh
                seen.update(fresh)
    return list(steps)


def _refute(steps: list[Step]) -> Step | None:
    while steps := _apply_units(steps, {}):
        if not steps[0].literals:
            return steps[0]
        steps = _eliminate_one(steps)
    return None


def _apply_units(steps: list[Step], units: dict[int, Step]) -> list[Step]:
    """Move unit clauses into `units`, and shorten the rest. The empty clause is returned alone."""
    while True:
        known, rest = len(units), []
        for step in steps:
            if not units.keys().isdisjoint(step.literals):
                continue
            for literal in sorted(each for each in step.literals if -each in units):
                step = step.resolve(units[-literal], literal)
            if not step.literals:
                return [step]
            if len(step.literals) == 1:
                units[min(step.literals)] = step
            else:
                rest.append(step)
        if len(units) == known:
            return rest
        steps = rest


def _eliminate_one(steps: list[Step]) -> list[Step]:
    """Replace the clauses on the cheapest symbol by their resolvents."""
    holding = defaultdict(list)
    for step in steps:
        for literal in step.literals:
            holding[literal].append(step)
    if pure := {literal for literal in holding if -literal not in holding}:
        return [step for step in steps if pure.isdisjoint(step.literals)]  # they resolve with none
    pivot = min(holding, key=lambda each: (len(holding[each]) * len(holding[-each]), each))
    resolvents: dict[frozenset[int], Step] = {}
    for one in holding[pivot]:
        clashing = {-literal for literal in one.literals if literal != pivot}
        for other in holding[-pivot]:
            if clashing.isdisjoint(other.literals):  # else the resolvent is a tautology
                resolvent = one.resolve(other, pivot)
                resolvents.setdefault(resolvent.literals, resolvent)
    untouched = [step for step in steps if step.literals.isdisjoint((pivot, -pivot))]
    return _unsubsumed([*untouched, *resolvents.values()])


def _unsubsumed(steps: list[Step]) -> list[Step]:
    kept: dict[frozenset[int], Step] = {}
    shorter: list[frozenset[int]] = []
    length = 0
    for step in sorted(steps, key=lambda step: len(step.literals)):
        if len(step.literals) > length:
            shorter, length = list(kept), len(step.literals)
        if not any(map(step.literals.issuperset, shorter)):
            kept.setdefault(step.literals, step)
    return list(kept.values())
