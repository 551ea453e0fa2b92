"""How many suggestions, by all players, until the first player knows the answer?

The first player may name any room, and the others suggest at random and never accuse. Every
strategy gets the same deals and the same opponents' suggestions, at Prolog's table.

    python -m benchmarks.clue_advice --players 3 --games 2000
"""

import argparse
from math import sqrt
from statistics import fmean, stdev

from echoes.clue.arena import STRATEGIES, play_game, seat_name
from echoes.link.pipe import Pipe
from echoes.link.protocol import Link


def suggestions_needed(link: Link, strategy: str, players: int, seed: int) -> int:
    play_game(link, [strategy, *["random"] * (players - 1)], "classic", seed, race=False)
    return int(link.ask("clue_knew", player=seat_name(0))["suggestions"])


def mean_and_error(counts: list[int]) -> str:
    return f"{fmean(counts):6.2f} ± {stdev(counts) / sqrt(len(counts)):.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=3)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument(
        "--strategies", nargs="+", choices=STRATEGIES, default=["advised", "likeliest", "possible"]
    )
    options = parser.parse_args()
    first: list[int] = []
    with Pipe("clue") as link:
        for strategy in options.strategies:
            seeds = range(options.games)
            counts = [suggestions_needed(link, strategy, options.players, seed) for seed in seeds]
            first = first or counts
            gaps = [count - other for count, other in zip(counts, first, strict=True)]
            print(
                f"{strategy:10}{mean_and_error(counts)}   "
                f"more than {options.strategies[0]}: {mean_and_error(gaps)}",
                flush=True,
            )


if __name__ == "__main__":
    main()
