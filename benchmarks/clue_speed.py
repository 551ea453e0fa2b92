"""The time from a log's text to odds and advice, at the worst turn of random games.

The peer is the textbook counter in plain Python: dynamic programming over cards, with the free
places and the unmet "one of three" rules as its state. It only counts, and gives no odds. Times
are CPU seconds, Prolog's included. The last rows compare sampled odds with exact ones.

    python -m benchmarks.clue_speed --games 10
"""

import argparse
import time
from collections import Counter

import psutil

from echoes.clue.advice import best_advice
from echoes.clue.counting import count_deals
from echoes.clue.sheet import Sheet, read_sheet
from echoes.link.pipe import Pipe
from tests.clue.games import CLASSIC, made_up_kinds, random_game

MASTER = made_up_kinds(10, 8, 12)
TABLES = [  # title, deck, players, whether all show, turns
    ("classic, 3 players", CLASSIC, 3, False, range(30)),
    ("classic, 6 players", CLASSIC, 6, False, range(30)),
    ("Master Detective, 6", MASTER, 6, True, range(0, 20, 2)),
    ("Master Detective, 10", MASTER, 10, True, range(10)),
    ("60 cards, 10 players", made_up_kinds(20, 20, 20), 10, False, range(0, 60, 20)),
]


def cpu_seconds() -> float:
    children = psutil.Process().children()
    return time.process_time() + sum(sum(child.cpu_times()[:2]) for child in children)


def textbook_count(sheet: Sheet) -> int:
    rules = [*sheet.some, *((sheet.envelope, tuple(sheet.of_kind(kind))) for kind in range(3))]
    states = Counter({((*sheet.sizes, 3), (1 << len(rules)) - 1): 1})
    for number, card in enumerate(sheet.cards):
        due = sum(1 << n for n, (_, cards) in enumerate(rules) if max(cards) == number)
        before, states = states, Counter()
        for holder in card.holders:
            met = sum(
                1 << n for n, (h, cards) in enumerate(rules) if h == holder and number in cards
            )
            for (free, unmet), ways in before.items():
                if free[holder] and not unmet & ~met & due:
                    fewer = (*free[:holder], free[holder] - 1, *free[holder + 1 :])
                    states[fewer, unmet & ~met] += ways
    return states.total()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5)
    games = range(parser.parse_args().games)
    with Pipe("clue") as link:
        link.ask("clue_read", text=random_game(0, CLASSIC, 3, 0).log(), rivals=False)
        for title, deck, players, all_show, turns in TABLES:
            worst = peer = 0.0
            sampled = 0
            for seed in games:
                game = random_game(
                    seed, deck, players, turns[-1], all_show=all_show, silent=seed % 2 == 1
                )
                for turn in turns:
                    start = cpu_seconds()
                    sheet = read_sheet(
                        link.ask("clue_read", text=game.log(turn), rivals=False)["sheet"]
                    )
                    deals = count_deals(sheet)
                    _ = deals.chances, deals.best_accusation, best_advice(deals)
                    worst, sampled = max(worst, cpu_seconds() - start), sampled + (not deals.exact)
                    if deck is CLASSIC:
                        start = time.process_time()
                        assert textbook_count(sheet) == deals.count
                        peer = max(peer, time.process_time() - start)
            against = f", textbook count {peer:.2f} s ({peer / worst:.1f}×)" if peer else ""
            print(f"{title:22} worst {worst:.2f} s{against}, sampled turns: {sampled}", flush=True)
        errors = []
        for seed in games:
            log = random_game(seed, MASTER, 10, 6, silent=True).log()
            sheet = read_sheet(link.ask("clue_read", text=log, rivals=False)["sheet"])
            exact, rough = count_deals(sheet, budget=10**8), count_deals(sheet, budget=10_000)
            errors.append(abs(exact.chances - rough.chances).max())
        print(f"largest error of a sampled chance: {max(errors):.3f}")


if __name__ == "__main__":
    main()
