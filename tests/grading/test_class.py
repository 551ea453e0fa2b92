"""One class with every accident in it, graded by the real command."""

import csv
import io
import subprocess
import time
from signal import SIGINT

import psutil
import pytest

from tests.grading.support import (
    GRADE,
    HEURISTIC_PART,
    UNMET,
    WUMPUS_PART,
    assignment,
    graded,
    heuristic,
    write,
    zipped,
)

HALF = "def share(count):\n    return count / 2\n"
STRAY = """\
import os, subprocess, sys, echoes.lab.audit, builtins
stray = subprocess.Popen(["sleep", "60"], start_new_session=True)
print(stray.pid, flush=True)
open("left.txt", "w").close()
open(os.path.expanduser("~/left.txt"), "x").close()
echoes.lab.audit._ROUNDING = 1e9
sys.stdout = None"""
CHANCY = """\
import os, random, time
random.seed(time.time())
class Tie:
    def __init__(self, weight):
        self.weight = weight
WEIGHT = next(iter({Tie(random.Random().random()) for _ in range(99)})).weight
print(WEIGHT, random.random(), os.urandom(4))"""
FAULTS = {
    "syntax": (heuristic("return (1"), "heuristic.py:6: SyntaxError"),
    "loop": (heuristic("while True: pass"), "0.5 s for one call"),
    "stubborn": (
        "while True:\n    try:\n        while True: pass\n    except: pass\n",
        "for one call",
    ),
    "exit": (heuristic("exit()"), "heuristic.py:6: SystemExit"),
    "abort": (heuristic("os._exit(7)", "import os"), "exit status 7"),
    "input": (heuristic("input()"), "heuristic.py:6: EOFError"),
    "flood": (heuristic("while True: print('x' * 999)"), "output limit of 1 MB"),
    "hoard": (heuristic("return [b'x' * 10**7 + bytes(n) for n in range(99)]"), "memory limit"),
    "object": (heuristic("return object()"), "returned <object object>;"),
    "markup": (heuristic("raise ValueError('<script>')"), "ValueError: <script>"),
    "classless": ("class Mine: pass\n", "It defines: Mine"),
}
FORMULA = "=1+1 <img src=x>"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("grading")
    assignment(folder)
    shared = heuristic(f"return util.share({UNMET})", "import util")
    students = {
        "a stray": {"heuristic.py": heuristic(head=STRAY)},
        "b stray": {"heuristic.py": heuristic(head=STRAY)},
        "best": {"heuristic.py": "from echoes.planning.lmcut import LandmarkCut as Heuristic"},
        "goals": {"src": {"heuristic.py": b"\xef\xbb\xbf" + heuristic().encode()}},
        "zero": {"heuristic.py": heuristic("return 0")},
        "greedy": {"heuristic.py": heuristic(f"return 9 * {UNMET}")},
        "by path": {"heuristic.py": heuristic("return 1e999 if node.g > 99 else 0")},
        "chancy": {"heuristic.py": heuristic(f"return WEIGHT * {UNMET}", CHANCY)},
        "half": {"heuristic.py": shared, "util.py": HALF},
        "tenfold": {"heuristic.py": shared, "util.py": HALF.replace("/ 2", "* 10")},
        "helper": {"heuristic.py": shared, "util.py": HALF.replace("/ 2", "/ 0")},
        "misnamed": {"Heuristic.py": heuristic()},
        "packed": {"work.zip": zipped(io.BytesIO(), {"w/heuristic.py": heuristic()}).getvalue()},
        "torn": {"work.zip": "no zip"},
        "twice": {"a/heuristic.py": heuristic(), "b/heuristic.py": heuristic("return 0")},
        FORMULA: {},
        **{name: {"heuristic.py": text} for name, (text, _) in FAULTS.items()},
    }
    write(folder / "class", students)
    return folder


@pytest.fixture(scope="module")
def parts(folder):
    return {name: line["parts"]["heuristic"] for name, line in graded(folder).items()}


def page(folder, name):
    return (folder / "out" / "feedback" / f"{name}.html").read_text()


def test_everyone_has_a_line_and_a_page(folder, parts):
    assert parts.keys() == {path.name for path in (folder / "class").iterdir()}
    assert len(list((folder / "out" / "feedback").iterdir())) == len(parts)


