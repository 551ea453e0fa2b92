"""Finds the operators that one who walks about a map can ignore, and still plan as short.

A *move* swaps one place for another and changes nothing else. A *gate* is a move with further
needs, and an *errand* is any other operator. Each errand that might be run doubles the states of a
search, so twenty levers beside a corridor would hide the way down it. An errand is needless if it
serves only gates that close off dead ends, or that cannot beat a way which is open already.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import inf
from typing import NamedTuple, Self

from echoes.planning.task import Strips
from echoes.support.graphs import distances

# Fewer needless facts do little harm, and a task that keeps them counts as it does in Pyperplan.
MIN_NEEDLESS_FACTS = 4


class _Move(NamedTuple):
    origin: str
    end: str
    needs: frozenset[str]  # besides the origin


class Map:
    """The moves and errands among a task's operators. A place is a fact, such as ``(at hall)``."""

    def __init__(self, moves: Sequence[_Move], errands: Sequence[Strips]) -> None:
        self._moves, self._errands = moves, errands
        self._gates = [move for move in moves if move.needs]
        self._places = {place for move in moves for place in (move.origin, move.end)}
        self._forwards = _graph((move.origin, move.end) for move in moves)
        self._backwards = _graph((move.end, move.origin) for move in moves)
        free = [(move.origin, move.end) for move in moves if not move.needs]
        both_ways = _graph([*free, *((end, origin) for origin, end in free)])
        self._zones: dict[str, str] = {}  # places that no gate divides share a zone
        for place in self._places:
            if place not in self._zones:
                self._zones |= dict.fromkeys(distances(both_ways, place), place)

    @classmethod
    def among(cls, operators: Sequence[Strips]) -> Self | None:
        """Return the map of the commonest kind of move, if nothing else changes those places."""
        swaps = [each for each in operators if _is_swap(each)]
        kinds = Counter(_predicate(each.adds[0]) for each in swaps)
        kind = max(sorted(kinds), key=kinds.__getitem__, default=None)
        moves = {each.name: each for each in swaps if _predicate(each.adds[0]) == kind}
        errands = [each for each in operators if each.name not in moves]
        if len({fact for each in errands for fact in each.adds}) < MIN_NEEDLESS_FACTS or any(
            _predicate(fact) == kind for each in errands for fact in each.adds + each.deletes
        ):
            return None
        steps = [
            _Move(each.deletes[0], each.adds[0], frozenset(each.needs) - {*each.deletes})
            for each in moves.values()
        ]
        return cls(steps, errands)

    def needless(self, start: set[str], goals: Sequence[str]) -> frozenset[str]:
        """Return the names of errands without which the shortest plan is no longer."""
        anchors = start & self._places  # where a plan may have to be
        if len(anchors) != 1:
            return frozenset()
        gates = self._promising_gates(next(iter(anchors)), start, goals)
        wanted, needless = set(goals), self._errands
        while True:
            anchors |= wanted & self._places
            for gate in self._between(anchors, gates):
                wanted |= gate.needs
            needed = [each for each in needless if not wanted.isdisjoint(each.adds)]
            if not needed and wanted & self._places <= anchors:
                break
            needless = [each for each in needless if wanted.isdisjoint(each.adds)]
            wanted.update(*(each.needs for each in needed))
        if len({fact for each in needless for fact in each.adds}) < MIN_NEEDLESS_FACTS:
            return frozenset()
        return frozenset(each.name for each in needless)

    def _promising_gates(self, here: str, start: set[str], goals: Sequence[str]) -> list[_Move]:
        """Return the gates that might be on a plan shorter than simply walking to the goal."""
        if len(goals) != 1 or goals[0] not in self._places:
            return self._gates
        open_ways = _graph((move.origin, move.end) for move in self._moves if move.needs <= start)
        walk = distances(open_ways, here).get(goals[0], inf)
        before, after = distances(self._forwards, here), distances(self._backwards, goals[0])

        def least_steps(gate: _Move) -> float:
            through = 1 if gate.needs <= start else 2
            return before.get(gate.origin, inf) + through + after.get(gate.end, inf)

        return [gate for gate in self._gates if least_steps(gate) < walk]

    def _between(self, anchors: set[str], gates: list[_Move]) -> list[_Move]:
        """Drop the gates of zones that have one doorway and no anchor, until there are none."""
        zones, anchored = self._zones, {self._zones[place] for place in anchors}
        while True:
            doorways = defaultdict(set)
            for origin, end, _ in gates:
                if zones[origin] != zones[end]:
                    doorways[zones[origin]].add((origin, end))
                    doorways[zones[end]].add((end, origin))
            dead = {zone for zone, ways in doorways.items() if len(ways) == 1} - anchored
            if not dead:
                return gates
            gates = [each for each in gates if not {zones[each.origin], zones[each.end]} & dead]


def _is_swap(operator: Strips) -> bool:
    return (
        len(operator.adds) == len(operator.deletes) == 1
        and operator.deletes[0] in operator.needs
        and _predicate(operator.adds[0]) == _predicate(operator.deletes[0])
    )


def _predicate(fact: str) -> str:
    return fact.partition(" ")[0]


def _graph(edges: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    graph = defaultdict(list)
    for origin, end in edges:
        graph[origin].append(end)
    return graph
