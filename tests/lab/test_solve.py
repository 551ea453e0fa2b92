"""Searches, counts, limits and students' heuristics."""

import json
import sys

import psutil
import pytest
from pyperplan import planner
from pyperplan.task import Task

from echoes.lab.executors import local_processes
from echoes.lab.solving import SolveJob, solve
from echoes.lab.tasks import SUITE
from echoes.planning import catalogue
from echoes.planning.grounding import ground
from echoes.planning.reader import read_problem
from echoes.planning.search import run_search
from echoes.support.errors import EchoesError, InputError
from echoes.support.plugins import PluginFault
from echoes.support.pool import Limits
from tests.lab.support import (
    EXAMPLE,
    SAMPLES,
    WARDEN,
    case,
    echoes,
    own_heuristic,
    solved_here,
    sources,
    warden,
)

PAIRS = [
    (search, heuristic)
    for search in catalogue.SEARCHES
    for heuristic in (catalogue.HEURISTICS if search in catalogue.INFORMED else [None])
    if search != "sat"
]


def test_the_catalogue_is_pyperplans():
    assert set(catalogue.SEARCHES) == set(planner.SEARCHES)
    assert set(catalogue.HEURISTICS) == set(planner.HEURISTICS)


def test_a_choice_is_completed_or_refused():
    assert catalogue.choose(None, None) == ("bfs", None)
    assert catalogue.choose(None, "LMcut") == ("astar", "lmcut")
    assert catalogue.choose("gbf", None) == ("gbf", "hff")
    for choice, words in [
        (("bfs", "hff"), "would ignore"),
        (("dfs", None), "Choose from: bfs"),
        ((None, "ff"), "Choose from: blind"),
        ((None, "mine.py"), "a file and a class"),
        ((None, "absent.py:Mine"), "no such file"),
    ]:
        with pytest.raises(InputError, match=words):
            catalogue.choose(*choice)


@pytest.mark.parametrize(("search", "heuristic"), PAIRS)
def test_every_pair_solves_and_counts(search, heuristic):
    run = solved_here(warden(1), search, heuristic)
    assert run.status == "solved"
    assert run.generated >= run.length >= 6
    assert (run.evaluated > 0) == bool(heuristic)


def test_an_outside_validator_accepts_the_plans(tmp_path):
    from pyval import PDDLValidator

    def is_valid(domain, problem, plan):
        (tmp_path / "plan").write_text("\n".join(plan))
        return PDDLValidator().validate(domain.name, problem.name, str(tmp_path / "plan")).is_valid

    for files in (warden(3), case("negative-precondition"), case("conditional-effect")):
        plan = solved_here(files, "gbf", "hff").plan
        assert is_valid(*files, plan)
    assert not is_valid(*files, plan[:-1])


@pytest.mark.parametrize("heuristic", ["blind", "hmax", "hadd", "landmark"])
@pytest.mark.parametrize("search", ["astar", "gbf"])
def test_the_shortcuts_change_nothing_but_speed(search, heuristic, caplog):
    task = ground(read_problem(*warden(2))).task
    plain = Task(task.name, task.facts, task.initial_state, task.goals, task.operators)
    with caplog.at_level("INFO"):
        plan = planner.SEARCHES[search](plain, planner.HEURISTICS[heuristic](plain))
    result = run_search(task, search, heuristic)
    assert result.plan == tuple(operator.name for operator in plan)
    assert f"{result.expanded} Nodes expanded" in caplog.messages


def test_giving_up_is_not_unsolvable(tmp_path):
    assert solved_here(case("ehs-dead-end"), "ehs", "hff").status == "gave_up"
    pessimist = own_heuristic(tmp_path, "return float('inf')")
    assert solved_here(sources(), "astar", pessimist).status == "gave_up"
    assert run_search(ground(read_problem(*warden(2))).task, "bfs", None, 5).status == "gave_up"
    two_places = sources(("(:goal (at vault))", "(:goal (and (at hall) (at vault)))"))
    assert {solved_here(two_places, *pair).status for pair in PAIRS if pair[0] != "ehs"} == {
        "unsolvable"
    }


