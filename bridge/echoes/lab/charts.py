"""The cactus plot and the scatter plot of a comparison."""

from collections.abc import Callable
from html import escape

from echoes.lab.drawing import (
    BOTTOM,
    COLOURS,
    LEFT,
    SIDE,
    TOP,
    LogScale,
    Point,
    Series,
    frame,
    line_plot,
    plot_width,
    svg,
)
from echoes.lab.experiment import Configuration, Experiment
from echoes.lab.solving import STATUS_WORDS, Run
from echoes.lab.tables import SHORTEST_TIME

MEASURES: dict[str, Callable[[Run], float]] = {
    "expanded states": lambda run: max(run.expanded, 1),
    "seconds": lambda run: max(run.seconds, SHORTEST_TIME),
    "plan length": lambda run: max(len(run.plan), 1),
}

_NO_STATES = "expands no states"
_MARGIN = 30  # of a scatter plot, for tasks that were not solved


def cactus(experiment: Experiment, measure: str, narrow: bool = False) -> str:
    """Plot how many tasks each configuration solves within each cost. Lower is better.

    A `narrow` plot, for a phone, has its legend underneath.
    """
    costs = {
        each: sorted((cost, name) for name, cost in _costs(experiment, each, measure).items())
        for each in experiment.configurations
    }
    labels = {
        each: each.label if _has(each, measure) else f"{each.label}: {_NO_STATES}" for each in costs
    }
    scale = LogScale.covering((cost for runs in costs.values() for cost, _ in runs), SIDE)
    total, width = len(experiment.tasks), plot_width(narrow)
    step, unit = -(-total // (width // 36)), width / (total + 0.3)
    counts = [(round(n * unit, 1), str(n)) for n in range(0, total + 1, step)]
    searches = list(dict.fromkeys(each.algorithm for each in costs))
    names = list(dict.fromkeys(each.heuristic_name or each.search for each in costs))
    lines = [
        Series(
            labels[each],
            names.index(each.heuristic_name or each.search),
            searches.index(each.algorithm),
            [
                Point(n * unit, scale(cost), f"{name}: {cost:,g}")
                for n, (cost, name) in enumerate(runs, 1)
            ],
        )
        for each, runs in costs.items()
    ]
    axes = "tasks solved", f"{measure} a task (log scale)"
    return line_plot(f"Cactus plot of {measure}", lines, counts, scale.ticks(), axes, narrow)


def scatter(experiment: Experiment, measure: str, across: Configuration, up: Configuration) -> str:
    """Plot two configurations task by task. Below the diagonal, `up` did better."""
    edge = SIDE - _MARGIN
    ticks = [tick for tick in _scatter_scale(experiment, measure).ticks() if tick[0] < edge - 24]
    ticks.append((SIDE - _MARGIN / 2, "none"))
    comparable = _has(across, measure) and _has(up, measure)
    # The report's script redraws this for any two configurations, so it holds both cases.
    dots, no_dots = ("inline", "none") if comparable else ("none", "inline")
    parts = [
        frame(SIDE, ticks, ticks, f"{across.label}: {measure}", f"{up.label}: {measure}"),
        f'<path d="M{LEFT} {BOTTOM}l{edge}-{edge}" stroke="currentColor" opacity=".5"/>'
        f'<path d="M{LEFT} {BOTTOM - edge}h{edge}v{edge}h{_MARGIN}v-{SIDE}h-{SIDE}z" '
        'fill="currentColor" opacity=".08"/>',
        f'<text class="no-dots" display="{no_dots}" x="{LEFT + 14}" y="{TOP + 60}" '
        f'fill="currentColor">sat {_NO_STATES}: compare its seconds.</text>',
        f'<g class="dots" display="{dots}" transform="translate({LEFT} {BOTTOM}) scale(1 -1)" '
        f'fill="{COLOURS[2]}" fill-opacity=".6" stroke="{COLOURS[2]}">',
    ]
    places = scatter_places(experiment, measure)
    nowhere = [(0.0, _NO_STATES)] * len(experiment.tasks)
    for task, (x, of_x), (y, of_y) in zip(
        experiment.tasks, places[across.label] or nowhere, places[up.label] or nowhere, strict=True
    ):
        title = escape(f"{task.name}: {of_x} against {of_y}")
        parts.append(f'<circle cx="{x}" cy="{y}" r="5"><title>{title}</title></circle>')
    return svg(LEFT + SIDE + 16, BOTTOM + 48, f"Scatter plot of {measure}", [*parts, "</g>"])


def scatter_places(experiment: Experiment, measure: str) -> dict[str, list[tuple[float, str]]]:
    """Return, by configuration, each task's place on a scatter plot's axis, and its value.

    A configuration that lacks the measure has no places.
    """
    scale = _scatter_scale(experiment, measure)

    def place(run: Run | None) -> tuple[float, str]:
        if run and run.status == "solved":
            return scale(MEASURES[measure](run)), f"{MEASURES[measure](run):,g}"
        return SIDE - _MARGIN / 2, STATUS_WORDS[run.status] if run else "not run"

    return {
        each.label: [place(experiment.runs.get((task.name, each))) for task in experiment.tasks]
        if _has(each, measure)
        else []
        for each in experiment.configurations
    }


def _has(configuration: Configuration, measure: str) -> bool:
    return configuration.expands_states or measure != "expanded states"


def _costs(experiment: Experiment, configuration: Configuration, measure: str) -> dict[str, float]:
    solved = experiment.solved(configuration) if _has(configuration, measure) else {}
    return {name: MEASURES[measure](run) for name, run in solved.items()}


def _scatter_scale(experiment: Experiment, measure: str) -> LogScale:
    costs = (_costs(experiment, each, measure) for each in experiment.configurations)
    return LogScale.covering((cost for each in costs for cost in each.values()), SIDE - _MARGIN)
