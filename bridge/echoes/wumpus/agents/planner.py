"""What the built-in agents share: keep the evidence, pick a plan, and walk it."""

from abc import ABC, abstractmethod
from collections import deque
from typing import Literal, NamedTuple

from echoes.wumpus.cave import START, Cell, Rules, name
from echoes.wumpus.reasoning.evidence import NOWHERE, Cells, Evidence
from echoes.wumpus.reasoning.routes import Routes
from echoes.wumpus.senses import Action, Percept


class Plan(NamedTuple):
    """Go to a cell and do one thing. Nothing new is learnt before a plan's last action."""

    deed: Literal["visit", "shoot", "grab", "climb", "stop"]
    cell: Cell
    reason: str
    facing: str | None = None  # for a shot

    def actions(self, routes: Routes) -> list[Action]:
        """Return the actions that carry the plan out."""
        if self.deed == "stop":
            return ["stop"]
        way = routes.actions(self.cell, self.facing)
        return way if self.deed == "visit" else [*way, self.deed]


class Planner(ABC):
    """An agent whose every plan follows from the evidence and where it stands."""

    def __init__(self) -> None:
        self._evidence: Evidence | None = None
        self._queue: deque[Action] = deque()

    def act(self, percept: Percept) -> Action:
        """Return the next action."""
        evidence = self._evidence = (self._evidence or Evidence(percept.briefing)).after(percept)
        if not self._queue:
            self._queue.extend(self.decide(evidence, percept)[1])
        return self._queue.popleft()

    def decide(self, evidence: Evidence, percept: Percept) -> tuple[Plan, list[Action]]:
        """Return the plan for a position, and its actions."""
        if percept.trapped and not percept.glitter:
            return Plan("climb", percept.cell, "You cannot move until you climb."), ["climb"]
        if percept.gold:
            plan = Plan("climb", START, "You have the gold: take it home.")
            return plan, plan.actions(Routes(evidence, percept, self.shortcuts(evidence)))
        routes = Routes(evidence, percept)
        if evidence.golds:
            plan = Plan("grab", min(evidence.golds), "The gold is there for the taking.")
        else:
            plan = self.explore(evidence, percept, routes)
        return plan, plan.actions(routes)

    @abstractmethod
    def explore(self, evidence: Evidence, percept: Percept, routes: Routes) -> Plan:
        """Return the plan while the gold is still to be found."""

    def shortcuts(self, evidence: Evidence) -> Cells:
        """Return unvisited cells that the way home may cross."""
        return NOWHERE


def visit_safe(cell: Cell) -> Plan:
    """Return the plan to enter a cell that cannot hurt."""
    return Plan("visit", cell, f"{name(cell)} is proved safe.")


def shoot_at(target: Cell, routes: Routes, reason: str) -> Plan:
    """Return the plan to send the arrow through a cell in line with a visited one."""
    pose = routes.firing_pose(target)
    assert pose is not None
    return Plan("shoot", pose[0], reason, pose[1])


def give_up(evidence: Evidence, reason: str) -> Plan:
    """Return the plan to leave without the gold."""
    return Plan("stop" if evidence.rules is Rules.SIMPLE else "climb", START, reason)
