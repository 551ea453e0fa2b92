import json
from collections import Counter
from itertools import count
from random import Random

import pytest

from echoes.masyu import Board, generate, load_board, sat, search, solve
from echoes.masyu.drawing import moves, route
from echoes.support.errors import InputError
from tests.masyu.support import (
    FORMATS,
    LEAST_MANA,
    SPELLS,
    assert_wins,
    board_of,
    brute_force,
    every_loop,
    game_on,
    lines_of,
    small_board,
)

each_solver = pytest.mark.parametrize("solver", ["cadical", "z3"])


def walked(board, **options):
    """Solve, and walk every answer past the referee."""
    result = solve(board, **options)
    for solution in filter(None, (result.solution, result.second)):
        assert_wins(board, route(solution), solution.mana)
    return result


def only(board, cells):
    return board.with_letters(dict.fromkeys(board.stones.keys() - cells, "."))


def scattered(side, letters, seed):
    inner = [(row, column) for row in range(2, side - 2) for column in range(2, side - 2)]
    cells = Random(seed).sample(inner, len(letters))
    return Board(("." * side,) * side).with_letters(dict(zip(cells, letters, strict=True)))


def test_brute_force_finds_the_known_number_of_loops():
    assert [len(every_loop(side, side)) for side in (2, 3, 4)] == [1, 13, 213]


@each_solver
@pytest.mark.parametrize(("name", "shift"), [("grid.txt", 0), ("walled-grid-with-wizard.txt", 1)])
def test_the_sample_has_its_one_loop(solver, name, shift):
    known = json.loads((FORMATS / "loop.json").read_text())
    result = walked(load_board(FORMATS / name), solver=solver, unique=True)
    assert lines_of(result.solution.loop) == lines_of([(r + shift, c + shift) for r, c in known])
    assert result.unique


@each_solver
@pytest.mark.parametrize(("name", "mana"), LEAST_MANA.items())
def test_spell_samples_take_their_least_mana(solver, name, mana):
    result = walked(load_board(SPELLS / name), solver=solver, spells=True, unique=True)
    assert result.status == ("unsolvable" if mana is None else "solved")
    assert (result.solution and result.solution.mana) == mana


@pytest.mark.parametrize("spells", [False, True])
@pytest.mark.parametrize(("solver", "boards"), [("cadical", 150), ("z3", 40)])
def test_every_verdict_agrees_with_brute_force(solver, boards, spells):
    verdicts = Counter()
    for seed in range(boards):
        board = small_board(seed, spells)
        prices = brute_force(board, spells)
        result = walked(board, solver=solver, spells=spells, unique=True)
        verdicts[result.unique] += 1
        if prices:
            best = {lines for lines, mana in prices.items() if mana == min(prices.values())}
            found = {lines_of(each.loop) for each in (result.solution, result.second) if each}
            assert found <= best and len(found) == min(2, len(best)), board
            assert result.solution.mana == min(prices.values()), board
            assert result.unique == (len(best) == 1), board
        else:
            conflict = set(result.conflict)
            assert result.status == "unsolvable", board
            assert not brute_force(only(board, conflict), spells), board
            assert all(brute_force(only(board, conflict - {c}), spells) for c in conflict), board
    assert min(verdicts[verdict] for verdict in (True, False, None)) >= 2


def test_the_referee_accepts_just_the_loops_that_brute_force_does():
    verdicts = Counter()
    for seed in range(25):
        board = small_board(seed, spells=False)
        right = brute_force(board, spells=False)
        loops = [loop for loop, _ in every_loop(board.height, board.width)]
        through_all = [loop for loop in loops if board.stones.keys() <= set(loop)]
        for loop in through_all[:: 1 + len(through_all) // 8] + loops[seed::200]:
            strokes = [
                f"draw {row} {column} {'e' if other[0] == row else 's'}"
                for (row, column), other in map(sorted, lines_of(loop))
            ]
            won = game_on(board).send(" ".join(strokes)).ending == "won"
            assert won == (lines_of(loop) in right), (board, loop)
            verdicts[won] += 1
    assert min(verdicts[True], verdicts[False]) > 10


def test_each_move_is_a_command_and_spells_are_cast_on_their_stones():
    board = load_board(SPELLS / "mixed_7x7.txt")
    solution = solve(board, spells=True).solution
    game = game_on(board, solution.mana)
    assert all(game.send(move).ok for move in moves(solution))
    casts = [(tuple(cast["cell"]), cast["spell"]) for cast in game.view.chamber.casts]
    assert (game.view.ending, casts) == ("won", list(solution.spells))


@each_solver
@pytest.mark.parametrize("letters", ["FFFFFIIIII", "FFIINNNNNNW", "FFFIIIW" + 30 * "#"])
def test_sparse_boards_take_few_solver_calls(solver, letters, monkeypatch):
    calls, ask = count(), search.LoopSearch.ask

    def counted(self, assumptions):
        assert next(calls) < 100
        return ask(self, assumptions)

    monkeypatch.setattr(search.LoopSearch, "ask", counted)
    board = scattered(30, letters, seed=1)
    assert walked(board, solver=solver, spells="N" in letters).status == "solved"


def test_a_board_of_100_by_100_is_solved_and_walked():
    assert walked(scattered(100, "FI" * 10, seed=0)).status == "solved"


@each_solver
def test_a_search_in_many_slices_gives_the_same_verdict(solver, monkeypatch):
    monkeypatch.setattr(sat, "SLICE_CONFLICTS", 3)
    result = walked(load_board(SPELLS / "recolour_14x14.txt"), solver=solver, spells=True)
    assert result.solution.mana == LEAST_MANA["recolour_14x14.txt"]


@each_solver
@pytest.mark.parametrize(
    "board",
    [
        board_of("."),
        board_of("W...."),
        board_of("W..#... .I..... ...#..F ####..."),  # one door cannot be passed twice
        board_of(" ".join(["." * 15] * 15), full=True),  # an odd number of cells
    ],
)
def test_the_shape_of_the_floor_can_forbid_every_loop(solver, board):
    assert solve(board, solver=solver).status == "unsolvable"


@pytest.mark.parametrize("floor", ["... ...", ".#.. ##.. ....", ".....# ####.. ####.."])
def test_a_bare_floor_has_a_loop_that_can_be_drawn(floor):
    solution = solve(board_of(floor)).solution
    assert_wins(board_of(floor), "draw {} {} {}".format(*solution.loop[0], route(solution)), 0)


def test_a_conflict_on_a_large_board_is_small():
    board = generate(14, 14, 0).with_letters({(0, 0): "I"})
    assert solve(board).conflict == ((0, 0),)


def test_neutral_stones_ask_for_spells():
    with pytest.raises(InputError, match=r"stone at \(0,1\) is neutral.*--spells"):
        solve(board_of(".N. ... ..."))


def test_whenever_time_runs_out_nothing_false_is_claimed(monkeypatch):
    board, seen = load_board(SPELLS / "recolour_8x8.txt"), set()
    monkeypatch.setattr(search, "time", type("Clock", (), {"monotonic": count().__next__}))
    for ticks in range(100):
        result = solve(board, spells=True, unique=True, time_limit=ticks)
        seen.add((result.status, result.solution and result.solution.mana, result.unique))
    assert seen == {("timeout", None, None), ("solved", 20, None), ("solved", 20, False)}
