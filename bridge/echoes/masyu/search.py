"""Finds single loops on one incremental solver, cutting sets of several loops as they appear."""

import math
import sys
import time
from collections.abc import Callable, Iterable, Sequence

from echoes.masyu.board import FIRE, ICE, Board, Cell, Loop, segments_of
from echoes.masyu.encoding import TRUE, Encoding, when
from echoes.masyu.sat import BACKENDS, DEFAULT_BACKEND, Clause
from echoes.masyu.splicing import splice

CROWDED = 0.12  # stones a cell
CUTS_BEFORE_SPLICING = 16


class OutOfTime(Exception):
    """The deadline has passed."""


class TooHard(Exception):
    """A question has used up the solver calls that it was given."""


def deadline_in(seconds: float | None) -> float:
    return math.inf if seconds is None else time.monotonic() + seconds


class LoopSearch:
    """Answers "is there a loop under these assumptions?", and keeps what it learns.

    With `spells` a stone may take either colour: `is_fire` has the literal that says which.
    With `switches` a stone counts only while its literal in `switch` is assumed.
    """

    def __init__(
        self,
        board: Board,
        backend: str = DEFAULT_BACKEND,
        deadline: float = math.inf,
        *,
        spells: bool = False,
        switches: bool = False,
    ) -> None:
        self.board, self.deadline = board, deadline
        self.encoding = encoding = Encoding(board)
        self.solver = BACKENDS[backend](encoding.top)
        self.is_fire = {cell: encoding.new_variable() for cell in board.stones if spells}
        self.switch = {cell: encoding.new_variable() for cell in board.stones if switches}
        # An anchor is a cell that the one loop must visit: always, or while a literal holds.
        self._anchors = {
            cell: TRUE
            for cell in board.cells
            if board.full or cell == board.wizard or (cell in board.stones and not switches)
        }
        self._anchor_of = {literal: cell for cell, literal in self.switch.items()}
        self._knows_parity = False
        self.solver.add(self._clauses())

    def _clauses(self) -> list[Clause]:
        encoding = self.encoding
        clauses = encoding.shape_clauses()
        for cell, letter in self.board.cells.items():
            if cell in self.is_fire:
                stone = when(self.is_fire[cell], encoding.fire(cell))
                stone += when(-self.is_fire[cell], encoding.ice(cell))
            elif letter in (FIRE, ICE):
                stone = encoding.cell_clauses(cell, letter)
            else:
                stone = []
            clauses += when(self.switch[cell], stone) if cell in self.switch else stone
            if not stone or cell in self.switch or cell in self.is_fire:
                clauses += encoding.passage(cell)
                if cell in self._anchors:
                    clauses.append(encoding.arms[cell])
        return clauses

    def forbid(self, loop: Loop) -> None:
        self.solver.add([[-literal for literal in self.encoding.literals(segments_of(loop))]])

    def find(self, assumptions: Sequence[int] = (), calls: int = sys.maxsize) -> Loop | None:
        """Return a loop, or None if there is none; `solver.core()` then says why."""
        anchors = self._assumed_anchors(assumptions) | self._anchors
        stones = self.board.stones.keys() & anchors.keys()
        # A crowded board has little room for corridors, and a few cuts mostly solve it.
        patience = CUTS_BEFORE_SPLICING * (len(stones) > CROWDED * len(self.board.cells))
        for call in range(calls):
            verdict = self.ask(assumptions)
            if verdict is None:
                continue
            if not verdict:
                return None
            loops = self.encoding.loops(self.solver.model()[1:])  # the first is TRUE
            # A loop without an anchor obeys no rule that matters, and is simply left out.
            loops = [loop for loop in loops if not anchors.keys().isdisjoint(loop)] or loops[:1]
            if len(loops) == 1:
                return loops[0]
            if call >= patience and (joined := splice(loops, self.board.cells, stones)):
                drawn = self.encoding.literals(joined)
                if self.ask([*assumptions, *drawn]):
                    return self.encoding.loops(drawn)[0]
            self._cut(loops, anchors)
        raise TooHard

    def ask(self, assumptions: Sequence[int]) -> bool | None:
        """Run the solver for one slice. True allows several loops, but False is final."""
        if time.monotonic() > self.deadline:
            raise OutOfTime
        verdict = self.solver.solve(assumptions)
        if verdict is None and not self._knows_parity:  # too many clauses to load for easy boards
            self._knows_parity = True
            self.solver.add(self.encoding.parity_clauses())
        return verdict

    def _assumed_anchors(self, assumptions: Iterable[int]) -> dict[Cell, int]:
        anchors = {}
        for literal in assumptions:
            if literal in self._anchor_of:
                anchors[self._anchor_of[literal]] = literal
            elif literal in self.encoding.segments:
                anchors[self.encoding.segments[literal][0]] = literal
        return anchors

    def _cut(self, loops: list[Loop], anchors: dict[Cell, int]) -> None:
        """With anchors on a loop and off it, a segment must lead away from the loop's cells."""
        *others, longest = sorted(loops, key=len)  # the longest cut is dear and says least

        def guard(loop: Loop) -> int:
            return -min(anchors[cell] for cell in loop if cell in anchors)

        taken = set(longest).union(*others)
        elsewhere = guard(longest)
        cuts = []
        for loop in others:
            exits = self.encoding.exits(loop)
            cuts.append([guard(loop), elsewhere, *exits])
            # A detour into the empty cells beside it would satisfy that cut: hence a wider one.
            if beside := {cell for line in exits for cell in self.encoding.segments[line]} - taken:
                cuts.append([guard(loop), elsewhere, *exits ^ self.encoding.exits(beside)])
        self.solver.add(cuts)


def shrink(literals: Sequence[int], refute: Callable[[list[int]], list[int] | None]) -> list[int]:
    """Drop, in order, each literal that a refutation can spare.

    `refute` returns those of its literals that cannot hold together, or None if it cannot tell.
    """
    needed: list[int] = []
    untried = list(literals)
    while untried:
        literal = untried.pop(0)
        core = refute(needed + untried)
        if core is None:
            needed.append(literal)
        else:
            used = set(core)
            untried = [other for other in untried if other in used]
    return needed
