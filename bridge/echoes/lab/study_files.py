"""A study on disk: what was asked in `study.json`, and a line for each run in `runs.jsonl`.

It holds the tasks' own text, and so opens the same whatever becomes of the files or the software.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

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


def write_study(folder: Path, experiment: Experiment, form: Mapping[str, Any]) -> None:
    """Keep all but the runs. `form` is for the page, and holds JSON values."""
    domains = {domain: n for n, domain in enumerate({task.domain for task in experiment.tasks})}
    record = {
        "format": FORMAT,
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
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
    write_text(folder / _STUDY, json.dumps(record))


def add_runs(folder: Path, runs: Mapping[tuple[str, Configuration], Run]) -> None:
    """Keep more runs."""
    with writing_to(folder), (folder / _RUNS).open("a", encoding="utf-8") as file:
        for (task, configuration), run in runs.items():
            entry = {"task": task, "configuration": asdict(configuration), "run": asdict(run)}
            # The newline comes first, so that a line torn by a crash spoils no other.
            file.write(f"\n{json.dumps(entry)}")


def read_study(folder: Path) -> tuple[Experiment, dict[str, Any]]:
    """Return the experiment with its runs, and the form."""
    try:
        record = json.loads((folder / _STUDY).read_bytes())
        is_newer = record["format"] > FORMAT
        if not is_newer:
            return _experiment(record, folder / _RUNS), dict(record["form"])
    except OSError as error:
        raise InputError(f"cannot read it ({error.strerror})", folder / _STUDY) from None
    except _DAMAGE:
        raise InputError("it is damaged", folder / _STUDY) from None
    raise InputError("a newer version wrote this", folder / _STUDY)


def _experiment(record: dict[str, Any], runs: Path) -> Experiment:
    domains = [Source(**domain) for domain in record["domains"]]
    experiment = Experiment(
        [Task(t["name"], domains[t["domain"]], Source(**t["problem"])) for t in record["tasks"]],
        [Configuration(**each) for each in record["configurations"]],
        Limits(**record["limits"]),
        setup=record["setup"],
    )
    for line in runs.read_bytes().splitlines() if runs.exists() else []:
        with suppress(*_DAMAGE):
            entry = json.loads(line)
            configuration = Configuration(**entry["configuration"])
            experiment.runs[entry["task"], configuration] = recorded_run(entry["run"])
    return experiment
