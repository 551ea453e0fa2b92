"""What a comparison is made of: tasks, configurations and limits, and the runs done so far."""

import os
import platform
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import version
from pathlib import Path

from echoes.lab.executors import source_digest
from echoes.lab.solving import Run
from echoes.lab.tasks import Task
from echoes.planning import catalogue, engines
from echoes.planning.engines import FAST_DOWNWARD, PYPERPLAN
from echoes.support.plugins import names_a_file
from echoes.support.pool import HASH_SEED, Limits


@dataclass(frozen=True)
class Configuration:
    """A search with its heuristic. `heuristic_name` leaves out the folders of a student's file."""

    search: str
    heuristic: str | None
    heuristic_name: str
    engine: str = PYPERPLAN

    @property
    def algorithm(self) -> str:
        """The search, marked ``fd:`` if it is Fast Downward's."""
        return self.search if self.engine == PYPERPLAN else f"fd:{self.search}"

    @property
    def label(self) -> str:
        """The name in tables and plots, such as ``astar+hff``."""
        return f"{self.algorithm}+{self.heuristic_name}" if self.heuristic else self.algorithm

    @property
    def expands_states(self) -> bool:
        """Whether it has a count of states to compare: `sat` solves formulas instead."""
        return self.search != "sat"

    def is_optimal(self, metric: bool) -> bool:
        """Tell whether its plans are surely shortest or, if the task has a metric, cheapest."""
        if metric and not engines.heeds_costs(self.engine, self.search):
            return False
        return not self.heuristic or (
            self.search == "astar" and self.heuristic in catalogue.ADMISSIBLE
        )


# These find an optimum if nothing else can. Fast Downward's lmcut refuses some tasks.
REFERENCES = (
    Configuration("astar", "lmcut", "lmcut", FAST_DOWNWARD),
    Configuration("astar", "hmax", "hmax", FAST_DOWNWARD),
    Configuration("astar", "lmcut", "lmcut"),
)


@dataclass
class Experiment:
    """A comparison. `runs` is filled in by `compare`, under the task's name and configuration."""

    tasks: Sequence[Task]
    configurations: Sequence[Configuration]
    limits: Limits
    runs: dict[tuple[str, Configuration], Run] = field(default_factory=dict)
    setup: dict[str, str] = field(default_factory=dict)  # for the report: command, machines

    @property
    def size(self) -> int:
        """The number of runs that were asked for."""
        return len(self.tasks) * len(self.configurations)

    def finished(self) -> list[tuple[Task, Configuration, Run]]:
        """Return those of them that are done, in order."""
        return [
            (task, configuration, run)
            for task in self.tasks
            for configuration in self.configurations
            if (run := self.runs.get((task.name, configuration)))
        ]

    def solved(self, configuration: Configuration) -> dict[str, Run]:
        """Return the runs in which a configuration found a plan, by task name."""
        runs = {task.name: self.runs.get((task.name, configuration)) for task in self.tasks}
        return {name: run for name, run in runs.items() if run and run.status == "solved"}

    @property
    def references(self) -> list[Configuration]:
        """The optimal configurations, in the order to try them, of the engines that are in use."""
        used = {each.engine for each in self.configurations}
        engine = FAST_DOWNWARD if FAST_DOWNWARD in used else PYPERPLAN
        return [each for each in REFERENCES if each.engine == engine]

    @property
    def has_costs(self) -> bool:
        """Whether any task is known to ask for the least cost, not the fewest steps."""
        return any(run.metric for _, _, run in self.finished())

    def optima(self) -> dict[str, float]:
        """Return the least cost of a plan, for the tasks where a run has proved it."""
        return {
            name: run.cost
            for configuration in (*self.configurations, *self.references)
            for name, run in self.solved(configuration).items()
            if run.cost is not None and configuration.is_optimal(run.metric)
        }


def configurations(
    searches: Sequence[str], heuristics: Sequence[str], engine_names: Sequence[str] = ()
) -> list[Configuration]:
    """Cross engines, searches and heuristics. A search that uses no heuristic runs once.

    No heuristic means every built-in one, and no search those of the catalogue's defaults.
    An engine leaves out what it lacks, but what is asked for by name must be run by some engine.
    """
    default = [catalogue.DEFAULT_INFORMED_SEARCH] if heuristics else catalogue.COMPARED_SEARCHES
    chosen = dict.fromkeys(map(catalogue.known_search, searches or default))
    names = distinct_names(map(catalogue.known_heuristic, heuristics or catalogue.HEURISTICS))
    used = dict.fromkeys(map(engines.known_engine, engine_names or [PYPERPLAN]))
    crossed = [
        Configuration(search, spec, names[spec] if spec else "", engine)
        for engine in used
        for search in chosen
        for spec in (names if search in catalogue.INFORMED else [None])
    ]
    if PYPERPLAN not in used:
        for each in crossed:
            engines.choose(each.engine, each.search, each.heuristic if heuristics else None)
    return [each for each in crossed if not engines.lack(each.engine, each.search, each.heuristic)]


def distinct_names(heuristics: Iterable[str]) -> dict[str, str]:
    """Name each heuristic by its file and class, or by its path if another has the same."""
    short = {spec: Path(spec).name for spec in heuristics}
    uses = Counter(short.values())
    return {
        spec: name if uses[name] == 1 else os.path.relpath(spec) for spec, name in short.items()
    }


@cache
def versions() -> str:
    """Name the software that decides what a run does."""
    packages = ("echoes-of-the-labyrinth", "pyperplan", "fast-downward.translate")
    return ", ".join(f"{name} {version(name)}" for name in packages)


def provenance(limits: Limits, unit: str, classes: Mapping[str, str | None]) -> dict[str, str]:
    """Return what a report says of how to repeat it. Of `classes`, students' are told by digest."""
    own = {name: spec for name, spec in classes.items() if spec and names_a_file(spec)}
    return {
        "Limits": f"{limits.seconds:g} s of wall-clock time and {limits.megabytes} MB a {unit}",
        "Versions": versions(),
        "Machine": machine(),
        "Hash seed": f"PYTHONHASHSEED={HASH_SEED}",
        **{name: f"SHA-256 {source_digest(spec)[:16]}" for name, spec in own.items()},
    }


def machine() -> str:
    """Describe what decides how long a run takes."""
    return (
        f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, "
        f"{os.cpu_count()} cores"
    )


def default_jobs() -> int:
    """Return the number of cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
