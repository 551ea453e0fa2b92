"""The built-in agents. Each is deterministic, and sees nothing but percepts."""

from collections.abc import Callable

from echoes.wumpus.agents.best import BestAgent
from echoes.wumpus.agents.logic import LogicAgent
from echoes.wumpus.agents.planner import Planner
from echoes.wumpus.agents.probability import ProbabilityAgent

AGENTS: dict[str, Callable[[], Planner]] = {
    "logic": LogicAgent,
    "probability": ProbabilityAgent,
    "best": BestAgent,
}
