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
        items = self._facts("item")
        self.takings = {item: (room, f"take {name}") for item, name, room, *_ in items}
        self.stops = min(self._rounds(), key=self._length)

    def _facts(self, name: str) -> list[list[str]]:
        found = re.findall(rf"^{name}\(([^()]*)", self._text, re.MULTILINE)
        return [re.split(r",\s+", arguments.replace('"', "")) for arguments in found]

    def _rounds(self) -> list[list[Stop]]:
        _, lever, winch, _ = self._facts("lever")[0]
        vault = self._facts("portcullis")[0][-1]
        way_out = self._facts("room")[0][0]
        rounds = []
        for loot in permutations(self._facts("treasure"), TOLL):
            stops: list[Stop] = []
            for (item,) in loot:
                room, _ = self.takings[item]
                if [room] in self._facts("dark"):
                    stops.insert(0, self.takings["lantern"])
                stops += [(winch, f"pull {lever}")] * (room == vault) + [self.takings[item]]
            rounds.append([*stops, (way_out, "leave")])
        return rounds

    def _length(self, stops: list[Stop]) -> int:
        rooms = [self._facts("start")[0][0], *(room for room, _ in stops)]
        return len(stops) + sum(distances(self._ways, a)[b] for a, b in pairwise(rooms))

    def act(self, view: View) -> str:
        """Take the next step of the round."""
        command = self.onward(view)
        if command == self.stops[0][1]:
            del self.stops[0]
        return command

    def onward(self, view: View) -> str:
        """Return the next step, which opens a door or goes round a portcullis if it must."""
        goal, command = self.stops[0]
        if view.room == goal:
            return command if command in view.commands else "wait"
        steps = distances(self._ways, goal)
        beyond = min(self._ways[view.room], key=steps.__getitem__)
        if (onward := f"go {self._ways[view.room][beyond]}") in view.commands:
            return onward
        if doors := [command for command in view.commands if command.startswith("open ")]:
            return doors[0]
        del self._ways[view.room][beyond], self._ways[beyond][view.room]
        return self.onward(view) if view.room in distances(self._ways, goal) else "wait"
