from random import Random

import pytest

from echoes.masyu import Board, load_board
from echoes.masyu.adviser import advise
from echoes.masyu.position import Position
from tests.masyu.support import (
    LEAST_MANA,
    ROWS,
    SPELLS,
    board_of,
    brute_force,
    game_on,
    small_board,
)


def hint(game):
    return advise(game.view.chamber, {"ask": "hint"})


def follow_hints(game):
    for _ in range(200):
        if game.view.ending:
            break
        advice = hint(game)
        assert advice["command"], advice
        assert game.send(advice["command"]).ok, advice
    assert game.view.ending == "won"


def blunder(game, board, random):
    row, column = random.choice(list(board.cells))
    far = [f"{tool} {row} {column} {random.choice('nesw')}" for tool in ("draw", "mark")]
    far.append(f"freeze {row} {column}")
    game.send(random.choice([*game.view.chamber.commands, *far]))


@pytest.mark.parametrize("name", ["plain_6x6.txt", "mixed_7x7.txt", "recolour_8x8.txt"])
def test_hints_win_with_the_least_mana(name):
    follow_hints(game_on(load_board(SPELLS / name), LEAST_MANA[name]))


def test_hints_win_after_any_blunders():
    played = 0
    for seed in range(40):
        board, random = small_board(seed, spells=True), Random(seed)
        if prices := brute_force(board, spells=True):
            game = game_on(board, min(prices.values()) + random.choice((0, 0, 10)))
            for _ in range(8):
                blunder(game, board, random)
            follow_hints(game)
            played += 1
    assert played > 15


def test_what_a_hint_calls_forced_is_in_every_solution():
    claims = []
    for seed in range(30):
        board = small_board(seed, spells=False)
        solutions, game = brute_force(board, spells=False), game_on(board)
        while solutions and not game.view.ending:
            advice = hint(game)
            line = frozenset(Position.from_view(game.send(advice["command"]).chamber).lines[-1])
            left = [lines for lines in solutions if line in lines]
            claims.append(advice["text"].startswith("In every solution"))
            assert left and claims[-1] == (len(left) == len(solutions)), (board, advice)
            solutions = left
    assert True in claims and False in claims


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("draw 0 0 e draw 3 6 e draw 4 0 e", "erase 3 6 east"),
        ("s2 e3 s", "back 2"),
    ],
)
def test_the_first_wrong_line_is_named(line, command):
    game = game_on(Board(ROWS))
    assert game.send(line).ok
    advice = hint(game)
    assert advice["command"] == command
    assert "first wrong line" in advice["text"]


def test_a_wrong_mark_is_named_and_a_right_one_is_not():
    game = game_on(Board(ROWS))
    game.send("mark 0 2 e mark 4 4 e")
    assert hint(game)["command"] == "erase 4 4 east"


def test_a_wasted_spell_is_taken_back():
    game = game_on(board_of("WN. ... ..."), 15)
    game.send("east")
    game.send("fireball")
    assert hint(game)["command"] == "undo"


def test_too_little_mana_is_said_plainly():
    advice = hint(game_on(load_board(SPELLS / "neutral_6x6.txt"), 20))
    assert advice["command"] is None
    assert "No circle can be made" in advice["text"]


def test_the_hint_command_reaches_the_adviser():
    view = game_on(board_of("WI. ... ...")).send("hint")
    assert view.hint == "east"
    assert "The ice stone at (0,1) leaves no choice" in view.text
