"""Gymnasium environments, which importing this registers. docs/agents.md describes them.

>>> env = gymnasium.make("echoes/Labyrinth-v0", world="classic")
"""

try:
    import gymnasium
except ModuleNotFoundError as error:
    error.add_note("Install it with: pip install 'echoes-of-the-labyrinth[gym]'")
    raise

from echoes.env.environments import TEST_SEEDS, TRAIN_SEEDS, HuntEnv, LabyrinthEnv
from echoes.env.numbered import Numbered

__all__ = ["TEST_SEEDS", "TRAIN_SEEDS", "HuntEnv", "LabyrinthEnv", "Numbered"]

gymnasium.register("echoes/Labyrinth-v0", "echoes.env:LabyrinthEnv")
gymnasium.register("echoes/Hunt-v0", "echoes.env:HuntEnv")
