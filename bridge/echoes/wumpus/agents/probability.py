"""The agent that weighs odds: it raises the risk it will bear until some cell is within it."""

from echoes.wumpus.agents.lookahead import safe_cells
from echoes.wumpus.agents.planner import Plan, Planner, give_up, shoot_at, visit_safe
from echoes.wumpus.cave import Cell, Rules, name, neighbours
from echoes.wumpus.reasoning.evidence import Evidence
from echoes.wumpus.reasoning.odds import Odds
from echoes.wumpus.reasoning.routes import Routes
from echoes.wumpus.senses import Percept

THRESHOLDS = [step / 4 for step in range(5)]
BOLDEST = {Rules.AIMA: 0.25, Rules.UCI: 0, Rules.SIMPLE: 0.5}  # bth has no way out
LESSON = 0.05  # the risk that is worth bearing to learn about one more doubtful cell
MISS = 0.3  # and to keep the arrow from missing
DEATH = 2  # under bth, how many falls the Wumpus is as bad as: it costs the gold too


class ProbabilityAgent(Planner):
    """Looks one step ahead, with exact odds."""

    def explore(self, evidence: Evidence, percept: Percept, routes: Routes) -> Plan:
        is_plain = evidence.briefing.pit_count is None and evidence.rules is not Rules.SIMPLE
        if is_plain and len(evidence.sizes) == 1 and (safe := safe_cells(evidence)):
            return visit_safe(next(routes.rings(safe))[0])  # as the odds would say, but sooner
        odds = Odds(evidence)
        risks = {cell: _risk(cell, odds, routes) for cell in evidence.frontier}
        least = min(risks.values(), default=1.0)
        threshold = next((limit for limit in THRESHOLDS if least <= limit), least)
        if threshold > BOLDEST.get(evidence.rules, threshold):
            return give_up(evidence, "Every cell within reach is too risky.")
        prices = {
            cell: _price(cell, risk, odds) for cell, risk in risks.items() if risk <= threshold
        }
        lowest = min(prices.values())
        goal = next(routes.rings(cell for cell, price in prices.items() if price == lowest))[0]
        if evidence.arrow and (chance := odds.wumpus(goal)):
            reason = f"The Wumpus is {chance:.0%} likely to be in the way, in {name(goal)}."
            return shoot_at(goal, routes, reason)
        if not risks[goal]:
            return visit_safe(goal)
        reason = f"{name(goal)} is the least risky, at {odds.danger(goal):.0%}."
        return Plan("visit", goal, reason)


def _risk(cell: Cell, odds: Odds, routes: Routes) -> float:
    """A goal that known ground does not reach is passed over, unless falling is the only way."""
    if odds.evidence.arrow:  # a shot will clear the cell first
        danger = odds.pit(cell)
    elif odds.evidence.rules is Rules.BTH:
        danger = odds.pit(cell) + DEATH * odds.wumpus(cell)
    else:
        danger = odds.danger(cell)
    return danger + routes.falls(cell)


def _price(cell: Cell, risk: float, odds: Odds) -> float:
    """Among bearable cells, prefer one that needs no doubtful shot, and one that teaches much."""
    evidence, wumpus = odds.evidence, odds.wumpus(cell)
    price = risk + (MISS * (1.01 - wumpus) if wumpus and evidence.arrow else 0)
    if 0 < risk < 1:
        price -= LESSON * sum(0 < odds.pit(other) < 1 for other in neighbours(cell, evidence.size))
    return price - odds.gold(cell) * (evidence.rules is Rules.SIMPLE)
