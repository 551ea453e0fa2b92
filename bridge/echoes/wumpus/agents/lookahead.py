"""What gambles and shots are worth, in points over climbing out, where climbing out is allowed.

This is expectimax over whole ventures. A venture is one risky step and all the safe exploring
that follows, averaged over imagined caves. Where it is likely to stall, the search goes on.
"""

from functools import lru_cache

from echoes.wumpus.agents.imagined import Imagined, Venture, share
from echoes.wumpus.cave import STRIDES, Cell, line_of_fire
from echoes.wumpus.reasoning.evidence import Cells, Evidence, Layer
from echoes.wumpus.reasoning.odds import Odds
from echoes.wumpus.reasoning.routes import Pose
from echoes.wumpus.scores import DEATH, GOLD, SHOT

CELL = 3.0  # actions that a new cell adds, there and back
DEPTH = 2  # gambles in a row
WIDTH = 4  # gambles tried in a position
BOLDEST = 0.4  # no riskier step ever paid
LIKELY = 0.04  # a dead end at least this likely is searched on from
HOPELESS = -120  # later gambles do not redeem a venture worth less


def safe_cells(evidence: Evidence) -> list[Cell]:
    """Return the frontier cells that can hold neither pit nor Wumpus."""
    dry = evidence.clues(Layer.PIT).ruled_out(evidence.size)
    return [cell for cell in evidence.frontier if cell in dry and cell not in evidence.suspects]


def gambles(evidence: Evidence, depth: int) -> dict[Cell, float]:
    """Return the worth of stepping into each of the least risky cells."""
    if evidence.suspects and not evidence.smelly:
        # So far off, it will be smelt and dealt with in time.
        evidence = evidence.after_hit(evidence.suspects)
    odds = _odds(evidence)
    shoot_first = evidence.suspects if evidence.arrow else ()
    risks = {
        cell: odds.danger(cell) / floor
        for cell in evidence.frontier
        if cell not in shoot_first and (floor := odds.floor(cell))
    }
    tried = sorted((cell for cell in risks if risks[cell] <= BOLDEST), key=risks.__getitem__)
    return {cell: _venture(evidence, cell, depth - 1) for cell in tried[:WIDTH]}


def shots(evidence: Evidence, depth: int) -> dict[Pose, float]:
    """Return the worth of each shot that could hit a Wumpus that has been smelt."""
    if not (evidence.arrow and evidence.smelly):
        return {}
    lines = {
        (cell, facing): line_of_fire(cell, facing, evidence.size) & evidence.suspects
        for cell in sorted(evidence.visited)
        for facing in STRIDES
    }
    return {pose: _shot(evidence, line, depth) for pose, line in lines.items() if line}


@lru_cache(maxsize=50_000)
def _shot(evidence: Evidence, line: Cells, depth: int) -> float:
    hit = _worth(evidence.after_hit(line), depth)
    if line == evidence.suspects:
        return hit - SHOT
    chance = sum(_odds(evidence).wumpus(cell) for cell in sorted(line))
    miss = _worth(evidence.after_miss(line), depth) if chance < 1 - 1e-9 else 0
    return chance * hit + (1 - chance) * miss - SHOT


def _worth(evidence: Evidence, depth: int) -> float:
    if safe_cells(evidence):
        return max(0, _venture(evidence, None, depth))
    if not depth:
        return 0
    return max([0, *gambles(evidence, depth).values(), *shots(evidence, depth).values()])


@lru_cache(maxsize=50_000)
def _venture(evidence: Evidence, gamble: Cell | None, depth: int) -> float:
    venture = Venture(_imagined(evidence), gamble)
    death = _odds(evidence).danger(gamble) if gamble else 0
    survivors = 1 - share(venture.died)
    # The chance of death is known exactly, so only what survivors find is estimated.
    worth = (1 - death) / survivors * GOLD * share(venture.found) - death * DEATH
    worth -= CELL * venture.cells_visited()
    if depth and worth > HOPELESS:
        worth += sum(chance * _worth(after, depth) for chance, after in venture.dead_ends(LIKELY))
    return worth


_odds = lru_cache(maxsize=256)(Odds)


@lru_cache(maxsize=16)
def _imagined(evidence: Evidence) -> Imagined:
    return Imagined(_odds(evidence))
