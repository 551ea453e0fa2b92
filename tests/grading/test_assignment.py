"""Writing, reading and exporting an assignment, and the kinds of part."""

import json
import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from echoes import EchoesError, InputError
from echoes.grading.assignment import read_assignment, write_assignment
from echoes.grading.gradebook import check_parts
from echoes.grading.kinds import KINDS
from echoes.support.paths import ROOT
from tests.grading.support import HEURISTIC_PART, WUMPUS_PART, assignment, grade, graded, write

SAMPLE = ROOT / "tests" / "samples" / "grading" / "format-1.toml"
WIZARD = """\
from echoes.masyu import solve
from echoes.masyu.drawing import moves

class Wizard:
    def solve(self, board):
        if board.width == 8:
            return [] if board.wizard else 1 / 0
        return {waste} + moves(solve(board, spells=True).solution)
"""


@pytest.fixture(scope="module")
def homework(tmp_path_factory):
    folder = tmp_path_factory.mktemp("assignment")
    assert grade(folder, "init", "homework", "--parts", ",".join(KINDS)).returncode == 0
    file = folder / "homework" / "assignment.toml"
    shorter = file.read_text().replace("games = 40", "games = 1").replace("= 200", "= 20")
    file.write_text(shorter.replace('"blind"   # the', "0 #").replace('"hff"', "100"))
    return file.parent


def marked(folder, name, text, tmp_path):
    (part,) = [each.part for each in read_assignment(folder).questions if each.name == name]
    part.prepare()
    return part.mark(f"{write(tmp_path, {part.file: text}) / part.file}:{part.class_name}")


def test_the_untouched_starter_runs_and_scores_low(homework):
    (line,) = graded(homework.parent, submissions="homework/starter").values()
    assert line["student"] == "starter"
    assert [part["error"] for part in line["parts"].values()] == [None] * len(KINDS)
    # One hunt is too few to judge the arena's parts by.
    assert all(line["parts"][name]["score"] <= 10 for name in ("heuristic", "wumpus", "masyu"))


def test_init_writes_two_parts_and_never_over_an_edit(tmp_path):
    assert grade(tmp_path, "init", ".").returncode == 0
    assert [each.name for each in read_assignment(tmp_path).questions] == ["heuristic", "wumpus"]
    write(tmp_path, {"starter/agent.py": "mine"})
    with pytest.raises(InputError, match=r"agent\.py: this file would be lost"):
        write_assignment(tmp_path, ["heuristic", "wumpus"])


def test_the_first_format_is_still_read(homework):
    old = write(homework, {"old.toml": SAMPLE.read_text()}) / "old.toml"
    assert read_assignment(old).points == 150


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("points = 10", "points = ten", r":8: this is not TOML"),
        ("points = 10", 'points = "10"', r":8: points must be a number from 0"),
        ("points = 10", "points = nan", r":8: points must be a number from 0"),
        ("points = 10", "Points = 10", r":8: .* Did you mean points\?"),
        ("points = 10\n", "", r":6: \[parts.heuristic\] needs a setting points"),
        ("megabytes = 200", "megabyte = 200", r":3: .* Did you mean megabytes\?"),
        ("[parts.heuristic]", "[part.heuristic]", r":6: .* Did you mean parts\?"),
        ("[parts.heuristic]", "[parts.first]\nkind = 'chess'", r":7: kind must be one of"),
        ("heuristic.py:", "../heuristic.py:", r":7: class must be a file and a class"),
        ("task02", "task77", r":10: there is no .*task77"),
        ("[limits]", "format = 2\n[limits]", r":1: .* newer version"),
        ("points = 10", "points = 10\nfull_points_at = 9000", r"it must be the fewer"),
    ],
)
def test_a_mistake_gets_its_line_and_cause(tmp_path, old, new, message):
    with pytest.raises(EchoesError, match=message):
        check_parts(read_assignment(assignment(tmp_path, HEURISTIC_PART.replace(old, new, 1))))


def test_a_wumpus_mean_is_the_tournaments(tmp_path):
    timid = (ROOT / "examples" / "wumpus" / "timid.py").read_text() + "Agent = Timid\n"
    mark = marked(assignment(tmp_path, WUMPUS_PART), "wumpus", timid, tmp_path)
    options = "--rules aima --random 30 --seed 1 --agent agent.py:Agent,logic --json"
    command = [sys.executable, "-m", "echoes", "wumpus", "tournament", *options.split()]
    lines = subprocess.check_output(command, cwd=tmp_path).splitlines()[:2]
    logic, own = (json.loads(line)["mean"] for line in lines)
    assert 0 < own < logic
    assert mark.facts["mean"] == pytest.approx(own, abs=0.001)
    assert mark.score == pytest.approx(10 * own / logic, abs=0.001)


def test_a_wizard_earns_by_board_and_by_mana(homework, tmp_path):
    frugal = marked(homework, "masyu", WIZARD.format(waste=[]), tmp_path)
    assert (frugal.facts, frugal.score) == ({"circles": 4, "least": 4}, pytest.approx(50 * 4 / 6))
    assert "wizard.py:7: ZeroDivisionError" in frugal.error
    spells = {"F": ["freeze", "fireball"], "I": ["fireball", "freeze"]}
    recast = f"{spells}.get(board.cells[board.start], [])"
    wasteful = marked(homework, "masyu", WIZARD.format(waste=recast), tmp_path)
    assert (wasteful.facts["least"], wasteful.score) == (2, pytest.approx(50 * 3 / 6))
    assert "for 25 mana, but 0 would do" in wasteful.notes[1].text


def test_the_autograder_runs_from_its_own_files(tmp_path):
    write(assignment(tmp_path, HEURISTIC_PART + WUMPUS_PART), {"solution.py": "secret"})
    assert grade(tmp_path, "export", "homework").returncode == 0
    with ZipFile(tmp_path / "autograder.zip") as archive:
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
        assert not [name for name in archive.namelist() if name.endswith("/solution.py")]
        archive.extractall(tmp_path / "source")
    subprocess.run(["bash", "-n", tmp_path / "source" / "setup.sh"], check=True)
    tell = "import echoes; print(echoes.__file__)\n"
    files = {
        "a/heuristic.py": KINDS["heuristic"].STARTER,
        "b/agent.py": tell + KINDS["wumpus"].STARTER,
    }
    write(tmp_path / "submission", files)
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    environment = {**os.environ, "AUTOGRADER": str(tmp_path), "PATH": path}
    subprocess.run(["bash", tmp_path / "source" / "run_autograder"], env=environment, check=True)
    tests = json.loads((tmp_path / "results" / "results.json").read_text())["tests"]
    scores = [(test["name"], test["score"], test["max_score"]) for test in tests]
    assert scores == [("heuristic", 1, 10), ("wumpus", 0, 10)]
    assert f"{tmp_path}/source/echoes/" in tests[1]["output"]
