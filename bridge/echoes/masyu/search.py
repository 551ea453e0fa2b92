"""Finds single loops on one incremental solver, cutting sets of several loops as they appear."""

import math
import time
from collections.abc import Callable, Iterable, Sequence

from echoes.masyu.board import FIRE, ICE, Board, Cell, Loop, loops_of, neighbours, segments_of
from echoes.masyu.encoding import TRUE, Encoding, when
from echoes.masyu.sat import BACKENDS, DEFAULT_BACKEND, Clause
from echoes.masyu.splicing import splice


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

    def literals(self, loop: Loop) -> list[int]:
        return sorted(self.encoding.variables[line] for line in segments_of(loop))

    def forbid(self, loop: Loop) -> None:
        self.solver.add([[-literal for literal in self.literals(loop)]])

    def find(self, assumptions: Sequence[int] = (), calls: float = math.inf) -> Loop | None:
        """Return a loop, or None if there is none; `solver.core()` then says why."""
        anchors = self._assumed_anchors(assumptions) | self._anchors
        while calls > 0:
            calls -= 1
            verdict = self.ask(assumptions)
            if verdict is None:
                continue
            if not verdict:
                return None
            segments = self.encoding.segments
            loops = loops_of(segments[line] for line in self.solver.model() if line != TRUE)
            # A loop without an anchor obeys no rule that matters, and is simply left out.
            loops = [loop for loop in loops if not anchors.keys().isdisjoint(loop)] or loops[:1]
            if len(loops) == 1:
                return loops[0]
            kept = self.board.stones.keys() & anchors.keys()
            joined = splice(loops, self.board.cells, kept)
            if joined and self.ask([*assumptions, *self.literals(joined)]):
                return joined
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

        taken = {cell for loop in loops for cell in loop}
        elsewhere = guard(longest)
        cuts = []
        for loop in others:
            # A detour into the empty cells beside it would satisfy the first cut: hence a second.
            beside = {cell for member in loop for cell in neighbours(member)} - taken
            wider = [*loop, *sorted(cell for cell in beside if cell in self.board.cells)]
            cuts += [
                [guard(loop), elsewhere, *self.encoding.exits(cells)] for cells in (loop, wider)
            ]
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
