"""The cheapest ways over known ground, counting turns as well as steps."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush

from echoes.wumpus.cave import STRIDES, Cell, Rules, ahead, board, line_of_fire
from echoes.wumpus.reasoning.evidence import NOWHERE, Cells, Evidence
from echoes.wumpus.scores import FALL
from echoes.wumpus.senses import Action, Percept

Pose = tuple[Cell, str]  # a cell and a facing

_LEFT = {"north": "west", "west": "south", "south": "east", "east": "north"}
_RIGHT = {left: facing for facing, left in _LEFT.items()}


class Routes:
    """Routes from where a percept was had. One crosses visited cells, and may end in a new one.

    The search goes only as far as the questions need: in a large cave the next goal is mostly near.
    """

    def __init__(self, evidence: Evidence, percept: Percept, shortcuts: Cells = NOWHERE) -> None:
        self._evidence = evidence
        self._leaps = evidence.rules is Rules.SIMPLE  # there, any move is a single action
        self._costs: dict[Pose, int] = {}
        self._arrivals: dict[Pose, tuple[Pose, str] | None] = {}
        self._ground = evidence.visited | shortcuts if shortcuts else evidence.visited
        self._queue: list[tuple[int, Pose, tuple[Pose, str] | None]]
        self._queue = [(0, (percept.cell, percept.facing), None)]
        self._cheapest: dict[Cell, Pose] = {}
        self._rings: list[list[Cell]] = []  # cells of equal cost, the nearest first

    def rings(self, cells: Iterable[Cell]) -> Iterator[list[Cell]]:
        """Yield visited or frontier cells in sorted groups of equal cost, the cheapest first."""
        left, index = set(cells), 0
        while left:
            while not self._leaps and index == len(self._rings):
                self._widen()
            if ring := sorted(left if self._leaps else left.intersection(self._rings[index])):
                left.difference_update(ring)
                yield ring
            index += 1

    def cost(self, cell: Cell, facing: str | None = None) -> int:
        """Return the cost of getting to a visited or frontier cell, and facing a given way."""
        return 1 if self._leaps else self._costs[self.arrival(cell, facing)]

    def falls(self, cell: Cell) -> int:
        """Return how many known pits lie on the way to a cell."""
        return self.cost(cell) // FALL if self._evidence.pits else 0

    def actions(self, cell: Cell, facing: str | None = None) -> list[Action]:
        """Return the actions that `cost` counts."""
        if self._leaps:
            return [cell]
        actions: list[Action] = []
        for action, (reached, _) in self._way(self.arrival(cell, facing)):
            fell = action == "forward" and reached in self._evidence.pits
            actions += [action, "climb"] if fell else [action]
        return actions

    def cells(self, cell: Cell) -> list[Cell]:
        """Return the cells entered on the way to a cell, itself last."""
        if self._leaps:
            return [cell]
        return [pose[0] for action, pose in self._way(self.arrival(cell)) if action == "forward"]

    def _way(self, pose: Pose) -> list[tuple[str, Pose]]:
        backward = []
        while arrival := self._arrivals[pose]:
            backward.append((arrival[1], pose))
            pose = arrival[0]
        return backward[::-1]

    def arrival(self, cell: Cell, facing: str | None = None) -> Pose:
        """Return the pose in which the cheapest route to a cell ends."""
        while (cell, facing) not in self._costs if facing else cell not in self._cheapest:
            self._widen()
        return (cell, facing) if facing else self._cheapest[cell]

    def firing_pose(self, target: Cell) -> Pose | None:
        """Return the cheapest visited pose from which an arrow would cross `target`."""
        size, visited = self._evidence.size, self._evidence.visited
        poses = [
            (cell, facing)
            for facing in STRIDES
            for cell in sorted(line_of_fire(target, _LEFT[_LEFT[facing]], size) & visited)
        ]
        return min(poses, key=lambda pose: self.cost(*pose), default=None)

    def _widen(self) -> None:
        """Settle every pose of the next cost. This is Dijkstra's search, a ring at a time."""
        cells, pits = board(self._evidence.size), self._evidence.pits
        queue, cost, ring = self._queue, self._queue[0][0], []
        while queue and queue[0][0] == cost:
            _, pose, arrival = heappop(queue)
            if pose in self._costs:
                continue
            self._costs[pose], self._arrivals[pose] = cost, arrival
            cell, facing = pose
            if cell not in self._cheapest:
                ring.append(cell)
            if cell in self._ground:
                heappush(queue, (cost + 1, (cell, _LEFT[facing]), (pose, "left")))
                heappush(queue, (cost + 1, (cell, _RIGHT[facing]), (pose, "right")))
                if (onward := ahead(cell, facing)) in cells:
                    step = 2 + FALL if onward in pits else 1  # only bth lets one go on
                    heappush(queue, (cost + step, (onward, facing), (pose, "forward")))
        for cell in ring:
            self._cheapest[cell] = next((cell, f) for f in STRIDES if (cell, f) in self._costs)
        self._rings.append(ring)
