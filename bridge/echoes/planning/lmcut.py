"""The landmark-cut heuristic, written from its description in the paper.

Malte Helmert and Carmel Domshlak, "Landmarks, Critical Paths and Abstractions: What's the
Difference Anyway?", ICAPS 2009. With deletions ignored, repeat until the goal is free:

1. Compute h-max. An operator's *supporter* is its dearest precondition.
2. The *goal zone* is the facts from which free operators lead to the goal, supporter to effect.
3. The operators that enter the zone are a *cut*: every plan takes one. Count 1 and make them free.

Every operator costs 1 or, once it has been in a cut, 0. So h-max is computed level by level.
An action's conditional effects are operators of one name. One step may fire them all, so a cut
that takes one frees them all.
Facts are numbered by name and ties go by number, so a state has the same value on every run.
"""

from collections import defaultdict
from math import inf

from echoes.planning.task import IndexedTask, SearchNode

_UNREACHED = -1


class LandmarkCut:
    """Admissible, and never below h-max where no effect is conditional."""

    def __init__(self, task: IndexedTask) -> None:
        self._numbers = {fact: number for number, fact in enumerate(sorted(task.facts))}
        # Two more facts: one that always holds, and one that a last, free operator adds.
        self._start, self._goal = len(self._numbers), len(self._numbers) + 1
        operators = list(task.operators)
        needs = [self._numbered(operator.preconditions) for operator in operators]
        needs.append(self._numbered(task.goals))
        self._adds = [self._numbered(operator.add_effects) for operator in task.operators]
        self._adds.append([self._goal])
        named = defaultdict(list)
        for number, each in enumerate(operators):
            named[each.name].append(number)
        self._namesakes = [named[each.name] for each in operators]
        self._need_counts = [len(facts) or 1 for facts in needs]
        self._needed_by: list[list[int]] = [[] for _ in range(self._goal + 1)]
        self._added_by: list[list[int]] = [[] for _ in range(self._goal + 1)]
        for operator, facts in enumerate(needs):
            for fact in facts or [self._start]:
                self._needed_by[fact].append(operator)
            for fact in self._adds[operator]:
                self._added_by[fact].append(operator)

    def __call__(self, node: SearchNode) -> float:
        """Return the number of disjoint cuts between the node's state and the goal."""
        true = [self._start, *self._numbered(node.state)]
        free = {len(self._adds) - 1}
        cuts = 0
        while True:
            distance, supporters = self._h_max(true, free)
            if distance in (0, inf):
                return cuts + distance
            for operator in self._cut(true, supporters, self._goal_zone(supporters, free)):
                free.update(self._namesakes[operator])
            cuts += 1

    def _numbered(self, facts: frozenset[str]) -> list[int]:
        return sorted(self._numbers[fact] for fact in facts)

    def _h_max(self, true: list[int], free: set[int]) -> tuple[float, list[int]]:
        """Return the goal's h-max, and each operator's supporter: its last need to be met."""
        needed_by, adds, unmet = self._needed_by, self._adds, self._need_counts.copy()
        supporters = [_UNREACHED] * len(adds)
        levels = [inf] * len(needed_by)
        level, facts = 0, true.copy()
        while facts:
            dearer: list[int] = []
            for fact in facts:  # which free operators lengthen meanwhile
                if levels[fact] > level:
                    levels[fact] = level
                    for operator in needed_by[fact]:
                        unmet[operator] -= 1
                        if not unmet[operator]:
                            supporters[operator] = fact
                            (facts if operator in free else dearer).extend(adds[operator])
            level, facts = level + 1, dearer
        return levels[self._goal], supporters

    def _goal_zone(self, supporters: list[int], free: set[int]) -> set[int]:
        zone, waiting = {self._goal}, [self._goal]
        while waiting:
            found = {supporters[each] for each in self._added_by[waiting.pop()] if each in free}
            waiting += found - zone
            zone |= found
        return zone

    def _cut(self, true: list[int], supporters: list[int], zone: set[int]) -> set[int]:
        """Return the operators into the zone whose supporter can be reached without entering it."""
        entering = {each for fact in zone for each in self._added_by[fact]}
        before, waiting = set(true), true.copy()
        while waiting:
            fact = waiting.pop()
            for operator in self._needed_by[fact]:
                if supporters[operator] == fact and operator not in entering:
                    for added in self._adds[operator]:
                        if added not in before:
                            before.add(added)
                            waiting.append(added)
        return {operator for operator in entering if supporters[operator] in before}
