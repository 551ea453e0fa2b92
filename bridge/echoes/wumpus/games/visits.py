"""Evidence for cells that a user lists by hand, as in "1,1 1,2 2,1:B"."""

import re
from dataclasses import replace
from itertools import takewhile

from echoes.support.errors import InputError
from echoes.wumpus.cave import Cell, Rules, Size, board, name
from echoes.wumpus.caves.formats import World
from echoes.wumpus.games.runs import Entrant, new_referee, play, replay
from echoes.wumpus.reasoning.evidence import Contradiction, Evidence
from echoes.wumpus.senses import Percept

_VISIT = re.compile(r"\(?([0-9]{1,9}) *[, ] *([0-9]{1,9})\)?(?::([BSG]+|-))?[\s,;]*", re.I)


def read_visits(text: str, size: Size) -> list[tuple[Cell, str | None]]:
    """Return each cell of `text`, and the letters after its colon if it has one."""
    visits: list[tuple[Cell, str | None]] = []
    rest = text.strip()
    while rest or not visits:
        if not (found := _VISIT.match(rest)):
            raise InputError(f"expected cells such as '1,1 1,2 2,1:B', but found {rest[:20]!r}")
        cell, rest = (int(found[1]), int(found[2])), rest[found.end() :]
        if cell not in board(size):
            raise InputError(f"{name(cell)} is outside the {size[0]}×{size[1]} cave")
        visits.append((cell, found[3] and found[3].upper()))
    return visits


def evidence_of(world: World, text: str) -> Evidence:
    """Return the evidence of the listed cells. Letters replace what the cave would give."""
    referee = new_referee(world)
    percepts: dict[Cell, Percept] = {}
    for cell, letters in read_visits(text, world.cave.size):
        percept = referee.percept_at(cell)
        if letters:
            signs = {"breeze": "B" in letters, "stench": "S" in letters, "glitter": "G" in letters}
            percept = Percept.of(percept.briefing, cell, "east", filter(signs.get, signs))
            percept = replace(percept, arrow=referee.percept.arrow)
        if percept.wumpus or (percept.pit and world.rules is not Rules.BTH):
            killer = "the Wumpus" if percept.wumpus else "a pit"
            raise Contradiction(f"nobody visits {name(cell)} and lives: it holds {killer}")
        if percepts.setdefault(cell, percept) != percept:
            raise Contradiction(f"{name(cell)} is listed twice, with different percepts")
    return Evidence.of(referee.briefing, percepts.values())


def evidence_before(world: World, cell: Cell, unique: bool) -> Evidence:
    """Return what the logic agent had sensed before it entered a cell, or at the end."""
    first, *later = replay(world, play(Entrant("logic", unique=unique), world).actions)
    return Evidence.of(first.briefing, [first, *takewhile(lambda p: p.cell != cell, later)])
