"""The bot that sees only the player's view, and sneaks, hides and throws."""

import re

from echoes.hunt.layout import TOLL
from echoes.hunt.sketch import WAY_OUT, Cell, Sketch, beside
from echoes.view import View

_WALKING = 2  # how far a step carries
_PATIENCE = 8  # turns in one hiding place
_MEMORY = 4  # turns for which it shuns the place where it last heard the Warden


class Careful:
    """Reads the note, draws a map, and goes round the Warden or waits for it to pass."""

    def __init__(self) -> None:
        self._sketch = Sketch()
        self._here: Cell = (0, 0)
        self._hoards: list[Cell] = []
        self._loot: list[str] = []
        self._covers: set[Cell] = set()
        self._dark: set[Cell] = set()
        self._warden: list[Cell] = []
        self._heard = self._hid = self._threw = -99  # on which turn

    def act(self, view: View) -> str:
        """Choose a command."""
        self._look(view)
        command = self._lie_low(view) or self._take(view) or self._move(view)
        verb, _, direction = command.partition(" ")
        if verb in ("go", "sneak"):
            self._here = beside(self._here, direction)
        return command

    def _look(self, view: View) -> None:
        assert view.stealth
        if view.turn == 0:
            self._hoards = _noted_hoards(view.text)
        doors = any(command.startswith("open ") for command in view.commands)
        self._sketch.draw(
            self._here, (d for d in view.exits if doors or f"go {d}" in view.commands)
        )
        if "hide" in view.commands:
            self._covers.add(self._here)
        if view.stealth.distance is not None:
            self._heard = view.turn
            way = view.stealth.direction
            first = beside(self._here, way) if way else self._here
            further = [cell for cell, _ in self._sketch.ways(first) if cell != self._here]
            self._warden = further if view.stealth.distance == 2 else [first]
        elif view.turn > self._heard + _MEMORY:
            self._warden = []

    def _lie_low(self, view: View) -> str | None:
        assert view.stealth
        if view.stealth.distance is None or (
            view.stealth.mood == "sure" and self._threw < view.turn - 2
        ):
            return None
        if view.stealth.hidden:
            return (
                "wait" if view.stealth.distance < 2 or view.turn < self._hid + _PATIENCE else None
            )
        if (
            "hide" in view.commands
            and view.stealth.distance == 2
            and view.turn > self._hid + _PATIENCE + 2
            and self._in_the_way(view)
        ):
            self._hid = view.turn
            return "hide"
        return None

    def _in_the_way(self, view: View) -> bool:
        assert view.stealth
        costs = self._sketch.costs(self._goals(), {})
        onward = min(
            (cell for cell, _ in self._sketch.ways(self._here)),
            key=lambda cell: costs.get(cell, 99),
        )
        return onward == beside(self._here, view.stealth.direction)

    def _take(self, view: View) -> str | None:
        assert view.stealth
        for item in view.items:
            command = f"take {item.replace('_', ' ')}"
            if view.stealth.loudness.get(command, 0) > _WALKING:
                if view.stealth.distance is None or (
                    view.stealth.distance == 2 and len(view.exits) > 1
                ):
                    self._loot.append(item)
                    self._hoards = [cell for cell in self._hoards if cell != self._here]
                    return command
            elif (
                view.stealth.distance is None
                and item not in ("lantern", "maul")
                and not self._missiles(view)
                and view.turn > self._threw + 5
            ):
                return command
        return None

    def _missiles(self, view: View) -> list[str]:
        return [item.replace("_", " ") for item in view.inventory if item not in self._loot]

    def _goals(self) -> list[Cell]:
        return self._hoards if len(self._loot) < TOLL else [WAY_OUT]

    def _move(self, view: View) -> str:
        assert view.stealth
        tolls: dict[Cell, float] = {}
        for lair in self._warden:
            share = 1 / len(self._warden) / (1 + view.turn - self._heard)
            for cell, toll in [(lair, 40), *((near, 15) for near, _ in self._sketch.ways(lair))]:
                tolls[cell] = tolls.get(cell, 0) + share * toll
        costs = self._sketch.costs(self._goals(), tolls)
        distance, heard = view.stealth.distance, view.stealth.direction

        def cost(direction: str) -> float:
            shut = f"go {direction}" not in view.commands
            there = beside(self._here, direction)
            cost = costs.get(there, 99) + shut
            if distance is not None:
                cost += 100 * (shut and distance < 2) + (200 if distance == 1 else 10) * (
                    direction == heard
                )
                cost += 30 * (
                    len(list(self._sketch.ways(there))) == 1 and there != WAY_OUT
                ) + 30 * (there == WAY_OUT and len(self._loot) < TOLL)
            return cost

        doors = [command for command in view.commands if command.startswith("open ")]
        ways = [way for way in view.exits if doors or f"go {way}" in view.commands]
        if not ways:
            return "wait"
        way = min(ways, key=cost)
        if f"go {way}" not in view.commands:
            return doors[0]
        if f"sneak {way}" in view.commands:
            return f"sneak {way}"
        return f"go {way}" if distance is not None else "wait"


def _noted_hoards(text: str) -> list[Cell]:
    """The rooms of the treasures that need neither a light nor a lever."""
    hoards = []
    for directions in re.findall(r"worth \d+: ([^.]*)\.", text):
        if "dark" not in directions and "portcullis" not in directions:
            cell = (0, 0)
            for steps, direction in re.findall(r"(\d+) (north|east|south|west)", directions):
                cell = beside(cell, direction, int(steps))
            hoards.append(cell)
    return hoards
