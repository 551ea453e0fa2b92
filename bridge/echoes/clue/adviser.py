"""Answers the questions that Prolog asks on behalf of the assistant and the table."""

from collections.abc import Mapping
from typing import Any

from echoes.clue import wording
from echoes.clue.advice import best_advice
from echoes.clue.counting import count_deals
from echoes.clue.estimate import estimate
from echoes.clue.sheet import Sheet, read_sheet

Json = Mapping[str, Any]


def advise(view: Json, question: Json) -> dict[str, Any]:
    """Answer `hint` at the table, `advice` at a real one, or `odds` at either."""
    sheet = read_sheet(view["sheet"])
    if question["ask"] == "hint":
        text, command = _hint(view, sheet)
        return {"text": text, "command": command}
    deals = count_deals(sheet)
    guess = estimate(deals) if question.get("estimate") else None
    if question["ask"] == "odds":
        return {"text": wording.notebook_text(deals, guess)}
    advice = best_advice(deals)
    lines = wording.advice_lines(deals, advice, guess)
    return {"text": "\n".join(lines), "suggestion": sheet.ids(advice.suggestion)}


def _hint(view: Json, sheet: Sheet) -> tuple[str, str | None]:
    if view["phase"] == "over":
        return "The game is over.", None
    if asked := view["asked"]:
        card = sheet.numbers([asked["best"]])
        return f"Show {sheet.names(card)}: {asked['reason']}.", sheet.command("show", card)
    if solution := sheet.solution:
        return f"Accuse {sheet.names(solution)}. It is certain.", sheet.command("accuse", solution)
    deals = count_deals(sheet)
    odds = f"The best accusation now is {wording.accusation(deals)}."
    if view["phase"] == "closing":
        return f"Pass: nothing is certain yet. {odds}", "pass"
    cards = best_advice(deals).suggestion
    parts = f"Suggest {sheet.names(cards)}.", wording.bluff(sheet, cards), odds
    return " ".join(filter(None, parts)), sheet.command("suggest", cards)
