"""Turns a PDDL problem into the positive STRIPS task that Pyperplan can search.

Play and the lab share this grounder. `exploration` finds the reachable actions, `cases` splits
them, and here ``(not (p))`` becomes a fact of its own. Each stage keeps its work for the next
position in the same world, yet a task depends on nothing but its problem.
"""

import weakref
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from echoes.planning.cases import FEW_CASES, USE_FAST_DOWNWARD, Case, Rule, Splitter, spelt
from echoes.planning.detours import Map
from echoes.planning.exploration import Explorer, Instance
from echoes.planning.problem import Action, Atom, Condition, Problem, fact_text
from echoes.planning.task import ConditionalTask, IndexedTask, Strips, plain_operator
from echoes.planning.words import mistake

_KEPT = 4  # sets of operators for one world, and relevant parts of each


class _Operators:
    """Operators, with what is worth working out only once for them."""

    def __init__(self, operators: list[Strips]) -> None:
        self._operators = operators
        self._is_conditional = any(operator.whens for operator in operators)
        self._parts: dict[frozenset[str], _Operators] = {}

    @cached_property
    def indexed(self) -> IndexedTask:
        """A task that has them, and as yet no start or goal."""
        parts = [part for each in self._operators for part in (each, *each.whens)]
        facts = sorted({fact for each in parts for fact in each.needs + each.adds + each.deletes})
        if self._is_conditional:
            return ConditionalTask(facts, self._operators)
        return IndexedTask("", facts, (), (), map(plain_operator, self._operators))

    def relevant(self, goals: Iterable[str]) -> "_Operators":
        """Keep what adds a goal or a need of what is kept. Effects stay, so states are real."""
        sources, waiting = self._sources, list(goals)
        found = set(waiting)
        for fact in waiting:  # which grows meanwhile
            for source in sources[fact]:
                if source not in found:
                    found.add(source)
                    waiting.append(source)
        wanted = frozenset(found)
        return self._part(wanted, lambda operator: not wanted.isdisjoint(_may_add(operator)))

    def without_detours(self, start: set[str], goals: Sequence[str]) -> "_Operators":
        """Drop the errands that cannot shorten a plan, if they are many."""
        if self._map and (needless := self._map.needless(start, goals)):
            return self._part(needless, lambda operator: operator.name not in needless)
        return self

    def _part(self, key: frozenset[str], keeps: Callable[[Strips], bool]) -> "_Operators":
        if key not in self._parts:
            if len(self._parts) == _KEPT:
                self._parts.clear()
            self._parts[key] = _Operators(list(filter(keeps, self._operators)))
        return self._parts[key]

    @cached_property
    def _map(self) -> Map | None:
        return None if self._is_conditional else Map.among(self._operators)

    @cached_property
    def _sources(self) -> dict[str, list[str]]:
        sources: dict[str, list[str]] = defaultdict(list)
        for operator in self._operators:
            # A plan may need a condition to hold, or to fail so that its effect does no harm.
            asked = {fact for when in operator.whens for fact in when.needs}
            needs = [*operator.needs, *asked, *map(_opposite, asked)]
            for fact in _may_add(operator):
                sources[fact] += needs
        return sources


class Grounding(NamedTuple):
    """A STRIPS task, in a form that can be pickled, and what is amiss with it."""

    name: str
    start: list[str]
    goals: list[str]
    operators: _Operators
    impossible_goals: list[str]  # which no sequence of actions can make true
    idle_actions: list[str]  # which apply in no reachable state

    @property
    def task(self) -> IndexedTask:
        """A new task for Pyperplan."""
        return self.operators.indexed.posed(self.name, self.start, self.goals)


