"""What a comparison is made of: tasks, configurations and limits, and the runs done so far."""

import os
import platform
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import version
from pathlib import Path

from echoes.lab.solving import Run
from echoes.lab.tasks import Task
from echoes.planning import catalogue
from echoes.support.pool import Limits


@dataclass(frozen=True)
class Configuration:
    """A search with its heuristic. `heuristic_name` leaves out the folders of a student's file."""

    search: str
    heuristic: str | None
    heuristic_name: str

    @property
    def label(self) -> str:
        """The name in tables and plots, such as ``astar+hff``."""
        return f"{self.search}+{self.heuristic_name}" if self.heuristic else self.search

    @property
    def expands_states(self) -> bool:
        """Whether it has a count of states to compare: `sat` solves formulas instead."""
        return self.search != "sat"

    @property
    def is_optimal(self) -> bool:
        """Whether its plans are known to be shortest."""
        return not self.heuristic or (
            self.search == "astar" and self.heuristic in catalogue.ADMISSIBLE
        )


REFERENCE = Configuration("astar", "lmcut", "lmcut")  # finds an optimum if nothing else can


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

    def optima(self) -> dict[str, int]:
        """Return the length of the shortest plan, for the tasks where a run has proved it."""
        return {
            name: len(run.plan)
            for configuration in (*self.configurations, REFERENCE)
            if configuration.is_optimal
            for name, run in self.solved(configuration).items()
        }


def configurations(searches: Sequence[str], heuristics: Sequence[str]) -> list[Configuration]:
    """Cross searches with heuristics. A search that uses no heuristic runs once.

    No heuristic means every built-in one, and no search those of the catalogue's defaults.
    """
    default = [catalogue.DEFAULT_INFORMED_SEARCH] if heuristics else catalogue.COMPARED_SEARCHES
    chosen = dict.fromkeys(map(catalogue.known_search, searches or default))
    names = distinct_names(map(catalogue.known_heuristic, heuristics or catalogue.HEURISTICS))
    return [
        Configuration(search, spec, names[spec] if spec else "")
        for search in chosen
        for spec in (names if search in catalogue.INFORMED else [None])
    ]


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


def machine() -> str:
    """Describe what decides how long a run takes."""
    return (
        f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, "
        f"{os.cpu_count()} cores"
    )


def default_jobs() -> int:
    """Return the number of cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
