import pytest

from echoes.masyu import generate, solve
from echoes.masyu.drawing import route
from echoes.support.errors import InputError
from tests.masyu.support import assert_wins, brute_force


@pytest.mark.parametrize("spells", [False, True])
@pytest.mark.parametrize("seed", range(6))
def test_brute_force_finds_one_cheapest_loop(seed, spells):
    prices = list(brute_force(generate(5, 5, seed, spells=spells), spells).values())
    assert prices.count(min(prices)) == 1


@pytest.mark.parametrize("spells", [False, True])
@pytest.mark.parametrize("size", [(5, 12), (10, 10), (14, 9)])
def test_the_other_back_end_proves_it_unique_and_the_referee_accepts_it(size, spells):
    board = generate(*size, seed=7, spells=spells)
    result = solve(board, spells=spells, unique=True, solver="z3")
    assert ((board.height, board.width), result.unique) == (size, True)
    assert bool(board.wizard) == bool(board.neutral_stones) == spells
    assert_wins(board, route(result.solution), result.solution.mana)


def test_the_seed_decides_the_puzzle():
    boards = [generate(8, 8, seed, spells=True) for seed in (1, 2, 1)]
    assert boards[0] == boards[2] != boards[1]


def test_a_hard_board_has_no_spare_stone_and_an_easier_one_has_more():
    hard, medium, easy = (generate(9, 9, 3, difficulty=d) for d in ("hard", "medium", "easy"))
    assert len(hard.stones) < len(medium.stones) < len(easy.stones)
    for cell in hard.stones:
        assert solve(hard.with_letters({cell: "."}), unique=True).unique is False


@pytest.mark.parametrize("size", [(4, 10), (10, 51)])
def test_a_size_out_of_range_is_refused(size):
    with pytest.raises(InputError, match="sides from 5 to 50"):
        generate(*size, 0)


def test_an_unknown_difficulty_is_refused():
    with pytest.raises(InputError, match="easy, medium, hard"):
        generate(6, 6, 0, difficulty="fiendish")
