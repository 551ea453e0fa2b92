"""What `prolog/session/hunt.pl` asks of Python, through the worker."""

from collections.abc import Mapping
from typing import Any

from echoes.hunt.choice import Hunt
from echoes.hunt.scores import keep_score
from echoes.hunt.script import draft


def advise(view: Mapping[str, Any], question: str) -> dict[str, Any]:
    """Write the `draft` of a dungeon, or keep the `score` of a win."""
    if question == "score":
        return {"text": keep_score(view["title"], view["score"], view["turns"])}
    hunt = Hunt.chosen(view.get("seed"), view.get("difficulty"), view.get("rooms"))
    return {"seed": str(hunt.seed), "text": draft(hunt, view["draft"])}
