"""Turns a PDDL problem into the positive STRIPS task that Pyperplan can search.

Fast Downward finds the reachable facts and actions. Then whatever STRIPS lacks is compiled away:
``(not (p))`` becomes a fact of its own, and an action becomes one operator for each way in which
its `or`, `exists` and `when` can turn out.
"""

import copy
import io
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from math import prod
from typing import NamedTuple

import fast_downward.translate.split_rules  # noqa: F401, or every forked run imports it anew
from fast_downward.translate import build_model, normalize, pddl, pddl_to_prolog
from pyperplan.task import Operator

from echoes.planning.pddl_text import mistake
from echoes.planning.reader import Binding, Formula, Problem, fact_text, needs_all_parts
from echoes.planning.task import IndexedTask

MAX_CASES = 4096  # the operators that one ground action, or the goal, may become

GOAL_FACT = "<goal>"
_MAX_EXPLORED_CASES = 64
_MAX_STAGE_CASES = 64  # beyond which the goal's disjunctions are checked one after another

Literal = tuple[str, bool]  # a fact and its truth
Case = frozenset[Literal]  # all of these hold
_ALWAYS: list[Case] = [frozenset()]


@dataclass(frozen=True)
class Grounding:
    """A STRIPS task as sorted lists, since the order in which a set is filled can change a plan."""

    name: str
    start: list[str]
    goals: list[str]
    operators: list["_Strips"]
    impossible_goals: list[str]  # which no sequence of actions can make true
    idle_actions: list[str]  # which apply in no reachable state

    @cached_property
    def task(self) -> IndexedTask:
        """The task for Pyperplan."""
        mentioned = (fact for o in self.operators for fact in (*o.needs, *o.adds, *o.deletes))
        facts = sorted({*self.start, *self.goals, *mentioned})
        operators = [Operator(*operator) for operator in self.operators]
        return IndexedTask(self.name, facts, self.start, self.goals, operators)


class _Strips(NamedTuple):
    name: str
    needs: list[str]
    adds: list[str]
    deletes: list[str]


@dataclass(frozen=True)
class _Rule:
    name: str
    needs: Case
    makes: Case


def ground(problem: Problem, relevant_only: bool = True) -> Grounding:
    """Ground a problem, by default without the operators that cannot serve the goal."""
    grounder = _Grounder(problem)
    goal, impossible, endings = grounder.goal()
    # Any action after the last steps takes them back, so a goal state always meets the goal.
    undone = {(fact, False) for rule in endings for fact, _ in rule.makes}
    rules = [_Rule(r.name, r.needs, r.makes | undone) for r in grounder.rules()] + endings
    wanted = goal.union(*(rule.needs for rule in rules))
    negated = {fact for fact, true in wanted if not true}

    def facts(literals: Iterable[Literal]) -> set[str]:
        return {_spelt(fact, true) for fact, true in literals if true or fact in negated}

    operators = []
    for rule in rules:
        needs, deletes = facts(rule.needs), facts((fact, not true) for fact, true in rule.makes)
        if (adds := facts(rule.makes) - needs) or deletes:
            operators.append(_Strips(rule.name, sorted(needs), sorted(adds), sorted(deletes)))
    goals = facts(goal) | set(impossible)
    start = facts((fact, fact in grounder.initial) for fact in grounder.changing)
    if relevant_only:
        operators = _relevant(operators, goals)
    name = str(problem.parsed.problem_name)
    taken = {rule.name[1:].split()[0].rstrip(")") for rule in rules}
    idle = [str(action.name) for action in problem.parsed.actions if action.name not in taken]
    return Grounding(name, sorted(start), sorted(goals), operators, impossible, idle)


def plan_steps(operator_names: Iterable[str]) -> list[str]:
    """Return the PDDL actions that operators stand for: ``(go a b) #2`` is ``(go a b)``."""
    return [name[: name.rindex(")") + 1] for name in operator_names if name.startswith("(")]


def _spelt(fact: str, true: bool) -> str:
    return fact if true else f"(not {fact})"


def _goal_name(part: Formula, binding: Binding) -> str:
    if isinstance(part, pddl.Literal):
        return _spelt(fact_text(part, binding), not part.negated)
    return GOAL_FACT


def _relevant(operators: list[_Strips], goals: set[str]) -> list[_Strips]:
    """Keep what adds a goal or a precondition of what is kept. Effects stay, so states are real."""
    adders = defaultdict(list)
    for operator in operators:
        for fact in operator.adds:
            adders[fact].append(operator)
    kept, wanted = {}, list(goals)
    while wanted:
        for operator in adders.pop(wanted.pop(), []):
            kept[operator.name] = operator
            wanted += operator.needs
    return list(kept.values())


class _TooManyCases(Exception):
    pass


