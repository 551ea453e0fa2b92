"""The one process pool. Its jobs are in jobs.py, where a worker can import them."""

import subprocess
import sys
import time
from pathlib import Path
from signal import SIGINT

import psutil
import pytest

from echoes.support.paths import ROOT
from echoes.support.pool import Limits, run_all
from tests.base.jobs import Errand


@pytest.fixture(autouse=True)
def importable_jobs(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT), prepend=":")


def outcomes(jobs, **options):
    return [outcome for _, outcome in run_all(jobs, 1, **options)]


def test_a_process_is_shared_only_between_the_jobs_of_one_owner():
    jobs = [Errand("pid", owner) for owner in ("ann", "ann", "bob", None, None, "bob")]
    first, second, *rest = [each.value for each in outcomes(jobs, owner=lambda job: job.owner)]
    assert first == second
    assert len({second, *rest}) == 5


def test_a_job_that_is_stopped_costs_its_owner_no_other():
    tight = Limits(seconds=0.1), Limits(megabytes=150)
    jobs = [Errand("sleep", limits=tight[0]), Errand("hoard", limits=tight[1]), Errand("crash")]
    ended = outcomes([*jobs, Errand("dawdle"), Errand("pid")], owner=lambda job: "ann")
    assert [each.stop for each in ended] == ["timeout", "memory", "error", None, None]
    assert ended[3].value == "interrupted"


def test_ctrl_c_leaves_no_process_and_no_temporary_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    program = (
        "from echoes.support.pool import run_all; from tests.base.jobs import Errand;"
        "list(run_all([Errand('sleep')] * 3, 2))"
    )
    with subprocess.Popen([sys.executable, "-c", program], stderr=subprocess.DEVNULL) as parent:
        while len(family := psutil.Process(parent.pid).children(recursive=True)) < 4:
            assert parent.poll() is None
            time.sleep(0.02)
        parent.send_signal(SIGINT)
    assert [each for each in family if each.is_running()] == []
    assert list(Path(tmp_path).iterdir()) == []
