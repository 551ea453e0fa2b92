"""The Hunt's figures: how often bots win, and how fast it starts, hints and replans.

    python -m benchmarks.hunt wins --games 200 --difficulty easy,normal,hard
    python -m benchmarks.hunt wins --games 100 --players sneaker,dancer,slammer,stunner,hider
    python -m benchmarks.hunt start --games 40
    python -m benchmarks.hunt hints --games 40
    python -m benchmarks.hunt replan --games 12

Seeds count from 1000; the game was tuned on those below 100. `start` times the whole command, up
to its first view. `replan` times each turn of the careful bot's on which the Warden sent a new
problem, in a dungeon that neither Prolog nor the planner remembers, beside the `pyperplan` command
with the same search on that problem.
"""

import argparse
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from pathlib import Path
from statistics import fmean, median, quantiles
from time import perf_counter

from benchmarks.hunt_tricks import TRICKS
from echoes import Game
from echoes.hunt import dungeon, new_bot, play
from echoes.lab.harvest import harvest

FIRST_SEED = 1000


def outcomes(players: list[str], difficulty: str, seed: int) -> list[tuple[bool, int]]:
    text = dungeon(seed, difficulty)
    games = (play(text, TRICKS[name](text) if name in TRICKS else name) for name in players)
    return [(game.won, game.turns) for game in games]


def wins(seeds: range, difficulty: str, players: list[str]) -> None:
    with ProcessPoolExecutor() as pool:
        rows = list(pool.map(partial(outcomes, players, difficulty), seeds))
    for player, games in zip(players, zip(*rows, strict=True), strict=True):
        share = fmean(won for won, _ in games)
        error = sqrt(share * (1 - share) / len(games))
        turns = [turns for won, turns in games if won]
        length = f", in {median(turns):.0f} turns" if turns else ""
        print(f"{difficulty}: {player} wins {share:.1%} ± {100 * error:.1f}{length}", flush=True)


def seconds_of(*arguments: object) -> float:
    began = perf_counter()
    command = [sys.executable, "-m", *map(str, arguments)]
    subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True)
    return perf_counter() - began


def start(seeds: range, difficulty: str) -> None:
    times = [
        seconds_of("echoes", "hunt", "--json", "--seed", seed, "--difficulty", difficulty)
        for seed in seeds
    ]
    print(f"{difficulty}: starts in {median(times):.2f} s (median), {max(times):.2f} s at worst")


def hinted(difficulty: str, seed: int) -> tuple[str | None, float]:
    """Follow the hints, and return the ending with the seconds of the slowest."""
    game, slowest = Game(world_text=dungeon(seed, difficulty)), 0.0
    while not game.view.ending:
        began = perf_counter()
        command = game.send("hint").hint
        slowest = max(slowest, perf_counter() - began)
        game.send(command or "wait")
    return game.view.ending, slowest


def hints(seeds: range, difficulty: str) -> None:
    endings, times = zip(*(hinted(difficulty, seed) for seed in seeds), strict=True)
    print(
        f"{difficulty}: hints end in {dict(Counter(endings))}. A game's slowest takes "
        f"{median(times):.2f} s (median), {max(times):.2f} s at worst"
    )


def replanning_turns(seed: int, difficulty: str, folder: Path) -> list[tuple[float, float]]:
    """Return the seconds of each such turn, with those of the command."""
    # Another process vouches for the dungeon, as the search for its win would warm the caches.
    script = f"import echoes; print(echoes.generate_hunt({seed}, {difficulty!r}))"
    text = subprocess.check_output([sys.executable, "-c", script], text=True)
    game, bot, seconds = Game(world_text=text), new_bot("careful", text), {}
    while not game.view.ending:
        command = bot.act(game.view)
        began = perf_counter()
        turn = game.send(command).turn
        seconds[f"turn{turn:03}.pddl"] = perf_counter() - began
    game.save(folder / "game.json")
    pairs, files = [], (folder / "domain.pddl", folder / "problem.pddl")
    for task in harvest((folder / "game.json").read_text()):
        files[0].write_text(task.domain.text)
        files[1].write_text(task.problem.text)
        peer = seconds_of("pyperplan", "--search", "gbf", "--heuristic", "hff", *files)
        pairs.append((seconds[task.name], peer))
    return pairs


def replan(seeds: range, difficulty: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        pairs = [two for seed in seeds for two in replanning_turns(seed, difficulty, Path(folder))]
    ratios = [peer / ours for ours, peer in pairs]
    ours, peer = (1000 * median(times) for times in zip(*pairs, strict=True))
    print(
        f"{difficulty}: {len(pairs)} turns replan in {ours:.0f} ms, the command in {peer:.0f} ms "
        f"(medians). Ratio: median {median(ratios):.1f}, 5th percentile "
        f"{quantiles(ratios, n=20)[0]:.1f}; at least 5 in {fmean(r >= 5 for r in ratios):.1%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figure", choices=["wins", "start", "hints", "replan"])
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--difficulty", default="normal")
    parser.add_argument("--players", default="reckless,careful")
    options = parser.parse_args()
    figures: dict[str, Callable[[range, str], None]] = {
        "wins": partial(wins, players=options.players.split(",")),
        "start": start,
        "hints": hints,
        "replan": replan,
    }
    for difficulty in options.difficulty.split(","):
        figures[options.figure](range(FIRST_SEED, FIRST_SEED + options.games), difficulty)


if __name__ == "__main__":
    main()
