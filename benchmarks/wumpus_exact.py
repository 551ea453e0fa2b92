"""An agent's exact mean score over every 4×4 cave, under aima or bth, with no sampling error.

An agent is deterministic, so all caves that give the same percepts share one game. The glitter
is kept from it, so one game also tells what it would score with the gold in any cell.

    python -m benchmarks.wumpus_exact --rules bth --agent probability
"""

import argparse
import time
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from echoes.wumpus.agents import AGENTS
from echoes.wumpus.cave import START, Cave, Cell, Rules, board, line_of_fire, neighbours
from echoes.wumpus.reasoning.evidence import Evidence
from echoes.wumpus.referee import Referee
from echoes.wumpus.scores import GOLD
from echoes.wumpus.senses import Percept

SIZE = (4, 4)
CELLS = sorted(board(SIZE) - {START})
LAYOUTS = range(2 ** len(CELLS))  # of pits, a bit a cell. A set of layouts has a bit a layout.


def layouts_where(holds: Iterable[object]) -> int:
    return int("".join("1" if each else "0" for each in holds)[::-1], 2)


@cache
def with_pit_in(cells: frozenset[Cell]) -> int:
    bits = sum(1 << CELLS.index(cell) for cell in cells - {START})
    return layouts_where(layout & bits for layout in LAYOUTS)


def priors(rules: Rules) -> dict[int, float]:
    """Return sets of equally likely layouts, and the chance of one member of each."""
    counts = range(len(CELLS) + 1)
    alike = [layouts_where(layout.bit_count() == count for layout in LAYOUTS) for count in counts]
    if rules is Rules.BTH:
        return {alike[3]: 1 / alike[3].bit_count()}
    return {alike[count]: 0.2**count * 0.8 ** (len(CELLS) - count) for count in counts}


def search(agent: str, cave: Cave, rules: Rules) -> tuple[float, list[Percept]]:
    """Return the mean score over the places of the gold, and the percepts of a search in vain."""
    player, referee = AGENTS[agent](), Referee(cave, rules)
    percepts, evidence, scores = [], Evidence(referee.briefing), dict[Cell, int]()
    while True:
        percept = replace(referee.percept, glitter=False)
        percepts.append(percept)
        evidence = evidence.after(percept)
        if referee.fate == "playing" and percept.cell not in (START, *scores):
            home = (
                []
                if rules is Rules.BTH
                else player.decide(evidence, replace(percept, gold=True))[1]
            )
            scores[percept.cell] = referee.score + GOLD - len(["grab", *home])
        if referee.fate != "playing" or len(scores) == len(CELLS):
            return sum(scores.get(cell, referee.score) for cell in CELLS) / len(CELLS), percepts
        referee.act(player.act(percept))


def look_alikes(percepts: list[Percept], layouts: int) -> tuple[int, set[Cell]]:
    """Return which of `layouts`, and which lairs, would have given the same percepts."""
    lairs, armed, alive = set(CELLS), True, True
    for percept in percepts:
        around = neighbours(percept.cell, SIZE)
        for cells, sensed in ((around, percept.breeze), (frozenset({percept.cell}), percept.pit)):
            layouts &= with_pit_in(cells) if sensed else ~with_pit_in(cells)
        if armed and not percept.arrow:
            line = line_of_fire(percept.cell, percept.facing, SIZE)
            lairs = {lair for lair in lairs if (lair in line) == percept.scream}
            armed, alive = False, not percept.scream
        if alive:  # no agent of ours minds the smell of a dead one
            lairs = {lair for lair in lairs if (lair in around) == percept.stench}
            lairs = {lair for lair in lairs if (lair == percept.cell) == percept.wumpus}
    return layouts, lairs


def exact_mean(agent: str, rules: Rules) -> tuple[float, int]:
    """Return the mean score, and how many games it took."""
    chances = priors(rules)
    unplayed = dict.fromkeys(CELLS, sum(chances))
    mean, covered, games = 0.0, 0.0, 0
    for lair in CELLS:
        while unplayed[lair]:
            layout = unplayed[lair].bit_length() - 1
            pits = frozenset(cell for bit, cell in enumerate(CELLS) if layout >> bit & 1)
            cave = Cave(SIZE, pits, frozenset({lair}), frozenset({lair}))
            score, percepts = search(agent, cave, rules)
            layouts, lairs = look_alikes(percepts, sum(chances))
            chance = sum((layouts & alike).bit_count() * each for alike, each in chances.items())
            chance *= len(lairs) / len(CELLS)
            mean, covered, games = mean + chance * score, covered + chance, games + 1
            unplayed |= {each: unplayed[each] & ~layouts for each in lairs}
    assert abs(covered - 1) < 1e-9, "every cave must be counted once"
    return mean, games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", nargs="+", choices=["aima", "bth"], default=["aima", "bth"])
    parser.add_argument("--agent", nargs="+", choices=list(AGENTS), default=["probability", "best"])
    options = parser.parse_args()
    for rules in options.rules:
        for agent in options.agent:
            started = time.process_time()
            mean, games = exact_mean(agent, Rules(rules))
            seconds = time.process_time() - started
            print(f"{rules:5}{agent:12}{mean:7.2f}   {games:,} games, {seconds:.0f} s", flush=True)


if __name__ == "__main__":
    main()
