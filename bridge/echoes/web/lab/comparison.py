"""The bench on which searches and heuristics solve planning tasks."""

import json
from collections.abc import Callable
from dataclasses import asdict
from functools import partial

import streamlit as st

from echoes.lab import charts, report, tables
from echoes.lab.background import Study
from echoes.lab.experiment import Configuration, Experiment
from echoes.lab.harvest import harvest
from echoes.lab.solving import STATUS_WORDS
from echoes.lab.tasks import Task, domain_name
from echoes.support.plurals import counted
from echoes.web.api import server
from echoes.web.game_labels import title
from echoes.web.lab import parts
from echoes.web.lab.form import Form, form, pass_on_uploads
from echoes.web.lab.plan import plan_stepper
from echoes.web.seat import Seat
from echoes.web.shelf import Shelf, shelf_at
from echoes.web.surface import surface

_WELCOME = """<div class="card lab-welcome"><h3>Which heuristic should the Warden trust?</h3>
<p>In nine dungeons, each harder than the last, it must fetch keys, pull levers and seal every exit.
Choose searches and heuristics, and press <b>Run</b>.</p>
<p><b>blind</b>, <b>hmax</b> and <b>lmcut</b> never overestimate, so <b>astar</b> finds a shortest
plan with them. <b>hadd</b>, <b>hsa</b> and <b>hff</b> may, and are often far quicker for it.
<b>gbf</b> follows the heuristic alone, <b>wastar</b> weighs it fivefold, and <b>ehs</b> climbs
without looking back. <b>bfs</b>, <b>ids</b> and <b>sat</b> use no heuristic.</p></div>"""


def show_form(study: Study | None) -> None:
    """Show the form that made a study, or a fresh one."""
    form(study, partial(_start, study))


def show(study: Study | None) -> None:
    """Show a study's progress or results."""
    parts.show_stage(study, _WELCOME, _progress, _results)


def study_of_game(seat: Seat) -> Study:
    """Start a comparison on the problems that the Warden has met in a game."""
    save = json.dumps(seat.fetch("export"), ensure_ascii=False)
    scene = seat.latest
    chosen = Form(source="game", game=f"{title(scene)}, to turn {scene['view']['turn']:,}")
    study = Study.new(chosen.experiment(harvest(save, None, server)), asdict(chosen))
    study.go_on(partial(shelve, shelf_at("lab")))
    return study


def shelve(shelf: Shelf, study: Study) -> None:
    """Put a study on a browser's list, as it now stands."""
    experiment, chosen = study.experiment, Form(**study.form)
    domains = {task.domain for task in experiment.tasks}
    names = sorted({domain_name(domain) or domain.name for domain in domains})
    subjects = {"suite": "The Warden's rounds", "game": chosen.game, "own": parts.some(names)}
    done = [run for _, _, run in experiment.finished()]
    shelf.keep(
        study.id,
        f"{subjects[chosen.source]}, {counted(len(experiment.tasks), 'task')}: "
        f"{parts.some([each.label for each in experiment.configurations])}",
        f"{len(done)} of {counted(experiment.size, 'run')} done, "
        f"{sum(run.status == 'solved' for run in done)} solved · {chosen.seconds} s a run",
    )


def _start(shown: Study | None, asked: Callable[[], tuple[Experiment, Form]]) -> None:
    with parts.troubles_kept():
        experiment, chosen = asked()
        if shown:
            shown.stop()
        study = st.session_state["lab-study"] = Study.new(experiment, asdict(chosen))
        study.go_on(partial(shelve, shelf_at("lab")))
        pass_on_uploads(shown, study)
        st.query_params["study"] = study.id


def _go_on(study: Study) -> None:
    with parts.troubles_kept():
        study.go_on(partial(shelve, shelf_at("lab")))


@st.fragment(run_every=parts.REFRESH_SECONDS)
def _progress(study: Study) -> None:
    experiment = study.experiment
    done = len(experiment.finished())
    doing = "" if done < experiment.size else "; finding the best plans"
    parts.progress_bar(study, done / experiment.size, f"{done} of {experiment.size} runs{doing}")
    rows = {
        each.label: [_square(experiment, task, each) for task in experiment.tasks]
        for each in experiment.configurations
        if experiment.size <= parts.MAX_SQUARES
    }
    cactus = parts.plot_for_any_width(partial(charts.cactus, experiment, report.FIRST_MEASURE))
    surface(f'<div class="lab-plots">{parts.squares(rows)}{cactus}</div>', key="lab-live")


def _square(experiment: Experiment, task: Task, configuration: Configuration) -> str:
    if not (run := experiment.runs.get((task.name, configuration))):
        return parts.square(f"{task.name}: waiting")
    look = ("won", "✓") if run.status == "solved" else ("lost", "✕")
    return parts.square(f"{task.name}: {STATUS_WORDS[run.status]}", *look)


def _results(study: Study) -> None:
    experiment = study.experiment
    left_out = [f"Left out: {fault}" for fault in Form(**study.form).left_out]
    parts.say_trouble([study.trouble, *left_out, *tables.messages(experiment)], "lab-messages")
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
        parts.downloads(report.report_files(experiment), report.CONTENTS)


@st.fragment
def _charts(experiment: Experiment) -> None:
    by_label = {each.label: each for each in experiment.configurations}
    labels = list(by_label)
    first, second = (labels.index(each.label) for each in report.first_pair(experiment))
    with st.container(horizontal=True):
        measure = st.selectbox("Measure", charts.MEASURES)
        across = by_label[st.selectbox("Scatter plot: across", labels, first)]
        up = by_label[st.selectbox("Scatter plot: up", labels, second)]
    cactus = parts.plot_for_any_width(partial(charts.cactus, experiment, measure))
    scatter = charts.scatter(experiment, measure, across, up)
    surface(f'<div class="lab-plots">{cactus}{scatter}</div>', key="lab-charts")
    st.caption(
        "A line sorts one configuration's solved tasks by effort: lower and further right is "
        "better. A dot is a task: below the diagonal, the upright configuration did better."
    )