class Grounder:
    """Grounds problems that differ only in their goal and in the facts that actions change."""

    def __init__(self, problem: Problem, split_whens: int = FEW_CASES) -> None:
        if problem.axioms:
            cause = f"Pyperplan cannot take derived predicates; {USE_FAST_DOWNWARD}"
            raise mistake(cause, problem.axioms[0].name)
        self._name, self._split_whens = problem.name, split_whens
        self._actions = {action.name: action for action in problem.actions}
        self._changed = changed_predicates(problem.actions)
        static = {fact: None for fact in problem.init if fact[0] not in self._changed}
        self._static = frozenset(fact_text(fact, {}) for fact in static)
        self._explorer = Explorer(problem.actions, static, self._changed)
        self._split: dict[Instance, tuple[list[Rule], list[str]]] = {}
        # By way of a proxy, or only the collector could free a grounder.
        self._compiled = lru_cache(_KEPT)(partial(Grounder._compile, weakref.proxy(self)))

    def ground(self, init: Sequence[Atom], goal: Condition, relevant_only: bool) -> Grounding:
        """Ground one such problem, perhaps without the operators that cannot serve its goal."""
        position = [fact for fact in init if fact[0] in self._changed]
        changing = self._explorer.reach(position)
        needs, impossible, endings = Splitter(self._static, changing).goal(goal, self._name)
        denied = frozenset(fact for fact, true in needs if not true)
        operators, negated, idle = self._compiled(changing, denied, endings)
        start = {fact_text(fact, {}) for fact in position}
        start |= {spelt(fact, False) for fact in negated - start}
        goals = sorted([*(spelt(*literal) for literal in needs), *impossible])
        if relevant_only:
            operators = operators.relevant(goals).without_detours(start, goals)
        return Grounding(str(self._name), sorted(start), goals, operators, impossible, idle)

    def _compile(
        self, changing: frozenset[str], denied: frozenset[str], endings: tuple[Rule, ...]
    ) -> tuple[_Operators, frozenset[str], list[str]]:
        """Return the operators, the facts that need a twin, and the idle actions."""
        rules, taken = self._rules(changing)
        # Any action after the last steps takes them back, so a goal state always meets the goal.
        if undone := {(fact, False) for rule in endings for fact, _ in rule.makes}:
            rules = [rule._replace(makes=rule.makes | undone) for rule in rules] + list(endings)
        negated = denied.union(fact for rule in rules for fact, true in rule.needs if not true)
        negated |= {fact for rule in rules for asked, _ in rule.whens for fact, _ in asked}
        strips = (_strips(rule, negated) for rule in rules)
        operators = _Operators([each for each in strips if each.adds or each.deletes or each.whens])
        return operators, negated, [str(name) for name in self._actions if name not in taken]

    def _rules(self, changing: frozenset[str]) -> tuple[list[Rule], set[str]]:
        """Return the rules, and the actions that have any."""
        splitter, rules, taken = Splitter(self._static, changing, self._split_whens), [], set()
        for instance in self._explorer.instances(changing):
            split = self._split.get(instance)
            if split is None or not changing.issuperset(split[1]):
                split = splitter.rules(self._actions[instance[0]], instance[1:])
                if changing.issuperset(split[1]):  # then it is right whenever that holds
                    self._split[instance] = split
            if split[0]:
                rules += split[0]
                taken.add(instance[0])
        return rules, taken


def ground(problem: Problem, relevant_only: bool = True, split_whens: int = FEW_CASES) -> Grounding:
    """Ground a problem, by default without the operators that cannot serve the goal."""
    return Grounder(problem, split_whens).ground(problem.init, problem.goal, relevant_only)


def changed_predicates(actions: Iterable[Action]) -> set[str]:
    """Return the predicates that are not static."""
    return {effect.literal.atom[0] for action in actions for effect in action.effects}


def plan_steps(operator_names: Iterable[str]) -> list[str]:
    """Return the PDDL actions that operators stand for: ``(go a b) #2`` is ``(go a b)``."""
    return [name[: name.rindex(")") + 1] for name in operator_names if name.startswith("(")]


def _strips(rule: Rule, negated: frozenset[str]) -> Strips:
    if not rule.whens:
        return _spelt_out(rule.name, rule.needs, rule.makes, negated, held=rule.needs)
    # To add what already holds is not idle here: it outweighs a conditional deletion.
    whens = [_spelt_out(rule.name, *when, negated) for when in rule.whens]
    return _spelt_out(rule.name, rule.needs, rule.makes, negated)._replace(whens=sorted(whens))


def _spelt_out(
    name: str, needed: Case, makes: Case, negated: frozenset[str], held: Case = frozenset()
) -> Strips:
    needs = sorted([spelt(fact, true) for fact, true in needed])
    adds, deletes = [], []
    for fact, true in makes:
        if (true or fact in negated) and (fact, true) not in held:
            adds.append(spelt(fact, true))
        if not true or fact in negated:
            deletes.append(spelt(fact, not true))
    return Strips(name, needs, sorted(adds), sorted(deletes))


def _may_add(operator: Strips) -> list[str]:
    return operator.adds + [fact for when in operator.whens for fact in when.adds]


def _opposite(fact: str) -> str:
    return fact[5:-1] if fact.startswith("(not (") else spelt(fact, False)
