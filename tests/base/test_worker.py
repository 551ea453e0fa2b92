"""Drives prolog/support/worker.pl against real processes, well-behaved and otherwise."""

import json
import os
import shlex
import signal
import subprocess
import sys
import time
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pyperplan
import pytest

from echoes.link.swipl import find_swipl, swipl_environment
from tests.base.dungeons import DOMAIN, corridor_problem
from tests.base.probes import function

DRIVER = Path(__file__).with_name("ask_worker.pl")
REAL = f'exec {shlex.quote(sys.executable)} "$@"'
PLAN = [["move", "r0", "r1"], ["move", "r1", "r2"]]


def request(seconds=30, **changes):
    task = {"domain": DOMAIN, "problem": corridor_problem(3), "search": "bfs", "heuristic": None}
    return json.dumps({"seconds": seconds, "request": {"op": "plan"} | task | changes})


class Prolog:
    """A swipl whose Python is a shell script that the test can rewrite."""

    def __init__(self, folder):
        self.python = folder / "my python"
        self.use(REAL)
        self.process = subprocess.Popen(
            [find_swipl(), "-g", "ask_each_line", "-t", "halt", DRIVER],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            cwd=folder,
            env=swipl_environment() | {"ECHOES_PYTHON": str(self.python)},
            start_new_session=True,
        )

    def use(self, script):
        self.python.unlink(missing_ok=True)
        if script:
            self.python.write_text(f"#!/bin/sh\n{script}\n")
            self.python.chmod(0o755)

    def send(self, **options):
        print(request(**options), file=self.process.stdin, flush=True)

    def ask(self, **options):
        self.send(**options)
        return json.loads(self.process.stdout.readline())

    def children(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def worker(self):
        (worker,) = [child for child in self.children() if "worker.py" in child.cmdline()[-1]]
        return worker


@pytest.fixture
def prolog(tmp_path):
    prolog = Prolog(tmp_path)
    yield prolog
    assert prolog.process.communicate()[1] == ""


def heuristic(folder, body):
    """Write a student's heuristic, and return the options that choose it."""
    (folder / "mine.py").write_text(
        "import os, pathlib, time\nclass Mine:\n"
        f"    def __init__(self, task):\n        {body}\n"
        "    def __call__(self, node):\n        return 0\n"
    )
    return {"search": "astar", "heuristic": f"{folder / 'mine.py'}:Mine"}


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_one_worker_with_a_fixed_hash_seed_serves_every_request(prolog):
    assert prolog.children() == []
    assert prolog.ask() == {"status": "solved", "plan": PLAN, "expanded": 3}
    first = prolog.worker()
    assert len(prolog.ask(problem=corridor_problem(2000))["plan"]) == 1999
    assert prolog.worker() == first
    assert first.environ()["PYTHONHASHSEED"] == "0"


@pytest.mark.parametrize(
    ("script", "kind"),
    [
        (None, "missing"),
        (REAL.replace('"$@"', '-S "$@"'), "missing"),  # a Python without Pyperplan
        ("exit 1", "crashed"),
        ("read -r line; printf '{\"ok\":'; kill -s SEGV $$", "crashed"),
        ("sleep 600", "timeout"),
        ("read -r line; printf '{\"ok\":'; sleep 600", "timeout"),
        ("while :; do printf ' '; sleep 0.05; done", "timeout"),
        ("read -r line; printf '\\377\\0 what?\\n'; sleep 600", "nonsense"),
        ("read -r line; echo '[1, 2]'", "nonsense"),
        ('read -r line; echo \'{"id": 99, "ok": {}}\'', "nonsense"),
        ('read -r line; echo \'{"id": 0, "ok": 7}\'', "nonsense"),
        ("exec cat", "nonsense"),
        ("exec cat /dev/zero", "nonsense"),
    ],
)
def test_a_fault_is_named_leaves_no_process_and_is_recovered_from(prolog, script, kind):
    prolog.use(script)
    assert prolog.ask(seconds=0.3 if kind == "timeout" else 30)["fault"] == kind
    assert prolog.children() == []
    prolog.use(REAL)
    wait_until(lambda: prolog.ask().get("plan") == PLAN)


def test_the_deadline_covers_writing_to_a_worker_that_does_not_read(prolog):
    prolog.use("sleep 600")
    assert prolog.ask(seconds=0.3, problem="x" * 1_000_000)["fault"] == "timeout"


def test_a_planner_that_hung_is_not_waited_for_in_full_again(prolog):
    prolog.use("sleep 600")
    assert prolog.ask(seconds=0.1)["fault"] == "timeout"
    assert prolog.ask(seconds=600)["fault"] == "timeout"


def test_a_hung_task_costs_another_none_of_its_time(prolog):
    prolog.use("sleep 600")
    assert prolog.ask(seconds=0.1, search="astar", heuristic="hff")["fault"] == "timeout"
    prolog.use(f"sleep 1; {REAL}")
    assert prolog.ask()["plan"] == PLAN


def test_a_planner_that_keeps_crashing_is_not_started_every_turn(prolog, tmp_path):
    prolog.use("echo >> starts")
    assert {prolog.ask()["fault"] for _ in range(100)} == {"crashed"}
    assert len((tmp_path / "starts").read_text()) < 50
    prolog.use(REAL)
    wait_until(lambda: prolog.ask().get("plan") == PLAN)


def test_a_worker_that_died_while_idle_is_replaced_unnoticed(prolog):
    prolog.ask()
    worker = prolog.worker()
    worker.kill()
    wait_until(lambda: gone(worker))
    assert prolog.ask()["plan"] == PLAN


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT, signal.SIGHUP])
def test_a_busy_worker_ends_quietly_with_prolog(prolog, tmp_path, ending):
    holds_the_interpreter = "pathlib.Path('busy').touch(); sum(range(10**12))"
    prolog.send(**heuristic(tmp_path, holds_the_interpreter))
    wait_until((tmp_path / "busy").exists)
    children = prolog.children()
    os.killpg(prolog.process.pid, ending)  # as a terminal does
    assert children
    wait_until(lambda: all(map(gone, children)))


