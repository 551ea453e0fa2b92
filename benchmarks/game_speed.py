"""A random agent's steps a second: Echoes beside TextWorldExpress, and beside an older checkout.

    python -m venv /tmp/peers && /tmp/peers/bin/pip install textworld-express    # it needs Java
    .venv/bin/python -m benchmarks.game_speed --peers /tmp/peers [--before CHECKOUT]

Each player is a process of its own. It picks one of the commands that its game lists, and starts
again at an ending or after 25 steps. After a warm-up the players take turns in short bursts, so a
busy spell hurts all alike, and each figure is the median burst's. The CPU time includes Java's and
the planner's; on a busy machine, trust that column alone.

`classic` and `campaign` replay one world, so most plans and positions are remembered. `unseen` and
`hunt` load a new world for each episode, of 12 and 25 rooms: loading is timed, generating is not.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import Any

# Given a command, or None to start again, return the commands possible next: none after an ending.
Step = Callable[[str | None], Sequence[str]]

PEER = "TextWorldExpress"
EPISODE = 25
EPISODES_A_BURST = {"classic": 40, "campaign": 25, "unseen": 8, "hunt": 2, PEER: 20}
WARM_UP_BURSTS = {"classic": 10, "campaign": 10, "unseen": 1, "hunt": 1, PEER: 40}


def echoes(world: str, texts: Iterator[str] | None = None) -> Step:
    from echoes import Game

    game = Game(world if texts is None else "classic")

    def step(command: str | None) -> Sequence[str]:
        nonlocal game
        if command:
            return game.send(command).commands
        if texts is None:
            return game.restart().commands
        game = Game(world_text=next(texts))
        return game.view.commands

    return step


def textworld_express() -> Step:
    from textworld_express import TextWorldExpressEnv

    game = TextWorldExpressEnv()
    game.load("coin", "numLocations=7,includeDoors=0,numDistractorItems=3")

    def step(command: str | None) -> Sequence[str]:
        if command is None:
            return list(game.reset(seed=1)[1]["validActions"])
        _, _, done, facts = game.step(command)
        return () if done else list(facts["validActions"])

    return step


def play(step: Step, chance: random.Random, episodes: int) -> int:
    """Return how many random steps were taken. Starting again costs time, but is no step."""
    steps = 0
    for _ in range(episodes):
        commands = step(None)
        for _ in range(EPISODE):
            if commands:
                commands = step(chance.choice(commands))
                steps += 1
    return steps


def unproved_world(seed: int, rooms: int = 12) -> str:
    """Return a generated world, without the slow proofs that only add its pars."""
    from echoes.worldgen.plot import draw_plot
    from echoes.worldgen.script import Script

    chance = random.Random(f"{rooms} {seed}")
    return Script(draw_plot(rooms, chance), chance).text()


def serve(name: str) -> None:
    """In a player's process: read its worlds, and then play a burst for each line."""
    texts, chance = json.loads(input()), random.Random(1)
    step = textworld_express() if name == PEER else echoes(name, iter(texts) if texts else None)
    for _ in sys.stdin:
        start = time.perf_counter()
        steps = play(step, chance, EPISODES_A_BURST[name])
        print(steps, time.perf_counter() - start, flush=True)


class Player(subprocess.Popen[str]):
    """A process that runs `serve`, with the `echoes` of a checkout."""

    def __init__(self, name: str, python: Path, checkout: Path, texts: list[str]) -> None:
        super().__init__(
            [python, __file__, "--player", name],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"PYTHONPATH": str(checkout / "bridge")},
        )
        print(json.dumps(texts), file=self.stdin, flush=True)
        for _ in range(WARM_UP_BURSTS[name]):
            self.burst()

    def burst(self) -> tuple[float, float]:
        """Return the seconds that a step took by the clock, and in CPU."""
        assert self.stdout
        before = cpu_seconds(self.pid)
        print(file=self.stdin, flush=True)
        steps, seconds = map(float, self.stdout.readline().split())
        return seconds / steps, (cpu_seconds(self.pid) - before) / steps


def cpu_seconds(pid: int) -> float:
    """Read Linux's own count for a process and its children, since psutil's ticks are coarse."""
    import psutil

    family = [pid, *(child.pid for child in psutil.Process(pid).children(recursive=True))]
    files = [file for each in family for file in Path(f"/proc/{each}/task").glob("*/schedstat")]
    return sum(int(file.read_text().split()[0]) for file in files) / 1e9


def compare(options: Any) -> None:
    from echoes import generate_hunt

    python, here = Path(sys.executable), Path(__file__).parents[1]
    makers: dict[str, Callable[[int], str]] = {"unseen": unproved_world, "hunt": generate_hunt}
    entries = {PEER: (PEER, options.peers / "bin/python", here, [""])} if options.peers else {}
    for name in options.worlds.split(","):
        count = EPISODES_A_BURST[name] * (WARM_UP_BURSTS[name] + options.bursts)
        texts = [makers[name](seed) for seed in range(count) if name in makers]
        entries[name] = name, python, here, texts
        if options.before and name != "hunt":
            entries[f"{name}, before"] = name, python, options.before, texts
    with ExitStack() as stack:
        players = {label: stack.enter_context(Player(*each)) for label, each in entries.items()}
        rounds = [[player.burst() for player in players.values()] for _ in range(options.bursts)]
    bursts = zip(*rounds, strict=True)
    costs = [[median(column) for column in zip(*each, strict=True)] for each in bursts]
    print(f"{'':18}{'steps/s':>9}{'ratio':>7}{'CPU a step':>14}{'ratio':>7}")
    for label, (clock, cpu) in zip(players, costs, strict=True):
        by_clock = f"{1 / clock:9,.0f}{costs[0][0] / clock:7.2f}"
        print(f"{label:18}{by_clock}{cpu * 1e6:11,.0f} µs{costs[0][1] / cpu:7.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--peers", type=Path, help="a virtual environment with the peer")
    parser.add_argument("--before", type=Path, help="another checkout of Echoes")
    parser.add_argument("--worlds", default="classic,campaign,unseen,hunt")
    parser.add_argument("--bursts", type=int, default=21)
    parser.add_argument("--player", help=argparse.SUPPRESS)
    options = parser.parse_args()
    serve(options.player) if options.player else compare(options)


if __name__ == "__main__":
    main()
