"""The Clue assistant, laid out for a phone: advice on top, and a turn in four taps."""

from html import escape

import streamlit as st

from echoes.clue import wording
from echoes.clue.advice import best_advice
from echoes.clue.estimate import estimate
from echoes.link.protocol import NotFoundError
from echoes.support.errors import InputError
from echoes.web.api import errors_shown, trouble
from echoes.web.pages.clue_desk import Desk
from echoes.web.pages.clue_log import form, last_change, log, log_line
from echoes.web.pages.clue_setup import log_shelf, setup
from echoes.web.panels import clue_parts as parts
from echoes.web.surface import button, surface

KINDS = {"suggests": "Suggestion", "moves": "My room", "accuses": "Accusation", "has": "Glimpse"}
WHO = {"suggests": "Who asked?", "accuses": "Who accused?", "has": "Whose card did you see?"}


def assistant() -> None:
    """Show the game that the address names, or the form for a new one."""
    if log_id := st.query_params.get("log"):
        desk: Desk | None = st.session_state.get("clue-desk")
        if not desk or desk.log_id != log_id:
            desk = Desk(log_id, log_shelf())
        try:
            desk.refresh()
        except (NotFoundError, InputError) as error:
            surface(trouble(f"The log in that address cannot be opened: {error}"), key="clue-lost")
        else:
            st.session_state["clue-desk"] = desk
            _game(desk)
            return
    setup()


@st.fragment
def _game(desk: Desk) -> None:
    with errors_shown():
        if desk.position["conflict"]:
            left, right = [_conflict(desk), _note(desk)], [log(desk)]
        else:
            guess = estimate(desk.deals) if desk.estimate else None
            lines = wording.advice_lines(desk.deals, best_advice(desk.deals), guess)
            left = [_advice(desk, lines), _entry(desk), _typing(desk), _note(desk)]
            right = [
                parts.notebook(desk.deals, guess),
                parts.rivals(desk.position["sheet"]),
                log(desk),
            ]
        surface(parts.columns(left, right, "alone"), desk.receive, key="clue-desk-view")


def _advice(desk: Desk, lines: list[str]) -> str:
    notes = (
        parts.paragraph(line, "clue-guess" if line.startswith(wording.ESTIMATE_NOTE) else "")
        for line in lines[1:]
    )
    return parts.box(
        parts.headline(lines[0]),
        f'<div class="clue-details">{"".join(notes)}</div>',
        parts.warnings(desk.position["sheet"]),
        style="clue-advice",
    )


def _entry(desk: Desk) -> str:
    draft, sheet = desk.draft, desk.deals.sheet
    tabs = (parts.choice(name, f"kind {kind}", kind == draft.kind) for kind, name in KINDS.items())
    if draft.kind == "moves":
        here = [] if sheet.room is None else [sheet.room]
        body = parts.label("Where are you now?") + parts.card_picker(sheet, here, [2])
    else:
        players = (
            parts.choice(name, f"player {seat}", seat == draft.player)
            for seat, name in enumerate(sheet.players)
        )
        body = (
            f'{parts.label(WHO[draft.kind])}<div role="group" aria-label="Player">'
            f"{parts.row(players, 'clue-cards')}{parts.card_picker(sheet, draft.cards)}</div>"
            f"{_result(desk)}"
        )
    return parts.box(parts.row(tabs, "clue-tabs"), body)


def _result(desk: Desk) -> str:
    draft, sheet = desk.draft, desk.deals.sheet
    ready = len(draft.cards) == len(sheet.kinds)
    if draft.kind == "has":
        return ""
    if draft.kind == "accuses":
        return parts.row(
            [button("It was wrong", "wrong", enabled=ready, style="primary")], "clue-moves"
        )
    if draft.showing is not None:
        question = "Which card was shown?"
        offers = [
            button(sheet.cards[card].name, f"shown {card}", style="primary")
            for card in desk.choices(draft.showing)
        ]
    else:
        question = "Who showed a card?"
        seats = (
            (draft.player + step) % len(sheet.players) for step in range(1, len(sheet.players))
        )
        offers = [
            button(
                ("✓ " if seat in draft.answers else "") + sheet.players[seat],
                f"shower {seat}",
                enabled=ready,
                style="primary",
            )
            for seat in seats
        ]
        offers.append(button("That is all" if draft.answers else "Nobody", "done", enabled=ready))
    return (
        f'{parts.label(question)}<div role="group" aria-label="{question}">'
        f"{parts.row(offers)}</div>{_what_to_show(desk) if ready else ''}"
    )


def _what_to_show(desk: Desk) -> str:
    sheet = desk.deals.sheet
    asked = sheet.ids(desk.draft.cards)
    for rival in desk.position["sheet"]["rivals"]:
        ranked = [offer for offer in rival["show"] if offer["card"] in asked]
        if rival["name"] == sheet.players[desk.draft.player] and len(ranked) > 1:
            name = sheet.names(sheet.numbers([ranked[0]["card"]]))
            return parts.paragraph(f"If it comes to you, show {name}: {ranked[0]['reason']}.")
    return ""


def _typing(desk: Desk) -> str:
    sheet = desk.deals.sheet
    cards = tuple(sheet.of_kind(kind)[0] for kind in range(len(sheet.kinds)))
    example = f"{sheet.players[0]} {' '.join(sheet.ids(cards))}: nobody"
    return parts.box(last_change(desk), form(desk, "type", "A whole turn", "Add", example=example))


def _note(desk: Desk) -> str:
    """Return a note that floats, and so is seen however far down the tap was."""
    if desk.trouble:
        note = f'<p class="clue-told" role="alert">⚠ {escape(desk.trouble)}</p>'
    elif desk.explanation:
        note = parts.paragraph(desk.explanation, "clue-told")
    else:
        return ""
    return parts.box(
        note, button("Close", "close"), style="clue-why" + " trouble" * bool(desk.trouble)
    )


def _conflict(desk: Desk) -> str:
    conflict = desk.position["conflict"]
    return parts.box(
        parts.headline("That cannot be"),
        parts.paragraph(conflict["text"][:1].upper() + conflict["text"][1:], "clue-told"),
        parts.label("Which one is wrong?"),
        *(log_line(desk, number) for number in conflict["lines"]),
        last_change(desk, "Undo the last change"),
        style="trouble",
    )