def test_a_sat_search_that_is_cut_short_leaves_no_folder(tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    (tmp_path / "minisat").write_text("#!/bin/sh\nsleep 600\n")
    (tmp_path / "minisat").chmod(0o755)
    monkeypatch.setenv("TMPDIR", str(scratch))
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    prolog = Prolog(tmp_path)
    prolog.send(search="sat")
    wait_until(lambda: any(child.name() == "sleep" for child in prolog.children()))
    assert list(scratch.iterdir())
    prolog.process.kill()
    prolog.process.communicate()
    wait_until(lambda: not list(scratch.iterdir()))


def test_a_students_output_does_not_reach_the_protocol(prolog, tmp_path):
    noisy = heuristic(tmp_path, "print('x' * 99999); os.system('echo hello; cat')")
    assert prolog.ask(**noisy)["plan"] == PLAN


def test_a_students_error_names_its_line_and_the_worker_carries_on(prolog, tmp_path):
    reply = prolog.ask(**heuristic(tmp_path, "raise KeyError('\\U0001f409')"))
    assert reply["fault"] == "error"
    assert "mine.py:4" in reply["message"] and "🐉" in reply["message"]
    worker = prolog.worker()
    assert prolog.ask()["plan"] == PLAN
    assert prolog.worker() == worker


def test_nothing_is_imported_from_the_working_folder(prolog, tmp_path):
    for name in ("json", "pyperplan", "echoes"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit")
    assert prolog.ask()["plan"] == PLAN


def test_a_python_with_only_pyperplan_is_enough(prolog, tmp_path):
    venv.create(tmp_path / "bare", symlinks=True)
    (packages,) = tmp_path.glob("bare/lib/*/site-packages")
    (packages / "pyperplan").symlink_to(Path(pyperplan.__file__).parent)
    prolog.use('exec bare/bin/python "$@"')
    assert prolog.ask()["plan"] == PLAN


def test_embedded_a_slow_request_holds_up_no_other(tmp_path):
    ask = function("ask", DRIVER.name)
    started, release = tmp_path / "started", tmp_path / "release"
    wait = f"while not os.path.exists({str(release)!r}): time.sleep(0.01)"
    slow = heuristic(tmp_path, f"pathlib.Path({str(started)!r}).touch()\n        {wait}")
    with ThreadPoolExecutor(4) as pool:
        waiting = pool.submit(ask, request(**slow))
        wait_until(started.exists)
        replies = list(pool.map(ask, [request()] * 50))
        assert not waiting.done()
        release.touch()
        assert all(json.loads(reply)["plan"] == PLAN for reply in [*replies, waiting.result()])


def test_a_forked_python_gets_workers_of_its_own():
    code = f"""
import json, multiprocessing, sys
sys.path.append({str(DRIVER.parents[2])!r})
from tests.base.probes import function
def ask(text): return json.loads(function("ask", {DRIVER.name!r})(text))["status"]
ask(sys.argv[1])
with multiprocessing.get_context("fork").Pool(2) as pool:
    print(*set(pool.map(ask, sys.argv[1:] * 200)), ask(sys.argv[1]))
"""
    result = subprocess.run([sys.executable, "-c", code, request()], capture_output=True, text=True)
    assert (result.stdout, result.stderr) == ("solved solved\n", "")
