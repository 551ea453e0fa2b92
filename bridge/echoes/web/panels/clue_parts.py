"""Markup that the Clue assistant and the Clue table share."""

import json
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from html import escape
from typing import Any

from echoes.clue import wording
from echoes.clue.counting import Deals, count_deals
from echoes.clue.sheet import Sheet, Trio, read_sheet

Json = Mapping[str, Any]

_PHONE_LETTERS, _DESK_LETTERS = 34, 56  # that fit across the notebook's columns


def deals_of(sheet: Json) -> Deals:
    """Count the deals of a sheet once, however many taps follow."""
    return _counted(json.dumps(sheet))


@lru_cache(maxsize=8)
def _counted(sheet: str) -> Deals:
    return count_deals(read_sheet(json.loads(sheet)))


def choice(label: str, command: str, chosen: bool, style: str = "") -> str:
    """Return a button that stays pressed."""
    return (
        f'<button class="chip {style}" aria-pressed="{str(chosen).lower()}" '
        f'data-command="{escape(command)}">{escape(label)}</button>'
    )


def row(buttons: Iterable[str], style: str = "") -> str:
    return f'<div class="row {style}">{"".join(buttons)}</div>'


def label(text: str) -> str:
    return f'<div class="label">{escape(text)}</div>'


def paragraph(text: str, style: str = "") -> str:
    return f'<p class="{style}">{escape(text)}</p>'


def headline(text: str) -> str:
    return f'<div class="clue-order" role="status">{escape(text)}</div>'


def box(*parts: str, style: str = "") -> str:
    return f'<div class="card {style}">{"".join(parts)}</div>'


def columns(left: Iterable[str], right: Iterable[str], style: str = "") -> str:
    """Every part keeps its place even when empty, so that a text box keeps its focus."""
    sides = ("".join(f'<div class="clue-part">{p}</div>' for p in side) for side in (left, right))
    inner = "".join(f'<div class="clue-column">{side}</div>' for side in sides)
    return f'<div class="clue {style}">{inner}</div>'


def card_picker(sheet: Sheet, picked: Collection[int], kinds: Iterable[int] = range(3)) -> str:
    """Return a row of buttons for each kind, which send `pick N`. Cards ruled out are dashed."""
    return "".join(
        row(
            (
                choice(
                    sheet.cards[card].name,
                    f"pick {card}",
                    card in picked,
                    "" if sheet.envelope in sheet.cards[card].holders else "out",
                )
                for card in sheet.of_kind(kind)
            ),
            "clue-cards",
        )
        for kind in kinds
    )


def with_pick(sheet: Sheet, picked: Trio, card: int) -> Trio:
    """Return the cards picked once `card` has replaced any other of its kind."""
    others = (other for other in picked if sheet.cards[other].kind != sheet.cards[card].kind)
    return tuple(sorted((card, *others)))


def warnings(sheet: Json) -> str:
    alarms = (rival["warning"] for rival in sheet["rivals"])
    return "".join(paragraph(f"⚠ {alarm}", "clue-warning") for alarm in alarms if alarm)


def rivals(sheet: Json) -> str:
    summaries = (paragraph(rival["summary"], "muted") for rival in sheet["rivals"])
    return box(label("What they can know"), *summaries)


def notebook(deals: Deals, guess: Deals | None = None) -> str:
    """Return the grid. A box that is settled sends `why HOLDER CARD`."""
    sheet = deals.sheet
    extras = ["Envelope", *(["Estimate"] if guess else [])]
    count = len(sheet.players) + len(extras)
    heads = _heads(sheet.players, count) + _heads(extras, count)
    groups = "".join(
        f"<tbody>{''.join(_row(deals, guess, card) for card in sheet.of_kind(kind))}</tbody>"
        for kind in range(len(sheet.kinds))
    )
    legend = "Tap ✓ or · to see why. A raised number: how often it may have been shown."
    return box(
        f'<table aria-label="Notebook"><thead><tr><td></td>{heads}</tr></thead>{groups}</table>',
        paragraph(f"{wording.basis(deals)} {legend}", "muted"),
        style="clue-grid",
    )


def _heads(names: Collection[str], columns: int) -> str:
    """Names too long to fit side by side stand upright, on a phone or anywhere. None is cut."""
    letters = columns * max(map(len, names))
    style = "upright" if letters > _DESK_LETTERS else "long" if letters > _PHONE_LETTERS else ""
    return "".join(f'<th scope="col"><span class="{style}">{escape(n)}</span></th>' for n in names)


def _row(deals: Deals, guess: Deals | None, number: int) -> str:
    sheet = deals.sheet
    card = sheet.cards[number]
    if card.holders == (sheet.face_up,):
        boxes = f'<td class="lacks" colspan="{sheet.face_up}">face up</td>'
    else:
        boxes = "".join(_box(deals, number, holder) for holder in range(sheet.face_up))
        if guess and len(card.holders) > 1 and sheet.envelope in card.holders:
            estimate = escape(wording.cell(guess, number, sheet.envelope))
            boxes += f'<td class="clue-guess">{estimate}</td>'
    style = "out" if sheet.envelope not in card.holders else "" if card.holders[1:] else "sure"
    return f'<tr class="{style}"><th scope="row">{escape(card.name)}</th>{boxes}</tr>'


def _box(deals: Deals, number: int, holder: int) -> str:
    sheet = deals.sheet
    card, text = sheet.cards[number], wording.cell(deals, number, holder)
    name, times = (*sheet.players, "envelope")[holder], (*card.shown, 0)[holder]
    place = "envelope" if holder == sheet.envelope else ""
    shown = f"<sup>{times}</sup>" if times else ""
    if text not in (wording.HAS, wording.LACKS):
        chance = deals.chances[number, holder]
        return f'<td class="{place}" style="--chance:{chance:.2f}">{escape(text)}{shown}</td>'
    mark, verb = ("✓", "has") if text == wording.HAS else ("·", "lacks")
    question = escape(f"why {name} {card.id}".replace(".", " "))
    return (
        f'<td class="{verb} {place}" data-command="{question}" '
        f'aria-label="{escape(f"{name} {verb} {card.name}")}">{mark}{shown}</td>'
    )
