"""A random agent on seven rooms: Echoes beside TextWorld and TextWorldExpress.

    python -m venv /tmp/peers && /tmp/peers/bin/pip install textworld textworld-express
    .venv/bin/python benchmarks/game_speed.py --peers /tmp/peers

Each player runs in a process of its own, picks one of the commands that its game lists as
possible, and restarts at an ending or after 25 steps. TextWorldExpress needs Java.

On the classic world every plan of the Warden's is soon remembered, and Pyperplan does not run. So
Echoes is also timed on unseen worlds, a new generated one for each episode, where it must. Loading
the world is timed apart from the steps, and generating it not at all.
"""

import argparse
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

# Given a command, or None to restart, return the commands possible next: none after an ending.
Step = Callable[[str | None], Sequence[str]]

EPISODE = 25
ROUNDS = 3
UNSEEN_WORLDS = 20
MEMORY_STEPS = 200_000


def echoes(_: str) -> Step:
    from echoes import Game

    game = Game()

    def step(command: str | None) -> Sequence[str]:
        view = game.send(command) if command else game.restart()
        return () if view.ending else view.commands

    return step


def textworld(story: str) -> Step:
    import textworld

    game = textworld.start(story, textworld.EnvInfos(admissible_commands=True))

    def step(command: str | None) -> Sequence[str]:
        state, _, done = game.step(command) if command else (game.reset(), 0, False)
        return () if done else list(state.admissible_commands)

    return step


def textworld_express(_: str) -> Step:
    from textworld_express import TextWorldExpressEnv

    game = TextWorldExpressEnv()
    game.load("coin", "numLocations=7,includeDoors=0,numDistractorItems=3")

    def step(command: str | None) -> Sequence[str]:
        if command is None:
            return list(game.reset(seed=1)[1]["validActions"])
        _, _, done, facts = game.step(command)
        return () if done else list(facts["validActions"])

    return step


PLAYERS = {"Echoes": echoes, "TextWorld": textworld, "TextWorldExpress": textworld_express}


def play(step: Step, chance: random.Random, steps: int) -> None:
    """Take random steps. Restarts cost time, but do not count."""
    while steps:
        commands = step(None)
        for _ in range(min(steps, EPISODE)):
            if commands:
                commands = step(chance.choice(commands))
                steps -= 1


def steps_a_second(step: Step, seconds: float) -> float:
    chance, steps, start = random.Random(1), 0, time.perf_counter()
    while (elapsed := time.perf_counter() - start) < seconds:
        play(step, chance, 250)
        steps += 250
    return steps / elapsed


def run_player(name: str, story: str, seconds: float) -> None:
    """In the child process: say when the first view has come, then report the rate."""
    step = PLAYERS[name](story)
    step(None)
    print("ready", flush=True)
    steps_a_second(step, seconds)  # lets Java's compiler, and everyone's caches, warm up
    print(steps_a_second(step, seconds))


def unseen_rates(texts: Sequence[str]) -> tuple[float, float]:
    """Play an episode in each world. Return steps a second, without and with the loading."""
    from echoes import Game

    Game().send("wait")  # starts the planner's process
    chance, steps, playing, start = random.Random(1), 0, 0.0, time.perf_counter()
    for text in texts:
        game = Game(world_text=text)
        loaded = time.perf_counter()
        for _ in range(EPISODE):
            steps += 1
            if game.send(chance.choice(game.view.commands)).ending:
                break
        playing += time.perf_counter() - loaded
    return steps / playing, steps / (time.perf_counter() - start)


def first_line_and_rest(command: Sequence[str | Path]) -> tuple[float, str]:
    """Return the seconds until a program's first line, and the rest of what it prints."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as child:
        assert child.stdout
        child.stdout.readline()
        seconds, rest = time.perf_counter() - start, child.stdout.read().decode()
    if child.returncode != 0:
        sys.exit(f"{command[0]} failed")
    return seconds, rest


def compare(peers: Path | None, seconds: float) -> None:
    from echoes.worldgen import generate

    worlds = [generate(7, seed) for seed in range(ROUNDS * UNSEEN_WORLDS)]
    unseen = []
    with tempfile.TemporaryDirectory() as folder:
        story, pythons = f"{folder}/seven.z8", {"Echoes": sys.executable}
        if peers:
            shape = ["--world-size=7", "--nb-objects=4", "--quest-length=5", "--seed=1"]
            first_line_and_rest([peers / "bin/tw-make", "custom", *shape, "--output", story])
            pythons = dict.fromkeys(PLAYERS, str(peers / "bin/python")) | pythons
        runs: dict[str, list[tuple[float, str]]] = {name: [] for name in pythons}
        for turn in range(ROUNDS):  # by turns, so that a busy spell hurts all alike
            unseen.append(unseen_rates(worlds[turn::ROUNDS]))
            for name, python in pythons.items():
                options = ["--player", name, "--story", story, f"--seconds={seconds}"]
                runs[name].append(first_line_and_rest([python, __file__, *options]))

    rates = {name: statistics.median(float(rate) for _, rate in runs[name]) for name in runs}
    print(f"{'':18}{'steps/s':>9}{'Echoes/this':>13}{'first view':>12}")
    for name, rate in rates.items():
        first = statistics.median(wait for wait, _ in runs[name])
        print(f"{name:18}{rate:9,.0f}{rates['Echoes'] / rate:13.2f}{first:10.2f} s")
    for name, rounds in zip(
        ("unseen worlds", "with loading"), zip(*unseen, strict=True), strict=True
    ):
        print(f"{name:18}{statistics.median(rounds):9,.0f}")
    launcher = Path(__file__).resolve().parents[1] / "echoes"
    prompt = statistics.median(first_line_and_rest([launcher])[0] for _ in range(ROUNDS))
    print(f"{'./echoes':40}{prompt:10.2f} s")


def watch_memory() -> None:
    import psutil

    step, chance, process = echoes(""), random.Random(1), psutil.Process()
    print("\nResident memory of Echoes and its planner")
    for fifth in range(1, 6):
        play(step, chance, MEMORY_STEPS // 5)
        size = sum(each.memory_info().rss for each in [process, *process.children()])
        print(f"{MEMORY_STEPS // 5 * fifth:9,} steps {size / 1e6:7.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--peers", type=Path, help="a virtual environment with the two peers")
    parser.add_argument("--seconds", type=float, default=3, help="length of each measurement")
    parser.add_argument("--player", choices=PLAYERS, help=argparse.SUPPRESS)
    parser.add_argument("--story", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.player:
        run_player(options.player, options.story, options.seconds)
    else:
        compare(options.peers, options.seconds)
        watch_memory()


if __name__ == "__main__":
    main()
