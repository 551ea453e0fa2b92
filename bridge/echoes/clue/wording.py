"""Odds and advice in words, for the terminal and the page alike."""

from echoes.clue.advice import Advice
from echoes.clue.counting import Deals
from echoes.clue.sheet import Sheet, Trio

HAS, LACKS = "YES", "-"
ROOMS_NAMED = 4
TERMINAL_COLUMNS = 80
ESTIMATE_NOTE = "Estimate, from what opponents keep asking for (they may be bluffing)"


def percent(chance: float) -> str:
    """Word a chance that is not a certainty, and so never round it to 0% or 100%."""
    rounded = round(100 * chance)
    return "<1%" if rounded < 1 else ">99%" if rounded > 99 else f"{rounded}%"


def cell(deals: Deals, card: int, holder: int) -> str:
    """Word one box of the notebook."""
    holders = deals.sheet.cards[card].holders
    if holder not in holders:
        return LACKS
    if len(holders) == 1:
        return HAS
    return ("" if deals.exact else "~") + percent(deals.chances[card, holder])


def basis(deals: Deals) -> str:
    """Say what the odds rest on."""
    if not deals.exact:
        return f"Sampled odds (~): about {deals.count:.2g} deals fit, too many to count exactly."
    return "Only one deal fits." if deals.count == 1 else f"Exact odds: {deals.count:,} deals fit."


def accusation(deals: Deals) -> str:
    """Give the best accusation and its chance."""
    cards, chance = deals.best_accusation
    odds = f"1 in {1 / chance:,.0f}" if chance < 0.01 else percent(chance)
    return f"{deals.sheet.names(cards)} ({odds}{'' if deals.exact else ', sampled'})"


def bluff(sheet: Sheet, cards: Trio) -> str | None:
    """Say which of the suggested cards are my own."""
    own = tuple(card for card in cards if sheet.cards[card].holders == (sheet.me,))
    if not own:
        return None
    return f"A bluff: you hold {sheet.names(own)}, so any card shown must be one of the others."


def advice_lines(deals: Deals, advice: Advice, guess: Deals | None = None) -> list[str]:
    """Say what to do: the order first, then what supports it. `guess` is the estimate."""
    sheet = deals.sheet
    if sheet.solution:
        return [f"Accuse {sheet.names(sheet.solution)}. It is certain."]
    lines = [
        f"Suggest {sheet.names(advice.suggestion)}.",
        bluff(sheet, advice.suggestion),
        _blocked(sheet, advice.suggestion[-1]),
        f"Best {sheet.kinds[-1]} to head for: {sheet.names(advice.rooms[:ROOMS_NAMED])}.",
        f"Best accusation now: {accusation(deals)}.",
        guess and f"{ESTIMATE_NOTE}: {accusation(guess)}.",
    ]
    return [line for line in lines if line]


def _blocked(sheet: Sheet, room: int) -> str | None:
    holder, *others = sheet.cards[room].holders
    if others or holder == sheet.me or holder >= sheet.envelope:
        return None
    name = sheet.cards[room].name
    return f"{sheet.players[holder]} holds {name} and can just show you that, so move on soon."


def notebook_text(deals: Deals, guess: Deals | None = None) -> str:
    """Draw the grid of cards and holders."""
    sheet = deals.sheet
    rows = [["", *map(_heading, sheet.players), "envelope", *(["estimate"] if guess else [])]]
    for kind, title in enumerate(sheet.kinds):
        rows.append([title.upper()])
        rows += [_row(deals, guess, card) for card in sheet.of_kind(kind)]
    widths = [max(len(row[n]) for row in rows if n < len(row)) for n in range(len(rows[0]))]
    gap = "  " if sum(widths) + 2 * len(widths) <= TERMINAL_COLUMNS else " "
    grid = [gap.join(map(str.ljust, row, widths)).rstrip() for row in rows]
    legend = f"{HAS} has it   {LACKS} has not   (2) may have shown it twice"
    return "\n".join([*grid, legend, basis(deals), *([f"{ESTIMATE_NOTE}."] if guess else [])])


def _heading(player: str) -> str:
    return player if len(player) <= 10 else player.split()[-1]


def _row(deals: Deals, guess: Deals | None, number: int) -> list[str]:
    sheet = deals.sheet
    card = sheet.cards[number]
    if card.holders == (sheet.face_up,):
        return [f" {card.name}", "face up"]
    boxes = [
        cell(deals, number, holder) + (f"({times})" if times else "")
        for holder, times in enumerate((*card.shown, 0))
    ]
    return [f" {card.name}", *boxes, *([cell(guess, number, sheet.envelope)] if guess else [])]
