"""Caves to test in, and the slow, plain answers that the fast ones are checked against."""

from itertools import islice, product
from random import Random

from echoes.support.paths import ROOT
from echoes.wumpus.cave import START, Rules, board, line_of_fire, neighbours
from echoes.wumpus.caves.formats import World, parse
from echoes.wumpus.caves.generator import random_caves
from echoes.wumpus.reasoning.evidence import Evidence
from echoes.wumpus.reasoning.routes import Routes
from echoes.wumpus.referee import Referee

EXAMPLES = ROOT / "examples" / "wumpus"
SAMPLES = ROOT / "tests" / "samples" / "wumpus"
NINE_MOVES = EXAMPLES / "nine-moves.txt"


def drawn(picture, rules=Rules.AIMA):
    """A world from rows separated by slashes."""
    (world,) = parse(picture.replace("/", "\n"), "drawn")
    return World(world.cave, rules, "drawn")


def random_worlds(rules, count, size=None, seed=1, no_guess=False):
    caves = islice(random_caves(rules, seed, size, no_guess), count)
    return [World(cave, rules, "random", number=n) for n, cave in enumerate(caves, 1)]


def wander(world, seed):
    """The percepts of a lucky explorer, who steps and shoots at random but never dies."""
    random, cave = Random(seed), world.cave
    referee = Referee(cave, world.rules)
    percepts = [referee.percept]
    avoided = cave.wumpuses | (frozenset() if world.rules is Rules.BTH else cave.pits)
    for _ in range(random.randrange(9)):
        evidence = Evidence.of(referee.briefing, percepts)
        goals = [cell for cell in evidence.frontier if cell not in avoided]
        if referee.fate != "playing" or not goals:
            break
        actions = Routes(evidence, referee.percept).actions(random.choice(goals))
        if referee.percept.arrow and random.random() < 0.15:
            actions = ["shoot"]
        for action in ["climb"] * referee.percept.trapped + actions:
            assert referee.act(action)
            percepts.append(referee.percept)
    return percepts


def subsets(cells):
    for picks in product((False, True), repeat=len(cells)):
        yield frozenset(cell for cell, picked in zip(cells, picks, strict=True) if picked)


def layouts(percepts, size, unique=True):
    """Every layout of pits, of Wumpuses and of gold that gives the percepts, by trying all."""
    briefing, cells = percepts[0].briefing, sorted(board(size) - {START})
    singles = [frozenset({cell}) for cell in cells] if unique else list(subsets(cells))

    def fits(things, sign, here):
        return all(
            getattr(p, here) == (p.cell in things)
            and (not sign or getattr(p, sign) == bool(neighbours(p.cell, size) & things))
            for p in percepts
        )

    pits = [
        things
        for things in subsets(cells)
        if briefing.pit_count in (None, len(things)) and fits(things, "breeze", "pit")
    ]
    if briefing.rules is Rules.SIMPLE:
        lairs = [things for things in singles if fits(things, "stench", "wumpus")]
        return pits, lairs, [things for things in singles if fits(things, "glitter", "gold")]
    lairs = [things for things in singles if _lair_fits(things, percepts, size)]
    return pits, lairs, [things for things in singles if fits(things, None, "glitter")]


def _lair_fits(lair, percepts, size):
    armed, alive = True, True
    for percept in percepts:
        if armed and not percept.arrow:
            armed, alive = False, not percept.scream
            if percept.scream != bool(lair & line_of_fire(percept.cell, percept.facing, size)):
                return False
        smelt = bool(lair & {percept.cell, *neighbours(percept.cell, size)})
        smells = alive or percept.briefing.rules is not Rules.BTH
        if (alive and percept.cell in lair) or percept.stench != (smelt and smells):
            return False
    return True
