"""Bots that each try one dull trick, for `hunt.py`. All are told the shortest route."""

from echoes import View
from echoes.hunt.reckless import Reckless


def _offered(view: View, start: str) -> list[str]:
    return [command for command in view.commands if command.startswith(start)]


class Sneaker(Reckless):
    """Never makes a step that can be heard."""

    def act(self, view: View) -> str:
        command = super().act(view).replace("go ", "sneak ")
        return command if command in view.commands else "wait"


class Dancer(Reckless):
    """Steps away when the Warden is next door, and so leads it round the loops."""

    def act(self, view: View) -> str:
        if view.warden.sense != "near":
            return super().act(view)
        away = [go for go in _offered(view, "go ") if go != f"go {view.warden.direction}"]
        onward = self.onward(view)
        return onward if onward in away or not away else away[view.turn % len(away)]


class Slammer(Reckless):
    """Shuts every door behind it."""

    _behind: frozenset[str] = frozenset()

    def act(self, view: View) -> str:
        doors = frozenset(_offered(view, "close "))
        command = min(doors & self._behind, default=None) or super().act(view)
        self._behind = doors if command.startswith("go ") else frozenset()
        return command


class Stunner(Reckless):
    """Fetches the maul first, and swings it whenever it can."""

    def __init__(self, world_text: str) -> None:
        super().__init__(world_text)
        self.stops.insert(0, self.takings["maul"])

    def act(self, view: View) -> str:
        return "attack" if "attack" in view.commands else super().act(view)


class Hider(Sneaker):
    """Lifts one treasure, and stays in the next hiding place for good."""

    def act(self, view: View) -> str:
        if view.stealth and view.stealth.hidden:
            return "wait"
        return "hide" if view.score and "hide" in view.commands else super().act(view)


TRICKS = {trick.__name__.lower(): trick for trick in (Sneaker, Dancer, Slammer, Stunner, Hider)}
