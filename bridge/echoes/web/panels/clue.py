"""The Clue table: the person's moves, with the notebook beside them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import streamlit as st

from echoes.clue import wording
from echoes.clue.advice import best_advice
from echoes.clue.counting import Deals
from echoes.clue.sheet import Sheet, Trio
from echoes.web.panels import clue_parts as parts
from echoes.web.panels.clue_parts import Json
from echoes.web.surface import button, surface


@dataclass
class _Choice:
    """The cards picked for the next move. They are forgotten when the table moves on."""

    position: object = None
    cards: Trio = ()
    accusing: bool = False


def panel(chamber: Json, send: Callable[[str], None]) -> None:
    """Show the table."""
    deals = parts.deals_of(chamber["sheet"])
    position = chamber["log"], chamber["phase"], deals.sheet
    choice: _Choice = st.session_state.get("clue-choice", _Choice())
    if choice.position != position:
        choice = st.session_state["clue-choice"] = _Choice(position, deals.sheet.solution or ())
    moves, rivals = _moves(chamber, deals, choice), parts.rivals(chamber["sheet"])
    left = [_latest(chamber["log"], deals.sheet), moves, _hand(deals.sheet), rivals]
    markup = parts.columns(left, [parts.notebook(deals)])
    surface(markup, partial(_receive, deals, choice, send), key="clue-table")


def _receive(deals: Deals, choice: _Choice, send: Callable[[str], None], command: str) -> None:
    verb, _, rest = command.partition(" ")
    choice.accusing = verb == "consider"
    if verb == "pick":
        choice.cards = parts.with_pick(deals.sheet, choice.cards, int(rest))
    elif verb == "advised":
        choice.cards = best_advice(deals).suggestion
    elif verb not in ("consider", "reconsider"):
        send(command)


def _latest(log: list[str], sheet: Sheet) -> str:
    """Return the last round, for a phone, where the console is a long way down."""
    turns = map(parts.paragraph, log[-len(sheet.players) :])
    return parts.box(*turns, style="clue-latest") if log else ""


def _hand(sheet: Sheet) -> str:
    cards = sheet.names(sheet.hand) or "No cards"
    return parts.box(parts.label("Your hand"), parts.paragraph(cards))


def _moves(chamber: Json, deals: Deals, choice: _Choice) -> str:
    sheet = deals.sheet
    if chamber["phase"] == "over":
        answer = sheet.names(sheet.numbers(chamber["envelope"]))
        return parts.box(
            parts.headline("You solved it!" if chamber["outcome"] == "won" else "You have lost."),
            parts.paragraph(f"The envelope held {answer}."),
            *map(parts.paragraph, chamber["log"][-1:]),
        )
    if asked := chamber["asked"]:
        return _showing(sheet, asked)
    if sheet.solution:
        prompt = "Only one answer is left. Accuse!"
    elif chamber["phase"] == "closing":
        prompt = "Nobody could answer. Accuse, or pass."
    else:
        prompt = "Your turn: pick one of each"
    return parts.box(
        parts.headline(prompt),
        parts.warnings(chamber["sheet"]),
        parts.card_picker(sheet, choice.cards),
        parts.row(_buttons(sheet, choice, chamber["phase"] == "turn"), "clue-moves"),
        parts.paragraph(f"Best accusation now: {wording.accusation(deals)}.", "muted"),
    )


def _buttons(sheet: Sheet, choice: _Choice, may_suggest: bool) -> list[str]:
    ready = len(choice.cards) == len(sheet.kinds)
    accuse = sheet.command("accuse", choice.cards)
    if choice.accusing:
        return [button("Yes, risk it all", accuse, style="danger"), button("No", "reconsider")]
    if choice.cards == sheet.solution:
        return [button("Accuse", accuse, style="primary"), button("Pass", "pass", style="quiet")]
    suggest = sheet.command("suggest", choice.cards)
    return [
        button("Suggest", suggest, enabled=ready and may_suggest, style="primary"),
        button("Pick for me", "advised", enabled=may_suggest),
        button("Accuse", "consider", enabled=ready, style="danger"),
        button("Pass", "pass", style="quiet"),
    ]


def _showing(sheet: Sheet, asked: Json) -> str:
    best = sheet.numbers([asked["best"]])
    offers = (
        button(
            f"Show {sheet.names((card,))}",
            sheet.command("show", (card,)),
            style="primary" if card in best else "",
        )
        for card in sheet.numbers(asked["choices"])
    )
    return parts.box(
        parts.headline(f"{asked['by']} suggests {sheet.names(sheet.numbers(asked['cards']))}"),
        parts.paragraph(f"You must show a card. {sheet.names(best)} is best: {asked['reason']}."),
        parts.row(offers, "clue-moves"),
    )
