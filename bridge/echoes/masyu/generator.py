"""Makes seeded puzzles with exactly one solution.

Grow a winding loop, lay every stone that it allows, reshape it until no other loop fits, and
then take away each stone that the proof of uniqueness can spare. Effort is counted in solver
calls, never in seconds, so a seed gives the same puzzle on a fast machine and on a slow one.
"""

import math
from collections.abc import Iterable
from contextlib import suppress
from enum import StrEnum
from random import Random

from echoes.masyu.board import (
    FIRE,
    FLOOR,
    ICE,
    NEUTRAL,
    WIZARD,
    Board,
    Cell,
    Loop,
    Segment,
    Square,
    corners,
    segments_of,
    sides,
    turns_of,
)
from echoes.masyu.encoding import Encoding
from echoes.masyu.search import LoopSearch, TooHard, shrink
from echoes.masyu.solver import solve
from echoes.support.errors import InputError

SHORTEST_SIDE, LONGEST_SIDE = 5, 50
CALLS_FOR_A_STONE = 12
NEUTRAL_SHARE = 0.2
STONES_FOR_A_FLIP = 25
CLUE_SPACING = 3

_AROUND = [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)]


class Difficulty(StrEnum):
    """How many stones are left on the board that uniqueness could spare."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


_SPARE_SHARE: dict[str, float] = {Difficulty.EASY: 0.5, Difficulty.MEDIUM: 0.2, Difficulty.HARD: 0}


def generate(
    height: int, width: int, seed: int, *, spells: bool = False, difficulty: str = "hard"
) -> Board:
    """Return a board with one solution; with `spells`, a wizard and one loop of least mana."""
    if not SHORTEST_SIDE <= min(height, width) <= max(height, width) <= LONGEST_SIDE:
        raise InputError(
            f"a generated board has sides from {SHORTEST_SIDE} to {LONGEST_SIDE}, "
            f"not {height}x{width}"
        )
    if difficulty not in _SPARE_SHARE:
        raise InputError(f"no difficulty is '{difficulty}'. Choose from: {', '.join(Difficulty)}")
    random = Random(seed)
    empty = Board((FLOOR * width,) * height)
    while True:
        loop = _unique_loop(empty, random)
        board = _thinned(empty, loop, _SPARE_SHARE[difficulty], random)
        if not spells:
            return board
        if enchanted := _enchanted(board, loop, random):
            return enchanted


def _stones_for(loop: Loop) -> dict[Cell, str]:
    """Return every stone that a loop satisfies."""
    turns = turns_of(loop)
    stones = {}
    for index, cell in enumerate(loop):
        turn_beside = loop[index - 1] in turns or loop[(index + 1) % len(loop)] in turns
        if (cell in turns) != turn_beside:
            stones[cell] = ICE if turn_beside else FIRE
    return stones


class _Region:
    """A set of squares in one piece and with no hole, so that its outline is one loop."""

    def __init__(self, board: Board, random: Random) -> None:
        self.random = random
        self.encoding = Encoding(board)
        self.squares = [(r, c) for r in range(board.height - 1) for c in range(board.width - 1)]
        self.inside = {random.choice(self.squares)}
        self.lines: set[Segment] = set(sides(*self.inside))

    def outline(self) -> Loop:
        return self.encoding.loops(self.encoding.literals(self.lines))[0]

    def stir(self, squares: list[Square], tries: int, taste: float = 5.0) -> None:
        """Flip random squares, mostly those that make the outline longer and straighter."""
        for square in self.random.choices(squares, k=tries):
            if self._may_flip(square):
                before = self._charm(square)
                self._flip(square)
                if self.random.random() > taste ** (self._charm(square) - before):
                    self._flip(square)

    def _may_flip(self, square: Square) -> bool:
        ring = [(square[0] + down, square[1] + right) in self.inside for down, right in _AROUND]
        changes = sum(ring[index - 1] != ring[index] for index in range(len(ring)))
        return changes == 2 and 0 < sum(ring[1::2]) < 4

    def _flip(self, square: Square) -> None:
        self.inside ^= {square}
        self.lines.symmetric_difference_update(sides(square))

    def _charm(self, square: Square) -> float:
        """Score the corners of a square. A mere staircase of turns would hold no stone."""
        score = 0.0
        for row, column in corners(square):
            around = [(row - down, column - left) for down in (0, 1) for left in (0, 1)]
            score += (0.0, 0.7, 1.3, 0.7, 0.0)[sum(other in self.inside for other in around)]
        return score

    def near(self, cells: Iterable[Cell], distance: int) -> list[Square]:
        reach = range(-distance, distance)
        close = {
            (row + down, column + on) for row, column in cells for down in reach for on in reach
        }
        return [square for square in self.squares if square in close]


def _unique_loop(empty: Board, random: Random) -> Loop:
    region = _Region(empty, random)
    region.stir(region.squares, len(region.squares) * 3 * (empty.height + empty.width))
    rounds = 0
    while True:
        loop = region.outline()
        search = LoopSearch(empty.with_letters(_stones_for(loop)))
        search.forbid(loop)
        rival = search.find()
        if rival is None:
            return loop
        # Melt the outline where the two differ, ever more widely, and let it set again.
        differences = segments_of(loop) ^ segments_of(rival)
        doubtful = region.near((cell for cell, _ in differences), 2 + rounds // 15)
        rounds += 1
        region.stir(doubtful, 2 * len(doubtful), taste=1.0)
        region.stir(doubtful, 10 * len(doubtful))


def _thinned(empty: Board, loop: Loop, spare_share: float, random: Random) -> Board:
    stones = _stones_for(loop)
    search = LoopSearch(empty.with_letters(stones), switches=True)
    search.forbid(loop)

    def refute(switches: list[int]) -> list[int] | None:
        with suppress(TooHard):
            if search.find(switches, CALLS_FOR_A_STONE) is None:
                return switches  # the core would drop many at once, and leave bare patches
        return None

    # Fire is the rarer stone, so ice is offered up first more often than not.
    order = sorted(stones, key=lambda cell: random.random() + 0.3 * (stones[cell] == FIRE))
    needed = set(shrink([search.switch[cell] for cell in order], refute))
    return empty.with_letters(
        {
            cell: stone
            for cell, stone in stones.items()
            if search.switch[cell] in needed or random.random() < spare_share
        }
    )


def _enchanted(plain: Board, loop: Loop, random: Random) -> Board | None:
    """Disguise some stones, then give back clues until the loop alone is the cheapest."""
    true_stones = _stones_for(loop)
    start = next((cell for cell in loop if cell not in plain.stones), None)
    if start is None:
        return None
    cells = random.sample(list(plain.stones), len(plain.stones))
    neutral = max(2, round(len(cells) * NEUTRAL_SHARE))
    flipped = cells[neutral : neutral + min(3, len(cells) // STONES_FOR_A_FLIP)]
    board = plain.with_letters(
        dict.fromkeys(cells[:neutral], NEUTRAL)
        | {cell: ICE if plain.stones[cell] == FIRE else FIRE for cell in flipped}
        | {start: WIZARD}
    )
    lines = segments_of(loop)
    while board.neutral_stones:
        result = solve(board, spells=True, unique=True)
        found = [solution.loop for solution in (result.solution, result.second) if solution]
        rivals = [rival for rival in found if segments_of(rival) != lines]
        if not rivals:
            return board
        rival_stones = _stones_for(rivals[0])
        clues = [
            cell
            for cell, stone in true_stones.items()
            if rival_stones.get(cell) != stone and board.cells[cell] not in (stone, WIZARD)
        ]
        if not clues:
            return None
        clues = [cell for cell in clues if cell not in board.stones] or clues
        board = board.with_letters({cell: true_stones[cell] for cell in _scattered(clues, random)})
    return None


def _scattered(cells: list[Cell], random: Random) -> list[Cell]:
    """Choose cells that lie apart, so that one round mends many places and overdoes none."""
    chosen: list[Cell] = []
    for cell in random.sample(cells, len(cells)):
        if all(math.dist(cell, other) > CLUE_SPACING for other in chosen):
            chosen.append(cell)
    return chosen
