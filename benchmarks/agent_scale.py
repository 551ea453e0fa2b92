"""What a long training run needs: cheap forks, several processes, and memory that stays flat.

    .venv/bin/python -m benchmarks.agent_scale

A fork is timed with its release, against a random step, in a young game and in an old one. The
processes play the classic world; that figure needs two idle cores. The worlds are generated ones
of 12 rooms, each played for an episode. Exits with status 1 if a target is missed.
"""

import argparse
import multiprocessing
import random
import sys
import time
from collections.abc import Callable
from statistics import median
from typing import Any

import psutil

from benchmarks.game_speed import echoes, play, unproved_world
from echoes import Game

ENDLESS = """format(1). start(hall). turn_limit(100000).
room(hall, "Hall", "Bare."). room(yard, "Yard", "Wet."). passage(hall, east, yard).
item(lamp, "lamp", hall, "Brass.")."""


def cpu_of(call: Callable[[], object], times: int = 2000) -> float:
    start = time.process_time()
    for _ in range(times):
        call()
    return (time.process_time() - start) / times


def forks() -> bool:
    game, chance, ratios = Game(world_text=ENDLESS), random.Random(1), []

    def step() -> None:
        game.send(chance.choice(game.view.commands))

    for turns in (10, 1_000, 20_000):
        while game.view.turn < turns:
            step()
        ratios.append(cpu_of(game.fork) / cpu_of(step, 500))
        print(f"After {turns:6,} turns a fork costs {ratios[-1]:.1f} steps")
    return max(ratios) <= 5


def rate_when_all_are_ready(ready: Any) -> float:
    step, chance = echoes("classic"), random.Random(1)
    play(step, chance, 300)
    ready.wait()
    start = time.perf_counter()
    return play(step, chance, 1000) / (time.perf_counter() - start)


def processes() -> bool:
    context = multiprocessing.get_context("spawn")

    def rate(count: int) -> float:
        with context.Manager() as manager, context.Pool(count) as pool:
            return sum(pool.map(rate_when_all_are_ready, [manager.Barrier(count)] * count, 1))

    ratio = median(rate(2) / rate(1) for _ in range(3))
    print(f"Two processes take {ratio:.2f} times the steps a second of one")
    return ratio >= 1.7


def memory(worlds: int) -> bool:
    step, chance = echoes("unseen", map(unproved_world, range(worlds))), random.Random(1)
    process, sizes = psutil.Process(), []
    for fifth in range(1, 6):
        play(step, chance, worlds // 5)
        sizes.append(sum(each.memory_info().rss for each in [process, *process.children()]) / 1e6)
        print(f"{worlds // 5 * fifth:7,} worlds: {sizes[-1]:.1f} MB resident, with the planner")
    return bool(sizes[-1] <= 1.1 * sizes[1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--worlds", type=int, default=5000)
    options = parser.parse_args()
    sys.exit(0 if all([memory(options.worlds), forks(), processes()]) else 1)


if __name__ == "__main__":
    main()
