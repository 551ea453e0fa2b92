"""A student's wizard: a class that is shown a board, and whose moves Prolog referees."""

import re
import reprlib
from dataclasses import dataclass, field
from itertools import islice

from echoes.link.embedded import embedded
from echoes.masyu.board import DIRECTIONS, MANA, Board, Cast, Loop, Segment, place
from echoes.masyu.solver import Solution
from echoes.support import plugins
from echoes.support.pool import Limits

MOVES = (*DIRECTIONS, *MANA)
_MOVES_A_CELL = 4  # a circle takes at most two: a step and a spell
_FAULTS_TOLD = 3
_ADVICE = re.compile(r', so nothing changes| You stay put\.| Try "check".*')  # for a person at play


@dataclass(frozen=True)
class Walk:
    """What the referee made of some moves: a `circle`, or else the `flaw` that it found."""

    moves: list[str] = field(default_factory=list)
    lines: list[Segment] = field(default_factory=list)
    casts: list[Cast] = field(default_factory=list)
    circle: Solution | None = None
    flaw: str | None = None


@dataclass
class WizardJob:
    """One board for the class that `mine.py:Class` names."""

    spec: str
    board: Board
    limits: Limits

    def perform(self) -> Walk:
        """Ask the wizard, and then the referee."""
        return referee(self.board, wizard_moves(self.spec, self.board))

    def so_far(self) -> Walk:
        """A wizard that is stopped has not moved."""
        return Walk()


def wizard_moves(spec: str, board: Board) -> list[str]:
    """Return the moves of a new wizard on a copy of the board, or raise `PluginFault`."""
    path, name = plugins.split_spec(spec)
    plugins.seed_chance("")  # the file may draw as it loads
    wizard = plugins.load_class(spec)
    if not callable(method := getattr(wizard, "solve", None)):
        raise plugins.PluginFault(f"{name} needs a method solve(self, board)", path)
    code = getattr(method, "__code__", None)
    line = code.co_firstlineno if code and code.co_filename == str(path) else None
    most = _MOVES_A_CELL * len(board.cells)
    plugins.seed_chance(str(board.rows))
    with plugins.blaming(path):
        answer = wizard().solve(Board(board.rows, board.full)) or []
        is_list = hasattr(answer, "__iter__") and not isinstance(answer, str)
        moves = list(islice(answer, most + 1)) if is_list else []
    odd = [move for move in moves if not (isinstance(move, str) and move.lower() in MOVES)]
    if odd or not is_list:
        given = f"the move {reprlib.repr(odd[0])}" if odd else reprlib.repr(answer)
        cause = f"solve returned {given}, but must return a list of {', '.join(MOVES)}"
        raise plugins.PluginFault(cause, path, line)
    if len(moves) > most:
        raise plugins.PluginFault(f"solve returned more than {most:,} moves", path, line)
    return [move.lower() for move in moves]


def referee(board: Board, moves: list[str]) -> Walk:
    """Play moves from the board's start, with all the mana that they ask for."""
    plenty = max(MANA.values()) * (len(moves) + 1)
    reply = embedded().ask("masyu_walk", spec=board.spec(plenty), moves=moves)
    view, taken = reply["view"], reply["taken"]
    lines = [(tuple(one), tuple(other)) for one, other in view["lines"]]
    casts = [Cast(tuple(cast["cell"]), cast["spell"]) for cast in view["casts"]]
    if reply["refusal"]:
        reason = "The circle is complete." if view["won"] else _ADVICE.sub("", reply["refusal"])
        flaw = f"Move {taken + 1}, {moves[taken]}, is refused. {reason}"
    elif view["won"]:
        return Walk(moves, lines, casts, Solution(_loop(board, lines), tuple(casts)))
    elif not moves:
        flaw = "No moves were returned."
    elif view["trail"][0] != view["trail"][-1]:
        flaw = f"The walk ends at {place(view['trail'][-1])}, not at its start."
    else:
        flaw = " ".join(fault["text"] for fault in view["faults"][:_FAULTS_TOLD])
    return Walk(moves, lines, casts, flaw=flaw or "The walk draws no line.")


def _loop(board: Board, lines: list[Segment]) -> Loop:
    """List a circle's cells from its lines, which are in the order in which they were walked."""
    cells = [board.start]
    for one, other in lines[:-1]:
        cells.append(other if one == cells[-1] else one)
    return tuple(cells)
