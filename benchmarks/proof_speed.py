"""`world prove` and `hint`, by the clock, with start-up included.

    .venv/bin/python benchmarks/proof_speed.py

The peer is a breadth-first search for the classic ritual through `Game`, by sending and undoing.
"""

import resource
import subprocess
import sys
import tempfile
import time
from collections import deque
from pathlib import Path

from echoes import Game
from echoes.worldgen import generate

SEEDS = 5


def proof_seconds(world: str) -> float:
    started = time.perf_counter()
    command = [sys.executable, "-m", "echoes", "world", "prove", world]
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - started


def plain_search() -> tuple[int, float]:
    """Return the length of the shortest ritual, and the seconds to find it."""
    started, game = time.perf_counter(), Game(reveal=True)
    lines: deque[list[str]] = deque([[]])
    seen = set()
    while True:
        line = lines.popleft()
        for command in game.send(". ".join(["restart", *line])).commands:
            if command.startswith("drop"):
                continue
            view = game.send(command)
            if view.ending == "ritual":
                return view.turn, time.perf_counter() - started
            warden, done = view.warden, "perform ritual" in [*line, command]
            key = (view.room, *view.inventory, view.health, warden.room, warden.goal, done)
            if not view.ending and key not in seen:
                seen.add(key)
                lines.append([*line, command])
            game.send("undo")


def slowest_hint(world: str) -> float:
    """Stray from the hinted line on every fourth turn, so that hints must search anew."""
    game, slowest = Game(world), 0.0
    while not game.view.ending:
        started = time.perf_counter()
        view = game.send("hint")
        slowest = max(slowest, time.perf_counter() - started)
        stray = view.turn % 4 == 3 and not view.chamber
        game.send(view.hint if view.hint and not stray else "wait")
    return slowest


def main() -> None:
    classic = proof_seconds("classic")
    print(f"Proof of campaign: {proof_seconds('campaign'):.1f} s", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        file, times = Path(folder, "maze.pl"), []
        for seed in range(SEEDS):
            file.write_text(generate(30, seed), encoding="utf-8")
            times.append(proof_seconds(str(file)))
    megabytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(f"Slowest of {SEEDS} proofs of 30 rooms: {max(times):.1f} s; peak {megabytes:.0f} MB")
    for world in ("classic", "campaign"):
        print(f"Slowest hint in {world}: {slowest_hint(world):.2f} s", flush=True)
    turns, peer = plain_search()
    print(f"Proof of classic, five endings and soft-locks: {classic:.2f} s")
    print(f"Plain search for its {turns}-turn ritual: {peer:.2f} s, {peer / classic:.1f} times")


if __name__ == "__main__":
    main()
