"""Splits ground actions and goals into cases, each a plain set of facts that must hold or not.

An action becomes one rule for each way in which its `or` and `exists` can turn out. A few `when`s
are split likewise, as plain STRIPS suits every heuristic best. More stay conditional effects.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from echoes.planning.problem import TRUTH, Action, Binding, Condition, Literal, bindings, fact_text
from echoes.planning.words import mistake

MAX_CASES = 4096  # the operators that one ground action, or the goal, may become
FEW_CASES = 16  # beyond which `when`s are not split
USE_FAST_DOWNWARD = "try --engine fast-downward"

GOAL_FACT = "<goal>"
_MAX_STAGE_CASES = 64  # beyond which the goal's disjunctions are checked one after another

Case = frozenset[tuple[str, bool]]  # facts, each with its truth
_ALWAYS: list[Case] = [frozenset()]


class Rule(NamedTuple):
    """One way of taking a ground action."""

    name: str
    needs: Case
    makes: Case
    whens: tuple[tuple[Case, Case], ...] = ()  # what else it makes, if what else holds


class Goal(NamedTuple):
    """What must hold, what never can, and the last steps that a goal with `or` needs."""

    needs: Case
    impossible: list[str]
    endings: tuple[Rule, ...]


class _TooManyCases(Exception):
    pass


class Splitter:
    """Works in terms of the facts that change. Of the rest, the static ones hold and no others."""

    def __init__(
        self, static: frozenset[str], changing: frozenset[str], split_whens: int = FEW_CASES
    ) -> None:
        self._static, self._changing, self._split_whens = static, changing, split_whens
        self._consulted: list[str] = []

    def goal(self, goal: Condition, problem_name: str) -> Goal:
        """Split a problem's goal."""
        certain: Case = frozenset()
        impossible: dict[str, None] = {}
        stages: list[list[Case]] = []  # in each, one case must hold
        try:
            for part, binding in _conjuncts(goal, {}):
                cases = self._cases(part, binding)
                if not cases:
                    impossible[_goal_name(part, binding)] = None
                elif len(cases) == 1:
                    certain |= cases[0]
                elif stages and len(stages[-1]) * len(cases) <= _MAX_STAGE_CASES:
                    stages[-1] = _both(stages[-1], cases)
                else:
                    stages.append(cases)
        except _TooManyCases:
            raise mistake(
                f"the disjunctions (or, exists) of the goal give more than {MAX_CASES:,} cases; "
                + USE_FAST_DOWNWARD,
                problem_name,
            ) from None
        if not all(stages):
            impossible[GOAL_FACT] = None
        if impossible:
            return Goal(certain, list(impossible), ())
        rules: list[Rule] = []
        passed: Case = frozenset()
        for left, cases in zip(reversed(range(len(stages))), stages, strict=True):
            needs = certain | passed
            passed = frozenset({(f"<goal but {left}>" if left else GOAL_FACT, True)})
            for case in cases:
                rules.append(Rule(f"<finish> #{len(rules) + 1}", needs | case, passed))
        return Goal(certain | passed, [], tuple(rules))

    def rules(self, action: Action, objects: tuple[str, ...]) -> tuple[list[Rule], list[str]]:
        """Return a ground action's rules, and the facts on whose changing they depend."""
        name = f"({' '.join([action.name, *objects])})"
        self._consulted = []
        try:
            ways = list(self._ways(action, dict(zip(action.parameters, objects, strict=True))))
        except _TooManyCases:
            raise mistake(
                f"the disjunctions (or, exists) of {name} give more than {MAX_CASES:,} cases; "
                + USE_FAST_DOWNWARD,
                action.name,
            ) from None
        rules = [Rule(f"{name} #{n}" if n > 1 else name, *way) for n, way in enumerate(ways, 1)]
        return rules, self._consulted

    def _changes(self, fact: str) -> bool:
        self._consulted.append(fact)
        return fact in self._changing

    def _ways(
        self, action: Action, binding: Binding
    ) -> Iterator[tuple[Case, Case, tuple[tuple[Case, Case], ...]]]:
        always, sometimes = set(), []
        for variables, condition, (atom, true) in action.effects:
            for inner in bindings(variables, binding):
                if self._changes(fact := fact_text(atom, inner)):
                    if condition == TRUTH:
                        always.add((fact, true))
                    else:
                        sometimes.append((self._cases(condition, inner), (fact, true)))
        asked = {fact for cases, _ in sometimes for case in cases for fact, _ in case}
        preconditions = self._cases(action.precondition, binding)
        for case in preconditions:
            if not sometimes:
                yield case, _adds_winning(always), ()
                continue
            unknown = sorted(asked - {fact for fact, _ in case})
            if unknown and len(preconditions) * 2 ** len(unknown) > self._split_whens:
                whens = defaultdict(set)
                for cases, effect in sometimes:
                    for each in _both([case], cases):
                        whens[each - case].add(effect)
                certain = _adds_winning(always | whens.pop(frozenset(), set()))
                yield case, certain, tuple((each, _adds_winning(whens[each])) for each in whens)
                continue
            for truths in product((True, False), repeat=len(unknown)):
                needs = case.union(zip(unknown, truths, strict=True))
                made = {made for cases, made in sometimes if any(each <= needs for each in cases)}
                yield needs, _adds_winning(always | made), ()

    def _cases(self, condition: Condition, binding: Binding) -> list[Case]:
        """Return the ways in which a condition can hold."""
        if isinstance(condition, Literal):
            fact = fact_text(condition.atom, binding)
            if fact in self._static:
                return _ALWAYS if condition.true else []
            if self._changes(fact):
                return [frozenset({(fact, condition.true)})]
            return [] if condition.true else _ALWAYS
        parts = [self._cases(*part) for part in condition.instances(binding)]
        if not condition.needs_all:
            cases = list(dict.fromkeys(case for part in parts for case in part))
            return _ALWAYS if frozenset() in cases else cases
        cases = _ALWAYS
        for part in sorted(parts, key=len):
            cases = _both(cases, part)
        return cases


def spelt(fact: str, true: bool) -> str:
    """Return a fact, or the twin that STRIPS needs for its negation."""
    return fact if true else f"(not {fact})"


def _adds_winning(made: set[tuple[str, bool]]) -> Case:
    """In PDDL, adding a fact wins over deleting it."""
    return frozenset([(fact, true) for fact, true in made if true or (fact, True) not in made])


def _conjuncts(goal: Condition, binding: Binding) -> Iterator[tuple[Condition, Binding]]:
    if isinstance(goal, Literal) or not goal.needs_all:
        yield goal, binding
    else:
        for part in goal.instances(binding):
            yield from _conjuncts(*part)


def _goal_name(part: Condition, binding: Binding) -> str:
    if isinstance(part, Literal):
        return spelt(fact_text(part.atom, binding), part.true)
    return GOAL_FACT


def _both(first: list[Case], second: list[Case]) -> list[Case]:
    if len(first) * len(second) > MAX_CASES:
        raise _TooManyCases
    if first is _ALWAYS or second is _ALWAYS:
        return second if first is _ALWAYS else first
    return list(
        dict.fromkeys(
            one | other
            for one, other in product(first, second)
            if not any((fact, not true) in one for fact, true in other)
        )
    )
