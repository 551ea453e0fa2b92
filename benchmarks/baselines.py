"""Four players on the test seeds of echoes/Hunt-v0, as a Markdown table.

    python -m benchmarks.baselines [--games 100] [--difficulty normal]

Nearly all the time goes to making the dungeons, each of which the referee must first win.
"""

import argparse
import random
import sys
from statistics import fmean

import gymnasium

import echoes.env  # noqa: F401 (it registers the environments)
from echoes.hunt import dungeon, new_bot
from echoes.view import View


def last_view(player: str, number: int, difficulty: str) -> View:
    env = gymnasium.make(
        "echoes/Hunt-v0", difficulty=difficulty, split="test", oracle=player == "oracle"
    )
    (_, info), chance, over = env.reset(seed=number), random.Random(number), False
    is_bot = player not in ("random", "oracle")
    bot = new_bot(player, dungeon(info["seed"], difficulty)) if is_bot else None
    while not over:
        if bot:
            command = bot.act(info["view"])
        else:  # an oracle that sees no win has nothing better either
            command = info.get("oracle") or chance.choice(info["commands"])
        *_, terminated, truncated, info = env.step(command)
        over = terminated or truncated
    view: View = info["view"]
    return view


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--difficulty", default="normal")
    parser.add_argument("--players", default="random,reckless,careful,oracle")
    options = parser.parse_args()
    players, games = options.players.split(","), []
    for number in range(options.games):
        games.append([last_view(player, number, options.difficulty) for player in players])
        print(number, *(f"{view.ending}:{view.turn}" for view in games[-1]), file=sys.stderr)
    print("| Player | Wins | Slain | Turns to win |\n|---|---|---|---|")
    for player, ends in zip(players, zip(*games, strict=True), strict=True):
        wins = [view.turn for view in ends if view.won]
        slain = fmean(view.ending == "slain" for view in ends)
        turns = f"{fmean(wins):.0f}" if wins else ""
        print(f"| {player} | {len(wins) / len(ends):.0%} | {slain:.0%} | {turns} |")


if __name__ == "__main__":
    main()
