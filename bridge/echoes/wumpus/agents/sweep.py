"""Expectimax for caves with no way out and a known number of pits, as under bth.

The gold must be found, so the only question is the order in which to search the cells. There are
few enough layouts of pits to list them all. Sets of cells and sets of layouts are integers with
one bit a member.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations
from math import comb
from typing import NamedTuple

from echoes.wumpus.cave import START, Cell, Size, board, neighbours
from echoes.wumpus.reasoning.evidence import Cells, Evidence
from echoes.wumpus.scores import DEATH, FALL, GOLD, SHOT

STEP = 3  # actions to a new cell, on average
MOST_LAYOUTS = 500
HORIZON = 5  # cells
WIDTH = 3  # cells tried in a position below the first


class Position(NamedTuple):
    """What is known while the gold is still hidden."""

    seen: int
    fallen: int  # the seen cells that are pits
    ground: int  # the seen cells that can be walked to without another fall
    layouts: int
    lairs: int  # where a Wumpus that matters may be
    armed: bool


def can_sweep(evidence: Evidence) -> bool:
    """Tell whether the cave is small enough for this search."""
    count, cells = evidence.briefing.pit_count, len(board(evidence.size))
    return count is not None and cells <= 16 and comb(cells - 1, count) <= MOST_LAYOUTS


def prospects(evidence: Evidence, here: Cell) -> dict[Cell, float]:
    """Return the expected points from entering each frontier cell next, the walk there aside."""
    search = _search(evidence.size, evidence.briefing.pit_count)
    position = search.position(evidence, here)
    return {
        cell: search.enter(position, search.cells.index(cell), HORIZON)
        for cell in evidence.frontier
    }


def _members(bits: int) -> Iterator[int]:
    while bits:
        yield (bits & -bits).bit_length() - 1
        bits &= bits - 1


class _Search:
    def __init__(self, size: Size, pit_count: int) -> None:
        self.cells = sorted(board(size))
        self._near = [self._bits(neighbours(cell, size)) for cell in self.cells]
        layouts = map(frozenset, combinations(sorted(board(size) - {START}), pit_count))
        numbered = list(enumerate(map(self._bits, layouts)))
        self._every_layout = (1 << len(numbered)) - 1
        self._pit, self._breeze = (
            [sum(1 << n for n, pits in numbered if pits & cells) for cells in places]
            for places in ([1 << cell for cell in range(len(self.cells))], self._near)
        )
        self._value = lru_cache(maxsize=1_000_000)(self._best_value)
        self._ground = cache(self._flood)
        self._doors = cache(self._tolls)
        self._risks = lru_cache(maxsize=200_000)(self._pit_chances)

    def _bits(self, cells: Cells) -> int:
        return sum(1 << self.cells.index(cell) for cell in cells)

    def position(self, evidence: Evidence, here: Cell) -> Position:
        layouts = self._every_layout
        for cell in evidence.visited:
            pit, breeze = self._pit[self.cells.index(cell)], self._breeze[self.cells.index(cell)]
            layouts &= pit if cell in evidence.pits else ~pit
            layouts &= breeze if cell in evidence.breezy else ~breeze
        seen, fallen = self._bits(evidence.visited), self._bits(evidence.pits)
        ground = self._ground(seen & ~fallen, 1 << self.cells.index(here))
        return Position(
            seen, fallen, ground, layouts, self._bits(evidence.suspects), evidence.arrow
        )

    def _around(self, cells: int) -> int:
        for cell in _members(cells):
            cells |= self._near[cell]
        return cells

    def _flood(self, floor: int, cells: int) -> int:
        while (more := cells | self._around(cells) & floor) != cells:
            cells = more
        return cells

    def _tolls(self, seen: int, fallen: int, ground: int) -> dict[int, int]:
        """Return each frontier cell, and the number of known pits on the way to it."""
        tolls: dict[int, int] = {}
        for toll in range(fallen.bit_count() + 1):
            for cell in _members(self._around(ground) & ~seen):
                tolls.setdefault(cell, toll)
            ground = self._ground(seen & ~fallen, self._around(ground) & seen)
        return tolls

    def _pit_chances(self, seen: int, layouts: int) -> dict[int, float]:
        total = layouts.bit_count()
        unseen = (cell for cell in range(len(self.cells)) if not seen >> cell & 1)
        return {cell: (layouts & self._pit[cell]).bit_count() / total for cell in unseen}

    def _best_value(self, position: Position, horizon: int) -> float:
        seen, fallen, ground, layouts, lairs, armed = position
        risks = self._risks(seen, layouts)
        if not horizon:
            return self._estimate(position)
        doors = self._doors(seen, fallen, ground)
        peril = 0.01 if armed else 2 / max(1, lairs.bit_count())
        ranked = sorted(
            (risks[cell] + toll + peril * (lairs >> cell & 1), cell) for cell, toll in doors.items()
        )
        if ranked[0][0] == 0 and not ground & fallen:  # a free look never hurts
            return self.enter(position, ranked[0][1], horizon)
        return max(
            self.enter(position, cell, horizon) - FALL * doors[cell] for _, cell in ranked[:WIDTH]
        )

    def _estimate(self, position: Position) -> float:
        """Suppose the cells are entered from the least to the most risky, with no more learning."""
        risks = self._risks(position.seen, position.layouts)
        falls = sum(rank * risk for rank, risk in enumerate(sorted(risks.values())[::-1], 1))
        doom = (
            0 if position.armed or not position.lairs else DEATH + GOLD + FALL * sum(risks.values())
        )
        return GOLD - (FALL * falls + doom) / len(risks) - STEP * len(risks) / 2

    def enter(self, position: Position, cell: int, horizon: int) -> float:
        """Return the expected points from entering a cell, after a shot at it if that may help."""
        seen, fallen, _, layouts, lairs, armed = position
        bit, hidden = 1 << cell, len(self.cells) - seen.bit_count()
        value = -STEP - FALL * self._risks(seen, layouts)[cell]
        met = 1 / lairs.bit_count() if lairs & bit else 0.0
        airs = self._airs(lairs & ~bit, cell, 1 - met, armed and not met)
        if met and armed:
            value -= SHOT
            airs.append((met, 0, False))
        else:
            value -= DEATH * met
        value += GOLD * sum(chance for chance, _, _ in airs) / hidden
        if hidden == 1:
            return value
        seen |= bit
        scale = (1 - 1 / hidden) / layouts.bit_count()
        pit, breeze = layouts & self._pit[cell], self._breeze[cell]
        for some, holes in ((pit, fallen | bit), (layouts ^ pit, fallen)):
            ground = self._ground(seen & ~holes, bit)
            for fitting in filter(None, (some & breeze, some & ~breeze)):
                for chance, left, arrow in airs:
                    after = Position(seen, holes, ground, fitting, left, arrow)
                    value += scale * fitting.bit_count() * chance * self._value(after, horizon - 1)
        return value

    def _airs(
        self, lairs: int, cell: int, chance: float, armed: bool
    ) -> list[tuple[float, int, bool]]:
        """Split the suspects by the stench in a cell. One that is found and can be shot is gone."""
        if not lairs:
            return [(chance, 0, False)] if chance else []
        airs = []
        for left in filter(None, (lairs & self._near[cell], lairs & ~self._near[cell])):
            odds = chance * left.bit_count() / lairs.bit_count()
            airs.append(
                (odds, 0, False) if armed and left.bit_count() == 1 else (odds, left, armed)
            )
        return airs


_search = cache(_Search)