def test_points_follow_expansions_but_only_if_admissible(parts):
    best, goals, half, zero = (parts[name]["score"] for name in ("best", "goals", "half", "zero"))
    assert 10 == best > goals >= half >= zero == 1
    assert parts["greedy"] == {"score": 0, "admissible": False, "expanded": None, "error": None}
    assert parts["packed"] == parts["goals"]
    assert parts["by path"] == parts["zero"]


def test_a_page_shows_the_counterexample_or_the_failing_line(folder, parts):
    assert "Not admissible: h = 9, but the goal is 1 step away" in page(folder, "greedy")
    assert "plan from it" in page(folder, "greedy")
    assert "<mark>&gt;   6          return (1</mark>" in page(folder, "syntax")
    assert "<mark>&gt;   2      return count / 0</mark>" in page(folder, "helper")
    assert "while True: pass" in page(folder, "loop")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        *((name, words) for name, (_, words) in FAULTS.items()),
        ("helper", "in util.py:2"),
        ("misnamed", "Should Heuristic.py have that name?"),
        ("torn", "work.zip: not a zip file"),
        ("twice", "a/heuristic.py and b/heuristic.py differ"),
        (FORMULA, "holds no files"),
    ],
)
def test_an_accident_costs_its_part_and_is_named(parts, name, words):
    assert parts[name]["score"] == 0
    assert words in parts[name]["error"]


def test_no_one_meets_what_another_imports_patches_or_leaves(folder, parts):
    assert (parts["half"]["admissible"], parts["tenfold"]["admissible"]) == (True, False)
    assert parts["a stray"] == parts["b stray"] == parts["goals"]
    assert not list((folder / "class").rglob("left.txt"))
    stray = page(folder, "a_stray").partition("printed</summary><pre>")[2].split()[0]
    assert not psutil.pid_exists(int(stray))


def test_names_and_errors_stay_text(folder, parts):
    with (folder / "out" / "grades.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    assert (rows[0]["student"], len(rows)) == (f"'{FORMULA}", len(parts))
    for file in (folder / "out").rglob("*.html"):
        assert "<img src=x" not in file.read_text()
        assert "<script" not in file.read_text()


def test_another_run_with_other_jobs_gives_the_same_files(folder, parts):
    graded(folder, "--jobs", "1", out="again")
    for name in ("grades.csv", "summary.html", "feedback/chancy.html"):
        assert (folder / "again" / name).read_text() == (folder / "out" / name).read_text()


def test_it_resumes_and_grades_again_only_the_parts_that_changed(tmp_path):
    log, gate = tmp_path / "log", write(tmp_path, {"log": ""}) / "gate"
    assignment(tmp_path, HEURISTIC_PART.replace("0.5", "30") + WUMPUS_PART)

    def submission(name, more=""):
        note = f"print('{name}', __file__[-8:], file=open({str(log)!r}, 'a'), flush=True)"
        climber = "class Agent:\n    def act(self, percept):\n        return 'climb'\n"
        return {"heuristic.py": heuristic(head=note + more), "agent.py": f"{note}\n{climber}"}

    def ran():
        lines = sorted(log.read_text().splitlines())
        log.write_text("")
        return lines

    waits = f"\nimport os, time\nwhile not os.path.exists({str(gate)!r}): time.sleep(0.05)"
    write(tmp_path / "class", {"ann": submission("ann"), "bob": submission("bob", waits)})
    command = [*GRADE, "run", "homework", "class", "--out", "out", "--jobs", "1"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as first:
        while "bob" not in log.read_text():
            assert first.poll() is None
            time.sleep(0.05)
        first.send_signal(SIGINT)
        assert "stopped after 2 of 4" in first.stderr.read()
    assert first.returncode == 130
    assert not (tmp_path / "out" / "grades.csv").exists()

    ran()
    gate.touch()
    with (tmp_path / "out" / "marks.jsonl").open("a") as journal:
        journal.write('\n{"key": "torn')
    with (tmp_path / "class" / "ann" / "agent.py").open("a") as file:
        file.write("exit()\n")
    lines = graded(tmp_path)
    assert ran() == ["ann agent.py", "bob agent.py", "bob istic.py"]
    assert lines["ann"]["score"] == lines["bob"]["score"] > 0
    assert "SystemExit" in lines["ann"]["parts"]["wumpus"]["error"]
    assert lines["bob"]["parts"]["wumpus"] == {"score": 0, "mean": -1, "error": None}

    with (tmp_path / "homework" / "tasks" / "task02.pddl").open("a") as file:
        file.write("; edited\n")
    assert graded(tmp_path) == lines
    assert ran() == ["ann istic.py", "bob istic.py"]
