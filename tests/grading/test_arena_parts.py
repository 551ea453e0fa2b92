"""A Warden and a heuristic in the arena, graded by the real command."""

import json
import subprocess
import sys

import pytest

from tests.grading.support import graded, heuristic, write

ASSIGNMENT = """\
[limits]
call_seconds = 0.5

[parts.warden]
class = "warden.py:Warden"
points = 8
games = 4
advice = "withheld"
full_points_at = 100

[parts.arena]
class = "hunter.py:Heuristic"
points = 10
games = 3
difficulty = "hard"
no_points_at = 0
full_points_at = "hff"
"""
LIKELIEST = "[('looked', max(senses.belief, key=senses.belief.get))]"


def warden(body):
    """`body` is line 3."""
    return f"class Warden:\n    def goals(self, senses):\n        {body}\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    hff = "from pyperplan.heuristics.relaxation import hFFHeuristic as Heuristic"
    students = {
        "sound": {"warden.py": warden(f"return {LIKELIEST}"), "hunter.py": hff},
        "idle": {"warden.py": warden("senses.advice[0]"), "hunter.py": heuristic("return 1e999")},
        "loop": {"warden.py": warden("while True: pass")},
    }
    files = {"homework/assignment.toml": ASSIGNMENT, "class": students}
    return write(tmp_path_factory.mktemp("arena"), files)


@pytest.fixture(scope="module")
def parts(folder):
    return {name: line["parts"] for name, line in graded(folder).items()}


def test_a_warden_catches_as_often_as_in_the_labs_arena(folder, parts):
    options = "--warden class/sound/warden.py:Warden --games 4 --seed 1 --think 12 --out lab --json"
    command = [sys.executable, "-m", "echoes", "lab", "arena", *options.split(), "--jobs", "1"]
    lines = map(json.loads, subprocess.check_output(command, cwd=folder).splitlines())
    caught = [line["won"] for line in lines if "won" in line].count(False)
    assert caught > 0
    assert parts["sound"]["warden"] == {"score": 2 * caught, "caught": caught / 4, "error": None}


def test_a_heuristic_as_good_as_the_yardstick_earns_all(parts):
    assert (parts["sound"]["arena"]["score"], parts["sound"]["arena"]["error"]) == (10, None)


def test_neither_the_listeners_advice_nor_giving_up_earns_points(parts):
    assert "warden.py:3: IndexError" in parts["idle"]["warden"]["error"]
    assert "returned inf for a state from which there is a plan" in parts["idle"]["arena"]["error"]
    assert [part["score"] for part in parts["idle"].values()] == [0, 0]


def test_a_warden_is_under_the_assignments_limits(folder, parts):
    assert "0.5 s for one call" in parts["loop"]["warden"]["error"]
    assert "warden.py, line 3" in (folder / "out" / "feedback" / "loop.html").read_text()
