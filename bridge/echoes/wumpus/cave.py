"""The vocabulary: cells, directions, rule sets and caves."""

from collections import deque
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache

from echoes.support.facts import facts, number

Cell = tuple[int, int]  # (x, y), from (1, 1) at the bottom left
Size = tuple[int, int]  # (width, height)

_CAVE = "chambers/wumpus/cave.pl"

START: Cell = (1, 1)
LONGEST_SIDE = number(_CAVE, "longest_side")
((_LEAST, _MOST),) = facts(_CAVE, "uci_sides")
UCI_SIDES = range(_LEAST, _MOST + 1)
PIT_CHANCE = Fraction(1, 5)
STRIDES: dict[str, Cell] = {facing: (east, north) for facing, east, north in facts(_CAVE, "stride")}

_WORTH_REMEMBERING = 64  # cells
_recent: deque[tuple[frozenset[Cell], Size, frozenset[Cell]]] = deque(maxlen=6)


class Rules(StrEnum):
    """The rule sets. What each one means is written in prolog/chambers/wumpus/rules.pl."""

    SIMPLE = "simple"
    AIMA = "aima"
    UCI = "uci"
    BTH = "bth"


@dataclass(frozen=True)
class Cave:
    """What lies where. Agents never see one."""

    size: Size
    pits: frozenset[Cell]
    wumpuses: frozenset[Cell]
    golds: frozenset[Cell]

    def letters(self, cell: Cell) -> str:
        """Return what a cell holds, as letters from P, W and G."""
        layers = {"P": self.pits, "W": self.wumpuses, "G": self.golds}
        return "".join(letter for letter, cells in layers.items() if cell in cells)

    def rows(self) -> list[str]:
        """Return the cave in the grid format, top row first."""
        return [
            " ".join(self.letters(cell) or ("A" if cell == START else "-") for cell in row)
            for row in grid(self.size)
        ]

    def spec(self, rules: Rules) -> dict[str, object]:
        """Return the Spec that starts the Prolog chamber in this cave."""
        return {"rules": rules.value, "rows": self.rows()}


def size_weight(size: Size) -> int:
    """Return how often, relatively, the UC Irvine tournament draws a size: 4×4 one time in four."""
    return 5 if size == (4, 4) else 1


@cache
def grid(size: Size) -> tuple[tuple[Cell, ...], ...]:
    """Return a board's cells as rows, top first."""
    width, height = size
    return tuple(tuple((x, y) for x in range(1, width + 1)) for y in range(height, 0, -1))


@cache
def board(size: Size) -> frozenset[Cell]:
    """Return a board's cells."""
    return frozenset(cell for row in grid(size) for cell in row)


def ahead(cell: Cell, facing: str) -> Cell:
    """Return the cell one step away, be it floor or rock."""
    east, north = STRIDES[facing]
    return cell[0] + east, cell[1] + north


@cache
def neighbours(cell: Cell, size: Size) -> frozenset[Cell]:
    """Return the cells of a board that share a side with `cell`."""
    return frozenset(ahead(cell, facing) for facing in STRIDES) & board(size)


def surroundings(cells: frozenset[Cell], size: Size) -> frozenset[Cell]:
    """Return every neighbour of any of `cells`."""
    if len(cells) < _WORTH_REMEMBERING:
        return frozenset().union(*(neighbours(cell, size) for cell in cells))
    # Explored ground grows a cell at a time, so build on the answer for a recent part of it.
    largest_first = sorted(_recent, key=lambda answer: -len(answer[0]))
    parts = ((old, around) for old, on, around in largest_first if on == size and old <= cells)
    old, around = next(parts, (frozenset(), frozenset()))
    around = around.union(*(neighbours(cell, size) for cell in cells - old))
    _recent.append((cells, size, around))
    return around


def line_of_fire(cell: Cell, facing: str, size: Size) -> frozenset[Cell]:
    """Return the cells between `cell` and the wall that it faces."""
    line = []
    while (cell := ahead(cell, facing)) in board(size):
        line.append(cell)
    return frozenset(line)


def name(cell: Cell) -> str:
    """Return a cell as prose shows it."""
    return f"({cell[0]}, {cell[1]})"
