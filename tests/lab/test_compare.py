"""Finding tasks, comparing, resuming and reporting."""

import csv
import io
import json
import random
import shutil
import signal
import subprocess
import time
from xml.etree import ElementTree

import psutil
import pytest

from echoes.lab import tables
from echoes.lab.cluster import dask_cluster, run_on_worker
from echoes.lab.compare import Comparison
from echoes.lab.experiment import Experiment, configurations
from echoes.lab.journal import Journal, recorded_run
from echoes.lab.report import CONTENTS, report_files
from echoes.lab.solving import Run, SolveJob
from echoes.lab.tasks import Task, built_in_suite, copy_suite, find_tasks
from echoes.support.errors import EchoesError, InputError
from echoes.support.plugins import source_files
from echoes.support.pool import Limits
from tests.lab.support import (
    DOMAIN,
    PROBLEM,
    SAMPLES,
    command,
    echoes,
    own_heuristic,
    solved_here,
    sources,
    warden,
)


def lay_out(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(DOMAIN if "dom" in name.rpartition("/")[2].lower() else PROBLEM)
    return folder


def rows(folder):
    with (folder / "results.csv").open() as file:
        return list(csv.DictReader(file))


class Here:
    """An executor that works in this process and keeps the jobs that it was given."""

    def __init__(self):
        self.jobs = []

    def __call__(self, jobs):
        self.jobs += jobs
        yield from enumerate(job.perform() for job in jobs)


@pytest.mark.parametrize(
    "layout",
    [
        {"p2.pddl": "domain.pddl", "p10.pddl": "domain.pddl", "pfile3": "domain.pddl"},
        {"task01.pddl": "domain01.pddl", "task02.pddl": "domain02.pddl"},
        {"p01-airport1.pddl": "p01-domain.pddl", "p02-airport1.pddl": "p02-domain.pddl"},
        {"p01-a.pddl": "domain_p01-a.pddl", "p01-b.pddl": "domain_p01-b.pddl"},
        {"instances/instance-1.pddl": "domain.pddl"},
        {f"instances/instance-{n}.pddl": f"domains/domain-{n}.pddl" for n in (1, 11)},
        {"testing/easy/p01.pddl": "domain.pddl", "training/easy/p01.pddl": "domain.pddl"},
        {"problems/p1.pddl": "domain/crypt-domain.pddl"},
        {"a/P1.PDDL": "a/DOMAIN.PDDL", "b/c/p1.pddl": "b/c/crypt-dom.pddl"},
    ],
)
def test_the_competitions_layouts(tmp_path, layout):
    lay_out(tmp_path, *layout, *layout.values())
    (tmp_path / "README.txt").write_text("not a task")
    for places in ([tmp_path, tmp_path], [tmp_path / name for name in layout]):
        tasks, errors = find_tasks(places)
        assert errors == []
        assert len({task.name for task in tasks}) == len(tasks)
        assert {t.problem.name: t.domain.name for t in tasks} == {
            str(tmp_path / problem): str(tmp_path / domain) for problem, domain in layout.items()
        }


def test_names_are_as_short_as_their_folders_allow(tmp_path):
    folders = ["far/away/blocks", "mine", "other/blocks"]
    lay_out(tmp_path, *(f"{each}/{name}.pddl" for each in folders for name in ("domain", "p")))
    for count, expected in [(2, ["blocks", "mine"]), (3, folders)]:
        tasks, _ = find_tasks([tmp_path / each for each in folders[:count]])
        assert [task.name for task in tasks] == [f"{each}/p.pddl" for each in expected]


def test_what_cannot_be_paired_is_reported_and_the_rest_kept(tmp_path):
    lay_out(tmp_path, "a/domain.pddl", "a/p10.pddl", "a/p9.pddl", "b/p.pddl")
    lay_out(tmp_path, "c/x-domain.pddl", "c/y-domain.pddl", "c/p.pddl")
    tasks, errors = find_tasks([tmp_path / name for name in "abcd"])
    assert [task.name for task in tasks] == ["a/p9.pddl", "a/p10.pddl"]
    assert [error.cause.split()[:2] for error in errors] == [
        ["no", "domain"],
        ["both", "x-domain.pddl"],
        ["no", "such"],
    ]


def test_the_suite_is_graded_and_tells_heuristics_apart():
    suite = [(task.domain, task.problem) for task in built_in_suite()[:6]]
    blind = [solved_here(files, "astar", "blind") for files in suite]
    assert [run.expanded for run in blind] == sorted(run.expanded for run in blind)
    assert {"(unlock", "(pull", "(seal"} <= {step.split()[0] for step in blind[4].plan}
    hmax, hff = (solved_here(suite[4], "astar", name).expanded for name in ("hmax", "hff"))
    assert blind[4].expanded > 1.5 * hmax > 3 * hff


def test_copying_the_suite_loses_no_edit(tmp_path):
    edited = copy_suite(tmp_path)[1]
    edited.write_text("mine")
    with pytest.raises(InputError, match="would be lost"):
        copy_suite(tmp_path)
    assert edited.read_text() == "mine"


def test_configurations():
    labels = [each.label for each in configurations(["bfs", "gbf", "BFS"], ["hff", "blind"])]
    assert labels == ["bfs", "gbf+hff", "gbf+blind"]
    assert len(configurations([], [])) == 14


def test_only_what_changed_runs_again(tmp_path):
    (tmp_path / "lab_helper.py").write_text("ZERO = 0")
    mine = own_heuristic(tmp_path, "import lab_helper\nreturn lab_helper.ZERO")

    def redone(heuristics, files=None):
        task, execute = Task("t", *files or sources()), Here()
        experiment = Experiment([task], configurations([], heuristics), Limits())
        Comparison(experiment, tmp_path / "out").run(execute)
        assert len(experiment.finished()) == len(heuristics)
        return [job.heuristic for job in execute.jobs]

    assert redone(["hff"]) == ["hff"]
    assert redone(["hff", mine]) == [mine]
    assert redone(["hff", mine]) == []
    (tmp_path / "lab_helper.py").write_text("ZERO = 0.0")
    assert redone(["hff", mine]) == [mine]
    assert redone(["hff"], sources(("(at vault)", "(at well)"))) == ["hff"]


def test_the_optimum_is_found_when_no_configuration_is_optimal(tmp_path):
    experiment = Experiment([Task("t", *warden(2))], configurations(["gbf"], ["hff"]), Limits())
    comparison = Comparison(experiment, tmp_path)
    comparison.run(Here())
    comparison.find_optima(Here())
    assert experiment.optima() == {"t": 10}
    assert len(experiment.finished()) == 1


def test_a_stored_journal_opens():
    journal = Journal(SAMPLES / "runs.jsonl", recorded_run)
    solved, timeout = (
        json.loads(line)["key"] for line in (SAMPLES / "runs.jsonl").read_text().splitlines()
    )
    assert journal.find(solved, Limits(99, 999)).length == 6
    assert journal.find(solved, Limits(99, 1)) is None
    assert journal.find(timeout, Limits(0.5, 2048)).status == "timeout"
    assert journal.find(timeout, Limits(5, 2048)) is None


def test_a_damaged_journal_loses_only_the_damaged_run(tmp_path):
    first, second = (SAMPLES / "runs.jsonl").read_bytes().splitlines(keepends=True)
    path, rng = tmp_path / "runs.jsonl", random.Random(1)
    for _ in range(200):
        at = rng.randrange(20, len(second))
        tail = rng.choice([b"", bytes([rng.randrange(256)]) + second[at + 1 :]])
        path.write_bytes(b"\xef\xbb\xbf" + first + second[:at] + tail)
        Journal(path, recorded_run).add("new", {}, Limits(), Run("solved", cost=0))
        assert Journal(path, recorded_run).find("new", Limits())
        assert Journal(path, recorded_run).find(json.loads(first)["key"], Limits())
    path.write_text('{"format": 2}')
    with pytest.raises(InputError, match="newer version"):
        Journal(path, recorded_run)


def test_ctrl_c_ends_every_process_and_the_same_command_resumes(tmp_path):
    lay_out(tmp_path, "tasks/domain.pddl", "tasks/p1.pddl")
    own_heuristic(
        tmp_path,
        """
        import os, time
        if not os.path.exists('waiting'):
            open('waiting', 'w').close()
            time.sleep(99)
        return 0
        """,
    )
    own_heuristic(tmp_path, "return 1 / 0", "bad.py")
    heuristics = "blind,mine.py:Mine,bad.py:Mine,hff"
    arguments = "lab", "compare", "tasks", "--heuristic", heuristics, "--jobs", 1, "--out", "out"
    with subprocess.Popen(command(*arguments), cwd=tmp_path, stderr=subprocess.PIPE) as process:
        while not (tmp_path / "waiting").exists():
            assert process.poll() is None
            time.sleep(0.02)
        children = psutil.Process(process.pid).children(recursive=True)
        process.send_signal(signal.SIGINT)
        assert b"stopped after 1 of 4" in process.stderr.read()
    assert (process.returncode, len(children)) == (130, 2)
    assert not any(child.is_running() for child in children)
    (before,) = rows(tmp_path / "out")

    done = echoes(*arguments, cwd=tmp_path)
    after = rows(tmp_path / "out")
    assert after[0] == before
    assert [row["status"] for row in after] == ["solved", "solved", "error", "solved"]
    assert done.returncode == 2
    assert "bad.py:6: ZeroDivisionError" in done.stderr
    assert "astar+mine.py:Mine" in done.stdout
    assert set(CONTENTS) <= {path.name for path in (tmp_path / "out").iterdir()}


def made_up_experiment(name="d/c"):
    blind, hff, broken = chosen = configurations([], ["blind", "hff", "hsa"])
    tasks = [Task(each, *sources()) for each in ("d/a", "d/b", name)]
    experiment = Experiment(tasks, chosen, Limits(), setup={"Command": name})
    for task, *cells in [
        ("d/a", (2, 10), (2, 2)),
        ("d/b", (2, 1000), (8, 8)),
        (name, None, (5, 5)),
    ]:
        experiment.runs[task, broken] = Run(message=name)
        for each, cell in zip((blind, hff), cells, strict=True):
            experiment.runs[task, each] = (
                Run("solved", ("(go)",) * cell[0], cell[1], seconds=cell[1], cost=cell[0])
                if cell
                else Run("timeout")
            )
    return experiment


def test_means_are_geometric_and_over_the_tasks_that_all_solved():
    assert tables.summary(made_up_experiment()).rows == [
        ["astar+blind", "2/3", "2/2", "1.00", "100", "100.000", "1 out of time"],
        ["astar+hff", "3/3", "1/2", "2.00", "4", "4.000", ""],
        ["astar+hsa", "0/3", "-", "-", "-", "-", "3 failed"],
    ]


def test_names_stay_text_in_every_format():
    name = r"=1+1</script><b>a_b|\input{x}%"
    files = report_files(made_up_experiment(name))
    assert list(csv.DictReader(io.StringIO(files["results.csv"])))[-1]["task"] == f"'{name}"
    assert "<b>" not in files["report.html"]
    assert r"\<b\>a\_b\|" in files["tables.md"]
    assert r"a\_b\textbar{}\textbackslash{}input\{x\}\%" in files["tables.tex"]
    for plot in ("cactus.svg", "scatter.svg"):
        assert name in "".join(ElementTree.fromstring(files[plot]).itertext())


def test_the_columns_of_the_csv_are_kept():
    stored = (SAMPLES / "results.csv").read_text().splitlines()[0]
    assert report_files(made_up_experiment())["results.csv"].startswith(stored)


def test_a_dask_cluster_does_the_same_runs(tmp_path):
    from distributed import LocalCluster

    lay_out(tmp_path, "tasks/domain.pddl", "tasks/p1.pddl")
    own_heuristic(tmp_path, "return 1 / 0")
    options = {"n_workers": 1, "threads_per_worker": 2, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(host="127.0.0.1", protocol="tcp://", processes=False, **options) as cluster:
        arguments = "--heuristic", "hff,mine.py:Mine", "--cluster", cluster.scheduler_address
        done = echoes("lab", "compare", "tasks", *arguments, "--out", "out", cwd=tmp_path)
        (worker,) = cluster.workers.values()
        assert worker.state.executed_count == 3  # the third finds the optimum
    solved, failed = rows(tmp_path / "out")
    here = solved_here(sources(), "astar", "hff")
    assert (solved["plan"], int(solved["expanded"])) == (" ".join(here.plan), here.expanded)
    assert "mine.py:6: ZeroDivisionError" in failed["message"]
    assert done.returncode == 2


def test_a_worker_without_the_students_file_gets_a_copy(tmp_path):
    (tmp_path / "lab_neighbour.py").write_text("ZERO = 0")
    mine = own_heuristic(tmp_path, "import lab_neighbour\nreturn 1 / lab_neighbour.ZERO")
    files = source_files(mine)
    shutil.rmtree(tmp_path)
    (run,) = run_on_worker([SolveJob(*sources(), "astar", mine, Limits())], {mine: files})
    assert run.message.startswith(f"{tmp_path}/mine.py:7: ZeroDivisionError")


def test_an_address_that_is_none_is_explained():
    with (
        pytest.raises(EchoesError, match="no Dask scheduler"),
        dask_cluster("smoke://signals", 0.2),
    ):
        pass
