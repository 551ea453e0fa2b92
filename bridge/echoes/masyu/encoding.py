"""A board as clauses, with one variable a segment. Both back ends read these same clauses.

The clauses allow any set of loops. `search` narrows that to one.
"""

from collections.abc import Iterable, Iterator

from echoes.masyu.board import FIRE, ICE, WALL, Board, Cell, Loop, Segment, neighbours, sides
from echoes.masyu.sat import Clause

TRUE, FALSE = 1, -1


class Encoding:
    """Numbers the segments of a board, and words each rule as clauses over them."""

    def __init__(self, board: Board) -> None:
        self.board = board
        # The literals of the segments north, east, south and west of each cell.
        self.arms = {cell: [FALSE] * 4 for cell in board.cells}
        self.variables: dict[Segment, int] = {}
        self.top = TRUE
        for cell, arms in self.arms.items():
            row, column = cell
            for side, other in ((1, (row, column + 1)), (2, (row + 1, column))):
                if other in self.arms:
                    variable = self.variables[cell, other] = self.new_variable()
                    arms[side] = self.arms[other][side - 2] = variable
        self.segments = {variable: segment for segment, variable in self.variables.items()}
        self._cells = list(board.cells)
        number = {cell: index for index, cell in enumerate(self._cells)}
        self._ends = {v: (number[one], number[other]) for v, (one, other) in self.segments.items()}

    def new_variable(self) -> int:
        self.top += 1
        return self.top

    def cell_clauses(self, cell: Cell, letter: str) -> list[Clause]:
        """The rules of a cell that holds `letter`."""
        if letter == FIRE:
            return self.fire(cell)
        if letter == ICE:
            return self.ice(cell)
        return self.passage(cell)

    def passage(self, cell: Cell) -> list[Clause]:
        """A cell has two segments or none: never one alone, never three."""
        n, e, s, w = self.arms[cell]
        return [
            *([-n, e, s, w], [n, -e, s, w], [n, e, -s, w], [n, e, s, -w]),
            *([-n, -e, -s], [-n, -e, -w], [-n, -s, -w], [-e, -s, -w]),
        ]

    def fire(self, cell: Cell) -> list[Clause]:
        """One segment of each axis, and each goes on for a second step."""
        n, e, s, w = self.arms[cell]
        far_n, far_e, far_s, far_w = self._far_arms(cell)
        return [
            *([n, s], [-n, -s], [e, w], [-e, -w]),
            *([-n, far_n], [-e, far_e], [-s, far_s], [-w, far_w]),
        ]

    def ice(self, cell: Cell) -> list[Clause]:
        """Both segments of one axis, which do not both go on for a second step."""
        n, e, s, w = self.arms[cell]
        far_n, far_e, far_s, far_w = self._far_arms(cell)
        return [
            *([n, e], [-n, -e], [n, -s], [-n, s], [e, -w], [-e, w]),
            *([-n, -far_n, -far_s], [-e, -far_e, -far_w]),
        ]

    def _far_arms(self, cell: Cell) -> list[int]:
        return [
            self.arms[other][side] if other in self.arms else FALSE
            for side, other in enumerate(neighbours(cell))
        ]

    def literals(self, segments: Iterable[Segment]) -> list[int]:
        return sorted(self.variables[segment] for segment in segments)

    def loops(self, drawn: Iterable[int]) -> list[Loop]:
        """Trace the loops made by segments that meet in pairs."""
        # Each cell keeps the sum of its two neighbours: take away one, and the other is left.
        around = [0] * len(self._cells)
        starts = []
        for variable in drawn:
            one, other = ends = self._ends[variable]
            around[one] += other
            around[other] += one
            starts.append(ends)
        loops = []
        for start, here in starts:
            if around[start]:
                loop, behind = [start], start
                while here != start:
                    loop.append(here)
                    ahead, around[here] = around[here] - behind, 0
                    behind, here = here, ahead
                around[start] = 0
                loops.append(tuple(map(self._cells.__getitem__, loop)))
        return loops

    def exits(self, cells: Iterable[Cell]) -> set[int]:
        """The segments that leave a set of cells: those inside it are met twice, and cancel."""
        exits: set[int] = set()
        for cell in cells:
            exits.symmetric_difference_update(self.arms[cell])
        return exits - {FALSE}

    def parity_clauses(self) -> list[Clause]:
        """Each square between four cells is inside or outside, and a segment parts the two.

        This follows from the other clauses, but only by counting, at which solvers are poor.
        """
        inside = {
            (row, column): self.new_variable()
            for row in range(self.board.height - 1)
            for column in range(self.board.width - 1)
        }
        clauses = []
        for square, here in inside.items():
            for side, beyond in zip(sides(square), neighbours(square), strict=True):
                if beyond > square or beyond not in inside:  # each side once
                    line = self.variables.get(side, FALSE)
                    there = inside.get(beyond, FALSE)
                    clauses += [[-line, here, there], [-line, -here, -there]]
                    clauses += [[line, -here, there], [line, here, -there]]
        return clauses

    def shape_clauses(self) -> list[Clause]:
        """What the outline of the board forbids, and lazy cuts would take for ever to learn."""
        board = self.board
        clauses = [[TRUE], list(self.segments)]
        # A loop alternates between the colours of a chessboard.
        if board.full and 2 * sum(sum(cell) % 2 for cell in board.cells) != len(board.cells):
            clauses.append([FALSE])
        # A loop cannot pass a bottleneck twice, so it keeps to one block. Bits spell which.
        if any(WALL in row for row in board.rows):
            blocks = list(self._blocks())
            for position in range((len(blocks) - 1).bit_length()):
                bit = self.new_variable()
                for number, block in enumerate(blocks):
                    value = bit if number >> position & 1 else -bit
                    clauses += [[-variable, value] for variable in block]
        return clauses

    def _blocks(self) -> Iterator[list[int]]:
        """Yield the segments of each biconnected component, by Tarjan's method."""
        depth: dict[Cell, int] = {}
        lowest: dict[Cell, int] = {}
        seen: list[int] = []
        for root in self.arms:
            if root in depth:
                continue
            depth[root] = lowest[root] = 0
            path = [(root, enumerate(neighbours(root)), 0)]
            while path:
                cell, unexplored, first_seen = path[-1]
                side, other = next(unexplored, (0, None))
                if other is None:
                    path.pop()
                    if path:
                        parent = path[-1][0]
                        lowest[parent] = min(lowest[parent], lowest[cell])
                        if lowest[cell] >= depth[parent]:
                            yield seen[first_seen:]
                            del seen[first_seen:]
                elif other in self.arms and other not in depth:
                    depth[other] = lowest[other] = len(path)
                    path.append((other, enumerate(neighbours(other)), len(seen)))
                    seen.append(self.arms[cell][side])
                elif other in depth and depth[other] < depth[cell] - 1:
                    lowest[cell] = min(lowest[cell], depth[other])
                    seen.append(self.arms[cell][side])


def when(literal: int, clauses: Iterable[Clause]) -> list[Clause]:
    """Return clauses that bind only while `literal` holds."""
    return [[-literal, *clause] for clause in clauses]
