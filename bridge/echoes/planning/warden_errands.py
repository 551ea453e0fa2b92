"""Finds the keys and barriers that the Warden can ignore without lengthening its shortest plan.

Each key that it might fetch, and each barrier that it might open, doubles the states of a search.
A shut barrier is ignored if opening it cannot beat a route that is open already, or if it only
closes off a dead end that holds nothing of use. A key is ignored if all its barriers are.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from math import inf

from echoes.planning.warden_grounding import Fact
from echoes.support.graphs import distances

Graph = Mapping[str, list[str]]


class Errands:
    """One world's map, kept in the shapes that the two tests need."""

    def __init__(self, static: Mapping[str, Collection[Fact]]) -> None:
        self._corridors: dict[str, list[str]] = defaultdict(list)
        for _, origin, end in static["corridor"]:
            self._corridors[origin].append(end)
        self._spans: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for _, barrier, origin, end in static["spans"]:
            self._spans[barrier].append((origin, end))
        self._fits, self._works = static["fits"], static["works"]
        self._all_open = self._graph(self._spans)
        self._least_steps = lru_cache(32)(lambda room: distances(self._all_open, room))
        self._beyond = lru_cache(32)(self._dead_end)

    def worthwhile(self, position: Collection[Fact], goal: str) -> list[Fact]:
        """Return the position without the `shut` and `lies` facts that no shortest plan needs."""
        start = next(fact[1] for fact in position if fact[0] == "at-warden")
        errands = self._errands(position, start)
        if errands:
            passable = self._graph(fact[1] for fact in position if fact[0] == "open")
            to_beat = distances(passable, start).get(goal, inf)
            errands = {
                barrier: places
                for barrier, places in errands.items()
                if self._least_turns(start, places, barrier, goal) < to_beat
            }
        barriers = self._on_the_way(errands, {start, goal})
        wanted = barriers | {key for _, key, barrier in self._fits if barrier in barriers}
        return [fact for fact in position if fact[0] not in ("shut", "lies") or fact[1] in wanted]

    def _errands(self, position: Collection[Fact], start: str) -> dict[str, set[str]]:
        """Map each shut barrier that can be opened to the rooms of its keys and levers."""
        shut = {fact[1] for fact in position if fact[0] == "shut"}
        keys = [(fact[1], fact[2]) for fact in position if fact[0] == "lies"]
        keys += [(fact[1], start) for fact in position if fact[0] == "holding"]
        openers = [(barrier, room) for _, _, barrier, room in self._works]
        openers += [
            (barrier, room) for _, k, barrier in self._fits for key, room in keys if key == k
        ]
        errands = defaultdict(set)
        for barrier, room in openers:
            if barrier in shut and barrier in self._spans:
                errands[barrier].add(room)
        return errands

    def _least_turns(self, start: str, places: set[str], barrier: str, goal: str) -> float:
        """Bound from below the turns of any plan that opens `barrier` and passes through it."""

        def steps(origin: str, end: str) -> float:
            return self._least_steps(origin).get(end, inf)

        open_and_pass = 2
        return min(
            steps(start, place) + steps(place, near) + open_and_pass + steps(far, goal)
            for place in places
            for near, far in self._spans[barrier]
        )

    def _on_the_way(self, errands: Mapping[str, set[str]], places: set[str]) -> set[str]:
        """Return the barriers that may stand between `places`, or before the keys to those."""
        found: set[str] = set()
        while more := {
            barrier for barrier in errands.keys() - found if self._may_divide(barrier, places)
        }:
            found |= more
            places = places.union(*(errands[barrier] for barrier in more))
        return found

    def _may_divide(self, barrier: str, places: set[str]) -> bool:
        beyond = self._beyond(barrier)
        return beyond is None or not (places <= beyond or places.isdisjoint(beyond))

    def _dead_end(self, barrier: str) -> set[str] | None:
        """Return one side of a barrier that alone joins two parts of the map, else None."""
        near, far = self._spans[barrier][0]
        if any({*span} != {near, far} for span in self._spans[barrier]):
            return None
        both_ways = defaultdict(list)
        for room, neighbours in self._graph(self._spans.keys() - {barrier}).items():
            for neighbour in neighbours:
                both_ways[room].append(neighbour)
                both_ways[neighbour].append(room)
        side = set(distances(both_ways, far))
        return None if near in side else side

    def _graph(self, open_barriers: Iterable[str]) -> Graph:
        graph = dict(self._corridors)
        for barrier in open_barriers:
            for origin, end in self._spans.get(barrier, ()):
                graph[origin] = [*graph.get(origin, ()), end]
        return graph
