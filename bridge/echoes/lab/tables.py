"""The numbers of a comparison as tables, and each table as text, Markdown, LaTeX and HTML."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from html import escape
from statistics import geometric_mean

from echoes.lab.experiment import Configuration, Experiment
from echoes.lab.solving import STATUS_WORDS, Run

SHORTEST_TIME = 0.001  # so that means and log scales stay finite
_NONE = "-"
_MAX_COLUMNS = 8  # of configurations, so that a table fits a page

_LATEX = {
    **{character: "\\" + character for character in "&%$#_{}"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "[": "{[}",
    "*": "{*}",
    "±": r"$\pm$",
}


@dataclass(frozen=True)
class Table:
    """Plain text in rows. The first column names the row, and the others are right-aligned."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""

    def text(self) -> str:
        """Return the table for a terminal."""
        widths = [max(map(len, column)) for column in zip(self.header, *self.rows, strict=True)]
        lines = [
            "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip()
            for row in (self.header, ["-" * width for width in widths], *self.rows)
        ]
        return "\n".join(lines)

    def markdown(self) -> str:
        """Return the table under a heading, as GitHub and Pandoc read it."""
        header, *rows = (map(markdown_text, row) for row in (self.header, *self.rows))
        rule = [":--", *["--:"] * (len(self.header) - 1)]
        lines = "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *rows))
        return f"## {markdown_text(self.title)}\n\n{lines}\n\n{markdown_text(self.note)}".rstrip()

    def latex(self) -> str:
        """Return a `table` environment that needs no package."""
        header, *rows = (
            " & ".join(map(_latex_text, row)) + r" \\" for row in (self.header, *self.rows)
        )
        return "\n".join(
            [
                r"\begin{table}[htbp]\centering\footnotesize\setlength{\tabcolsep}{4pt}",
                rf"\begin{{tabular}}{{l{'r' * (len(self.header) - 1)}}}",
                *(r"\hline", header, r"\hline", *rows, r"\hline"),
                r"\end{tabular}",
                rf"\caption{{{_latex_text(f'{self.title}. {self.note}'.strip())}}}",
                r"\end{table}",
            ]
        )

    def html(self) -> str:
        """Return the table with its note."""
        header = "".join(f'<th scope="col">{escape(cell)}</th>' for cell in self.header)
        rows = "".join(
            f'<tr><th scope="row">{escape(name)}</th>'
            f"{''.join(f'<td>{escape(cell)}</td>' for cell in cells)}</tr>\n"
            for name, *cells in self.rows
        )
        return (
            f'<div class="wide"><table><thead><tr>{header}</tr></thead>\n'
            f'<tbody>{rows}</tbody></table></div><p class="note">{escape(self.note)}</p>'
        )

    def html_folded(self) -> str:
        """Return the table behind its title, which opens it."""
        return f"<details><summary>{escape(self.title)}</summary>{self.html()}</details>\n"


def markdown_text(text: str) -> str:
    """Escape what Markdown would act on."""
    return re.sub(r"([\\`*_\[\]<>|&$~#])", r"\\\1", " ".join(text.split()))


def summary(experiment: Experiment) -> Table:
    """Return coverage, plan quality and effort, a row a configuration."""
    solved = {each: experiment.solved(each) for each in experiment.configurations}
    contenders = [runs for runs in solved.values() if runs]
    common = [
        t.name for t in experiment.tasks if all(t.name in runs for runs in contenders or [{}])
    ]
    optima = experiment.optima()
    rows = []
    for configuration, runs in solved.items():
        shared = {name: runs[name] for name in common if runs}
        judged = [name for name in runs if name in optima]
        shortest = sum(runs[name].cost == optima[name] for name in judged)
        ratios = (
            (run.cost or 1) / (optima[name] or 1) for name, run in shared.items() if name in optima
        )
        rows.append(
            [
                configuration.label,
                f"{len(runs)}/{len(experiment.tasks)}",
                f"{shortest}/{len(judged)}" if judged else _NONE,
                _mean(ratios, ".2f"),
                _mean((run.expanded for run in shared.values() if run.expanded), ",.0f"),
                _mean((max(run.seconds, SHORTEST_TIME) for run in shared.values()), ".3f"),
                _failures(experiment, configuration),
            ]
        )
    header = [
        "configuration",
        "solved",
        *(("cheapest", "cost/opt") if experiment.has_costs else ("shortest", "length/opt")),
        "expanded",
        "seconds",
        "unsolved",
    ]
    if not any(row[-1] for row in rows):
        header, rows = header[:-1], [row[:-1] for row in rows]
    return Table("Summary", header, rows, _summary_note(experiment, common, len(contenders)))


