"""The Hunt: a seeded theft from a Warden that listens. docs/hunt.md describes these names.

>>> game = Game(world_text=dungeon(seed=7))
>>> play(dungeon(seed=7), "careful", heuristic="hmax").won
"""

from echoes.hunt.playing import BOTS, Bot, Played, dungeon, new_bot, play

__all__ = ["BOTS", "Bot", "Played", "dungeon", "new_bot", "play"]
