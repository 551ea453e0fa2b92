"""The agent that maximises its expected score, by looking several risks ahead."""

from dataclasses import replace

from echoes.wumpus.agents import lookahead, sweep
from echoes.wumpus.agents.planner import Plan, Planner, give_up, shoot_at, visit_safe
from echoes.wumpus.agents.probability import ProbabilityAgent
from echoes.wumpus.cave import START, Cell, Rules, board, name
from echoes.wumpus.reasoning.evidence import Cells, Evidence
from echoes.wumpus.reasoning.odds import Odds
from echoes.wumpus.reasoning.routes import Routes
from echoes.wumpus.senses import Percept


class BestAgent(Planner):
    """Explores all that is safe, then weighs each gamble and shot against leaving."""

    def explore(self, evidence: Evidence, percept: Percept, routes: Routes) -> Plan:
        if evidence.rules in (Rules.AIMA, Rules.UCI):
            if safe := lookahead.safe_cells(evidence):
                return visit_safe(_handiest(safe, routes))
            return _weigh_leaving(evidence, percept, routes)
        if sweep.can_sweep(evidence):
            return _sweep_on(evidence, percept, routes)
        return ProbabilityAgent().explore(evidence, percept, routes)

    def shortcuts(self, evidence: Evidence) -> Cells:
        return board(evidence.sizes[0]).intersection(lookahead.safe_cells(evidence))


def _handiest(cells: list[Cell], routes: Routes) -> Cell:
    """Return the cheapest cell to reach. Of equals, those nearer home can wait for the way back."""
    return max(next(routes.rings(cells)), key=sum)


def _weigh_leaving(evidence: Evidence, percept: Percept, routes: Routes) -> Plan:
    homeward = Routes(evidence, replace(percept, cell=START))

    def detour(cell: Cell, facing: str | None = None) -> int:
        return routes.cost(cell, facing) + homeward.cost(cell) - routes.cost(START)

    options = [(0.0, give_up(evidence, "No risk that is left is worth its chance of gold."))]
    for (cell, facing), worth in lookahead.shots(evidence, lookahead.DEPTH).items():
        reason = (
            f"Hit or miss, a shot {facing} from {name(cell)} is worth about {worth:.0f} points."
        )
        options.append((worth - detour(cell, facing), Plan("shoot", cell, reason, facing)))
    for cell, worth in lookahead.gambles(evidence, lookahead.DEPTH).items():
        worth += lookahead.CELL - detour(cell)
        options.append((worth, Plan("visit", cell, f"it is worth about {worth:.0f} points")))
    plan = max(options, key=lambda option: option[0])[1]
    if plan.deed != "visit":
        return plan
    danger = Odds(evidence).danger(plan.cell)
    return plan._replace(reason=f"{name(plan.cell)} is a {danger:.0%} risk, but {plan.reason}.")


def _sweep_on(evidence: Evidence, percept: Percept, routes: Routes) -> Plan:
    odds = Odds(evidence)
    free = [cell for cell in evidence.frontier if not odds.danger(cell) and not routes.falls(cell)]
    if free and not percept.pit:  # from a pit, the first step also decides which side one is on
        return visit_safe(_handiest(free, routes))
    prospects = sweep.prospects(evidence, percept.cell)
    goal = max(prospects, key=lambda cell: prospects[cell] - routes.cost(cell))
    if evidence.arrow and goal in evidence.suspects:
        return shoot_at(goal, routes, f"The Wumpus may be in {name(goal)}, the best cell to try.")
    if goal in free:
        return visit_safe(goal)
    reason = f"{name(goal)} is a {odds.danger(goal):.0%} risk, and the best in the long run."
    return Plan("visit", goal, reason)
