"""Counts the deals that fit a sheet, without listing them.

The open cards are dealt one a layer. A state holds one node of each diagram, an arc gives the
layer's card to one holder, and a path through all layers is a deal. Adding up paths forwards
and backwards gives every probability.

A layer with too many states is thinned at random, and each survivor stands in for those it
beat. The count is then an unbiased estimate, and the odds are marked as sampled.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from echoes.clue.diagrams import DEAD, Diagram, diagrams
from echoes.clue.sheet import Sheet, Trio

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

STATE_BUDGET = 300_000  # in all layers; a deck no larger than the classic one has no budget
CLASSIC_CARDS = 21
SAMPLED_WIDTH = 4_000
DOUBT = 0.002  # the share of a sampled card that is spread over all its possible holders


@dataclass(frozen=True)
class Layer:
    card: int
    source: Ints  # one entry an arc, as in the next three
    target: Ints
    holder: Ints
    weight: Floats
    before: int  # how many states
    after: int

    def forward(self, mass: Floats, arcs: NDArray[np.bool_] | slice = slice(None)) -> Floats:
        flow = mass[self.source[arcs]] * self.weight[arcs]
        return np.bincount(self.target[arcs], flow, self.after).astype(np.float64, copy=False)

    def backward(self, mass: Floats, arcs: NDArray[np.bool_] | slice = slice(None)) -> Floats:
        flow = mass[self.target[arcs]] * self.weight[arcs]
        return np.bincount(self.source[arcs], flow, self.before).astype(np.float64, copy=False)

    def only(self, arcs: NDArray[np.bool_], weight: Floats) -> "Layer":
        parts = self.source[arcs], self.target[arcs], self.holder[arcs], weight[arcs]
        return Layer(self.card, *parts, self.before, self.after)


class Deals:
    """All the deals that fit a sheet. `exact` is false if they were sampled."""

    def __init__(self, sheet: Sheet, layers: Sequence[Layer], exact: bool) -> None:
        self.sheet, self.exact = sheet, exact
        self._behind = [np.ones(1)]
        for layer in reversed(layers):
            self._behind.insert(0, layer.backward(self._behind[0]))
        self._layers = [
            layer.only(behind[layer.target] > 0, layer.weight)
            for layer, behind in zip(layers, self._behind[1:], strict=True)
        ]
        self._ahead = [np.ones(1)]
        for layer in self._layers:
            self._ahead.append(layer.forward(self._ahead[-1]))
        self._total = float(self._behind[0][0])

    @cached_property
    def count(self) -> int:
        """How many deals fit."""
        if not self.exact or self._total < 2**53:
            return round(self._total)
        paths = np.ones(1, dtype=object)  # floats no longer hold every whole number
        for layer in self._layers:
            before, paths = paths, np.zeros(layer.after, dtype=object)
            np.add.at(paths, layer.target, before[layer.source])
        return int(paths[0])

    @cached_property
    def chances(self) -> Floats:
        """chances[card, holder]: 0 or 1 only where deduction says so."""
        possible = np.zeros((len(self.sheet.cards), self.sheet.face_up + 1))
        for number, card in enumerate(self.sheet.cards):
            possible[number, list(card.holders)] = 1 / len(card.holders)
        chances = possible.copy()
        for index, layer in enumerate(self._layers):
            flow = self._ahead[index][layer.source] * self._behind[index + 1][layer.target]
            shares = np.bincount(layer.holder, flow * layer.weight, possible.shape[1]) / self._total
            doubt = 0 if self.exact else DOUBT
            chances[layer.card] = (1 - doubt) * shares + doubt * possible[layer.card]
        return chances

    def weighted(self, weights: Floats) -> "Deals":
        """Return the same deals, each weighed by the product of its weights[card, holder]."""
        layers = [
            layer.only(layer.weight > 0, layer.weight * weights[layer.card, layer.holder])
            for layer in self._layers
        ]
        return Deals(self.sheet, layers, self.exact)

    @cached_property
    def best_accusation(self) -> tuple[Trio, float]:
        """The likeliest envelope and its chance, which is not the product of three chances."""
        envelope = self.sheet.envelope
        known = [n for n, card in enumerate(self.sheet.cards) if card.holders == (envelope,)]
        missing = len(self.sheet.kinds) - len(known)
        if not missing:
            return tuple(known), 1.0
        joint = self._joint_chances(missing)
        chances = {tuple(sorted([*known, *cards])): chance for cards, chance in joint.items()}
        best = max(sorted(chances), key=lambda trio: round(chances[trio], 12))
        return best, min(chances[best], 1.0 if self.exact else 1 - DOUBT)

    def _joint_chances(self, missing: int) -> dict[Trio, float]:
        """Meet at the envelope's second card: paths come from its first, and go to its last."""
        envelope = self.sheet.envelope
        if missing == 1:
            return {(step.card,): self.chances.item(step.card, envelope) for step in self._layers}
        steps = [(layer, layer.holder == envelope) for layer in self._layers]
        onward: list[dict[Trio, Floats]] = []
        through: dict[Trio, Floats] = {(): np.ones(1)} if missing == 2 else {}
        for (layer, arcs), behind in zip(steps[::-1], self._behind[:0:-1], strict=True):
            onward.insert(0, {last: mass[layer.target[arcs]] for last, mass in through.items()})
            through = {last: layer.backward(mass) for last, mass in through.items()}
            if missing == 3 and arcs.any():
                through[layer.card,] = layer.backward(behind, arcs)
        joint, through = {}, {}
        for (layer, arcs), ahead, lasts in zip(steps, self._ahead, onward, strict=False):
            for first, mass in through.items():
                arriving = mass[layer.source[arcs]] * layer.weight[arcs] / self._total
                for last, leaving in lasts.items():
                    joint[*first, layer.card, *last] = float((arriving * leaving).sum())
            through = {first: layer.forward(mass) for first, mass in through.items()}
            if arcs.any():
                through[layer.card,] = layer.forward(ahead, arcs)
        return joint


