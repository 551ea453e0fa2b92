"""Large generated worlds: a replanning turn beside the `pyperplan` command, and growth with size.

    .venv/bin/python -m benchmarks.world_scale

The player steps in and out of the first room, and one added fact makes the Warden hunt whoever is
in it. So its goal flips between the player, far away, and the vault, behind a key or a lever. Only
turns whose problem is new are counted. Each size is measured in a process of its own.
"""

import argparse
import json
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from itertools import cycle, islice
from pathlib import Path

import psutil

from echoes import Game
from echoes.support.paths import PDDL
from echoes.worldgen import generate

SIZES = (1_000, 10_000)
BACK = {"north": "south", "south": "north", "east": "west", "west": "east", "down": "up"}
TURNS = 24


@dataclass(frozen=True)
class Turn:
    seconds: float
    replanned: bool
    errand: bool
    steps: int


def family() -> list[psutil.Process]:
    return [psutil.Process(), *psutil.Process().children(recursive=True)]


def new_game(rooms: int, seed: int) -> tuple[Game, float]:
    """Return a game whose Warden keeps changing its goal, and the seconds it took to load."""
    text = generate(rooms, seed) + "hunts([in(entrance_hall)]).\n"
    Game()  # Prolog's own start is no part of loading a world
    start = time.perf_counter()
    return Game(world_text=text, reveal=True), time.perf_counter() - start


def turns(game: Game) -> Iterator[Turn]:
    out = next(command[3:] for command in game.view.commands if command.startswith("go "))
    for command in cycle([f"go {out}", "wait", "wait", f"go {BACK[out]}"]):
        start = time.perf_counter()
        view = game.send(command)
        seconds, mind = time.perf_counter() - start, view.warden
        assert view.ok and not view.ending and mind.source != "patrol", view.text
        plan = [mind.step, *mind.plan]
        errand = any(step.startswith(("unlock", "pull")) for step in plan)
        yield Turn(seconds, mind.source == "planner" and not mind.remembered, errand, len(plan))


def command_line(problem: str) -> tuple[float, int]:
    """Return the CPU seconds that `pyperplan` takes, and the length of its plan."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "problem.pddl")
        file.write_text(problem[problem.index("(define") :])
        program = Path(sys.executable).with_name("pyperplan")
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        arguments = [program, PDDL / "adversary_domain.pddl", file]
        subprocess.run(arguments, check=True, capture_output=True)
        seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
        return seconds, len(Path(f"{file}.soln").read_text().splitlines())


def race(seeds: list[int]) -> None:
    print("1,000 rooms: the slowest new problem of each kind")
    print(f"{'seed':>4}  {'kind':14}{'steps':>6}{'turn':>11}{'pyperplan':>12}{'ratio':>7}")
    for seed in seeds:
        game, _ = new_game(SIZES[0], seed)
        played = turns(game)
        next(played)  # grounds the map, once for the whole game
        new = [(turn, game.send("pddl").text) for turn in islice(played, TURNS) if turn.replanned]
        for errand, kind in ((False, "a walk"), (True, "key or lever")):
            of_kind = [pair for pair in new if pair[0].errand == errand]
            turn, problem = max(of_kind, key=lambda pair: pair[0].seconds)
            seconds, steps = command_line(problem)
            assert steps == turn.steps, "the two plans differ in length"
            times = f"{turn.seconds * 1000:8.1f} ms{seconds:10.1f} s"
            print(f"{seed:4}  {kind:14}{steps:6}{times}{seconds / turn.seconds:7.0f}", flush=True)


@dataclass(frozen=True)
class Costs:
    load_ms: float
    first_turn_ms: float
    replanning_turn_ms: float
    other_turn_ms: float
    memory_mb: float


def costs(rooms: int, seed: int) -> Costs:
    """Memory is that of the game and its planner, beyond what the classic game needs."""
    Game().send("wait")
    baseline = sum(each.memory_info().rss for each in family())
    game, load = new_game(rooms, seed)
    first, *later = islice(turns(game), TURNS)
    return Costs(
        load * 1000,
        first.seconds * 1000,
        statistics.mean(turn.seconds for turn in later if turn.replanned) * 1000,
        statistics.median(turn.seconds for turn in later if not turn.replanned) * 1000,
        (sum(each.memory_info().rss for each in family()) - baseline) / 1e6,
    )


def growth(seeds: list[int]) -> None:
    def measured(rooms: int, seed: int) -> dict[str, float]:
        arguments = [sys.executable, __file__, f"--child={rooms}", f"--seeds={seed}"]
        return dict(json.loads(subprocess.check_output(arguments)))

    runs = [[measured(rooms, seed) for seed in seeds] for rooms in SIZES]
    print(f"\n{'mean of the seeds':22}{SIZES[0]:10,}{SIZES[1]:10,}{'growth':>8}")
    for name in runs[0][0]:
        small, large = (statistics.mean(run[name] for run in size) for size in runs)
        print(f"{name.replace('_', ' '):22}{small:10.1f}{large:10.1f}{large / small:8.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument("--only", choices=["race", "growth"])
    parser.add_argument("--child", type=int, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.child:
        print(json.dumps(asdict(costs(options.child, options.seeds[0]))))
        return
    if options.only != "growth":
        race(options.seeds)
    if options.only != "race":
        growth(options.seeds)


if __name__ == "__main__":
    main()
