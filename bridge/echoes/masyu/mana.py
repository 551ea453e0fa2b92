"""The least mana, by core-guided search (OLL).

Assume that no avoidable spell is cast. Each refutation names a core of assumptions, of which
one must fail: that raises the proved bound, and "at most one of them fails" takes their place.
The first loop found under all assumptions costs exactly the bound.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from pysat.card import ITotalizer

from echoes.masyu.board import FIRE, ICE, MANA, SPELL_FOR, Board, Cast, Loop, turns_of
from echoes.masyu.search import LoopSearch, shrink

SMALL_CORE = 3  # shrinking one of this size costs more than it saves


@dataclass(frozen=True)
class Bill:
    """A loop costs `bound`, plus the price of each literal in `prices` that it makes false."""

    bound: int
    prices: dict[int, int]


def opening_bill(search: LoopSearch) -> Bill:
    """Every stone pays for its cheaper colour, and has a price on the other."""
    bound, prices = 0, {}
    for cell, is_fire in search.is_fire.items():
        stone = search.board.stones[cell]
        fire, ice = (0 if stone == colour else MANA[SPELL_FOR[colour]] for colour in (FIRE, ICE))
        bound += min(fire, ice)
        prices[is_fire if fire < ice else -is_fire] = abs(fire - ice)
    return Bill(bound, prices)


def cheapest(
    search: LoopSearch, bill: Bill, given: Sequence[int] = (), budget: float = math.inf
) -> tuple[Loop, Bill] | None:
    """Return a cheapest loop under the `given` literals with its bill, if one is within budget."""
    bound, prices = bill.bound, dict(bill.prices)
    # Cores are counted only once no more can be found: disjoint ones are the easiest to find.
    uncounted: list[tuple[list[int], int]] = []
    while bound <= budget:
        assumptions = [*given, *prices]
        if not uncounted:
            if loop := search.find(assumptions):
                return loop, Bill(bound, prices)
        elif search.ask(assumptions) is not False:
            for core, price in uncounted:
                prices.update(dict.fromkeys(_at_most(search, core), price))
            uncounted.clear()
            continue
        core = _small_core(search, given, prices)
        if not core:
            return None
        price = min(prices[literal] for literal in core)
        bound += price
        for literal in core:
            prices[literal] -= price
            if not prices[literal]:
                del prices[literal]
        if len(core) > 1:
            uncounted.append((core, price))
    return None


def _small_core(search: LoopSearch, given: Sequence[int], prices: dict[int, int]) -> list[int]:
    def priced_core() -> list[int]:
        # A literal that is both given and priced is assumed twice, and may be named twice.
        return [literal for literal in dict.fromkeys(search.solver.core()) if literal in prices]

    def refute(literals: list[int]) -> list[int] | None:
        return priced_core() if search.ask([*given, *literals]) is False else None

    core = sorted(priced_core(), key=lambda literal: (prices[literal], literal))
    return core if len(core) <= SMALL_CORE else shrink(core, refute)


def _at_most(search: LoopSearch, core: list[int]) -> list[int]:
    """Return literals that say: at most one of the core fails, at most two, and so on."""
    failures = [-literal for literal in core]
    with ITotalizer(failures, ubound=len(core), top_id=search.encoding.top) as counter:
        search.encoding.top = counter.top_id
        search.solver.add(counter.cnf.clauses)
        return [-more_than for more_than in counter.rhs[1:]]


def casts_for(board: Board, loop: Loop) -> tuple[Cast, ...]:
    """Return the spells that a loop needs, in walking order: it turns on fire alone."""
    turns = turns_of(loop)
    colours = {cell: FIRE if cell in turns else ICE for cell in loop if cell in board.stones}
    return tuple(
        Cast(cell, SPELL_FOR[colour])
        for cell, colour in colours.items()
        if colour != board.stones[cell]
    )
