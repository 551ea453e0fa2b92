"""What the percepts so far amount to. All advice is a function of this and nothing else."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, reduce
from typing import NamedTuple

from echoes.support.errors import EchoesError, Exit
from echoes.wumpus.cave import (
    START,
    Cell,
    Rules,
    Size,
    board,
    line_of_fire,
    neighbours,
    surroundings,
)
from echoes.wumpus.senses import Briefing, Percept

Cells = frozenset[Cell]
NOWHERE: Cells = frozenset()


class Contradiction(EchoesError):
    """No cave could give these percepts."""

    exit_status = Exit.NO

    def __str__(self) -> str:
        cause, *file = self.args
        return ": ".join([*file, "contradiction", cause])

    def within(self, file: str) -> "Contradiction":
        """Return this contradiction, worded with the file that it arose in."""
        return Contradiction(self.args[0], file)


class Layer(StrEnum):
    """The three kinds of thing in a cave, which lie independently of each other."""

    PIT = "P"
    WUMPUS = "W"
    GOLD = "G"


class Clues(NamedTuple):
    """The evidence about one layer."""

    near: Cells  # its sign was sensed here: a breeze, a stench or a glitter from next door
    calm: Cells  # its sign was not
    present: Cells  # the thing itself was met here
    absent: Cells  # it was not, or an arrow flew through

    def ruled_out(self, size: Size) -> Cells:
        """Return the cells that are plainly free of the thing."""
        return self.absent | surroundings(self.calm, size)


@dataclass(frozen=True)
class Evidence:
    """The order of events is forgotten, so equal knowledge is equal here, and can be cached."""

    briefing: Briefing  # its sizes narrow when a wall is met
    visited: Cells = NOWHERE
    breezy: Cells = NOWHERE
    smelly: Cells = NOWHERE
    glittery: Cells = NOWHERE
    pits: Cells = NOWHERE  # met in person, like the next two
    lairs: Cells = NOWHERE
    golds: Cells = NOWHERE
    missed: Cells = NOWHERE  # where the arrow flew in vain
    grave: Cells = NOWHERE  # where the slain Wumpus may lie, which tells of the cave's size
    arrow: bool = False

    @classmethod
    def of(cls, briefing: Briefing, percepts: Iterable[Percept]) -> "Evidence":
        """Return the evidence of `percepts`, given in the order they came."""
        return reduce(cls.after, percepts, cls(briefing))

    def after(self, percept: Percept) -> "Evidence":
        """Return this evidence with one more percept."""
        if percept.cell not in self.visited:
            return self._entering(percept)
        if self.arrow and not percept.arrow:
            line = line_of_fire(percept.cell, percept.facing, self.size)
            return self.after_hit(line) if percept.scream else self.after_miss(line)
        if percept.bump and percept.facing == "east":
            return self.walled(width=percept.cell[0])
        if percept.bump and percept.facing == "north":
            return self.walled(height=percept.cell[1])
        return self

    def _entering(self, percept: Percept) -> "Evidence":
        def marked(cells: Cells, sensed: bool) -> Cells:
            return cells | {percept.cell} if sensed else cells

        grave = self.grave
        if grave and self.rules is Rules.UCI:
            reeking = neighbours(percept.cell, self.size) | {percept.cell}
            grave = grave & reeking if percept.stench else grave - reeking
        from_afar = self.rules is Rules.SIMPLE  # elsewhere gold glitters only in its own cell
        return replace(
            self,
            visited=self.visited | {percept.cell},
            breezy=marked(self.breezy, percept.breeze),
            smelly=marked(self.smelly, percept.stench and not self.slain),
            glittery=marked(self.glittery, percept.glitter and from_afar),
            pits=marked(self.pits, percept.pit),
            lairs=marked(self.lairs, percept.wumpus),
            golds=marked(self.golds, percept.gold if from_afar else percept.glitter),
            grave=grave,
            arrow=percept.arrow,
        )

    def after_hit(self, line: Cells) -> "Evidence":
        """Return the evidence after a scream from `line`, when stenches no longer warn."""
        grave = line & self.suspects
        return replace(self, smelly=NOWHERE, missed=NOWHERE, grave=grave, arrow=False)

    def after_miss(self, line: Cells) -> "Evidence":
        """Return the evidence after the arrow has flown through `line` in vain."""
        return replace(self, missed=line, arrow=False)

    def walled(self, width: int | None = None, height: int | None = None) -> "Evidence":
        """Return the evidence once the cave's width or height is known."""
        told = self.briefing
        widths = told.widths if width is None else range(width, width + 1)
        heights = told.heights if height is None else range(height, height + 1)
        return replace(self, briefing=replace(told, widths=widths, heights=heights))

    @property
    def rules(self) -> Rules:
        """The rules of the cave."""
        return self.briefing.rules

    @property
    def slain(self) -> bool:
        """Whether the Wumpus is dead."""
        return bool(self.grave)

    @cached_property
    def size(self) -> Size:
        """The largest size that the cave may have."""
        return self.briefing.widths[-1], self.briefing.heights[-1]

    @cached_property
    def reach(self) -> Size:
        """How far east and north the explorer has been."""
        columns, rows = zip(START, *self.visited, strict=True)
        return max(columns), max(rows)

    @cached_property
    def sizes(self) -> list[Size]:
        """Every size that the cave may have, smallest first."""
        widths = [width for width in self.briefing.widths if width >= self.reach[0]]
        heights = [height for height in self.briefing.heights if height >= self.reach[1]]
        return [(width, height) for width in widths for height in heights]

    @cached_property
    def frontier(self) -> list[Cell]:
        """The unvisited neighbours of visited cells, in order. Under uci, some may be rock."""
        return sorted(surroundings(self.visited, self.size) - self.visited)

    @cached_property
    def suspects(self) -> Cells:
        """Where the live Wumpus may be, given that a cave has just one."""
        if self.slain:
            return NOWHERE
        cells = (self.lairs or board(self.size)) - self.clues(Layer.WUMPUS).ruled_out(self.size)
        return cells.intersection(*(neighbours(cell, self.size) for cell in self.smelly))

    def clues(self, layer: Layer) -> Clues:
        """Return what is known of one layer."""
        sniffed, searched = self.visited, self.visited | {START}
        if layer is Layer.PIT:
            near, present = self.breezy, self.pits
        elif layer is Layer.GOLD:
            near, present = self.glittery, self.golds
            sniffed = sniffed if self.rules is Rules.SIMPLE else NOWHERE
        elif self.slain:
            return Clues(NOWHERE, NOWHERE, NOWHERE, NOWHERE)
        else:
            near, present = self.smelly, self.lairs
            searched |= self.missed
        return Clues(near, sniffed - near, present, searched - present)
