"""Answers a player's questions from the chamber's view, which holds percepts and nothing else."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from echoes.support.errors import InputError
from echoes.wumpus.agents.best import BestAgent
from echoes.wumpus.agents.logic import LogicAgent
from echoes.wumpus.agents.planner import Plan
from echoes.wumpus.cave import Cave, Cell, Rules, Size, board, name
from echoes.wumpus.reasoning.evidence import Evidence
from echoes.wumpus.reasoning.knowledge import KnowledgeBase
from echoes.wumpus.reasoning.odds import Odds
from echoes.wumpus.reasoning.panels import knowledge_text, odds_text
from echoes.wumpus.reasoning.proofs import explain
from echoes.wumpus.reasoning.routes import Routes
from echoes.wumpus.senses import Briefing, Percept


@dataclass(frozen=True)
class Position:
    """A chamber's view, read into the agents' terms."""

    evidence: Evidence
    now: Percept
    percepts: Mapping[Cell, Percept]  # the latest that was noted in each visited cell
    actions: int  # taken so far
    cave: Cave | None  # shown once the game is over

    @classmethod
    def of(cls, view: Mapping[str, Any]) -> "Position":
        """Read a view."""
        widths, heights = (range(view[key][0], view[key][1] + 1) for key in ("widths", "heights"))
        briefing = Briefing(Rules(view["rules"]), widths, heights, view["pit_count"])
        *trail, now = (
            Percept.of(briefing, (each["cell"][0], each["cell"][1]), each["facing"], each["senses"])
            for each in (*view["trail"], view["now"])
        )
        cave = None
        if shown := view["cave"]:
            layers = ({(x, y) for x, y in shown[key]} for key in ("pits", "wumpuses", "golds"))
            cave = Cave((shown["size"][0], shown["size"][1]), *map(frozenset, layers))
        percepts = {percept.cell: percept for percept in (*trail, now)}
        return cls(Evidence.of(briefing, trail), now, percepts, view["actions"], cave)

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.cave is not None

    @cached_property
    def knowledge(self) -> KnowledgeBase:
        """What is proved."""
        return KnowledgeBase(self.evidence.briefing).tell(self.evidence)

    @cached_property
    def shown(self) -> Size:
        """The part of the board worth drawing: one cell past the least that the cave may be."""
        (narrowest, lowest), (widest, highest) = self.evidence.sizes[0], self.evidence.size
        return min(narrowest + 1, widest), min(lowest + 1, highest)


def advise(view: Mapping[str, Any], question: Mapping[str, Any]) -> dict[str, Any]:
    """Answer `hint`, `odds`, `knows` or `why`."""
    position = Position.of(view)
    match question:
        case {"ask": "hint"}:
            return _hint(position)
        case {"ask": "odds"}:
            return {"text": odds_text(Odds(position.evidence), position.shown)}
        case {"ask": "knows"}:
            return {"text": knowledge_text(position.knowledge, position.shown)}
        case {"ask": "why", "cell": [int(x), int(y)]}:
            return {"text": _why(position, (x, y))}
    raise InputError("the cave's adviser answers hint, odds, knows and why")


def _why(position: Position, cell: Cell) -> str:
    if cell not in board(position.evidence.size):
        return f"{name(cell)} is outside the cave."
    return "\n\n".join(proof.text() for proof in explain(position.knowledge, cell))


def _hint(position: Position) -> dict[str, Any]:
    if position.over:
        return {"text": "This cave is behind you.", "command": None}
    evidence, now = position.evidence, position.now
    routes = Routes(evidence, now)
    # Whatever needs no luck comes first, even if it is not worth its points.
    searching = not (now.gold or now.trapped or evidence.golds)
    plan = LogicAgent().riskless(evidence, routes) if searching else None
    plan = plan or BestAgent().decide(evidence, now)[0]
    command = _command(plan, position, routes)
    return {"text": f"{plan.reason} Try: {command}", "command": command}


def _command(plan: Plan, position: Position, routes: Routes) -> str:
    """Return the first command of a plan, as a player would type it."""
    if plan.deed == "stop":
        return "stop"
    if plan.cell == position.now.cell:
        return {"shoot": f"shoot {plan.facing}", "grab": "take gold", "climb": "climb"}[plan.deed]
    # `go to` crosses no pit, so a route that must is taken one pit at a time.
    x, y = next(
        (cell for cell in routes.cells(plan.cell) if cell in position.evidence.pits), plan.cell
    )
    return f"go to {x} {y}"
