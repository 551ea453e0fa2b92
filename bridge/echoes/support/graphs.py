"""Breadth-first search, over rooms of any kind."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

Room = TypeVar("Room")


def distances(graph: Mapping[Room, Iterable[Room]], start: Room) -> dict[Room, int]:
    """Return the steps to each room that can be reached, nearest first."""
    steps, queue = {start: 0}, [start]
    for room in queue:
        for neighbour in graph.get(room, ()):
            if neighbour not in steps:
                steps[neighbour] = steps[room] + 1
                queue.append(neighbour)
    return steps
