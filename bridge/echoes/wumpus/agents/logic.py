"""The agent that proves: it asks a knowledge base about each cell within reach."""

from itertools import chain

from echoes.wumpus.agents.planner import Plan, Planner, give_up, shoot_at, visit_safe
from echoes.wumpus.cave import Rules, name
from echoes.wumpus.reasoning.evidence import Evidence, Layer
from echoes.wumpus.reasoning.knowledge import KnowledgeBase, Known, Method
from echoes.wumpus.reasoning.routes import Routes
from echoes.wumpus.senses import Percept


class LogicAgent(Planner):
    """Where the rules let it climb out, it never guesses. Ties go to the smallest (x, y)."""

    def __init__(self, method: Method = Method.SAT, unique: bool = False) -> None:
        super().__init__()
        self._method, self._unique = method, unique
        self._base: KnowledgeBase | None = None

    def explore(self, evidence: Evidence, percept: Percept, routes: Routes) -> Plan:
        base = self._knowledge(evidence)
        if evidence.rules is Rules.SIMPLE:
            for cell in evidence.frontier:
                if base.label(cell) == "gold":
                    return Plan("visit", cell, f"{name(cell)} is proved to hold gold.")
        if plan := self.riskless(evidence, routes):
            return plan
        if evidence.rules in (Rules.AIMA, Rules.UCI):
            return give_up(evidence, "No cell is left that is proved safe.")
        if evidence.rules is Rules.BTH:
            return self._least_bad(base, routes)
        for cell in evidence.frontier:
            if not base.deadly(cell):
                return Plan("visit", cell, f"{name(cell)} is at least not proved deadly.")
        return give_up(evidence, "Every cell within reach is proved deadly.")

    def riskless(self, evidence: Evidence, routes: Routes) -> Plan | None:
        """Return a plan that opens a new cell at no risk, by a step or by the arrow."""
        base = self._knowledge(evidence)
        dry = []
        for cell in chain.from_iterable(routes.rings(evidence.frontier)):
            if not routes.falls(cell) and base.ask(Layer.PIT, cell) == Known.NO:
                if base.safe(cell):
                    return visit_safe(cell)
                dry.append(cell)
        if dry and evidence.arrow:
            reason = f"{name(dry[0])} has no pit, so hit or miss, an arrow makes it safe."
            return shoot_at(dry[0], routes, reason)
        return None

    def _least_bad(self, base: KnowledgeBase, routes: Routes) -> Plan:
        """With no way out, a fall is better than a live Wumpus, and a maybe better than a yes."""
        armed = base.evidence.arrow
        cell = min(
            base.evidence.frontier,
            key=lambda cell: (
                Known.NO if armed else base.ask(Layer.WUMPUS, cell),
                base.ask(Layer.PIT, cell) + 2 * routes.falls(cell),
                routes.cost(cell),
            ),
        )
        if armed and base.ask(Layer.WUMPUS, cell) != Known.NO:
            return shoot_at(cell, routes, f"The Wumpus may be in {name(cell)}, the next goal.")
        return Plan("visit", cell, f"There is no way out, and {name(cell)} is the least bad.")

    def _knowledge(self, evidence: Evidence) -> KnowledgeBase:
        self._base = self._base or KnowledgeBase(evidence.briefing, self._method, self._unique)
        return self._base.tell(evidence)
