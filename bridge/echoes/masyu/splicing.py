"""Joins separate loops by corridors over empty floor.

On a sparse board the SAT solver circles each stone by itself, and cuts alone would grow those
loops a cell at a time. What is spliced here is only a proposal: the solver still judges it.

Flipping the four sides of a square, drawn to blank and blank to drawn, leaves no loose end.
A corridor is a row of such flips.
"""

from collections import deque
from collections.abc import Container, Sequence

from echoes.masyu.board import (
    Cell,
    Loop,
    Segment,
    Square,
    corners,
    neighbours,
    segment,
    sides,
    steps_of,
)


def splice(
    loops: Sequence[Loop], floor: Container[Cell], kept: Container[Cell]
) -> set[Segment] | None:
    """Return the segments of one loop made of all, unchanged near the `kept` cells, or None."""
    return _Splicer(loops, floor, kept).run()


class _Splicer:
    def __init__(self, loops: Sequence[Loop], floor: Container[Cell], kept: Container[Cell]):
        steps = [step for loop in loops for step in steps_of(loop)]
        self.floor = floor
        self.lines = {segment(*step) for step in steps}
        self.pinned = {end for step in steps if step[0] in kept or step[1] in kept for end in step}
        self.members = {number: list(loop) for number, loop in enumerate(loops)}
        self.owner = {cell: number for number, loop in enumerate(loops) for cell in loop}

    def run(self) -> set[Segment] | None:
        while len(self.members) > 1:
            smallest = min(self.members, key=lambda number: len(self.members[number]))
            found = self.corridor_from(smallest)
            if found is None or not self.dig(smallest, *found):
                return None
        return self.lines

    def is_door(self, side: Segment) -> bool:
        return side in self.lines and self.pinned.isdisjoint(side)

    def corridor_from(self, number: int) -> tuple[list[Square], int] | None:
        """Return the fewest squares from a door of one loop to a door of another, and that loop."""
        came_from: dict[Square, Square | None] = {}
        queue: deque[tuple[Square, int, Square | None]] = deque()
        for row, column in self.members[number]:
            if self.is_door(((row, column), (row, column + 1))):
                queue += [((row - 1, column), 0, None), ((row, column), 2, None)]
            if self.is_door(((row, column), (row + 1, column))):
                queue += [((row, column), 1, None), ((row, column - 1), 3, None)]
        while queue:
            square, heading, previous = queue.popleft()
            ahead = sides(square)[heading]
            if square in came_from:
                continue
            if all(cell in self.floor and cell not in self.owner for cell in ahead):
                came_from[square] = previous
                for turn, beyond in enumerate(neighbours(square)):
                    if previous is not None or turn == heading:  # a door is left squarely
                        queue.append((beyond, turn, square))
            elif self.is_door(ahead) and self.owner[ahead[0]] != number:
                corridor = [square]
                while previous is not None:
                    corridor.append(previous)
                    previous = came_from[previous]
                return corridor, self.owner[ahead[0]]
        return None

    def dig(self, number: int, corridor: list[Square], other: int) -> bool:
        """Join two loops, unless the corridor brushes itself."""
        new = {cell for square in corridor for cell in corners(square) if cell not in self.owner}
        if len(new) != 2 * len(corridor) - 2:
            return False
        for square in corridor:
            self.lines.symmetric_difference_update(sides(square))
        moved = self.members.pop(number) + sorted(new)
        self.members[other] += moved
        self.owner.update(dict.fromkeys(moved, other))
        return True
