"""The cheapest ways over known ground, counting turns as well as steps."""

from heapq import heappop, heappush
from itertools import product

from echoes.wumpus.cave import STRIDES, Cell, Rules, ahead, board, line_of_fire
from echoes.wumpus.reasoning.evidence import NOWHERE, Cells, Evidence
from echoes.wumpus.scores import FALL
from echoes.wumpus.senses import Action, Percept

Pose = tuple[Cell, str]  # a cell and a facing

_LEFT = {"north": "west", "west": "south", "south": "east", "east": "north"}
_RIGHT = {left: facing for facing, left in _LEFT.items()}


class Routes:
    """Routes from where a percept was had. One crosses visited cells, and may end in a new one."""

    def __init__(self, evidence: Evidence, percept: Percept, shortcuts: Cells = NOWHERE) -> None:
        self._evidence = evidence
        self._leaps = evidence.rules is Rules.SIMPLE  # there, any move is a single action
        self._costs: dict[Pose, int] = {}
        self._arrivals: dict[Pose, tuple[Pose, str] | None] = {}
        if not self._leaps:
            self._search((percept.cell, percept.facing), evidence.visited | shortcuts)

    def cost(self, cell: Cell, facing: str | None = None) -> int:
        """Return the cost of getting to a visited or frontier cell, and facing a given way."""
        return 1 if self._leaps else self._costs[self.arrival(cell, facing)]

    def falls(self, cell: Cell) -> int:
        """Return how many known pits lie on the way to a cell."""
        return self.cost(cell) // FALL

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
        if facing:
            return cell, facing
        poses = (pose for pose in product([cell], STRIDES) if pose in self._costs)
        return min(poses, key=self._costs.__getitem__)

    def firing_pose(self, target: Cell) -> Pose | None:
        """Return the cheapest visited pose from which an arrow would cross `target`."""
        size, visited = self._evidence.size, self._evidence.visited
        poses = [
            (cell, facing)
            for facing in STRIDES
            for cell in sorted(line_of_fire(target, _LEFT[_LEFT[facing]], size) & visited)
        ]
        return min(poses, key=self._costs.__getitem__, default=None)

    def _search(self, start: Pose, ground: Cells) -> None:
        cells, pits = board(self._evidence.size), self._evidence.pits
        queue: list[tuple[int, Pose, tuple[Pose, str] | None]] = [(0, start, None)]
        while queue:
            cost, pose, arrival = heappop(queue)
            if pose in self._costs:
                continue
            self._costs[pose], self._arrivals[pose] = cost, arrival
            cell, facing = pose
            if cell in ground:
                heappush(queue, (cost + 1, (cell, _LEFT[facing]), (pose, "left")))
                heappush(queue, (cost + 1, (cell, _RIGHT[facing]), (pose, "right")))
                if (onward := ahead(cell, facing)) in cells:
                    step = 2 + FALL if onward in pits else 1  # only bth lets one go on
                    heappush(queue, (cost + step, (onward, facing), (pose, "forward")))
