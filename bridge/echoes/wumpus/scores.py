"""What the Prolog rules pay and charge, for the agents to weigh. Costs are positive here."""

from echoes.support.facts import facts

_RULES = "chambers/wumpus/rules.pl"
_POINTS: dict[str, int] = dict(facts(_RULES, "points"))

GOLD = _POINTS["gold"]
FALL = DEATH = -_POINTS["disaster"]
SHOT = -_POINTS["arrow"] - _POINTS["action"]
LOWEST_UCI_SCORE: int = dict(facts(_RULES, "lowest_score"))["uci"]
