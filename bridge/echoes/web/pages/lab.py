"""The Lab page: choose configurations, watch them run, then read and download the results."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from functools import partial
from html import escape

import streamlit as st

from echoes.lab import charts, report, tables
from echoes.lab.background import Study
from echoes.lab.experiment import Experiment
from echoes.lab.solving import STATUS_WORDS
from echoes.lab.tasks import domain_name
from echoes.support.errors import EchoesError
from echoes.support.plurals import counted
from echoes.web.pages.lab_form import Form, form, pass_on_uploads
from echoes.web.pages.lab_plan import plan_stepper
from echoes.web.shelf import Shelf, listing, shelf_at
from echoes.web.surface import surface

_REFRESH_SECONDS = 0.5
_MAX_SQUARES = 1500
_NAMED = 5  # domains or configurations, in the list of studies

_WELCOME = """<div class="card lab-welcome"><h3>Which heuristic should the Warden trust?</h3>
<p>In nine dungeons, each harder than the last, it must fetch keys, pull levers and seal every exit.
Choose searches and heuristics, and press <b>Run</b>.</p>
<p><b>blind</b>, <b>hmax</b> and <b>lmcut</b> never overestimate, so <b>astar</b> finds a shortest
plan with them. <b>hadd</b>, <b>hsa</b> and <b>hff</b> may, and are often far quicker for it.
<b>gbf</b> follows the heuristic alone, <b>wastar</b> weighs it fivefold, and <b>ehs</b> climbs
without looking back. <b>bfs</b>, <b>ids</b> and <b>sat</b> use no heuristic.</p></div>"""


def page() -> None:
    """Draw the page, with the study that the address names."""
    study = None
    with _troubles_kept():
        study = _named_study()
    st.session_state["lab-study"] = study  # held, it need not be read from disk for each click
    choices, results = st.columns([1, 2.7], gap="medium")
    with choices, st.container(key="lab-form"):
        form(study, partial(_start, study))
    with results:
        if trouble := st.session_state.pop("lab-trouble", None):
            _say_trouble([trouble], key="lab-refusal")
        _studies(study)
        if not study:
            surface(_WELCOME, key="lab-welcome")
        elif study.running:
            _progress(study)
        else:
            _results(study)


def _named_study() -> Study | None:
    if "study" not in st.query_params:
        return None
    study, shelf = Study.find(st.query_params["study"]), shelf_at("lab")
    if not shelf.find(study.id):
        _shelve(shelf, study)
    return study


@contextmanager
def _troubles_kept() -> Iterator[None]:
    try:
        yield
    except EchoesError as error:
        st.session_state["lab-trouble"] = str(error)


def _start(shown: Study | None, asked: Callable[[], tuple[Experiment, Form]]) -> None:
    with _troubles_kept():
        experiment, chosen = asked()
        if shown:
            shown.stop()
        study = st.session_state["lab-study"] = Study.new(experiment, asdict(chosen))
        study.go_on(partial(_shelve, shelf_at("lab")))
        pass_on_uploads(shown, study)
        st.query_params["study"] = study.id


def _go_on(study: Study) -> None:
    with _troubles_kept():
        study.go_on(partial(_shelve, shelf_at("lab")))


def _shelve(shelf: Shelf, study: Study) -> None:
    experiment, chosen = study.experiment, Form(**study.form)
    domains = {task.domain for task in experiment.tasks}
    names = sorted({domain_name(domain) or domain.name for domain in domains})
    subject = "The Warden's rounds" if chosen.source == "suite" else _some(names)
    done = [run for _, _, run in experiment.finished()]
    shelf.keep(
        study.id,
        f"{subject}, {counted(len(experiment.tasks), 'task')}: "
        f"{_some([each.label for each in experiment.configurations])}",
        f"{len(done)} of {counted(experiment.size, 'run')} done, "
        f"{sum(run.status == 'solved' for run in done)} solved · {chosen.seconds} s a run",
    )


def _some(names: list[str]) -> str:
    more = len(names) - _NAMED
    return ", ".join(names[:_NAMED]) + (f" and {more} more" if more > 0 else "")


def _studies(study: Study | None) -> None:
    """List this browser's studies: folded, while one of them is shown."""
    if labels := shelf_at("lab").labels():
        shown = study.id if study else None
        markup = (
            f'<details class="lab-studies" id="lab-studies-{shown}"{"" if study else " open"}>'
            f"<summary>Studies of this browser ({len(labels)})</summary>"
            f"{listing(labels, 'open', shown)}</details>"
        )
        surface(markup, _open, key="lab-studies")


