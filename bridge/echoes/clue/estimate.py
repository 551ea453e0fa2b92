"""An estimate from what opponents keep asking for. It is a guess, and never feeds a deduction."""

from collections import Counter

import numpy as np

from echoes.clue.counting import Deals

OWN_CARD = 0.4  # a player is this much less likely to hold a card that they name
ASKED_AGAIN = 0.3  # and the one who answered it, if they then ask for it again
MOST_EVIDENCE = 3  # past this many times, a habit says nothing more


def estimate(deals: Deals) -> Deals:
    """Weigh the deals as if opponents mostly ask for cards that they have not seen."""
    sheet = deals.sheet
    named: set[tuple[int, int]] = set()
    answered: dict[tuple[int, int], tuple[int, ...]] = {}
    repeats: Counter[tuple[int, int]] = Counter()
    for turn in sheet.turns:
        if turn.player == sheet.me:
            continue
        for card in turn.cards[:-1]:  # the room says where the pawn is, not what its owner wants
            named.add((card, turn.player))
            repeats.update((card, shower) for shower in answered.get((card, turn.player), ()))
            answered[card, turn.player] = tuple(who for who, seen in turn.answers if seen is None)
    weights = np.ones_like(deals.chances)
    for place in named:
        weights[place] *= OWN_CARD
    for place, count in repeats.items():
        weights[place] *= ASKED_AGAIN ** min(count, MOST_EVIDENCE)
    return deals.weighted(weights)
