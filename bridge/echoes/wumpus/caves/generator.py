"""Seeded random caves, drawn as each rule set describes them."""

from collections.abc import Iterator
from itertools import count
from random import Random

from echoes.support.errors import InputError
from echoes.wumpus.cave import (
    PIT_CHANCE,
    START,
    UCI_SIDES,
    Cave,
    Cell,
    Rules,
    Size,
    board,
    neighbours,
    size_weight,
)
from echoes.wumpus.reasoning.evidence import Evidence
from echoes.wumpus.reasoning.knowledge import KnowledgeBase
from echoes.wumpus.senses import Briefing, Percept

USUAL_SIZE = (4, 4)
UCI_SIZES = [(width, height) for width in UCI_SIDES for height in UCI_SIDES]
BTH_PITS = 3
MOST_TRIES = 20_000


def random_caves(
    rules: Rules, seed: int, size: Size | None = None, no_guess: bool = False
) -> Iterator[Cave]:
    """Yield caves without end. With `no_guess`, only ones whose gold logic reaches safely."""
    for number in count():
        random = Random(f"{seed}/{number}")
        tries = (_draw(rules, random, size) for _ in range(MOST_TRIES))
        cave = next((cave for cave in tries if not no_guess or needs_no_guess(cave, rules)), None)
        if cave is None:
            raise InputError("found no cave of that size that needs no guess")
        yield cave


def playable_cave(rules: Rules, seed: int, size: Size | None, no_guess: bool) -> Cave:
    """Return a cave for a person: no sign at the start, and gold worth a walk, not in a pit."""
    caves = random_caves(rules, seed, size, no_guess)
    for _, cave in zip(range(300), caves, strict=False):
        (gold,) = cave.golds
        quiet = neighbours(START, cave.size).isdisjoint(cave.pits | cave.wumpuses)
        if quiet and gold not in cave.pits and sum(gold) - 2 >= min(4, min(cave.size) - 1):
            return cave
    return next(caves)  # too small a board to be choosy


def _draw(rules: Rules, random: Random, size: Size | None) -> Cave:
    if size is None and rules is Rules.UCI:
        (size,) = random.choices(UCI_SIZES, [size_weight(each) for each in UCI_SIZES])
    size = size or USUAL_SIZE
    cells = sorted(board(size) - {START})
    if rules is Rules.BTH:
        pits = random.sample(cells, min(BTH_PITS, len(cells)))
    else:
        pits = [cell for cell in cells if random.random() < float(PIT_CHANCE)]
    wumpus, gold = random.choice(cells), random.choice(cells)
    return Cave(size, frozenset(pits), frozenset({wumpus}), frozenset({gold}))


def needs_no_guess(cave: Cave, rules: Rules) -> bool:
    """Tell whether cells proved safe lead to gold, with no shot and no count of pits."""
    width, height = cave.size
    told = Briefing(rules, range(width, width + 1), range(height, height + 1))
    if rules is Rules.UCI:  # a wall that is not yet found can hide the Wumpus
        told = Briefing(rules, range(width, width + 2), range(height, height + 2))
    base, evidence = KnowledgeBase(told), Evidence(told)
    safe = [START]
    while safe and cave.golds.isdisjoint(safe):
        for cell in safe:
            evidence = evidence.after(_signs(cave, told, cell))
        base.tell(evidence)
        safe = [cell for cell in evidence.frontier if cell in board(cave.size) and base.safe(cell)]
    return bool(safe)


def _signs(cave: Cave, told: Briefing, cell: Cell) -> Percept:
    """Foresee a percept, so that caves can be made where Prolog is not embedded."""
    around = neighbours(cell, cave.size)
    return Percept(told, cell, stench=bool(around & cave.wumpuses), breeze=bool(around & cave.pits))
