"""Does the runs of an experiment that its folder does not hold yet."""

from collections.abc import Callable
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from echoes.lab.executors import Executor, digest, fingerprint
from echoes.lab.experiment import Configuration, Experiment, provenance, versions
from echoes.lab.journal import Journal, recorded_run
from echoes.lab.solving import SolveJob
from echoes.lab.tasks import Task
from echoes.planning.engines import FAST_DOWNWARD, fast_downward_program

JOURNAL = "runs.jsonl"


class Comparison:
    """An experiment tied to a folder. Making one fills in the runs that the folder holds."""

    def __init__(self, experiment: Experiment, folder: Path) -> None:
        if any(each.engine == FAST_DOWNWARD for each in experiment.configurations):
            fast_downward_program()  # or one message says that it is missing
            experiment.setup["fd"] = (
                f"Fast Downward, of up-fast-downward {version('up-fast-downward')}"
            )
        self._experiment = experiment
        self._journal = Journal.in_folder(folder, JOURNAL, recorded_run)
        self._fingerprints = {
            each: digest(versions(), each.algorithm, fingerprint(each.heuristic))
            for each in (*experiment.configurations, *experiment.references)
        }
        for task in experiment.tasks:
            for configuration in self._fingerprints:
                run = self._journal.find(self._key(task, configuration), experiment.limits)
                if run and (run.status != "solved" or run.cost is not None):
                    experiment.runs[task.name, configuration] = run
        classes = {each.heuristic_name: each.heuristic for each in experiment.configurations}
        experiment.setup |= provenance(experiment.limits, "run", classes)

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
                self._journal.add(self._key(task, each), about, limits, run)
                runs[task.name, each] = run
                advance(1)

    def _key(self, task: Task, configuration: Configuration) -> str:
        """Name a run by all that decides it, so that an edited task or heuristic runs again."""
        return digest(task.domain.text, task.problem.text, self._fingerprints[configuration])