class _Grounder:
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self.initial = problem.initial_facts
        self.changing, self._instances = _explore(problem)

    def goal(self) -> tuple[Case, list[str], list[_Rule]]:
        """Return the goal, its impossible parts, and the last steps that a goal with `or` needs."""
        certain: Case = frozenset()
        impossible: dict[str, None] = {}
        stages: list[list[Case]] = []  # in each, one case must hold
        try:
            for part, binding in self._conjuncts(self._problem.parsed.goal, {}):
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
                f"the disjunctions (or, exists) of the goal give more than {MAX_CASES:,} cases",
                self._problem.parsed.problem_name,
            ) from None
        if not all(stages):
            impossible[GOAL_FACT] = None
        if impossible:
            return certain, list(impossible), []
        rules: list[_Rule] = []
        passed: Case = frozenset()
        for left, cases in zip(reversed(range(len(stages))), stages, strict=True):
            needs = certain | passed
            passed = frozenset({(f"<goal but {left}>" if left else GOAL_FACT, True)})
            for case in cases:
                rules.append(_Rule(f"<finish> #{len(rules) + 1}", needs | case, passed))
        return certain | passed, [], rules

    def _conjuncts(self, goal: Formula, binding: Binding) -> Iterator[tuple[Formula, Binding]]:
        if needs_all_parts(goal):
            for part in self._problem.parts(goal, binding):
                yield from self._conjuncts(*part)
        else:
            yield goal, binding

    def rules(self) -> Iterator[_Rule]:
        """Yield the ways of taking each reachable action."""
        for action in self._problem.parsed.actions:
            variables = [variable.name for variable in action.parameters]
            for objects in self._instances[action.name]:
                name = f"({' '.join([action.name, *objects])})"
                try:
                    ways = list(self._ways(action, dict(zip(variables, objects, strict=True))))
                except _TooManyCases:
                    raise mistake(
                        f"the conditional effects (when) or disjunctions (or, exists) of {name} "
                        f"give more than {MAX_CASES:,} cases",
                        action.name,
                    ) from None
                for number, (needs, makes) in enumerate(ways, 1):
                    yield _Rule(name if number == 1 else f"{name} #{number}", needs, makes)

    def _ways(self, action: Formula, binding: Binding) -> Iterator[tuple[Case, Case]]:
        effects = [
            (self._cases(effect.condition, inner), fact, not effect.literal.negated)
            for effect in action.effects
            for inner in self._problem.bindings(effect.parameters, binding)
            if (fact := fact_text(effect.literal, inner)) in self.changing
        ]
        asked = {fact for cases, _, _ in effects for case in cases for fact, _ in case}
        preconditions = self._cases(action.precondition, binding)
        for case in preconditions:
            unknown = sorted(asked - {fact for fact, _ in case})
            if len(preconditions) * 2 ** len(unknown) > MAX_CASES:
                raise _TooManyCases
            for truths in product((True, False), repeat=len(unknown)):
                needs = case.union(zip(unknown, truths, strict=True))
                made = {(f, true) for cases, f, true in effects if any(c <= needs for c in cases)}
                # In PDDL, adding a fact wins over deleting it.
                yield needs, frozenset((f, t) for f, t in made if t or (f, True) not in made)

    def _cases(self, condition: Formula, binding: Binding) -> list[Case]:
        """Return the ways in which a condition can hold, in terms of facts that change."""
        if isinstance(condition, pddl.Literal):
            fact, true = fact_text(condition, binding), not condition.negated
            if fact in self.changing:
                return [frozenset({(fact, true)})]
            return _ALWAYS if (fact in self.initial) == true else []
        parts = [self._cases(*part) for part in self._problem.parts(condition, binding)]
        if not needs_all_parts(condition):
            cases = list(dict.fromkeys(case for part in parts for case in part))
            return _ALWAYS if frozenset() in cases else cases
        cases = _ALWAYS
        for part in sorted(parts, key=len):
            cases = _both(cases, part)
        return cases


def _both(first: list[Case], second: list[Case]) -> list[Case]:
    if len(first) * len(second) > MAX_CASES:
        raise _TooManyCases
    return list(
        dict.fromkeys(
            one | other
            for one, other in product(first, second)
            if not any((fact, not true) in one for fact, true in other)
        )
    )


def _explore(problem: Problem) -> tuple[set[str], dict[str, set[tuple[str, ...]]]]:
    """Return the facts that may change and each action's arguments, erring towards too many."""
    relaxed = copy.copy(problem.parsed)
    relaxed.goal = pddl.Truth()
    relaxed.actions = [
        pddl.Action(
            action.name,
            action.parameters,
            len(action.parameters),
            _relaxed(action.precondition)[0].simplified(),
            [pddl.Effect(e.parameters, pddl.Truth(), e.literal) for e in action.effects],
            None,
        )
        for action in problem.parsed.actions
    ]
    with redirect_stdout(io.StringIO()):
        normalize.normalize(relaxed)
        model = build_model.compute_model(pddl_to_prolog.translate(relaxed))
    changed = {e.literal.predicate for action in problem.parsed.actions for e in action.effects}
    facts, instances = set(), defaultdict(set)
    for atom in model:
        if isinstance(action := atom.predicate, pddl.Action):
            instances[action.name].add(tuple(atom.args[: action.num_external_parameters]))
        elif atom.predicate in changed:
            facts.add(fact_text(atom, {}))
    return facts, instances


def _relaxed(condition: Formula) -> tuple[Formula, int]:
    """Return a weaker condition that is quick to explore, and the number of its cases."""
    if isinstance(condition, pddl.NegatedAtom | pddl.UniversalCondition):
        return pddl.Truth(), 1
    if not condition.parts:
        return condition, 1
    parts, counts = zip(*map(_relaxed, condition.parts), strict=True)
    if isinstance(condition, pddl.Disjunction):
        return pddl.Disjunction(parts), sum(counts)
    if prod(counts) > _MAX_EXPLORED_CASES:
        simple = [part for part, count in zip(parts, counts, strict=True) if count == 1]
        return condition.change_parts(simple or [pddl.Truth()]), 1
    return condition.change_parts(parts), prod(counts)