def test_sat_says_that_minisat_is_missing(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(EchoesError, match="needs the program minisat"):
        solved_here(sources(), "sat")


def test_sat_finds_a_plan_and_leaves_no_litter(monkeypatch, tmp_path):
    # MiniSat itself, from python-sat, behind the command line that Pyperplan expects.
    program = tmp_path / "minisat"
    program.write_text(
        f"#!{sys.executable}\nimport sys\nfrom pysat.solvers import Minisat22\n"
        "s = Minisat22([[*map(int, line.split()[:-1])] for line in open(sys.argv[1])])\n"
        "answer = ['SAT\\n', *s.get_model(), 0] if s.solve() else ['UNSAT']\n"
        "print(*answer, file=open(sys.argv[2], 'w'), flush=True)\n"
    )
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    assert solved_here(sources(), "sat").length == 2
    assert list(tmp_path.iterdir()) == [program]


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("x = 1\nreturn {}[x]", r"mine.py:7: KeyError: 1\n +return \{\}\[x\]"),
        ("import json\nreturn json.loads('')", "mine.py:7: JSONDecodeError"),
        ("return (", "mine.py:6: SyntaxError"),
        ("raise SystemExit(0)", "mine.py:6: SystemExit"),
        ("return self(node)", "mine.py:6: RecursionError"),
        ("pass", "mine.py:5: Mine returned None"),
        ("return -1", "mine.py:5: Mine returned -1"),
        ("return float('nan')", "mine.py:5: Mine returned nan"),
        ("return '3'", "mine.py:5: Mine returned '3'"),
    ],
)
def test_a_fault_names_the_students_line(tmp_path, body, words):
    with pytest.raises(PluginFault, match=words):
        solved_here(sources(), "astar", own_heuristic(tmp_path, body))


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("class Other: pass", "no class is called Mine. It defines: Other"),
        ("class Mine:\n def __init__(self, task): pass", "needs a method __call__"),
        ("\nimport nothing_of_the_kind", "mine.py:2: ModuleNotFoundError"),
        (
            "class Mine:\n def __call__(self, node): return 0",
            r"needs a method __init__\(self, task\)",
        ),
        (
            "class Mine:\n def __init__(self, task): pass\n def __call__(self): 0",
            "mine.py:3: Mine needs a method __call__",
        ),
    ],
)
def test_a_class_of_the_wrong_shape_is_explained(tmp_path, source, words):
    (tmp_path / "mine.py").write_text(source)
    with pytest.raises(PluginFault, match=words):
        solved_here(sources(), "astar", f"{tmp_path}/mine.py:Mine")


def test_a_state_is_evaluated_only_when_it_is_new_or_cheaper():
    task = ground(read_problem(*warden(2))).task
    task.goals = frozenset(["(never)"])
    result = run_search(task, "astar", "blind")
    assert result.expanded == result.evaluated < result.generated


def test_a_run_is_the_same_whether_or_not_it_shares_a_grounding():
    jobs = [SolveJob(*warden(4), "gbf", "hff", Limits())] * 3
    runs = [run for _, run in local_processes(1)(jobs)] + [solve(jobs[0])]
    assert len({(run.status, run.plan, run.expanded, run.evaluated) for run in runs}) == 1
    assert runs[0].status == "solved"


def test_limits_and_crashes_end_one_run_and_no_other(tmp_path):
    bodies = {
        "import time\nwhile len(node.state) and node.g > 1: time.sleep(1)\nreturn 0": "timeout",
        "import signal as s\ns.signal(s.SIGALRM, s.SIG_IGN)\ns.pause()": "timeout",
        "self.hoard = [*getattr(self, 'hoard', []), b'x' * 9_000_000]\nreturn 0": "memory",
        "return len([0] * 10**11)": "memory",
        "import os\nos._exit(7)": "error",
        "print('thinking')\nreturn 0": "solved",
    }
    jobs = [
        SolveJob(
            *warden(1),
            "astar",
            own_heuristic(tmp_path, body, f"h{number}.py"),
            Limits(0.5 if status == "timeout" else 30, 60),
        )
        for number, (body, status) in enumerate(bodies.items())
    ]
    before = psutil.Process().children(recursive=True)
    runs = [run for _, run in sorted(local_processes(2)(jobs))]
    assert [run.status for run in runs] == list(bodies.values())
    assert runs[0].expanded > 0
    assert runs[0].message.endswith("in h0.py:7")
    assert runs[2].peak_mb > 60 > runs[5].peak_mb > 5
    assert not [each for each in psutil.Process().children() if each not in before]


def test_the_command_prints_only_json_whatever_the_heuristic_prints(tmp_path):
    own_heuristic(tmp_path, "print('thinking')\nreturn 0")
    arguments = "--heuristic", "mine.py:Mine", "--json"
    done = echoes("lab", "solve", WARDEN, SUITE / "task01.pddl", *arguments, cwd=tmp_path)
    answer = json.loads(done.stdout)
    assert (done.returncode, answer["status"], len(answer["plan"])) == (0, "solved", 6)
    assert (
        min(answer[key] for key in ("expanded", "generated", "evaluated", "seconds", "peak_mb")) > 0
    )
    assert "thinking" in done.stderr


@pytest.mark.parametrize(
    ("name", "options", "status", "words"),
    [
        ("half-impossible-goal", [], 1, "; unsolvable"),
        ("typo-in-init-predicate", [], 2, "problem.pddl:2: the predicate lnik"),
        ("ehs-dead-end", ["--search", "ehs"], 3, "; gave up"),
        ("equality", ["--search", "bfs", "--heuristic", "hff"], 0, "hff is ignored"),
    ],
)
def test_exit_statuses(name, options, status, words):
    done = echoes(
        "lab", "solve", "domain.pddl", "problem.pddl", *options, cwd=SAMPLES / "cases" / name
    )
    assert done.returncode == status
    assert words in done.stdout + done.stderr


def test_the_example_finds_a_shortest_plan():
    assert solved_here(warden(3), "astar", EXAMPLE).length == solved_here(warden(3)).length == 19
