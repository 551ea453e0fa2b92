"""Chooses the next suggestion."""

from dataclasses import dataclass

from echoes.clue.counting import Deals
from echoes.clue.sheet import Trio


@dataclass(frozen=True)
class Advice:
    suggestion: Trio  # for the current room; with none, for the best room
    rooms: Trio  # every room, the best to be in first


def likeliest(deals: Deals) -> Trio:
    """Return the card of each kind that is likeliest to be in the envelope."""
    sheet = deals.sheet
    chances = deals.chances[:, sheet.envelope].round(12)
    return tuple(max(sheet.of_kind(kind), key=chances.item) for kind in range(len(sheet.kinds)))


def best_advice(deals: Deals) -> Advice:
    sheet = deals.sheet
    who, what, where = likeliest(deals)
    rooms = sorted(sheet.of_kind(2), key=lambda room: -deals.chances[room, sheet.envelope])
    return Advice((who, what, where if sheet.room is None else sheet.room), tuple(rooms))