def count_deals(sheet: Sheet, budget: int | None = None) -> Deals:
    """Count exactly if that takes at most `budget` states, and sample otherwise."""
    order, tests = diagrams(sheet)
    if budget is None and len(sheet.cards) > CLASSIC_CARDS:
        budget = STATE_BUDGET
    if (layers := _layers(sheet, order, tests, budget=budget)) is not None:
        return Deals(sheet, layers, exact=True)
    width = min(SAMPLED_WIDTH, budget or SAMPLED_WIDTH)
    return Deals(sheet, _layers(sheet, order, tests, width=width) or [], exact=False)


def _layers(
    sheet: Sheet,
    order: list[int],
    tests: list[Diagram],
    budget: int | None = None,
    width: int | None = None,
) -> list[Layer] | None:
    """Deal the cards of `order`, thinning each layer to `width`. None if past `budget`."""
    random = np.random.default_rng(0)
    owners = np.array([test.holder for test in tests])
    states = np.zeros((len(tests), 1), dtype=np.int64)  # a row a diagram, a column a state
    mass, example, spent = np.ones(1), 0, 0
    layers = []
    for index, card in enumerate(order):
        leave, take = (
            np.array([t.steps[index][row, taken] for t, row in zip(tests, states, strict=True)])
            for taken in (0, 1)
        )
        sources, reached = [], []
        for holder in sheet.cards[card].holders:
            nodes = np.where((owners == holder)[:, None], take, leave)
            sources.append(np.flatnonzero((nodes != DEAD).all(axis=0)))
            reached.append(nodes[:, sources[-1]])
        source = np.concatenate(sources)
        holders = np.repeat(sheet.cards[card].holders, [len(part) for part in sources])
        states, target = _distinct(np.concatenate(reached, axis=1))
        count = states.shape[1]
        layer = Layer(card, source, target, holders, np.ones(len(source)), len(mass), count)
        spent += count
        if budget is not None and spent > budget:
            return None
        example = int(target[(source == example) & (holders == sheet.cards[card].example)][0])
        if width is not None and count > width:
            promise = layer.forward(mass)
            for test, row in zip(tests, states, strict=True):
                promise *= test.futures[index][row]
            chance = _survival(promise, width)
            chance[example] = 1  # so that at least one path lives to the end
            kept = np.cumsum(chance) + random.random()
            lives = np.floor(kept) > np.floor(kept - chance)
            lives[example] = True
            renamed, arcs = np.cumsum(lives) - 1, lives[target]
            states, example = states[:, lives], int(renamed[example])
            parts = source[arcs], renamed[target[arcs]], holders[arcs], 1 / chance[target[arcs]]
            layer = Layer(card, *parts, len(mass), states.shape[1])
        layers.append(layer)
        mass = layer.forward(mass)
    return layers


def _distinct(columns: Ints) -> tuple[Ints, Ints]:
    """Return the different columns, and where each given column is among them."""
    keys = np.zeros(columns.shape[1], dtype=np.int64)
    room = 2**62
    for row in columns:
        width = int(row.max()) + 1
        if room < width:
            keys = np.unique(keys, return_inverse=True)[1]
            room = 2**62 // len(keys)
        keys, room = keys * width + row, room // width
    different, places = np.unique(keys, return_inverse=True)
    witnesses = np.empty(len(different), dtype=np.int64)
    witnesses[places] = np.arange(len(places))
    return columns[:, witnesses], places


def _survival(promise: Floats, width: int) -> Floats:
    """Return chances that follow `promise`, stop at 1, and add up to about `width`."""
    scale = width / promise.sum()
    for _ in range(8):
        scale *= width / np.minimum(1, scale * promise).sum()
    chances: Floats = np.minimum(1, scale * promise)
    return chances
