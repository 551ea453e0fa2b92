"""The Clue assistant, laid out for a phone: advice on top, and a turn in four taps."""

from html import escape
from urllib.parse import quote

import streamlit as st

from echoes.clue import wording
from echoes.clue.advice import best_advice
from echoes.clue.estimate import estimate
from echoes.link.protocol import NotFoundError
from echoes.web.api import errors_shown, trouble
from echoes.web.pages.clue_desk import Desk
from echoes.web.pages.clue_setup import setup
from echoes.web.panels import clue_parts as parts
from echoes.web.surface import button, surface

KINDS = {"suggests": "Suggestion", "moves": "My room", "accuses": "Accusation", "has": "Glimpse"}
WHO = {"suggests": "Who asked?", "accuses": "Who accused?", "has": "Whose card did you see?"}


def assistant() -> None:
    """Show the game that the address names, or the form for a new one."""
    desk: Desk = st.session_state.setdefault("clue-desk", Desk(st.query_params.get("log")))
    if desk.log_id:
        try:
            desk.refresh()
        except NotFoundError:
            desk.open(None)
            surface(trouble("The server does not know the log in that address."), key="clue-lost")
    if desk.log_id:
        st.query_params["log"] = desk.log_id
        _game(desk)
    else:
        st.query_params.pop("log", None)
        setup(desk.open)


@st.fragment
def _game(desk: Desk) -> None:
    if not desk.log_id:
        st.rerun()
    with errors_shown():
        problem = trouble(desk.trouble) if desk.trouble else ""
        if desk.position["conflict"]:
            left, right = [_conflict(desk), problem], [_log(desk)]
        else:
            guess = estimate(desk.deals) if desk.estimate else None
            lines = wording.advice_lines(desk.deals, best_advice(desk.deals), guess)
            left = [_advice(desk, lines), _entry(desk), problem, _typing(desk), _explanation(desk)]
            right = [
                parts.notebook(desk.deals, guess),
                parts.rivals(desk.position["sheet"]),
                _log(desk),
            ]
        surface(parts.columns(left, right, "alone"), desk.receive, key="clue-desk-view")


def _advice(desk: Desk, lines: list[str]) -> str:
    notes = (
        parts.paragraph(line, "clue-guess" if line.startswith(wording.ESTIMATE_NOTE) else "")
        for line in lines[1:]
    )
    return parts.box(parts.headline(lines[0]), *notes, parts.warnings(desk.position["sheet"]))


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
    lines, sheet = desk.position["lines"], desk.deals.sheet
    cards = tuple(sheet.of_kind(kind)[0] for kind in range(len(sheet.kinds)))
    example = f"{sheet.players[0]} {' '.join(sheet.ids(cards))}: nobody"
    typed = "" if desk.editing else desk.refused
    return parts.box(
        f'<div class="clue-line"><span class="muted">Saved: {escape(lines[-1])}</span>'
        f"{button('Undo', 'undo')}</div>",
        _form("type", "A whole turn", typed, "Add", example),
    )


def _form(verb: str, name: str, value: str, action: str, placeholder: str = "") -> str:
    # The id follows the value, so that a refused line comes back into its box.
    return (
        f'<form data-command="{verb} {{}}"><input id="clue-{verb}-{quote(value)}" '
        f'aria-label="{name}" value="{escape(value)}" placeholder="{escape(placeholder)}" '
        'autocomplete="off" autocapitalize="off" spellcheck="false">'
        f'<button class="chip">{action}</button></form>'
    )


def _explanation(desk: Desk) -> str:
    if not desk.explanation:
        return ""
    told = parts.paragraph(desk.explanation, "clue-told")
    return parts.box(told, button("Close", "close"), style="clue-why")


def _conflict(desk: Desk) -> str:
    conflict = desk.position["conflict"]
    return parts.box(
        parts.headline("That cannot be"),
        parts.paragraph(conflict["text"][:1].upper() + conflict["text"][1:], "clue-told"),
        parts.label("Which one is wrong?"),
        *(_line(desk, number) for number in conflict["lines"]),
        parts.row([button("Undo the last change", "undo", style="primary")], "clue-moves"),
        style="trouble",
    )


def _line(desk: Desk, number: int) -> str:
    text = desk.position["lines"][number - 1]
    if number == desk.editing:
        tools = button("Delete", f"delete {number}", style="danger"), button("Keep", "edit")
        form = _form("rewrite", f"Line {number}", desk.refused or text, "Save")
        problem = parts.paragraph(desk.trouble or "", "clue-warning")
        return f'<div role="group">{form}{problem}{parts.row(tools, "clue-moves")}</div>'
    return (
        f'<div class="clue-line"><span><b class="muted">{number}</b> {escape(text)}</span>'
        f'<button class="chip quiet" data-command="edit {number}" aria-label="Edit line {number}">'
        "Edit</button></div>"
    )


def _log(desk: Desk) -> str:
    lines, conflict = desk.position["lines"], desk.position["conflict"]
    elsewhere = conflict["lines"] if conflict else []
    numbers = [n for n, text in enumerate(lines, 1) if text[:1] not in "#" and n not in elsewhere]
    address = "data:text/plain;charset=utf-8," + quote("\n".join(lines) + "\n")
    tools = (
        parts.choice("Estimate from what they ask", "estimate", desk.estimate),
        f'<a class="chip" download="clue.txt" href="{address}">Download</a>',
        button("New game", "new"),
    )
    entries = (_line(desk, number) for number in reversed(numbers))
    return parts.box(parts.row(tools), parts.label("The log, latest first"), *entries)
