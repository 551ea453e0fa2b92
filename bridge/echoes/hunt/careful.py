"""The bot that sees only the player's view, and sneaks, hides and throws."""

import re

from echoes.hunt.layout import TOLL
from echoes.hunt.sketch import WAY_OUT, Cell, Sketch, beside
from echoes.view import Fields, View

_WALKING = 2  # how far a step carries
_PATIENCE = 8  # turns in one hiding place, and before it trusts one after a theft
_MEMORY = 4  # turns for which it shuns the place where it last heard the Warden
_NEVER = -99


class Careful:
    """Draws a map, and goes round the Warden, waits for it or draws it off."""

    _view: View
    _senses: Fields

    def __init__(self) -> None:
        self._sketch = Sketch()
        self._here: Cell = (0, 0)
        self._hoards: list[Cell] = []
        self._loot: list[str] = []
        self._suspects: list[Cell] = []  # where the Warden may be
        self._baulked = 0  # how often it has lately been in the way
        self._heard = self._hid = self._lifted = _NEVER  # on which turn

    def act(self, view: View) -> str:
        """Choose a command."""
        self._look(view)
        command = self._lie_low() or self._take() or self._decoy() or self._move()
        verb, _, direction = command.partition(" ")
        if verb in ("go", "sneak"):
            self._here = beside(self._here, direction)
        return command

    def _look(self, view: View) -> None:
        self._view, self._senses = view, view.stealth or Fields()
        if view.turn == 0:
            self._hoards = _easy_hoards(view.text)
        self._sketch.draw(self._here, self._ways())
        if self._senses.distance is not None:
            way = self._senses.direction
            first = beside(self._here, way) if way else self._here
            further = [cell for cell, _ in self._sketch.ways(first) if cell != self._here]
            self._suspects = further if self._senses.distance == 2 else [first]
            self._heard = view.turn
            self._baulked += self._in_the_way()
        elif view.turn > self._heard + _MEMORY:
            self._suspects, self._baulked = [], 0

    def _offered(self, start: str) -> list[str]:
        return [command for command in self._view.commands if command.startswith(start)]

    def _ways(self) -> list[str]:
        """The exits, but for one that a portcullis bars."""
        return [way for way in self._view.exits if self._offered("open ") or self._is_open(way)]

    def _is_open(self, way: str) -> bool:
        return f"go {way}" in self._view.commands

    def _goals(self) -> list[Cell]:
        return self._hoards if len(self._loot) < TOLL else [WAY_OUT]

    def _in_the_way(self) -> bool:
        costs = self._sketch.costs(self._here, self._goals(), {})
        return bool(costs) and min(costs, key=costs.__getitem__) == self._senses.direction

    def _lie_low(self) -> str | None:
        """Hide until it has gone by. In a dead end, hide to let it in, and slip out behind it."""
        distance, since = self._senses.distance, self._view.turn - self._hid
        if distance is None:
            return None
        if self._senses.hidden:
            seen = self._senses.mood == "sure"
            return (
                "wait" if (distance == 1 if seen else distance < 2 or since < _PATIENCE) else None
            )
        cornered = self._ways() == [self._senses.direction]
        unsuspected = self._senses.mood != "sure" and self._view.turn > self._lifted + _PATIENCE
        rested = since > _PATIENCE + 2
        if self._offered("hide") and (
            cornered or (distance == 2 and unsuspected and rested and self._in_the_way())
        ):
            self._hid = self._view.turn
            return "hide"
        return None

    def _take(self) -> str | None:
        """Lift a treasure if there is time to get away, and keep something to throw."""
        distance = self._senses.distance
        for item in self._view.items:
            command = f"take {item.replace('_', ' ')}"
            if self._senses.loudness.get(command, 0) > _WALKING:
                if distance is None or (distance == 2 and len(self._view.exits) > 1):
                    self._loot.append(item)
                    self._lifted = self._view.turn
                    self._hoards = [cell for cell in self._hoards if cell != self._here]
                    return command
            elif not (distance or self._missiles() or item == "lantern"):
                return command
        return None

    def _missiles(self) -> list[str]:
        return [item.replace("_", " ") for item in self._view.inventory if item not in self._loot]

    def _decoy(self) -> str | None:
        """If it keeps barring the way, get out of its hearing and draw it down a side passage."""
        if self._baulked < 3 or self._senses.distance is not None or not self._missiles():
            return None
        onward = self._best_way()
        sides = [way for way in self._ways() if self._is_open(way) and way != onward]
        if not sides:
            return None
        self._baulked = 0
        return f"throw {self._missiles()[0]} {sides[0]}"

    def _move(self) -> str:
        way = self._best_way()
        if not self._is_open(way):
            return [*self._offered("open "), "wait"][0]
        if self._offered(f"sneak {way}"):
            return f"sneak {way}"
        return "wait" if self._senses.distance is None else f"go {way}"

    def _best_way(self) -> str:
        tolls: dict[Cell, float] = {}
        for suspect in self._suspects:
            share = 1 / len(self._suspects) / (1 + self._view.turn - self._heard)
            for cell, toll in [(suspect, 40), *((c, 15) for c, _ in self._sketch.ways(suspect))]:
                tolls[cell] = tolls.get(cell, 0) + share * toll
        costs = self._sketch.costs(self._here, self._goals(), tolls)
        return min(
            self._ways() or self._view.exits,
            key=lambda way: costs.get(way, 0) + self._peril(way),
        )

    def _peril(self, way: str) -> int:
        """With the Warden near, shun a step toward it, a door to fumble at and a dead end."""
        distance, there = self._senses.distance, beside(self._here, way)
        if distance is None or (there == WAY_OUT and self._goals() == [WAY_OUT]):
            return 0
        toward = (200 if distance == 1 else 10) * (way == self._senses.direction)
        fumble = 100 * (distance < 2 and not self._is_open(way))
        return int(toward + fumble + 30 * (len(list(self._sketch.ways(there))) == 1))


def _easy_hoards(text: str) -> list[Cell]:
    """The rooms of the treasures that need neither a light nor a lever."""
    hoards = []
    for directions in re.findall(r"worth \d+: ([^.]*)\.", text):
        if "dark" not in directions and "portcullis" not in directions:
            cell = (0, 0)
            for steps, direction in re.findall(r"(\d+) (north|east|south|west)", directions):
                cell = beside(cell, direction, int(steps))
            hoards.append(cell)
    return hoards
