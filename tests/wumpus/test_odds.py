from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import takewhile

import pytest

from echoes.wumpus.agents.imagined import Imagined, share
from echoes.wumpus.cave import Rules, ahead, board, size_weight
from echoes.wumpus.reasoning import counting
from echoes.wumpus.reasoning.evidence import Clues, Evidence
from echoes.wumpus.reasoning.odds import Odds
from tests.wumpus.support import EXAMPLES, NINE_MOVES, layouts, random_worlds, wander


def odds_after(percepts):
    return Odds(Evidence.of(percepts[0].briefing, percepts))


def plain_odds(percepts):
    """Sum the prior of every cave that fits, of every size that fits."""
    briefing, weights, total = percepts[0].briefing, Counter(), 0
    for size in ((width, height) for width in briefing.widths for height in briefing.heights):
        cells = board(size)
        if any(
            p.cell not in cells or (p.bump and ahead(p.cell, p.facing) in cells) for p in percepts
        ):
            continue
        pits, lairs, golds = layouts(percepts, size)
        priors = [0.2 ** len(each) * 0.8 ** (len(cells) - 1 - len(each)) for each in pits]
        weight = size_weight(size) * sum(priors) * len(lairs) * len(golds) / (len(cells) - 1) ** 2
        total += weight
        for things, prior in zip(pits, priors, strict=True):
            weights.update({("pit", cell): weight * prior / sum(priors) for cell in things})
        for kind, places in (("wumpus", lairs), ("gold", golds)):
            weights.update({(kind, cell): weight / len(places) for (cell,) in places})
    slain = any(percept.scream for percept in percepts)
    return lambda kind, cell: 0 if kind == "wumpus" and slain else weights[kind, cell] / total


def check_against_enumeration(percepts):
    odds, expected = odds_after(percepts), plain_odds(percepts)
    for cell in board(odds.evidence.size):
        for kind in ("pit", "wumpus", "gold"):
            assert getattr(odds, kind)(cell) == pytest.approx(expected(kind, cell)), (kind, cell)


def test_the_textbook_position_has_the_textbook_odds(wumpus):
    file = EXAMPLES / "textbook-odds.txt"
    status, (odds,), _ = wumpus("odds", file, "--visited", "1,1 1,2 2,1", "--json")
    assert status == 0
    assert [odds["pit"][row][row - 1] for row in (1, 2, 3)] == pytest.approx(
        [9 / 29, 25 / 29, 9 / 29]
    )
    assert odds["wumpus"][0] == pytest.approx([0.1] * 4)


@pytest.mark.parametrize("rules", [Rules.AIMA, Rules.BTH])
def test_odds_equal_a_count_of_every_cave(rules):
    for world in random_worlds(rules, 25, (4, 3)):
        check_against_enumeration(wander(world, world.number))


def test_an_unknown_size_is_weighed_with_the_rest():
    for world in random_worlds(Rules.UCI, 25, (3, 2)):
        percepts = wander(world, world.number)
        small = replace(percepts[0].briefing, widths=range(2, 5), heights=range(2, 4))
        check_against_enumeration([replace(percept, briefing=small) for percept in percepts])


@pytest.mark.parametrize("rules", [Rules.AIMA, Rules.UCI])
def test_imagined_caves_have_the_exact_odds(rules):
    for world in random_worlds(rules, 15):
        searching = takewhile(lambda percept: not percept.glitter, wander(world, world.number))
        odds = odds_after(list(searching))
        caves = Imagined(odds)
        for cell in odds.evidence.frontier:
            assert share(caves.pit[cell]) == pytest.approx(odds.pit(cell), abs=0.03)
            assert share(caves.lair[cell]) == pytest.approx(odds.wumpus(cell), abs=0.03)


def comb_of_breezes(length):
    row = frozenset((x, 2) for x in range(1, length + 1))
    return Clues(near=row, calm=frozenset(), present=frozenset(), absent=row)


def test_a_frontier_of_a_hundred_cells_is_weighed_exactly():
    found = counting.tally(comb_of_breezes(50), (50, 3), Fraction(1, 5))
    assert found.chances[25, 3] == pytest.approx(0.2 / (1 - 0.8**2))


def test_too_tangled_a_frontier_is_a_limit_and_not_a_hang(monkeypatch):
    monkeypatch.setattr(counting, "MOST_STATES", 10)
    with pytest.raises(counting.TooTangled):
        counting.tally(comb_of_breezes(49), (49, 3), Fraction(1, 5))


@pytest.mark.parametrize(
    "visited", ["1,1:B 1,2 2,1", "1,1:- 1,2:S 2,1:- 2,3:- 1,4:-", "1,1 2,1 3,1", "1,1:B 1,1:-"]
)
@pytest.mark.parametrize("command", [["odds"], ["why", "4,4"]])
def test_impossible_percepts_are_a_contradiction(wumpus, command, visited):
    status, out, err = wumpus(command[0], NINE_MOVES, *command[1:], "--visited", visited)
    assert (status, out) == (1, "")
    assert "contradiction" in err
