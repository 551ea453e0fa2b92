"""All that passes between an agent and the cave: percepts in, actions out."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from echoes.wumpus.cave import START, Cell, Rules

Action = str | Cell  # one of ACTIONS; under the simple rules, the cell to move to or "stop"

ACTIONS = ("forward", "left", "right", "grab", "shoot", "climb")


@dataclass(frozen=True)
class Briefing:
    """What an explorer is told at the entrance."""

    rules: Rules
    widths: range  # the widths that the cave may have: only one, except under uci
    heights: range
    pit_count: int | None = None  # told only under bth


@dataclass(frozen=True)
class Percept:
    """What an explorer senses now, and what it knows of itself."""

    briefing: Briefing
    cell: Cell = START
    facing: str = "east"
    stench: bool = False
    breeze: bool = False
    glitter: bool = False
    bump: bool = False
    scream: bool = False
    pit: bool = False  # this cell is a pit
    wumpus: bool = False  # a live Wumpus is in this cell
    trapped: bool = False  # no moving until `climb`
    arrow: bool = False  # carried
    gold: bool = False  # carried

    @classmethod
    def of(cls, briefing: Briefing, cell: Cell, facing: str, senses: Iterable[str]) -> "Percept":
        """Return the percept in which just the named `senses` are true."""
        return cls(briefing, cell, facing, **dict.fromkeys(senses, True))


class Agent(Protocol):
    """Plays one cave. It is built with no arguments, and anew for every cave."""

    def act(self, percept: Percept) -> Action:
        """Return the next action."""
