"""The Lab page: choose configurations, watch them run, then read and download the results."""

from html import escape
from pathlib import Path

import streamlit as st

from echoes.lab import charts, report, tables
from echoes.lab.background import OWN_HEURISTICS, Study, offered_heuristics
from echoes.lab.experiment import Experiment, configurations
from echoes.lab.solving import STATUS_WORDS
from echoes.lab.tasks import Task, built_in_suite, pair_files
from echoes.planning import catalogue
from echoes.planning.pddl_text import Source
from echoes.support.errors import EchoesError, InputError
from echoes.support.pool import Limits
from echoes.support.textfiles import decode_text
from echoes.web.pages.lab_plan import plan_stepper
from echoes.web.surface import surface

_SUITE, _OWN = "The Warden's rounds", "My PDDL files"
_REFRESH_SECONDS = 0.5
_MAX_SQUARES = 1500

_WELCOME = """<div class="card lab-welcome"><h3>Which heuristic should the Warden trust?</h3>
<p>In nine dungeons, each harder than the last, it must fetch keys, pull levers and seal every exit.
Choose searches and heuristics, and press <b>Run</b>.</p>
<p><b>blind</b>, <b>hmax</b> and <b>lmcut</b> never overestimate, so <b>astar</b> finds a shortest
plan with them. <b>hadd</b>, <b>hsa</b> and <b>hff</b> may, and are often far quicker for it.
<b>gbf</b> follows the heuristic alone, <b>wastar</b> weighs it fivefold, and <b>ehs</b> climbs
without looking back. <b>bfs</b>, <b>ids</b> and <b>sat</b> use no heuristic.</p></div>"""


def page() -> None:
    """Draw the page."""
    study = Study.find(st.query_params.get("study", ""))
    choices, results = st.columns([1, 2.7], gap="medium")
    with choices:
        _choices(study)
    with results:
        if trouble := st.session_state.pop("lab-trouble", None):
            _say_trouble([trouble], key="lab-refusal")
        if not study:
            surface(_WELCOME, key="lab-welcome")
        elif study.running:
            _progress(study)
        else:
            _results(study)


def _choices(study: Study | None) -> None:
    source = st.segmented_control(
        "Tasks", [_SUITE, _OWN], default=_SUITE, required=True, key="lab-source"
    )
    if source == _OWN:
        st.file_uploader(
            "A domain and its problems",
            accept_multiple_files=True,
            key="lab-files",
        )
    else:
        count = len(built_in_suite())
        st.slider("Dungeons, easiest first", 1, count, 7, key="lab-count")
    st.pills(
        "Searches",
        catalogue.SEARCHES,
        selection_mode="multi",
        default=[catalogue.DEFAULT_INFORMED_SEARCH],
        key="lab-searches",
        wrap=True,
    )
    st.pills(
        "Heuristics",
        offered_heuristics(),
        selection_mode="multi",
        default=["blind", "hmax", "lmcut", "hadd", "hff"],
        format_func=lambda name: tables.markdown_text(Path(name).name),
        key="lab-heuristics",
        wrap=True,
    )
    st.caption(f"To add your own, start with `{OWN_HEURISTICS}=mine.py:Mine echoes web`.")
    with st.container(horizontal=True):
        st.number_input("Seconds a run", 1, 3600, int(Limits.seconds), key="lab-seconds")
        st.number_input("MB a run", 64, 65536, Limits.megabytes, 256, key="lab-megabytes")
    st.button("Run", type="primary", width="stretch", on_click=_start, args=[study])


def _start(previous: Study | None) -> None:
    state = st.session_state
    try:
        searches, heuristics = state["lab-searches"], state["lab-heuristics"]
        informed = set(searches) & set(catalogue.INFORMED)
        if not searches or (informed and not heuristics):
            raise InputError(f"Choose a {'heuristic' if searches else 'search'} first.")
        tasks = (
            _uploaded() if state["lab-source"] == _OWN else built_in_suite()[: state["lab-count"]]
        )
        chosen = configurations(searches, heuristics if informed else [])
        limits = Limits(state["lab-seconds"], state["lab-megabytes"])
        if previous:
            previous.stop()
        st.query_params["study"] = Study(Experiment(tasks, chosen, limits)).id
    except EchoesError as error:
        state["lab-trouble"] = str(error)


def _uploaded() -> list[Task]:
    uploads = {
        Path(file.name).name: file.getvalue() for file in st.session_state["lab-files"] or []
    }
    tasks, errors = pair_files([Source(n, decode_text(data, n)) for n, data in uploads.items()])
    if errors or not tasks:
        raise InputError("\n".join(map(str, errors)) or "Upload a domain and at least one problem.")
    return tasks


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
    cactus = charts.cactus(experiment, report.FIRST_MEASURE)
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
    _say_trouble(list(filter(None, [study.trouble, *tables.messages(experiment)])), "lab-messages")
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
    plots = charts.cactus(experiment, measure) + charts.scatter(experiment, measure, across, up)
    surface(f'<div class="lab-plots">{plots}</div>', key="lab-charts")
    st.caption(
        "A line sorts one configuration's solved tasks by cost: lower and further right is better. "
        "A dot is a task: below the diagonal, the upright configuration did better."
    )


def _say_trouble(messages: list[str], key: str) -> None:
    if messages:
        text = escape("\n".join(messages))
        surface(f'<div class="card trouble" role="alert">{text}</div>', key=key)
