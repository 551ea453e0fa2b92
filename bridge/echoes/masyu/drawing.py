"""A solution in characters: the drawn loop, and the wizard's moves."""

from collections.abc import Collection
from itertools import groupby

from echoes.masyu.board import (
    DIRECTIONS,
    FIRE,
    FLOOR,
    ICE,
    NEUTRAL,
    WIZARD,
    Board,
    Cast,
    Cell,
    Segment,
    direction,
    neighbours,
    segment,
    segments_of,
    steps_of,
)
from echoes.masyu.solver import Solution

# By the segments north, east, south and west of a cell, as four bits.
_JOINTS = {
    0b0000: "·",
    0b1010: "│",
    0b0101: "─",
    0b1100: "└",
    0b1001: "┘",
    0b0110: "┌",
    0b0011: "┐",
    0b1000: "╵",
    0b0100: "╶",
    0b0010: "╷",
    0b0001: "╴",
}
_COLOURS = {FIRE: "1;31", ICE: "1;36", NEUTRAL: "1", WIZARD: "1;33", "·": "2"}
_WIDEST_ROOMY_BOARD = 19


def draw(
    board: Board,
    solution: Solution | None = None,
    *,
    colour: bool = False,
    around: Collection[Cell] = (),
) -> str:
    """Draw a board with its loop, or just the part `around` some cells.

    A stone that a spell has changed is in lower case.
    """
    lines = segments_of(solution.loop) if solution else set()
    spells = solution.spells if solution else ()
    return draw_lines(board, lines, spells, colour=colour, around=around)


def draw_lines(
    board: Board,
    lines: set[Segment],
    spells: Collection[Cast],
    *,
    colour: bool = False,
    around: Collection[Cell] = (),
) -> str:
    """Draw as `draw` does any lines that never branch, be they a loop or not."""
    board, changed = board.after(spells), {cast.cell for cast in spells}
    rows = _span([row for row, _ in around], board.height)
    columns = _span([column for _, column in around], board.width)
    gap = 3 if len(columns) <= _WIDEST_ROOMY_BOARD else 1
    labelled = columns[:: 1 if gap == 3 else 5]
    pitch = (gap + 1) * labelled.step
    picture = ["     " + "".join(str(column).ljust(pitch) for column in labelled)]
    for row in rows:
        across, below = f"{row:3}  ", "     "
        for column in columns:
            letter = board.rows[row][column]
            north, east, south, west = _arms((row, column), lines)
            symbol = _JOINTS[8 * north + 4 * east + 2 * south + west] if letter == FLOOR else letter
            text = symbol.lower() if (row, column) in changed else symbol
            if colour and symbol in _COLOURS:
                text = f"\033[{_COLOURS[symbol]}m{text}\033[0m"
            across += text + ("─" if east else " ") * gap
            below += ("│" if south else " ") + " " * gap
        picture += [across, below] if gap == 3 else [across]
    return "\n".join(text.rstrip() for text in picture).rstrip()


def _span(wanted: list[int], length: int) -> range:
    """A stone's rule reaches two cells, so that much is shown around it."""
    first, last = min(wanted, default=0), max(wanted, default=length)
    return range(max(0, first - 2), min(length, last + 3))


def _arms(cell: Cell, lines: set[Segment]) -> list[bool]:
    return [segment(cell, other) in lines for other in neighbours(cell)]


def moves(solution: Solution) -> list[str]:
    """Return every step and spell in order, each a command of the chamber."""
    spells = dict(solution.spells)
    commands = []
    for cell, following in steps_of(solution.loop):
        if cell in spells:
            commands.append(spells[cell])
        commands.append(direction(cell, following))
    return commands


def route(solution: Solution) -> str:
    """Return the moves as one command, such as `e5 s2 freeze s w`."""
    words = []
    for move, run in groupby(moves(solution)):
        steps = len(list(run))
        words.append(move if move not in DIRECTIONS else move[0] + str(steps) * (steps > 1))
    return " ".join(words)
