"""The reachable states of a task, up to a budget, with their true distances to the goal."""

import time
from collections import deque
from collections.abc import Iterator, Sequence
from math import inf

from echoes.planning.task import IndexedTask, Operator, SearchNode, State


class StateSpace:
    """States are numbered as they are found, breadth first; `nodes` hold the paths to them.

    If the space is not `complete`, a distance is the length of some plan, perhaps not the
    shortest, and an infinite one says only that no plan is known.
    """

    def __init__(
        self, task: IndexedTask, budget: int, deadline: float, around: Sequence[str] = ()
    ) -> None:
        """Explore from the start, or from every state along the operators named in `around`."""
        self.nodes = [SearchNode(task.initial_state, None, None, 0)]
        self.edges: list[list[tuple[Operator, int]]] = []
        self.complete = True
        self._numbers = {task.initial_state: 0}
        self._budget = budget
        self._follow(task, around)
        for node in self.nodes:  # which grows meanwhile
            if time.monotonic() > deadline:
                self._budget = 0
            self.edges.append(
                [
                    (operator, number)
                    for operator, state in task.get_successor_states(node.state)
                    if (number := self._number(node, operator, state)) is not None
                ]
            )
        self.distances = self._distances(task)

    def path_to(self, number: int) -> list[str]:
        """Return the operators that lead from the start to a state."""
        return [operator.name for operator in self.nodes[number].extract_solution()]

    def plan_from(self, number: int) -> Iterator[str]:
        """Yield the operators of the best known plan from a state, if there is one."""
        while 0 < self.distances[number] < inf:
            operator, number = min(self.edges[number], key=lambda edge: self.distances[edge[1]])
            yield operator.name

    def _follow(self, task: IndexedTask, names: Sequence[str]) -> None:
        number: int | None = 0
        for name in names:
            if number is not None:
                node = self.nodes[number]
                steps = task.get_successor_states(node.state)
                number = self._number(node, *next(each for each in steps if each[0].name == name))

    def _number(self, parent: SearchNode, operator: Operator, state: State) -> int | None:
        if state not in self._numbers:
            if len(self.nodes) >= self._budget:
                self.complete = False
                return None
            self._numbers[state] = len(self.nodes)
            self.nodes.append(SearchNode(state, parent, operator, parent.g + 1))
        return self._numbers[state]

    def _distances(self, task: IndexedTask) -> list[float]:
        before: list[list[int]] = [[] for _ in self.nodes]
        for number, edges in enumerate(self.edges):
            for _, after in edges:
                before[after].append(number)
        distances = [0 if task.goal_reached(node.state) else inf for node in self.nodes]
        queue = deque(number for number, distance in enumerate(distances) if distance == 0)
        while queue:
            number = queue.popleft()
            for earlier in before[number]:
                if distances[earlier] == inf:
                    distances[earlier] = distances[number] + 1
                    queue.append(earlier)
        return distances
