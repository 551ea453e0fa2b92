"""The map that a player could draw while playing. A dungeon lies on a grid, north up."""

import heapq
from collections.abc import Iterable, Iterator, Mapping

Cell = tuple[int, int]  # east and south of the start

STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
WAY_OUT: Cell = (-1, 0)
_GUESSWORK = 1.8  # the cost of a step that may turn out to be a wall
_FURTHEST = 8
_HOPELESS = 99.0


def beside(cell: Cell, direction: str, steps: int = 1) -> Cell:
    """Return the cell so many steps away."""
    east, south = STEPS[direction]
    return cell[0] + steps * east, cell[1] + steps * south


class Sketch:
    """The exits of each room seen. Between rooms not yet seen, it hopes for a passage."""

    def __init__(self) -> None:
        self._exits: dict[Cell, list[str]] = {WAY_OUT: ["east"]}

    def draw(self, cell: Cell, exits: Iterable[str]) -> None:
        """Note the ways that lead out of a room."""
        self._exits[cell] = list(exits)

    def ways(self, cell: Cell) -> Iterator[tuple[Cell, float]]:
        """Yield each room that may be next to `cell`, with the cost of the step."""
        for direction in STEPS:
            there = beside(cell, direction)
            if cell in self._exits:
                if direction in self._exits[cell]:
                    yield there, 1
            elif there in self._exits:
                if cell in (beside(there, back) for back in self._exits[there]):
                    yield there, 1
            elif 0 <= there[0] <= _FURTHEST and abs(there[1]) <= _FURTHEST:
                yield there, _GUESSWORK

    def costs(self, here: Cell, goals: list[Cell], tolls: Mapping[Cell, float]) -> dict[str, float]:
        """Return the cost of the nearest goal by each way from `here`, tolls included."""
        wanted = {beside(here, direction): direction for direction in self._exits[here]}
        costs = dict.fromkeys(wanted.values(), _HOPELESS)
        queue, done = sorted((tolls.get(goal, 0), goal) for goal in goals), set()
        while queue and wanted:
            cost, cell = heapq.heappop(queue)
            if cell in wanted:
                costs[wanted.pop(cell)] = cost
            if cell not in done:
                done.add(cell)
                for there, step in self.ways(cell):
                    if there not in done:
                        heapq.heappush(queue, (cost + step + tolls.get(there, 0), there))
        return costs
