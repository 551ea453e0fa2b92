"""Chooses the next suggestion.

Asking for the likeliest cards either ends the game or strikes a favourite, and it finds the
answer sooner than asking for the most information does. Two things improve on it: reading what
opponents chose to show, and hiding a card that is already known behind one of my own.
"""

from dataclasses import dataclass

import numpy as np

from echoes.clue.counting import Deals, Floats
from echoes.clue.sheet import Sheet, Trio

# One who showed me a card had, with a second card to choose, about half the chance of doing so.
PASSED_OVER = 0.5


@dataclass(frozen=True)
class Advice:
    suggestion: Trio  # for the current room; with none, for the best room
    rooms: Trio  # every room, the best to be in first


def likeliest(deals: Deals) -> Trio:
    """Return the card of each kind that is in the envelope in the most deals."""
    sheet = deals.sheet
    chances = deals.chances[:, sheet.envelope].round(12)
    return tuple(max(sheet.of_kind(kind), key=chances.item) for kind in range(len(sheet.kinds)))


def best_advice(deals: Deals) -> Advice:
    """Rank the cards of each kind, and name the best that my room allows."""
    sheet = deals.sheet
    weights = np.ones_like(deals.chances)
    for turn in sheet.turns:
        for shower, shown in turn.answers:
            if shown is not None:
                weights[[card for card in turn.cards if card != shown], shower] *= PASSED_OVER
    chances = deals.weighted(weights).chances
    who, what, rooms = (
        sorted(sheet.of_kind(kind), key=lambda card: _rank(sheet, chances, card))
        for kind in range(len(sheet.kinds))
    )
    return Advice((who[0], what[0], rooms[0] if sheet.room is None else sheet.room), tuple(rooms))


def _rank(sheet: Sheet, chances: Floats, card: int) -> tuple[float, ...]:
    holders = sheet.cards[card].holders
    if sheet.envelope in holders and len(holders) > 1:
        return 0, -round(chances[card, sheet.envelope], 12)
    # Nothing is to be learnt of this card, so it should at least not draw the answer to itself.
    unanswerable = [(sheet.me,), (sheet.face_up,), (sheet.envelope,)]
    if holders == (sheet.envelope,) and sheet.solution:
        return (0,)
    if holders in unanswerable:
        return 1, unanswerable.index(holders)
    count = len(sheet.players)
    waits = sum(chances[card, seat] * ((seat - sheet.me) % count) for seat in range(count))
    return 2, -round(waits, 12)
