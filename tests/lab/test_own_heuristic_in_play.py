"""A student's class in whole games."""

import pytest

from echoes import Game, InputError
from tests.lab.support import own_heuristic

CELL = """
class Mine:
    def __init__(self, task): pass
    def __call__(self, node): return GUESS
"""


def first_thought(heuristic):
    return Game(heuristic=heuristic, reveal=True).send("wait").warden


def test_a_new_game_plans_with_the_file_as_it_is_now(tmp_path):
    assert first_thought(own_heuristic(tmp_path, "return 0")).source == "planner"
    assert first_thought(own_heuristic(tmp_path, "return 1 / 0")).source == "patrol"
    assert first_thought(own_heuristic(tmp_path, "return 0")).source == "planner"


def test_a_new_game_plans_with_the_files_neighbours_as_they_are_now(tmp_path):
    spec = own_heuristic(tmp_path, "return estimates.GUESS")
    mine = tmp_path / "mine.py"
    mine.write_text("import estimates\n" + mine.read_text())
    for guess, source in (("0", "planner"), ("float('inf')", "patrol"), ("1", "planner")):
        (tmp_path / "estimates.py").write_text(f"GUESS = {guess}\n")
        assert first_thought(spec).source == source


def test_a_slow_search_plays_the_same_game(tmp_path):
    quick = first_thought(own_heuristic(tmp_path, "return 0"))
    dawdling = "import time\nif not node.parent: time.sleep(1.1)\nreturn 0"
    assert first_thought(own_heuristic(tmp_path, dawdling)) == quick


def test_a_class_with_no_file_plans_or_is_told_where_to_go(tmp_path):
    def in_a_notebook(guess):
        cell = {"__name__": "__main__", "GUESS": guess}
        exec(CELL, cell)
        return cell["Mine"]

    assert first_thought(in_a_notebook(0)) == first_thought(own_heuristic(tmp_path, "return 0"))
    assert first_thought(in_a_notebook(float("inf"))).source == "patrol"
    cell = {"__name__": "__main__"}
    exec(CELL, cell)
    assert "Mine.__call__:4: NameError" in Game(heuristic=cell["Mine"]).send("wait").text
    with pytest.raises(InputError, match=r"%%writefile mine\.py"):
        Game(heuristic=in_a_notebook(step for step in "a generator cannot be pickled"))
    with pytest.raises(InputError, match="give a class itself"):
        Game(heuristic=in_a_notebook(0)(None))
