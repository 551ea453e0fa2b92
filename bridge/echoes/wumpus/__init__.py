"""Wumpus caves: agents that prove, weigh odds and look ahead, refereed by the Prolog rules.

The names exported here are all that a student's agent needs.
"""

from echoes.wumpus.cave import Cell
from echoes.wumpus.senses import Action, Agent, Briefing, Percept

__all__ = ["Action", "Agent", "Briefing", "Cell", "Percept"]
