"""Does the runs of an experiment that its folder does not hold yet."""

import hashlib
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from echoes.lab.experiment import Configuration, Experiment, machine, versions
from echoes.lab.journal import Journal, writing_to
from echoes.lab.solving import Run, SolveJob, finished
from echoes.lab.tasks import Task
from echoes.planning.engines import FAST_DOWNWARD, fast_downward_program
from echoes.support.plugins import names_a_file, source_files
from echoes.support.pool import HASH_SEED, run_all

Runs = Generator[tuple[int, Run], None, None]
Executor = Callable[[Sequence[SolveJob]], Runs]  # yields each job's index and run as it ends

JOURNAL = "runs.jsonl"


def local_processes(count: int, cancelled: Callable[[], bool] = lambda: False) -> Executor:
    """Return an executor that does `count` runs at a time on this machine."""

    def execute(jobs: Sequence[SolveJob]) -> Runs:
        with TemporaryDirectory(prefix="echoes-lab-") as shelf:
            sharing = [replace(job, shelf=Path(shelf)) for job in jobs]
            with closing(run_all(sharing, count, cancelled=cancelled)) as outcomes:
                for index, outcome in outcomes:
                    yield index, finished(outcome)

    return execute


class Comparison:
    """An experiment tied to a folder. Making one fills in the runs that the folder holds."""

    def __init__(self, experiment: Experiment, folder: Path) -> None:
        if any(each.engine == FAST_DOWNWARD for each in experiment.configurations):
            fast_downward_program()  # or one message says that it is missing
            experiment.setup["fd"] = (
                f"Fast Downward, of up-fast-downward {version('up-fast-downward')}"
            )
        self._experiment = experiment
        self._folder = folder
        with writing_to(folder):
            folder.mkdir(parents=True, exist_ok=True)
            (folder / JOURNAL).touch()
            self._journal = Journal(folder / JOURNAL)
        self._fingerprints = {
            configuration: _fingerprint(configuration)
            for configuration in (*experiment.configurations, *experiment.references)
        }
        for task in experiment.tasks:
            for configuration in self._fingerprints:
                if run := self._journal.find(self._key(task, configuration), experiment.limits):
                    experiment.runs[task.name, configuration] = run
        limits = experiment.limits
        experiment.setup |= {
            "Limits": f"{limits.seconds:g} s of wall-clock time and {limits.megabytes} MB a run",
            "Versions": versions(),
            "Machine": machine(),
            "Hash seed": f"PYTHONHASHSEED={HASH_SEED}",
        }
        for configuration in experiment.configurations:
            if configuration.heuristic and names_a_file(configuration.heuristic):
                digest = _source_digest(configuration.heuristic)
                experiment.setup[configuration.heuristic_name] = f"SHA-256 {digest[:16]}"

    def run(self, execute: Executor, advance: Callable[[int], None] = lambda _: None) -> None:
        """Do the missing runs, keeping each as it ends."""
        experiment = self._experiment
        grid = [(task, each) for task in experiment.tasks for each in experiment.configurations]
        self._do(grid, execute, advance)

    def find_optima(self, execute: Executor) -> None:
        """Run an optimal configuration on each task that has a plan, if none was chosen."""
        experiment, chosen = self._experiment, self._experiment.configurations
        unproved = {
            task: run.metric
            for task, _, run in experiment.finished()
            if run.status == "solved" and not any(each.is_optimal(run.metric) for each in chosen)
        }
        for reference in experiment.references:
            tasks = [task for task, metric in unproved.items() if reference.is_optimal(metric)]
            self._do([(task, reference) for task in tasks], execute, lambda _: None)
            for task in tasks:
                run = experiment.runs.get((task.name, reference))
                if not run or run.status != "error":
                    del unproved[task]

    def _do(
        self,
        wanted: list[tuple[Task, Configuration]],
        execute: Executor,
        advance: Callable[[int], None],
    ) -> None:
        runs, limits = self._experiment.runs, self._experiment.limits
        missing = [(task, each) for task, each in wanted if (task.name, each) not in runs]
        jobs = [
            SolveJob(task.domain, task.problem, c.search, c.heuristic, limits, engine=c.engine)
            for task, c in missing
        ]
        with closing(execute(jobs)) as results:
            for index, run in results:
                task, each = missing[index]
                about = {"task": task.name, "search": each.algorithm, "heuristic": each.heuristic}
                with writing_to(self._folder):
                    self._journal.add(self._key(task, each), about, limits, run)
                runs[task.name, each] = run
                advance(1)

    def _key(self, task: Task, configuration: Configuration) -> str:
        """Name a run by all that decides it, so that an edited task or heuristic runs again."""
        return _digest(task.domain.text, task.problem.text, self._fingerprints[configuration])


def _fingerprint(configuration: Configuration) -> str:
    heuristic = configuration.heuristic or ""
    if names_a_file(heuristic):
        heuristic = _source_digest(heuristic) + heuristic.rpartition(":")[2]
    return _digest(versions(), configuration.algorithm, heuristic)


def _source_digest(spec: str) -> str:
    return hashlib.sha256(b"".join(source_files(spec).values())).hexdigest()


def _digest(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode(errors="replace")).hexdigest()[:32]
