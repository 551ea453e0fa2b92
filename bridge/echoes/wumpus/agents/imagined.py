"""Thousands of caves that fit the evidence, explored all at once.

A set of caves is an integer with one bit a cave. So "the caves with a breeze here" is one number,
and one `&` takes a step in all of them. The random bits are fixed, which keeps the agent
deterministic and lets every option be tried on the same caves.
"""

from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache, reduce
from itertools import accumulate
from operator import and_, or_
from random import Random

from echoes.wumpus.cave import Cell, Size, board, neighbours
from echoes.wumpus.reasoning.counting import FIRST, Tally
from echoes.wumpus.reasoning.evidence import Evidence, Layer
from echoes.wumpus.reasoning.odds import Odds

CAVES = 8192
EVERY = (1 << CAVES) - 1
DIGITS = 10  # the binary digits of a chance that count

Caves = int
ByCell = defaultdict[Cell, Caves]


def share(caves: Caves) -> float:
    """Return the chance of being in one of `caves`."""
    return caves.bit_count() / CAVES


class Imagined:
    """For each cell, the caves in which it is floor, or holds a pit, the Wumpus or the gold."""

    def __init__(self, odds: Odds) -> None:
        self.evidence = evidence = odds.evidence
        self.floor, self.pit, self.lair, self.gold = (ByCell(int) for _ in range(4))
        self.blocks: dict[Size, Caves] = {}
        total = sum(odds.sizes.values())
        edges = [round(CAVES * upto / total) for upto in accumulate(odds.sizes.values(), initial=0)]
        alike: defaultdict[int, list[Size]] = defaultdict(list)
        for size, first, last in zip(odds.sizes, edges, edges[1:], strict=False):
            block = self.blocks[size] = _span(first, last)
            alike[id(odds.pit_tallies[size])].append(size)
            # Runs for the Wumpus and stripes for the gold spread both evenly and independently.
            lairs = sorted(evidence.suspects & board(size))
            cuts = [first + (last - first) * n // len(lairs) for n, _ in enumerate(lairs)]
            for cell, low, high in zip(lairs, cuts, [*cuts[1:], last], strict=False):
                self.lair[cell] |= _span(low, high)
            hoards = sorted(odds.hiding_places & board(size))
            for offset, cell in enumerate(hoards):
                self.gold[cell] |= _stripes(len(hoards), offset) & block
                self.floor[cell] |= block
        for sizes in alike.values():
            self._dig(odds.pit_tallies[sizes[0]], sum(self.blocks[size] for size in sizes))

    def _dig(self, pits: Tally, caves: Caves) -> None:
        for cell, floor in self.floor.items():
            if cell not in pits.forks:
                chance = pits.chances.get(cell, pits.elsewhere)
                self.pit[cell] |= caves & floor & _coin(cell, chance)
        states = {FIRST: caves}
        for cell, forks in pits.forks.items():
            after: defaultdict[tuple[int, int], Caves] = defaultdict(int)
            for state, here in states.items():
                filled = here & _coin(cell, forks[state].chance)
                self.pit[cell] |= filled
                for part, onward in zip((filled, here ^ filled), forks[state][:2], strict=True):
                    if part and onward:
                        after[onward] |= part
            states = after

    def beside(self, things: ByCell, cell: Cell) -> Caves:
        """Return the caves in which a neighbour of the cell holds one of `things`."""
        return reduce(or_, (things[other] for other in neighbours(cell, self.evidence.size)))


class Venture:
    """In every cave: step into `gamble`, if given, then visit all that can be proved safe."""

    def __init__(self, caves: Imagined, gamble: Cell | None) -> None:
        self._caves, self._evidence = caves, caves.evidence
        self.died = caves.pit[gamble] | caves.lair[gamble] if gamble else 0
        self._alive = EVERY ^ self.died
        self._reached = ByCell(int)
        self._calm: dict[Cell, Caves] = {}  # no breeze there
        self._cleared = dict.fromkeys(sorted(self._evidence.suspects), 0)  # of the Wumpus
        pit_free = self._evidence.clues(Layer.PIT).ruled_out(self._evidence.size)
        dry = [cell for cell in self._evidence.frontier if cell in pit_free or cell == gamble]
        self._dry = ByCell(int, dict.fromkeys(dry, self._alive))  # known to have no pit
        if gamble in self._cleared:
            self._cleared[gamble] = self._alive
        self._spread()
        self.found = reduce(or_, (at & caves.gold[cell] for cell, at in self._reached.items()), 0)

    def cells_visited(self) -> float:
        """Return the mean number of new cells, of which finding the gold spares about half."""
        return sum(share(at) - share(at & self.found) / 2 for at in self._reached.values())

    def _spread(self) -> None:
        caves, evidence = self._caves, self._evidence
        todo = deque(self._dry)
        while todo:
            cell = todo.popleft()
            entered = self._dry[cell] & caves.floor[cell] & self._passable(cell)
            if entered == self._reached[cell]:
                continue
            self._reached[cell] = entered
            if cell not in self._calm:
                self._calm[cell] = EVERY ^ caves.beside(caves.pit, cell)
            calm = entered & self._calm[cell]
            changed = self._sniff(cell, entered)
            for other in sorted(neighbours(cell, evidence.size) - evidence.visited) if calm else ():
                self._dry[other] |= calm
                changed.append(other)
            todo.extend(other for other in changed if other not in todo)

    def _sniff(self, cell: Cell, entered: Caves) -> list[Cell]:
        """Clear each suspect wherever the air is not as it would make it."""
        if not self._cleared:
            return []
        smelly = entered & self._caves.beside(self._caves.lair, cell)
        for suspect in self._cleared:
            if suspect != cell:
                next_door = suspect in neighbours(cell, self._evidence.size)
                self._cleared[suspect] |= entered ^ smelly if next_door else smelly
        return [suspect for suspect in self._cleared if suspect in self._dry]

    def _passable(self, cell: Cell) -> Caves:
        """A suspect can be entered once it is cleared, or is the last one and can be shot."""
        if cell not in self._cleared:
            return EVERY
        others = (cleared for other, cleared in self._cleared.items() if other != cell)
        return self._cleared[cell] | (reduce(and_, others, EVERY) if self._evidence.arrow else 0)

    def dead_ends(self, least: float) -> Iterator[tuple[float, Evidence]]:
        """Yield each position, if at least so likely, where the venture ends with no gold."""
        caves = self._caves
        groups = [self._alive ^ self.found]
        for cell, dry in self._dry.items():
            at = self._reached[cell]
            marks = [at, at & self._calm.get(cell, 0), dry ^ (dry & caves.floor[cell])]
            if self._cleared:
                marks += [at & caves.beside(caves.lair, cell), at & caves.lair[cell]]
            for mark in filter(None, marks):
                groups = [part for group in groups for part in _split(group, mark, least)]
        for group in filter(None, groups):
            yield share(group), self._evidence_in(group & -group)

    def _evidence_in(self, cave: Caves) -> Evidence:
        caves, before = self._caves, self._evidence
        new = {cell for cell, at in self._reached.items() if at & cave}
        smelly = {cell for cell in new if caves.beside(caves.lair, cell) & cave}
        if slain := frozenset(cell for cell in new if caves.lair[cell] & cave):
            before, smelly = before.after_hit(slain), set()
        after = replace(
            before,
            visited=before.visited | new,
            breezy=before.breezy | {cell for cell in new if not self._calm[cell] & cave},
            smelly=before.smelly | smelly,
        )
        width, height = next(size for size, block in caves.blocks.items() if block & cave)
        tried = [cell for cell, dry in self._dry.items() if dry & cave]
        return after.walled(
            width if any(x > width for x, _ in tried) else None,
            height if any(y > height for _, y in tried) else None,
        )


def _split(group: Caves, mark: Caves, least: float) -> list[Caves]:
    marked = group & mark
    if marked in (0, group):
        return [group]
    return [part for part in (marked, group ^ marked) if share(part) >= least]


def _span(first: int, last: int) -> Caves:
    return (1 << last) - (1 << first)


@lru_cache(maxsize=4096)
def _stripes(period: int, offset: int) -> Caves:
    if offset:
        return _stripes(period, 0) << offset
    return sum(1 << bit for bit in range(0, CAVES, period))


@lru_cache(maxsize=8192)
def _coin(cell: Cell, chance: float) -> Caves:
    """Return the caves whose fixed random number for this cell is below `chance`."""
    level = round(chance * 2**DIGITS)
    below = 0
    for digit, bits in enumerate(_random_digits(cell)):
        below = below | bits if level >> digit & 1 else below & bits
    return EVERY if level == 2**DIGITS else below


@cache
def _random_digits(cell: Cell) -> list[Caves]:
    random = Random(str(cell))
    return [random.getrandbits(CAVES) for _ in range(DIGITS)]
