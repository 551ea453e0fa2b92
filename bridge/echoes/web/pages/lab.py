"""The Lab page: choose what to compare, watch it run, then read and download the results.

The address names what is shown: `study=ID`, `arena=ID`, or with `arena=new` an empty arena.
"""

from html import escape

import streamlit as st

from echoes.lab.arena.study import ArenaStudy
from echoes.lab.background import Study
from echoes.web.lab import arena, comparison
from echoes.web.lab.duel import duel
from echoes.web.lab.parts import say_trouble, troubles_kept
from echoes.web.shelf import line, shelf_at
from echoes.web.surface import surface

_BENCHES = {"study": "Planning tasks", "arena": "The arena"}


def page() -> None:
    """Draw the page, with the study that the address names."""
    bench = "arena" if "arena" in st.query_params else "study"
    study = None
    with troubles_kept():
        study = _named_study(bench)
    st.session_state["lab-study"] = study  # held, it need not be read from disk for each click
    st.session_state.setdefault("lab-last", {})[bench] = study.id if study else "new"
    contest = study if isinstance(study, ArenaStudy) else None
    compared = study if isinstance(study, Study) else None
    if contest and "replay" in st.query_params:
        duel(contest)
        return
    choices, results = st.columns([1, 2.7], gap="medium")
    with choices, st.container(key="lab-form"):
        surface(_benches(bench), _open, key="lab-benches")
        if bench == "arena":
            arena.show_form(contest)
        else:
            comparison.show_form(compared)
    with results:
        say_trouble([st.session_state.pop("lab-trouble", "")], key="lab-refusal")
        _studies(study.id if study else None)
        if bench == "arena":
            arena.show(contest)
        else:
            comparison.show(compared)


def _named_study(bench: str) -> Study | ArenaStudy | None:
    if (name := st.query_params.get(bench, "new")) == "new":
        return None
    shelf = shelf_at("lab")
    study = ArenaStudy.find(name) if bench == "arena" else Study.find(name)
    if not shelf.find(study.id):
        if isinstance(study, ArenaStudy):
            arena.shelve(shelf, study)
        else:
            comparison.shelve(shelf, study)
    return study


def _benches(current: str) -> str:
    last = st.session_state["lab-last"]
    buttons = "".join(
        f'<button class="chip" data-command="{bench} {escape(last.get(bench, "new"))}" '
        f'aria-pressed="{str(bench == current).lower()}">{title}</button>'
        for bench, title in _BENCHES.items()
    )
    return f'<div class="lab-benches">{buttons}</div>'


def _studies(shown: str | None) -> None:
    """List this browser's studies: folded, while one of them is shown."""
    if labels := shelf_at("lab").labels():
        lines = "".join(
            line(each.what, each.progress, each.when, command, each.id == shown)
            for each in labels
            for command in [f"{each.notes.get('bench', 'study')} {each.id}"]
        )
        markup = (
            f'<details class="lab-studies" id="lab-studies-{shown}"{"" if shown else " open"}>'
            f"<summary>Studies of this browser ({len(labels)})</summary>"
            f'<div class="shelf">{lines}</div></details>'
        )
        surface(markup, _open, key="lab-studies")


def _open(command: str) -> None:
    bench, _, study_id = command.partition(" ")
    st.query_params.from_dict({bench: study_id})
