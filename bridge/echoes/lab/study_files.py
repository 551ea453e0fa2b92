"""A study on disk: what was asked in `study.json`, and a line for each run in `runs.jsonl`.

It holds the tasks' own text, and so opens the same whatever becomes of the files or the software.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from echoes.lab.experiment import Configuration, Experiment
from echoes.lab.journal import recorded_run, writing_to
from echoes.lab.solving import Run
from echoes.lab.tasks import Task
from echoes.planning.pddl_text import Source
from echoes.support.errors import InputError
from echoes.support.pool import Limits
from echoes.support.textfiles import write_text

FORMAT = 1
_STUDY, _RUNS = "study.json", "runs.jsonl"
_DAMAGE = (ValueError, LookupError, TypeError)

T = TypeVar("T")


def write_study(folder: Path, experiment: Experiment, form: Mapping[str, Any]) -> None:
    """Keep all but the runs. `form` is for the page, and holds JSON values."""
    domains = {domain: n for n, domain in enumerate({task.domain for task in experiment.tasks})}
    record = {
        "form": form,
        "domains": [asdict(domain) for domain in domains],
        "tasks": [
            {"name": task.name, "domain": domains[task.domain], "problem": asdict(task.problem)}
            for task in experiment.tasks
        ],
        "configurations": [asdict(each) for each in experiment.configurations],
        "limits": asdict(experiment.limits),
        "setup": experiment.setup,
    }
    write_record(folder / _STUDY, record)


def add_runs(folder: Path, runs: Mapping[tuple[str, Configuration], Run]) -> None:
    """Keep more runs."""
    entries = (
        {"task": task, "configuration": asdict(configuration), "run": asdict(run)}
        for (task, configuration), run in runs.items()
    )
    add_lines(folder, entries)


def read_study(folder: Path) -> tuple[Experiment, dict[str, Any]]:
    """Return the experiment with its runs, and the form."""
    return read_record(folder / _STUDY, partial(_experiment, folder))


def write_record(file: Path, record: Mapping[str, Any]) -> None:
    """Keep what a study asks, which includes its `form`."""
    with writing_to(file.parent):
        file.parent.mkdir(parents=True, exist_ok=True)
    write_text(file, json.dumps({"format": FORMAT, **record}))


def read_record(file: Path, build: Callable[[dict[str, Any]], T]) -> tuple[T, dict[str, Any]]:
    """Return what `build` makes of a record, and its form."""
    try:
        record = json.loads(file.read_bytes())
        is_newer = record["format"] > FORMAT
        if not is_newer:
            return build(record), dict(record["form"])
    except OSError as error:
        raise InputError(f"cannot read it ({error.strerror})", file) from None
    except _DAMAGE:
        raise InputError("it is damaged", file) from None
    raise InputError("a newer version wrote this", file)


def add_lines(folder: Path, entries: Iterable[Mapping[str, Any]]) -> None:
    """Keep more results."""
    with writing_to(folder), (folder / _RUNS).open("a", encoding="utf-8") as file:
        # The newline comes first, so that a line torn by a crash spoils no other.
        file.writelines(f"\n{json.dumps(entry)}" for entry in entries)


def read_lines(folder: Path, read: Callable[[dict[str, Any]], T]) -> list[T]:
    """Return what `read` makes of each result that is not damaged."""
    file, results = folder / _RUNS, []
    for line in file.read_bytes().splitlines() if file.exists() else []:
        with suppress(*_DAMAGE):
            results.append(read(json.loads(line)))
    return results


def _experiment(folder: Path, record: dict[str, Any]) -> Experiment:
    domains = [Source(**domain) for domain in record["domains"]]
    return Experiment(
        [Task(t["name"], domains[t["domain"]], Source(**t["problem"])) for t in record["tasks"]],
        [Configuration(**each) for each in record["configurations"]],
        Limits(**record["limits"]),
        dict(read_lines(folder, _run)),
        record["setup"],
    )


def _run(entry: dict[str, Any]) -> tuple[tuple[str, Configuration], Run]:
    return (entry["task"], Configuration(**entry["configuration"])), recorded_run(entry["run"])
