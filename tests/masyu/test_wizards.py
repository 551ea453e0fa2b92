"""A student's wizard: the referee of its walk, and `masyu solve --agent`."""

import json
import subprocess
import sys

import pytest

from echoes.masyu import solve
from echoes.masyu.drawing import moves
from echoes.masyu.wizards import referee, wizard_moves
from echoes.support.plugins import PluginFault
from tests.masyu.support import board_of, brute_force, lines_of, small_board

RING = "W.. N.. ..."
AROUND = ["south", "freeze", "south", "east", "north", "north", "west"]


def wizard(folder, body):
    (folder / "mine.py").write_text(f"class Mine:\n    def solve(self, board):\n        {body}\n")
    return f"{folder / 'mine.py'}:Mine"


@pytest.mark.parametrize("seed", range(25))
def test_a_walk_costs_what_brute_force_says_and_is_no_circle_one_move_short(seed):
    board = small_board(seed, spells=True)
    prices, best = brute_force(board, spells=True), solve(board, spells=True).solution
    assert bool(prices) == bool(best)
    if best and board.start == best.loop[0]:
        circle = referee(board, moves(best)).circle
        assert circle == best
        assert circle.mana == prices[lines_of(circle.loop)]
        assert referee(board, moves(best)[:-1]).circle is None


@pytest.mark.parametrize(
    ("walk", "flaw"),
    [
        ([], "No moves were returned."),
        (["north"], "Move 1, north, is refused. The floor ends north of (0,0)."),
        (["freeze"], "Move 1, freeze, is refused. A spell needs a stone, and none lies at (0,0)."),
        (AROUND[:3], "The walk ends at (2,0), not at its start."),
        ([AROUND[0], *AROUND[2:]], "The neutral stone at (1,0) needs a spell."),
        ([*AROUND, "south"], "Move 8, south, is refused. The circle is complete."),
    ],
)
def test_a_flaw_is_named(walk, flaw):
    assert referee(board_of(RING), walk).flaw == flaw


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return 'east'", "mine.py:2: solve returned 'east', but must return a list"),
        ("return ['east', 'halt.']", "the move 'halt.'"),
        ("while True: yield 'east'", "more than 36 moves"),
        ("return board.stones[0]", "mine.py:3: KeyError"),
    ],
)
def test_what_is_no_list_of_moves_is_the_wizards_fault(tmp_path, body, words):
    with pytest.raises(PluginFault, match=words):
        wizard_moves(wizard(tmp_path, body), board_of(RING))


@pytest.mark.parametrize(
    ("body", "status", "fields"),
    [
        (f"return {['south', 'fireball', *AROUND[1:]]}", 0, {"mana": 25, "least_mana": 10}),
        ("return ['east']", 1, {"status": "failed", "mana": None}),
        ("while True: pass", 3, {"status": "error"}),
    ],
)
def test_the_command_compares_the_mana_with_the_least(tmp_path, body, status, fields):
    limit = "0.2" if status == 3 else "100"
    options = ["-", "--agent", wizard(tmp_path, body), "--time-limit", limit, "--json"]
    command = [sys.executable, "-m", "echoes", "masyu", "solve", *options]
    ended = subprocess.run(command, input=RING.replace(" ", "\n"), capture_output=True, text=True)
    assert ended.returncode == status
    assert json.loads(ended.stdout).items() >= fields.items()
