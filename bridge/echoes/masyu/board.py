"""The vocabulary of Masyu: cells, segments, loops, stones, spells and boards."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from echoes.support.facts import facts, number

Cell = tuple[int, int]  # (row, column), from 0 at the top left
Segment = tuple[Cell, Cell]  # two neighbours, the smaller first
Square = Cell  # the space between four cells, named by the one at its top left
Loop = tuple[Cell, ...]  # in walking order, no cell twice

FIRE, ICE, NEUTRAL, WIZARD, WALL, FLOOR = "FINW#."
STONE_NAMES = {FIRE: "fire", ICE: "ice", NEUTRAL: "neutral"}
DIRECTIONS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}
LONGEST_SIDE = number("chambers/masyu/board.pl", "longest_side")

_SPELLS = facts("chambers/masyu/rules.pl", "spell")
_LETTERS = {name: letter for letter, name in STONE_NAMES.items()}
SPELL_FOR: dict[str, str] = {_LETTERS[stone]: spell for spell, stone, _ in _SPELLS}
STONE_AFTER = {spell: stone for stone, spell in SPELL_FOR.items()}
MANA: dict[str, int] = {spell: mana for spell, _, mana in _SPELLS}


class Cast(NamedTuple):
    """A spell, `fireball` or `freeze`, on the stone in a cell."""

    cell: Cell
    spell: str


@dataclass(frozen=True)
class Board:
    """A puzzle, as rows of `F I N W # .`. `parse_board` makes one from any format."""

    rows: tuple[str, ...]
    full: bool = False  # the loop must visit every cell that is no wall
    # A player's work saved with the puzzle: True for a line, False for a cross.
    pencil: Mapping[Segment, bool] = field(default_factory=dict, hash=False)

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @cached_property
    def cells(self) -> dict[Cell, str]:
        """The letter of every cell that is no wall, row by row."""
        return {
            (row, column): letter
            for row, letters in enumerate(self.rows)
            for column, letter in enumerate(letters)
            if letter != WALL
        }

    @cached_property
    def stones(self) -> dict[Cell, str]:
        return {cell: letter for cell, letter in self.cells.items() if letter in STONE_NAMES}

    @cached_property
    def wizard(self) -> Cell | None:
        return next((cell for cell, letter in self.cells.items() if letter == WIZARD), None)

    @property
    def start(self) -> Cell:
        """Where a walk begins: at the wizard, or else on the first stone or the first floor."""
        return self.wizard or next(iter(self.stones or self.cells))

    @property
    def neutral_stones(self) -> list[Cell]:
        return [cell for cell, stone in self.stones.items() if stone == NEUTRAL]

    def with_letters(self, letters: Mapping[Cell, str]) -> "Board":
        """Return this board with other letters in some cells."""
        rows = [list(row) for row in self.rows]
        for (row, column), letter in letters.items():
            rows[row][column] = letter
        return replace(self, rows=tuple(map("".join, rows)))

    def after(self, casts: Iterable[Cast]) -> "Board":
        """Return this board as the spells leave it."""
        return self.with_letters({cell: STONE_AFTER[spell] for cell, spell in casts})

    def spec(self, mana: int = 0) -> dict[str, object]:
        """Return the chamber's description of this board, with a budget for spells."""
        return {"rows": list(self.rows), "mana": mana, "full": self.full}


def segment(cell: Cell, other: Cell) -> Segment:
    return (cell, other) if cell < other else (other, cell)


def steps_of(loop: Loop) -> Iterator[tuple[Cell, Cell]]:
    """Yield each step of a loop, the one back to its start last."""
    return zip(loop, loop[1:] + loop[:1], strict=True)


def segments_of(loop: Loop) -> set[Segment]:
    return {segment(cell, following) for cell, following in steps_of(loop)}


def turns_of(loop: Loop) -> set[Cell]:
    """Return the cells in which a loop turns."""
    triples = zip(loop[-1:] + loop[:-1], loop, loop[1:] + loop[:1], strict=True)
    return {cell for back, cell, on in triples if back[0] != on[0] and back[1] != on[1]}


def starting_at(start: Cell, loop: Loop) -> Loop:
    index = loop.index(start)
    return loop[index:] + loop[:index]


def neighbours(cell: Cell) -> list[Cell]:
    """Return the four cells around one, on the board or off it."""
    row, column = cell
    return [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)]


def corners(square: Square) -> list[Cell]:
    row, column = square
    return [(row, column), (row, column + 1), (row + 1, column + 1), (row + 1, column)]


def sides(square: Square) -> list[Segment]:
    """Return the north, east, south and west sides of a square."""
    north_west, north_east, south_east, south_west = corners(square)
    return [
        (north_west, north_east),
        (north_east, south_east),
        (south_west, south_east),
        (north_west, south_west),
    ]


def direction(cell: Cell, neighbour: Cell) -> str:
    return list(DIRECTIONS)[neighbours(cell).index(neighbour)]


def place(cell: Cell) -> str:
    return f"({cell[0]},{cell[1]})"
