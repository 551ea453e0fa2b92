"""Q-learning finds the classic game's ritual ending, knowing nothing of the map or the rules.

    python examples/learn_ritual.py [SEED]

Escape is an easier win, so the example has a reward of its own: much for the ritual, and a little
for each thing in hand.
"""

import random
import sys
from collections import defaultdict

import gymnasium

from echoes.env import Numbered

DISCOUNT, RATE = 0.9, 0.5
HOPE = 3.0  # the value of an untried action, high enough to have it tried

env = Numbered(gymnasium.make("echoes/Labyrinth-v0", world="classic"))
chance = random.Random(int(sys.argv[1]) if sys.argv[1:] else 0)
values: defaultdict[bytes, dict[int, float]] = defaultdict(dict)


def episode(curiosity: float) -> tuple[list[str], str]:
    """Play a game, then learn from it, last step first."""
    features, info = env.reset()
    trail, commands, over = [], [], False
    while not over:
        here = values[features[1:].tobytes()]  # all but the turn
        action = max(env.commands, key=lambda each: here.setdefault(each, HOPE))
        if chance.random() < curiosity:
            action = chance.choice(list(env.commands))
        commands.append(env.commands[action])
        held = len(info["view"].inventory)
        features, _, over, _, info = env.step(action)
        reward = len(info["view"].inventory) - held + 10 * (info["ending"] == "ritual")
        trail.append((here, action, reward))
    ahead = 0.0
    for here, action, reward in reversed(trail):
        here[action] += RATE * (reward + DISCOUNT * ahead - here[action])
        ahead = max(here.values())
    return commands, info["ending"]


for games in range(1, 3001):
    if episode(curiosity=0.05)[1] == "ritual" and (best := episode(curiosity=0))[1] == "ritual":
        print(f"After {games} games its policy wins by the ritual: {', '.join(best[0])}.")
        break
else:
    sys.exit("It did not find the ritual.")
