"""Times the Masyu solver against OR-Tools CP-SAT, and times the generator.

    pip install ortools
    python -m benchmarks.masyu [--janko FOLDER] [--hard FILE...] [--only hard,large,...]

All times are CPU seconds on one thread, and include building the model. A solver that has no
answer for a board within 20 s by the clock skips the rest of that part.
"""

import argparse
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import TypeVar

from benchmarks.masyu_peer import solve_with_circuit
from echoes.masyu import Board, generate, load_board, solve
from echoes.masyu.board import FIRE, FLOOR, ICE, NEUTRAL

PEER = "cp-sat"
PATIENCE = 20.0
LARGE_CELLS = 700
PARTS = ("hard", "large", "spells", "sparse", "generate")

T = TypeVar("T")


def timed(work: Callable[[], T]) -> tuple[T, float]:
    started = time.process_time()
    return work(), time.process_time() - started


def least_mana(solver: str, board: Board, spells: bool, seconds: float) -> int | None:
    solution = solve(board, spells=spells, solver=solver, time_limit=seconds).solution
    return solution.mana if solution else None


ENTRANTS: dict[str, Callable[[Board, bool, float], int | None]] = {
    PEER: solve_with_circuit,
    "cadical": partial(least_mana, "cadical"),
    "z3": partial(least_mana, "z3"),
}


def compare(title: str, boards: Sequence[Board], spells: bool = False) -> None:
    print(f"\n{title}, {len(boards)} boards")
    peer_total = 0.0
    answers: dict[Board, int] = {}
    for name, entrant in ENTRANTS.items():
        seconds: list[float] = []
        for board in boards:
            answer, spent = timed(partial(entrant, board, spells, PATIENCE))
            if answer is None:
                print(f"  {name:8} no answer on board {len(seconds) + 1} in {PATIENCE:.0f} s")
                break
            if answers.setdefault(board, answer) != answer:
                raise SystemExit(f"{name} says {answer} mana, and another {answers[board]}")
            seconds.append(spent)
        else:
            total = sum(seconds)
            peer_total = total if name == PEER else peer_total
            ratio = f"  {peer_total / total:5.1f} times the peer's speed" if peer_total else ""
            print(f"  {name:8} total {total:6.2f}  worst {max(seconds):5.2f}{ratio}", flush=True)


def disguised(board: Board, seed: int) -> Board:
    """Make a fifth of the stones neutral, and flip three."""
    cells = Random(seed).sample(list(board.stones), len(board.stones) // 5 + 3)
    flipped = {cell: ICE if board.stones[cell] == FIRE else FIRE for cell in cells[:3]}
    return board.with_letters(dict.fromkeys(cells, NEUTRAL) | flipped)


def sparse(seed: int) -> Board:
    random = Random(seed)
    inner = [(row, column) for row in range(2, 28) for column in range(2, 28)]
    stones = {cell: random.choice((FIRE, ICE)) for cell in random.sample(inner, 10)}
    return Board((FLOOR * 30,) * 30).with_letters(stones)


def time_generator(seeds: int) -> None:
    print(f"\nGenerating, {seeds} seeds")
    for side in (10, 25):
        for spells in (False, True):
            runs = [timed(partial(generate, side, side, s, spells=spells))[1] for s in range(seeds)]
            kind = "with spells" if spells else "plain"
            print(
                f"  {side}x{side} {kind:12} mean {sum(runs) / seeds:5.2f}  worst {max(runs):5.2f}"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the Masyu solver and generator.")
    parser.add_argument("--janko", type=Path, help="a folder of puzzles, for large and spells")
    parser.add_argument("--hard", type=Path, nargs="+", help="hard boards; by default generated")
    parser.add_argument("--only", default=",".join(PARTS))
    parser.add_argument("--seeds", type=int, default=5)
    options = parser.parse_args()
    parts, seeds = options.only.split(","), range(options.seeds)
    for entrant in ENTRANTS.values():  # imports are not part of any solver's time
        entrant(generate(5, 5, 0), False, PATIENCE)

    collection = (
        [load_board(file) for file in sorted(options.janko.iterdir())] if options.janko else []
    )
    if "hard" in parts:
        given = [load_board(file) for file in options.hard or ()]
        compare("Hard", given or [generate(25, 25, seed) for seed in seeds])
    if "large" in parts and collection:
        large = [board for board in collection if len(board.cells) >= LARGE_CELLS]
        compare(f"{LARGE_CELLS} cells and more", large)
    if "spells" in parts:
        sized = (board for board in collection if (board.height, board.width) == (31, 45))
        board = next(sized, None) or generate(31, 45, 0, difficulty="easy")
        compare("31x45 with spells", [disguised(board, seed) for seed in seeds], spells=True)
    if "sparse" in parts:
        compare("30x30 with ten stones", [sparse(seed) for seed in seeds])
    if "generate" in parts:
        time_generator(options.seeds)


if __name__ == "__main__":
    main()
