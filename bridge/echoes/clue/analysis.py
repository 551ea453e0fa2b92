"""What `echoes clue analyse` says about one log."""

from collections.abc import Mapping
from typing import Any

from echoes.clue import wording
from echoes.clue.advice import best_advice
from echoes.clue.counting import Deals, count_deals
from echoes.clue.estimate import estimate
from echoes.clue.sheet import read_sheet


def analysis_record(data: Mapping[str, Any], with_estimate: bool) -> dict[str, object]:
    """Return the fields of `--json` for a sheet."""
    sheet = read_sheet(data)
    deals = count_deals(sheet)
    advice = best_advice(deals)
    cards, chance = deals.best_accusation
    record = {
        "status": "ok",
        "deals": deals.count,
        "exact": deals.exact,
        "solution": sheet.solution and sheet.ids(sheet.solution),
        "suggestion": sheet.ids(advice.suggestion),
        "bluff": wording.bluff(sheet, advice.suggestion) is not None,
        "rooms": sheet.ids(advice.rooms),
        "accusation": {"cards": sheet.ids(cards), "probability": chance},
        "probabilities": _probabilities(deals),
    }
    return record | ({"estimate": _probabilities(estimate(deals))} if with_estimate else {})


def _probabilities(deals: Deals) -> dict[str, dict[str, float]]:
    sheet = deals.sheet
    holders = (*sheet.players, "envelope")
    return {
        card.id: dict(zip(holders, row[:-1], strict=True))
        for card, row in zip(sheet.cards, deals.chances.tolist(), strict=True)
        if card.holders != (sheet.face_up,)
    }


def analysis_text(data: Mapping[str, Any], with_estimate: bool) -> str:
    """Return the notebook, the opponents and the advice for a full sheet."""
    deals = count_deals(read_sheet(data))
    guess = estimate(deals) if with_estimate else None
    rivals = [rival["summary"] for rival in data["rivals"]]
    warnings = [f"Warning: {rival['warning']}" for rival in data["rivals"] if rival["warning"]]
    advice = wording.advice_lines(deals, best_advice(deals), guess)
    parts = [wording.notebook_text(deals, guess)], rivals, advice + warnings
    return "\n\n".join("\n".join(lines) for lines in parts if lines)
