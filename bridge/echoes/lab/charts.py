"""The cactus plot and the scatter plot as SVG, which needs no script and no network."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from html import escape

from echoes.lab.experiment import Configuration, Experiment
from echoes.lab.solving import STATUS_WORDS, Run
from echoes.lab.tables import SHORTEST_TIME

MEASURES: dict[str, Callable[[Run], float]] = {
    "expanded states": lambda run: max(run.expanded, 1),
    "seconds": lambda run: max(run.seconds, SHORTEST_TIME),
    "plan length": lambda run: max(len(run.plan), 1),
}

# Colours that read on white and on black. Shapes and dashes repeat what they say.
_COLOURS = ("#8a8f98", "#e69f00", "#2b8fd9", "#cc79a7", "#d5502e", "#a58bf0", "#00a77a", "#a3a521")
_DASHES = ("none", "7 4", "2 3", "10 3 2 3", "4 4")
_SHAPES = (
    "m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
    "m-3.2-3.2h6.4v6.4h-6.4z",
    "m0-4.5l4.2 7.5h-8.4z",
    "m0-4.5l4.5 4.5-4.5 4.5-4.5-4.5z",
    "m0 4.5l4.2-7.5h-8.4z",
    "m-4.5 0l7.5 4.2v-8.4z",
    "m4.5 0l-7.5 4.2v-8.4z",
)
_LEFT, _TOP, _SIDE = 68, 16, 360
_BOTTOM = _TOP + _SIDE
_NO_STATES = "expands no states"
_MARGIN = 30  # of a scatter plot, for tasks that were not solved


@dataclass(frozen=True)
class _LogScale:
    """Maps values to a distance from the start of an axis."""

    low: float
    high: float
    length: float

    @classmethod
    def covering(cls, values: Iterable[float], length: float) -> "_LogScale":
        numbers = list(values) or [1]
        return cls(min(numbers) / 1.3, max(numbers) * 1.3, length)

    def __call__(self, value: float) -> float:
        return round(self.length * math.log(value / self.low, self.high / self.low), 1)

    def ticks(self) -> list[tuple[float, str]]:
        span = self.high / self.low
        steps = (1,) if span > 500 else (1, 2, 5) if span > 6 else (1, 1.5, 2, 3, 4, 5, 7)
        values = (step * 10.0**power for power in range(-3, 12) for step in steps)
        return [(self(v), f"{v:,.10g}") for v in values if self.low <= v <= self.high]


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
    scale = _LogScale.covering((cost for runs in costs.values() for cost, _ in runs), _SIDE)
    total, width = len(experiment.tasks), 290 if narrow else 440
    step = -(-total // (width // 36))
    counts = [(round(n * width / (total + 0.3), 1), str(n)) for n in range(0, total + 1, step)]
    parts = [_frame(width, counts, scale.ticks(), "tasks solved", f"{measure} a task (log scale)")]
    searches = list(dict.fromkeys(each.algorithm for each in costs))
    names = list(dict.fromkeys(each.heuristic_name or each.search for each in costs))
    x, top = (_LEFT, _BOTTOM + 62) if narrow else (_LEFT + width + 18, _TOP + 10)
    for row, (each, runs) in enumerate(costs.items()):
        kind = names.index(each.heuristic_name or each.search)
        colour, shape = _COLOURS[kind % len(_COLOURS)], _SHAPES[kind % len(_SHAPES)]
        dashes = _DASHES[searches.index(each.algorithm) % len(_DASHES)]
        points = [
            (f"{_LEFT + n * width / (total + 0.3):.1f} {_BOTTOM - scale(cost):.1f}", name, cost)
            for n, (cost, name) in enumerate(runs, 1)
        ]
        y = top + 20 * row
        line = f"M{'L'.join(point for point, _, _ in points)}" if points else ""
        marks = "".join(
            f'<path d="M{point}{shape}"><title>{escape(name)}: {cost:,g}</title></path>'
            for point, name, cost in points
        )
        parts.append(
            f'<g class="series" fill="{colour}"><path d="{line}M{x} {y}h38" fill="none" '
            f'stroke="{colour}" stroke-width="1.8" stroke-dasharray="{dashes}"/>{marks}'
            f'<path d="M{x + 19} {y}{shape}"/>'
            f'<text x="{x + 46}" y="{y + 4}" fill="currentColor">{escape(labels[each])}</text></g>'
        )
    right = max(_LEFT + width + 12, x + 54 + 8 * max(map(len, labels.values())))
    height = max(_BOTTOM + 48, top + 20 * len(costs))
    return _svg(right, height, f"Cactus plot of {measure}", parts)


def scatter(experiment: Experiment, measure: str, across: Configuration, up: Configuration) -> str:
    """Plot two configurations task by task. Below the diagonal, `up` did better."""
    edge = _SIDE - _MARGIN
    ticks = [tick for tick in _scatter_scale(experiment, measure).ticks() if tick[0] < edge - 24]
    ticks.append((_SIDE - _MARGIN / 2, "none"))
    comparable = _has(across, measure) and _has(up, measure)
    # The report's script redraws this for any two configurations, so it holds both cases.
    dots, no_dots = ("inline", "none") if comparable else ("none", "inline")
    parts = [
        _frame(_SIDE, ticks, ticks, f"{across.label}: {measure}", f"{up.label}: {measure}"),
        f'<path d="M{_LEFT} {_BOTTOM}l{edge}-{edge}" stroke="currentColor" opacity=".5"/>'
        f'<path d="M{_LEFT} {_BOTTOM - edge}h{edge}v{edge}h{_MARGIN}v-{_SIDE}h-{_SIDE}z" '
        'fill="currentColor" opacity=".08"/>',
        f'<text class="no-dots" display="{no_dots}" x="{_LEFT + 14}" y="{_TOP + 60}" '
        f'fill="currentColor">sat {_NO_STATES}: compare its seconds.</text>',
        f'<g class="dots" display="{dots}" transform="translate({_LEFT} {_BOTTOM}) scale(1 -1)" '
        f'fill="{_COLOURS[2]}" fill-opacity=".6" stroke="{_COLOURS[2]}">',
    ]
    places = scatter_places(experiment, measure)
    nowhere = [(0.0, _NO_STATES)] * len(experiment.tasks)
    for task, (x, of_x), (y, of_y) in zip(
        experiment.tasks, places[across.label] or nowhere, places[up.label] or nowhere, strict=True
    ):
        title = escape(f"{task.name}: {of_x} against {of_y}")
        parts.append(f'<circle cx="{x}" cy="{y}" r="5"><title>{title}</title></circle>')
    return _svg(_LEFT + _SIDE + 16, _BOTTOM + 48, f"Scatter plot of {measure}", [*parts, "</g>"])


def scatter_places(experiment: Experiment, measure: str) -> dict[str, list[tuple[float, str]]]:
    """Return, by configuration, each task's place on a scatter plot's axis, and its value.

    A configuration that lacks the measure has no places.
    """
    scale = _scatter_scale(experiment, measure)

    def place(run: Run | None) -> tuple[float, str]:
        if run and run.status == "solved":
            return scale(MEASURES[measure](run)), f"{MEASURES[measure](run):,g}"
        return _SIDE - _MARGIN / 2, STATUS_WORDS[run.status] if run else "not run"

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


def _scatter_scale(experiment: Experiment, measure: str) -> _LogScale:
    costs = (_costs(experiment, each, measure) for each in experiment.configurations)
    return _LogScale.covering((cost for each in costs for cost in each.values()), _SIDE - _MARGIN)


def _frame(
    width: int, across: list[tuple[float, str]], up: list[tuple[float, str]], x: str, y: str
) -> str:
    grid = [f"M{_LEFT + at:g} {_TOP}v{_SIDE}" for at, _ in across]
    grid += [f"M{_LEFT} {_BOTTOM - at:g}h{width}" for at, _ in up]
    labels = [
        *(f'<text x="{_LEFT + at:g}" y="{_BOTTOM + 17}">{text}</text>' for at, text in across),
        *(
            f'<text x="{_LEFT - 6}" y="{_BOTTOM - at + 4:g}" text-anchor="end">{text}</text>'
            for at, text in up
        ),
    ]
    return (
        f'<path d="{"".join(grid)}" stroke="currentColor" opacity=".13"/>'
        f'<path d="M{_LEFT} {_TOP}v{_SIDE}h{width}" stroke="currentColor" fill="none"/>'
        '<g fill="currentColor" text-anchor="middle">'
        f'<g class="ticks" font-size="11">{"".join(labels)}</g>'
        f'<text class="across" x="{_LEFT + width / 2:g}" y="{_BOTTOM + 39}">{escape(x)}</text>'
        f'<text class="up" transform="translate(14 {_TOP + _SIDE / 2:g}) rotate(-90)">'
        f"{escape(y)}</text></g>"
    )


def _svg(width: int, height: int, title: str, parts: list[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'role="img" aria-label="{title}" font-family="sans-serif" font-size="13">'
        f"{''.join(parts)}</svg>"
    )
