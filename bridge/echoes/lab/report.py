"""Writes a comparison as CSV, Markdown, LaTeX, SVG and one HTML file that opens offline."""

import json
from collections.abc import Iterable
from html import escape
from pathlib import Path

from echoes.lab import charts, tables
from echoes.lab.documents import DOCUMENTS, csv_text, html_page, table_files, write_files
from echoes.lab.experiment import Configuration, Experiment

_COLUMNS = (
    *("task", "search", "heuristic", "status", "length", "optimum"),
    *("expanded", "generated", "evaluated", "seconds", "search_seconds", "peak_mb"),
    *("message", "plan", "engine", "cost"),
)
FIRST_MEASURE = "expanded states"
CONTENTS = {
    "results.csv": "Every run, with its counts and its plan",
    **DOCUMENTS,
    "cactus.svg": "The cactus plot of time",
    "scatter.svg": "A scatter plot of expansions",
}


def write_report(experiment: Experiment, folder: Path) -> None:
    """Write every file of `report_files`."""
    write_files(report_files(experiment), folder)


def report_files(experiment: Experiment) -> dict[str, str]:
    """Return the text of each file, by name."""
    every_table = [tables.summary(experiment), *tables.details(experiment)]
    return {
        "results.csv": csv_text(_COLUMNS, records(experiment), " "),
        "report.html": _html(experiment, every_table),
        **table_files("Planner comparison", every_table, experiment.setup),
        "cactus.svg": charts.cactus(experiment, "seconds"),
        "scatter.svg": charts.scatter(experiment, FIRST_MEASURE, *first_pair(experiment)),
    }


def records(experiment: Experiment) -> list[dict[str, object]]:
    """Return the finished runs with the fields of `results.csv`."""
    optima = experiment.optima()
    return [
        {name: values[name] for name in _COLUMNS}
        for task, configuration, run in experiment.finished()
        for values in [
            {
                **vars(run),
                "task": task.name,
                "search": configuration.search,
                "heuristic": configuration.heuristic_name or None,
                "engine": configuration.engine,
                "length": run.length,
                "optimum": optima.get(task.name),
            }
        ]
    ]


def first_pair(experiment: Experiment) -> tuple[Configuration, Configuration]:
    """Choose what a scatter plot shows at first: a search's first and last heuristic."""
    working = [c for c in experiment.configurations if c.expands_states and experiment.solved(c)]
    first, *others = working if len(working) > 1 else experiment.configurations
    same_search = [each for each in others if each.algorithm == first.algorithm]
    return first, (same_search or others or [first])[-1]


def _html(experiment: Experiment, every_table: list[tables.Table]) -> str:
    summary, *details = every_table
    across, up = first_pair(experiment)
    labels = [each.label for each in experiment.configurations]
    data = {
        "tasks": [task.name for task in experiment.tasks],
        "places": {each: charts.scatter_places(experiment, each) for each in charts.MEASURES},
    }
    return html_page(
        Path(__file__).with_name("report.html"),
        experiment.setup,
        tables.messages(experiment),
        texts={"size": f"Tasks: {len(experiment.tasks)}. Configurations: {len(labels)}."},
        summary=summary.html(),
        measures=_options(charts.MEASURES, FIRST_MEASURE),
        cactus=_by_measure({each: charts.cactus(experiment, each) for each in charts.MEASURES}),
        scatter=_by_measure(
            {each: charts.scatter(experiment, each, across, up) for each in charts.MEASURES}
        ),
        across=_options(labels, across.label),
        up=_options(labels, up.label),
        details="".join(table.html_folded() for table in details),
        data=json.dumps(data).replace("<", "\\u003c"),
    )


def _by_measure(plots: dict[str, str]) -> str:
    return "".join(
        f'<div data-measure="{measure}"{"" if measure == FIRST_MEASURE else " hidden"}>{svg}</div>'
        for measure, svg in plots.items()
    )


def _options(names: Iterable[str], chosen: str) -> str:
    return "".join(
        f'<option value="{escape(name)}"{" selected" * (name == chosen)}>{escape(name)}</option>'
        for name in names
    )
