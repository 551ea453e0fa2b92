"""The hands that one holder may have, as a binary decision diagram.

The open cards are offered one by one, and the holder takes or leaves each. A node stands for
all pasts that allow the same futures, so a diagram has no dead ends and no two nodes alike.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from echoes.clue.sheet import Sheet

DEAD = -1
WIDEST = 3000
RULES_IN_A_PART = 8


@dataclass(frozen=True)
class Rule:
    """At least one of `cards` is taken, or at least one is left."""

    cards: frozenset[int]
    taken: bool


@dataclass(frozen=True)
class Diagram:
    holder: int
    steps: list[NDArray[np.int64]]  # steps[layer][node] = the next node on leaving, on taking
    futures: list[NDArray[np.float64]]  # futures[layer][node] = ways to finish, after that layer


def diagrams(sheet: Sheet) -> tuple[list[int], list[Diagram]]:
    """Return the cards not yet placed, in a good order, and diagrams that a deal must pass."""
    unplaced = [number for number, card in enumerate(sheet.cards) if len(card.holders) > 1]
    holders = sorted({holder for card in unplaced for holder in sheet.cards[card].holders})
    rules = {holder: _open_rules(sheet, holder) for holder in holders}
    order = _closing_order(unplaced, [rule for own in rules.values() for rule in own])
    return order, [
        diagram for holder in holders for diagram in _parts(sheet, holder, order, rules[holder])
    ]


def _open_rules(sheet: Sheet, holder: int) -> list[Rule]:
    may = {number for number, card in enumerate(sheet.cards) if holder in card.holders}
    has = {card for card in may if len(sheet.cards[card].holders) == 1}
    some = [set(cards) for player, cards in sheet.some if player == holder]
    not_all = []
    if holder == sheet.envelope:
        some = [set(sheet.of_kind(kind)) for kind in range(len(sheet.kinds))]
        not_all = [set(cards) for cards in sheet.wrong]
    rules = [Rule(frozenset(cards & may), True) for cards in some if not cards & has]
    rules += [Rule(frozenset(cards - has), False) for cards in not_all if cards <= may]
    return list(dict.fromkeys(rules))


def _closing_order(cards: list[int], rules: list[Rule]) -> list[int]:
    """Keep few rules half decided at a time, for each of those can double the states."""
    order: list[int] = []
    rules_of = {card: [rule.cards for rule in rules if card in rule.cards] for card in cards}

    def cost(card: int) -> tuple[bool, float]:
        opened = sum(rule.isdisjoint(order) for rule in rules_of[card])
        advanced = sum(1 / len(rule.difference(order)) for rule in rules_of[card])
        return len(rules_of[card]) <= 1, opened - 1.5 * advanced

    while len(order) < len(cards):
        order.append(min((card for card in cards if card not in order), key=cost))
    return order


def _parts(sheet: Sheet, holder: int, order: list[int], rules: list[Rule]) -> Iterator[Diagram]:
    size = (*sheet.sizes, len(sheet.kinds))[holder]
    free = size - sum(card.holders == (holder,) for card in sheet.cards)
    offers = [(card, holder in sheet.cards[card].holders) for card in order]
    if whole := _diagram(holder, offers, free, rules):
        yield whole
        return
    # A big hand under many rules: one diagram keeps the size, and others a few rules each.
    parts = [_diagram(holder, offers, free, [])] + [
        _diagram(holder, offers, None, rules[start : start + RULES_IN_A_PART])
        for start in range(0, len(rules), RULES_IN_A_PART)
    ]
    yield from filter(None, parts)


def _diagram(
    holder: int, offers: Sequence[tuple[int, bool]], free: int | None, rules: list[Rule]
) -> Diagram | None:
    """Return None if it would be too wide. A state is the free places and the unmet rules."""
    bits = {rule: 1 << index for index, rule in enumerate(rules)}
    cost = 0 if free is None else 1
    states = {(free or 0, sum(bits.values())): 0}
    seen: set[int] = set()
    layers = []
    for card, possible in offers:
        seen.add(card)
        touched = [rule for rule in rules if card in rule.cards]
        met_by_taking = sum(bits[rule] for rule in touched if rule.taken)
        met_by_leaving = sum(bits[rule] for rule in touched if not rule.taken)
        due = sum(bits[rule] for rule in touched if rule.cards <= seen)
        following: dict[tuple[int, int], int] = {}
        layer = []
        for places, unmet in states:
            leave = take = DEAD
            if not (after := unmet & ~met_by_leaving) & due:
                leave = following.setdefault((places, after), len(following))
            if possible and places >= cost and not (after := unmet & ~met_by_taking) & due:
                take = following.setdefault((places - cost, after), len(following))
            layer.append((leave, take))
        if len(following) > WIDEST:
            return None
        layers.append(layer)
        states = following
    return _reduced(holder, layers, [0 if state == (0, 0) else DEAD for state in states])


def _reduced(holder: int, layers: list[list[tuple[int, int]]], nodes: list[int]) -> Diagram:
    """Work backwards from the last layer's `nodes`, merging states with the same children."""
    steps, futures = [], []
    ways = np.ones(1)
    for layer in reversed(layers):
        renamed = [*nodes, DEAD]  # the index DEAD is the last one
        merged = {(DEAD, DEAD): DEAD}
        nodes = [
            merged.setdefault((renamed[leave], renamed[take]), len(merged) - 1)
            for leave, take in layer
        ]
        steps.append(np.array(list(merged)[1:], dtype=np.int64))
        futures.append(ways)
        ways = np.append(ways, 0.0)[steps[-1]].sum(axis=1)
    return Diagram(holder, steps[::-1], futures[::-1])
