"""One game, told as a JSON record, as a line, or move by move in four panels."""

from collections.abc import Iterator
from typing import NamedTuple

from echoes.wumpus.cave import Rules, name
from echoes.wumpus.caves.formats import World
from echoes.wumpus.games.runs import Entrant, Result, replay
from echoes.wumpus.games.watching import RECORD_FORMAT
from echoes.wumpus.reasoning.evidence import Contradiction
from echoes.wumpus.reasoning.knowledge import KnowledgeBase
from echoes.wumpus.reasoning.panels import KEY, four_panels
from echoes.wumpus.scores import LOWEST_UCI_SCORE
from echoes.wumpus.senses import Percept

RULE = "-" * 72
ENDINGS = {
    "won": "won the gold",
    "died": "died",
    "left": "gave up",
    "exhausted": f"dropped below {LOWEST_UCI_SCORE}",
    "forfeited": "forfeited",
}


class Moment(NamedTuple):
    """A percept that taught something. `base` has been told it, and moves on with the game."""

    percepts: list[Percept]  # so far
    label: str | None  # of a move to a new cell; None for a shot or a bump
    base: KnowledgeBase


def moments(entrant: Entrant, world: World, result: Result) -> Iterator[Moment]:
    """Follow a game with a knowledge base, whichever agent played it."""
    percepts = replay(world, result.actions)
    base = KnowledgeBase(percepts[0].briefing, entrant.method, entrant.unique)
    for count, percept in enumerate(percepts, 1):
        evidence = base.evidence.after(percept)
        if evidence != base.evidence:
            new = percept.cell not in base.evidence.visited
            label = "safe" if count == 1 else base.label(percept.cell) if new else None
            try:
                base.tell(evidence)
            except Contradiction as contradiction:
                raise contradiction.within(world.file) from None
            yield Moment(percepts[:count], label, base)


def record(entrant: Entrant, world: World, result: Result) -> dict[str, object]:
    """Return the line that `--json` prints."""
    fields: dict[str, object] = {
        "format": RECORD_FORMAT,
        "file": world.file,
        "map": world.number,
        "rules": world.rules,
        "agent": entrant.name,
        "gold": result.gold,
        "dead": result.dead,
        "fate": result.fate,
        "fault": result.fault,
        "score": result.score,
        "actions": result.actions,
        "rows": world.cave.rows(),
    }
    if world.rules is Rules.SIMPLE:
        fields["moves"] = [
            {"cell": percepts[-1].cell, "label": label, "knowledge": base.rows()}
            for percepts, label, base in moments(entrant, world, result)
        ]
    return fields


def title(world: World) -> str:
    """Return what a world is called in messages."""
    return world.file if world.number == 1 else f"{world.file}, map {world.number}"


def one_line(world: World, result: Result) -> str:
    """Return how a game ended."""
    count = len(result.actions)
    actions = f"{count} action{'' if count == 1 else 's'}"
    return f"{title(world)}: {ENDINGS[result.fate]} after {actions}, score {result.score}"


def move_by_move(entrant: Entrant, world: World, result: Result) -> Iterator[str]:
    """Yield the four panels at the start, and after each move that teaches something."""
    blank = KnowledgeBase(replay(world, ())[0].briefing)
    yield f"Start of game. {KEY}\n{RULE}\n{four_panels(blank, [], world.cave)}\n"
    moves = 0
    for percepts, label, base in moments(entrant, world, result):
        now = percepts[-1]
        if label:
            moves += 1
            heading = f"Move {moves} to {name(now.cell)}: {label}{_detected(now)}"
        elif now.bump:
            heading = f"Bump: the {now.facing} wall is at {name(now.cell)}"
        else:
            heading = (
                f"Shot {now.facing} from {name(now.cell)}: {'scream' if now.scream else 'miss'}"
            )
        yield f"{heading}\n{RULE}\n{four_panels(base, percepts, world.cave)}\n"


def _detected(percept: Percept) -> str:
    signs = [sign for sign in ("breeze", "stench", "glitter") if getattr(percept, sign)]
    sensed = f", detect {' & '.join(signs)}" if signs else ""
    return sensed + ", fell into a pit" * percept.pit + ", met the Wumpus" * percept.wumpus