def _open(command: str) -> None:
    st.query_params["study"] = command.removeprefix("open ")


@st.fragment(run_every=_REFRESH_SECONDS)
def _progress(study: Study) -> None:
    if not study.running:
        st.rerun()
    experiment = study.experiment
    done = len(experiment.finished())
    doing = "" if done < experiment.size else "; finding the optimal lengths"
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.progress(done / experiment.size, f"{done} of {experiment.size} runs{doing}")
        st.button("Stop", on_click=study.stop)
    squares = _squares(experiment) if experiment.size <= _MAX_SQUARES else ""
    cactus = _cactus(experiment, report.FIRST_MEASURE)
    surface(f'<div class="lab-plots">{squares}{cactus}</div>', key="lab-live")


def _squares(experiment: Experiment) -> str:
    """Show each run as a square: waiting, solved or not."""
    rows = []
    for each in experiment.configurations:
        squares = []
        for task in experiment.tasks:
            run = experiment.runs.get((task.name, each))
            look, mark = (
                ("", "") if not run else ("won", "✓") if run.status == "solved" else ("lost", "✕")
            )
            title = escape(f"{task.name}: {STATUS_WORDS[run.status] if run else 'waiting'}")
            squares.append(f'<i class="{look}" title="{title}">{mark}</i>')
        rows.append(f'<div class="muted">{escape(each.label)}</div><div>{"".join(squares)}</div>')
    return f'<div class="lab-squares">{"".join(rows)}</div>'


def _results(study: Study) -> None:
    experiment = study.experiment
    left_out = [f"Left out: {fault}" for fault in Form(**study.form).left_out]
    messages = [study.trouble, *left_out, *tables.messages(experiment)]
    _say_trouble(list(filter(None, messages)), "lab-messages")
    if missing := experiment.size - len(experiment.finished()):
        st.button(f"Go on: {counted(missing, 'run')} to do", on_click=_go_on, args=[study])
    summary, plots, plans, downloads = st.tabs(["Summary", "Charts", "Plans", "Download"])
    with summary:
        details = "".join(table.html_folded() for table in tables.details(experiment))
        markup = f'<div class="lab-tables">{tables.summary(experiment).html()}{details}</div>'
        surface(markup, key="lab-tables")
    with plots:
        _charts(experiment)
    with plans:
        plan_stepper(experiment)
    with downloads:
        for name, text in report.report_files(experiment).items():
            with st.container(horizontal=True, vertical_alignment="center"):
                st.download_button(name, text, name, on_click="ignore", width=150)
                st.caption(report.CONTENTS[name])


@st.fragment
def _charts(experiment: Experiment) -> None:
    by_label = {each.label: each for each in experiment.configurations}
    labels = list(by_label)
    first, second = (labels.index(each.label) for each in report.first_pair(experiment))
    with st.container(horizontal=True):
        measure = st.selectbox("Measure", charts.MEASURES)
        across = by_label[st.selectbox("Scatter plot: across", labels, first)]
        up = by_label[st.selectbox("Scatter plot: up", labels, second)]
    plots = _cactus(experiment, measure) + charts.scatter(experiment, measure, across, up)
    surface(f'<div class="lab-plots">{plots}</div>', key="lab-charts")
    st.caption(
        "A line sorts one configuration's solved tasks by cost: lower and further right is better. "
        "A dot is a task: below the diagonal, the upright configuration did better."
    )


def _cactus(experiment: Experiment, measure: str) -> str:
    """Return the plot for a desk and for a phone. The style sheet shows one."""
    wide, narrow = (charts.cactus(experiment, measure, narrow) for narrow in (False, True))
    return f'<div class="lab-wide">{wide}</div><div class="lab-narrow">{narrow}</div>'


def _say_trouble(messages: list[str], key: str) -> None:
    if messages:
        text = escape("\n".join(messages))
        surface(f'<div class="card trouble lab-messages" role="alert">{text}</div>', key=key)
