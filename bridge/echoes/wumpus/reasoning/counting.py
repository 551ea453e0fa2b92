"""Weighs all layouts of one layer that fit its clues, exactly and without listing them.

Each sign asks for at least one of a few cells. The cells are decided one after another, and all
that matters of the decisions so far is which open demands they have met and, if the number of
things is known, how many they have used. So the work grows with the frontier's width, where
plain enumeration doubles with every cell of its length.
"""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import NamedTuple

from echoes.support.errors import EchoesError, Exit
from echoes.wumpus.cave import Cell, Size, board, neighbours
from echoes.wumpus.reasoning.evidence import Cells, Clues

MOST_STATES = 400_000

State = tuple[int, int]  # (the open demands met so far, as bits; things used, if that matters)
FIRST: State = (0, 0)


class TooTangled(EchoesError):
    """The frontier is too wide to weigh exactly."""

    exit_status = Exit.LIMIT


class Fork(NamedTuple):
    """The decision about one cell, from one state. A dead end leads to None."""

    filled: State | None
    empty: State | None
    chance: float  # that the cell is filled, given the state and all the clues


class Tally(NamedTuple):
    """The answer for one layer on one board."""

    likelihood: Fraction  # of the clues, up to a factor common to all boards; 0 if impossible
    chances: dict[Cell, float]  # for every cell that the clues touch
    elsewhere: float  # the chance for each other cell
    forks: dict[Cell, dict[State, Fork]]  # in order: follow them to draw a layout


@lru_cache(maxsize=4096)
def tally(clues: Clues, size: Size, prior: Fraction, count: int | None = None) -> Tally:
    """Weigh the layouts: each cell filled with chance `prior`, or exactly `count` of them."""
    empty = clues.ruled_out(size) & board(size)
    demands = {neighbours(cell, size) - empty for cell in clues.near}
    certain = clues.present.union(*(demand for demand in demands if len(demand) == 1))
    if frozenset() in demands or certain & empty:
        return Tally(Fraction(0), {}, 0.0, {})
    chain = _Chain(sorted((d for d in demands if not d & certain), key=sorted), prior, count)
    others = len(board(size)) - len(empty) - len(certain) - len(chain.cells)

    def hidden(state: State) -> int:
        return 0 if count is None else count - len(certain) - state[1]

    ends = {end: comb(others, hidden(end)) for end in chain.ways[-1] if hidden(end) >= 0}
    total = sum(chain.ways[-1][end] * ways for end, ways in ends.items())
    if not total:
        return Tally(Fraction(0), {}, 0.0, {})
    weights, forks = chain.backward(ends)
    chances = dict.fromkeys(empty, 0.0) | dict.fromkeys(certain, 1.0)
    chances |= {cell: weight / total for cell, weight in weights.items()}
    if count is None:
        settled = prior ** len(certain) * (1 - prior) ** len(empty)
        likelihood = settled * total / prior.denominator ** len(chain.cells)
        return Tally(likelihood, chances, float(prior), forks)
    spread = sum(chain.ways[-1][end] * ways * hidden(end) for end, ways in ends.items())
    return Tally(Fraction(total), chances, spread / (total * others) if others else 0.0, forks)


class _Chain:
    """The undecided cells in a row, and the weight of reaching each state before each of them."""

    def __init__(self, demands: list[Cells], prior: Fraction, count: int | None) -> None:
        self.cells = _neighbourly_order(demands)
        self._count = count
        odds = prior.numerator, prior.denominator - prior.numerator
        self._filled, self._empty = odds if count is None else (1, 1)  # integers keep it exact
        self._meets: Counter[Cell] = Counter()
        self._closes: Counter[Cell] = Counter()
        for index, demand in enumerate(demands):
            self._meets.update(dict.fromkeys(demand, 1 << index))
            self._closes[max(demand, key=self.cells.index)] += 1 << index
        self.ways = self._forward()

    def _next(self, state: State, cell: Cell) -> tuple[State | None, State | None]:
        """Return the states after filling the cell, and after leaving it empty."""
        met, used = state
        closing = self._closes[cell]
        filled: State | None = (met | self._meets[cell]) & ~closing, used + bool(self._count)
        if used == self._count:
            filled = None
        return filled, (met & ~closing, used) if met & closing == closing else None

    def _forward(self) -> list[Counter[State]]:
        ways, states = [Counter({FIRST: 1})], 0
        for cell in self.cells:
            after: Counter[State] = Counter()
            for state, weight in ways[-1].items():
                filled, empty = self._next(state, cell)
                if filled is not None:
                    after[filled] += weight * self._filled
                if empty is not None:
                    after[empty] += weight * self._empty
            states += len(after)
            if states > MOST_STATES:
                raise TooTangled(f"weighing this frontier takes over {MOST_STATES:,} states")
            ways.append(after)
        return ways

    def backward(
        self, ends: dict[State, int]
    ) -> tuple[dict[Cell, int], dict[Cell, dict[State, Fork]]]:
        """Given the weight of finishing from each last state, weigh the filling of each cell."""
        weights: dict[Cell, int] = dict.fromkeys(self.cells, 0)
        forks: dict[Cell, dict[State, Fork]] = {cell: {} for cell in self.cells}
        onward: dict[State | None, int] = dict(ends.items())
        for cell, ways in reversed(list(zip(self.cells, self.ways, strict=False))):
            before: dict[State | None, int] = {}
            for state, weight in ways.items():
                filled, empty = self._next(state, cell)
                if_filled = self._filled * onward.get(filled, 0)
                if either := if_filled + self._empty * onward.get(empty, 0):
                    before[state] = either
                    forks[cell][state] = Fork(filled, empty, if_filled / either)
                    weights[cell] += weight * if_filled
            onward = before
        return weights, forks


def _neighbourly_order(demands: list[Cells]) -> list[Cell]:
    """Order the cells so that few demands are open at once: always close the nearest to done."""
    order: dict[Cell, None] = {}
    waiting = list(demands)
    while waiting:
        nearest = min(waiting, key=lambda d: (d.isdisjoint(order), len(d.difference(order))))
        waiting.remove(nearest)
        order.update(dict.fromkeys(sorted(nearest)))
    return list(order)
