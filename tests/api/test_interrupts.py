"""Ctrl-C, at any moment of `Game.send`."""

import subprocess
import sys

INTERRUPTED_PLAY = """
import random, signal, sys, time
from echoes import Game
game = Game.connect(sys.argv[1], planner="none") if sys.argv[1] else Game(planner="none")
signal.signal(signal.SIGALRM, signal.default_int_handler)
start = time.perf_counter()
for _ in range(20):
    game.send("wait"), game.send("undo")
pair, chance, behind = (time.perf_counter() - start) / 20, random.Random(1), 0
for _ in range(150):
    try:
        signal.setitimer(signal.ITIMER_REAL, chance.uniform(1e-5, pair))
        while True:
            game.send("wait"), game.send("undo")
    except KeyboardInterrupt:
        behind += game.view.turn != game.send("look").turn
        game.restart()
print(behind)
"""


def test_the_view_is_never_a_turn_behind(engine):
    command = [sys.executable, "-c", INTERRUPTED_PLAY, engine.url or ""]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (result.stdout, result.stderr) == ("0\n", "")
