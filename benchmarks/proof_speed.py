"""`world prove` beside another checkout of Echoes, with start-up included, and the slowest hints.

    git worktree add /tmp/before TAG
    .venv/bin/python -m benchmarks.proof_speed /tmp/before

Both run with this checkout's Python packages. CPU time includes the planner's.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.before import environment
from benchmarks.game_speed import cpu_seconds
from echoes import Game, generate_hunt, generate_world

HERE = Path(__file__).resolve().parents[1]
SEEDS = (101, 102, 103)


def proof_seconds(checkout: Path, home: str, worlds: list[str]) -> tuple[float, float]:
    """Return the seconds that it takes to prove all the worlds, by the clock and of CPU."""
    before = os.times()
    for world in worlds:
        command = [sys.executable, "-P", "-m", "echoes", "world", "prove", world]
        env = environment(checkout, home)
        subprocess.run(command, stdout=subprocess.DEVNULL, env=env, check=True)
    after = os.times()
    return after.elapsed - before.elapsed, sum(after[2:4]) - sum(before[2:4])


def generated(folder: str, rooms: int, seed: int) -> str:
    file = Path(folder, f"{rooms}-{seed}.pl")
    file.write_text(generate_world(rooms, seed), encoding="utf-8")
    return str(file)


def slowest_hint(game: Game) -> float:
    """Stray from the hinted line on every eighth turn, so that hints must search anew."""
    slowest = 0.0
    while not game.view.ending:
        started = cpu_seconds(os.getpid())
        view = game.send("hint")
        if not view.chamber:
            slowest = max(slowest, cpu_seconds(os.getpid()) - started)
        stray = view.turn % 8 == 7 and not view.chamber
        game.send(view.hint if view.hint and not stray else "wait")
    return slowest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    other = parser.parse_args().checkout.resolve()
    with tempfile.TemporaryDirectory() as home:
        mazes = [generated(home, 30, seed) for seed in SEEDS]
        sets = {"classic": ["classic"], "campaign": ["campaign"], "three of 30 rooms": mazes}
        for name, worlds in sets.items():
            ours, theirs = (proof_seconds(checkout, home, worlds) for checkout in (HERE, other))
            for kind, now, before in zip(("clock", "CPU"), ours, theirs, strict=True):
                print(f"{name}, {kind}: {now:.1f} s, {now / before:.2f} times {before:.1f} s")
    for world in ("campaign", "ship"):
        for warden in ("classic", "listener"):
            seconds = slowest_hint(Game(world, warden=warden))
            print(f"Slowest hint in {world}, {warden} Warden: {seconds:.2f} s of CPU", flush=True)
    seconds = max(slowest_hint(Game(world_text=generate_hunt(seed))) for seed in SEEDS)
    print(f"Slowest hint in three hunts: {seconds:.2f} s of CPU")
    game, started = Game(world_text=generate_world(10_000, SEEDS[0])), time.perf_counter()
    game.send("hint")
    print(f"First hint on 10,000 rooms: {time.perf_counter() - started:.1f} s by the clock")


if __name__ == "__main__":
    main()