def details(experiment: Experiment) -> Iterator[Table]:
    """Yield coverage by folder if there are several, then expansions, length and time by task."""
    folders = defaultdict(list)
    for task in experiment.tasks:
        folders[task.name.rpartition("/")[0]].append(task.name)
    groups = list(_column_groups(experiment.configurations))
    if len(folders) > 1:
        for suffix, columns in groups:
            solved = [experiment.solved(each).keys() for each in columns.values()]
            rows = [
                [f"{folder} ({len(names)})", *(str(len(tasks & set(names))) for tasks in solved)]
                for folder, names in folders.items()
            ]
            yield Table(f"Coverage by domain{suffix}", ["domain", *columns], rows)
    optima = experiment.optima()
    costs = ["Plan cost"] if experiment.has_costs else []
    best = "least cost" if costs else "optimum"
    for title in ("Expanded states", "Plan length", *costs, "Seconds"):
        for suffix, columns in groups:
            rows = [
                [
                    task.name,
                    str(optima.get(task.name, "?")),
                    *(_cell(experiment.runs.get((task.name, c)), title) for c in columns.values()),
                ]
                for task in experiment.tasks
            ]
            yield Table(title + suffix, ["task", best, *columns], rows)


def messages(experiment: Experiment) -> list[str]:
    """Return each warning and error once, with the number of runs that it concerns."""
    counts: Counter[str] = Counter()
    for _, _, run in experiment.finished():
        counts.update([*run.warnings, *([run.message] if run.status == "error" else [])])
    return [f"in {count} run{'s' * (count > 1)}: {message}" for message, count in counts.items()]


def _column_groups(
    configurations: Sequence[Configuration],
) -> Iterator[tuple[str, dict[str, Configuration]]]:
    """Split many configurations by search. Yields the end of a title, and columns by name."""
    searches = defaultdict(list)
    for each in configurations:
        searches[each.algorithm if each.heuristic else "no heuristic"].append(each)
    if len(searches) > 1 and len(configurations) <= _MAX_COLUMNS // 2:
        yield "", {each.label: each for each in configurations}
    else:
        for search, group in searches.items():
            yield f", {search}", {each.heuristic_name or each.algorithm: each for each in group}


def _cell(run: Run | None, title: str) -> str:
    if not run or run.status != "solved":
        return STATUS_WORDS[run.status] if run else _NONE
    return {
        "Expanded states": f"{run.expanded:,}" if run.expanded or not run.plan else _NONE,
        "Plan length": str(run.length),
        "Plan cost": "?" if run.cost is None else str(run.cost),
        "Seconds": f"{run.seconds:.3f}",
    }[title]


def _summary_note(experiment: Experiment, common: list[str], contenders: int) -> str:
    best, measure = ("cheapest", "cost") if experiment.has_costs else ("shortest", "length")
    note = (
        f"{best}: plans of optimal {measure}, among those whose optimum is known. "
        f"{measure.capitalize()} against "
        f"the optimum, expanded and seconds are geometric means over the {len(common)} "
        f"task{'s' * (len(common) != 1)} that all solved"
    )
    if 0 < contenders < len(experiment.configurations):
        note += ", leaving out configurations that solved none"
    if (done := len(experiment.finished())) < experiment.size:
        note += f". Unfinished: only {done} of {experiment.size} runs are done"
    return note + "."


def _failures(experiment: Experiment, configuration: Configuration) -> str:
    runs = (experiment.runs.get((task.name, configuration)) for task in experiment.tasks)
    counts = Counter(STATUS_WORDS[run.status] if run else "not run" for run in runs)
    return ", ".join(f"{count} {words}" for words, count in counts.items() if words != "solved")


def _mean(values: Iterable[float], style: str) -> str:
    numbers = list(values)
    return format(geometric_mean(numbers), style) if numbers else _NONE


def _latex_text(text: str) -> str:
    return "".join(_LATEX.get(character, character) for character in " ".join(text.split()))
