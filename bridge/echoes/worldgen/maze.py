"""Rooms on a grid, joined as a tree. Every passage is one step long, so maps never tangle."""

import math
from collections.abc import Iterable, Mapping
from random import Random

from echoes.support.graphs import distances

Cell = tuple[int, int, int]  # east, south, down
Link = tuple[Cell, Cell]
Graph = Mapping[Cell, list[Cell]]

_DIRECTIONS = {
    (0, -1, 0): "north",
    (1, 0, 0): "east",
    (0, 1, 0): "south",
    (-1, 0, 0): "west",
    (0, 0, -1): "up",
    (0, 0, 1): "down",
}
_WINDING = 0.6  # the chance of digging on from the newest room, and not from any other
_SPARE_CELLS = 1.15  # solid rock makes the outline ragged


class Maze:
    """`parents` maps each room but `start` to the one it was dug from, in the order of digging."""

    def __init__(self, rooms: int, chance: Random, *, flat: bool = False) -> None:
        floors = 1 if flat or rooms < 16 else 2 if rooms < 300 else 3
        self._side = side = math.ceil(math.sqrt(rooms * _SPARE_CELLS / floors))
        self._stair_heads = {
            (chance.randrange(side), chance.randrange(side), floor)
            for floor in range(floors - 1)
            for _ in range(2 + side * side // 60)
        }
        self.start: Cell = (0, chance.randrange(side), 0)
        self.parents: dict[Cell, Cell] = {}
        dug, active = {self.start}, [self.start]
        while len(dug) < rooms:
            index = -1 if chance.random() < _WINDING else chance.randrange(len(active))
            if rock := [cell for cell in self._beside(active[index]) if cell not in dug]:
                cell = chance.choice(rock)
                self.parents[cell] = active[index]
                dug.add(cell)
                active.append(cell)
            else:
                del active[index]
        self.rooms = [self.start, *self.parents]

    def _beside(self, cell: Cell) -> list[Cell]:
        x, y, z = cell
        level = [(x, y - 1, z), (x + 1, y, z), (x, y + 1, z), (x - 1, y, z)]
        cells = [each for each in level if 0 <= each[0] < self._side and 0 <= each[1] < self._side]
        if cell in self._stair_heads:
            cells.append((x, y, z + 1))
        if (x, y, z - 1) in self._stair_heads:
            cells.append((x, y, z - 1))
        return cells

    def links(self) -> list[Link]:
        """Return the passages of the tree, each from the older room to the newer."""
        return [(parent, cell) for cell, parent in self.parents.items()]

    def thin_walls(self) -> list[Link]:
        """Return the neighbours that no passage joins. Each would make a loop."""
        return [
            (cell, other)
            for cell in self.rooms
            for other in self._beside(cell)
            if other in self.parents
            and (cell == self.start or cell < other)
            and self.parents[other] != cell
            and self.parents.get(cell) != other
        ]

    def branch_sizes(self) -> dict[Cell, int]:
        """Count, for each room, itself and the rooms that were dug by way of it."""
        sizes = dict.fromkeys(self.rooms, 1)
        for cell, parent in reversed(self.parents.items()):
            sizes[parent] += sizes[cell]
        return sizes

    def branch(self, mouth: Cell) -> set[Cell]:
        """Return `mouth` and the rooms that were dug by way of it."""
        cells = {mouth}
        for cell, parent in self.parents.items():
            if parent in cells:
                cells.add(cell)
        return cells


def direction(origin: Cell, end: Cell) -> str:
    """Name the way from a room to its neighbour."""
    return _DIRECTIONS[end[0] - origin[0], end[1] - origin[1], end[2] - origin[2]]


def graph_of(links: Iterable[Link]) -> Graph:
    """Map each room to its neighbours, taking every link both ways."""
    graph: dict[Cell, list[Cell]] = {}
    for one, other in links:
        graph.setdefault(one, []).append(other)
        graph.setdefault(other, []).append(one)
    return graph


def path(graph: Graph, origin: Cell, end: Cell) -> list[Cell]:
    """Return the rooms of a shortest walk, with both its ends."""
    steps, cells = distances(graph, end), [origin]
    while cells[-1] != end:
        cells.append(min(graph[cells[-1]], key=steps.__getitem__))
    return cells
