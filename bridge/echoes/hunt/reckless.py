"""The bot that is told the shortest route, and ignores the Warden."""

import re
from itertools import pairwise, permutations

from echoes.hunt.layout import TOLL
from echoes.support.graphs import distances
from echoes.view import View

Stop = tuple[str, str]  # a room, and the command to give there
_OPPOSITES = {"north": "south", "east": "west", "south": "north", "west": "east"}


class Reckless:
    """Steals the least that will do, by the shortest round. It reads the dungeon's own text."""

    def __init__(self, world_text: str) -> None:
        self._text = world_text
        self._ways: dict[str, dict[str, str]] = {}
        for room, direction, beyond in self._facts("passage"):
            self._ways.setdefault(room, {})[beyond] = direction
            self._ways.setdefault(beyond, {})[room] = _OPPOSITES[direction]
        self._stops = min(self._rounds(), key=self._length)

    def _facts(self, name: str) -> list[list[str]]:
        found = re.findall(rf"^{name}\(([^()]*)", self._text, re.MULTILINE)
        return [re.split(r",\s+", arguments.replace('"', "")) for arguments in found]

    def _rounds(self) -> list[list[Stop]]:
        takings = {item: (room, f"take {name}") for item, name, room, *_ in self._facts("item")}
        _, lever, winch, _ = self._facts("lever")[0]
        vault = self._facts("portcullis")[0][-1]
        way_out = self._facts("room")[0][0]
        rounds = []
        for loot in permutations(self._facts("treasure"), TOLL):
            stops: list[Stop] = []
            for (item,) in loot:
                room, _ = takings[item]
                if [room] in self._facts("dark"):
                    stops.insert(0, takings["lantern"])
                stops += [(winch, f"pull {lever}")] * (room == vault) + [takings[item]]
            rounds.append([*stops, (way_out, "wait")])
        return rounds

    def _length(self, stops: list[Stop]) -> int:
        rooms = [self._facts("start")[0][0], *(room for room, _ in stops)]
        return len(stops) + sum(distances(self._ways, a)[b] for a, b in pairwise(rooms))

    def act(self, view: View) -> str:
        """Take the next step, opening a door or going round a portcullis if it must."""
        goal, command = self._stops[0]
        if view.room == goal:
            if command not in view.commands:
                return "wait"
            del self._stops[0]
            return command
        steps = distances(self._ways, goal)
        beyond = min(self._ways[view.room], key=steps.__getitem__)
        if (onward := f"go {self._ways[view.room][beyond]}") in view.commands:
            return onward
        if doors := [command for command in view.commands if command.startswith("open ")]:
            return doors[0]
        del self._ways[view.room][beyond], self._ways[beyond][view.room]
        return self.act(view) if view.room in distances(self._ways, goal) else "wait"
