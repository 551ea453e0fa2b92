"""The Lab's form. A study keeps the form that made it, and brings it back when it is opened."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import streamlit as st

from echoes.lab import tables
from echoes.lab.background import OWN_HEURISTICS, Study, offered_heuristics
from echoes.lab.experiment import Experiment, configurations
from echoes.lab.tasks import Task, built_in_suite
from echoes.lab.uploads import uploaded_tasks
from echoes.planning import catalogue
from echoes.support import archives
from echoes.support.errors import InputError
from echoes.support.plurals import counted
from echoes.support.pool import Limits

_SOURCES = {"suite": "The Warden's rounds", "own": "My PDDL files"}
_UPLOAD_MEGABYTES = 16


@dataclass
class Form:
    """What is chosen, as studies store it."""

    source: str = "suite"
    count: int = 7
    searches: list[str] = field(default_factory=lambda: ["astar"])
    heuristics: list[str] = field(default_factory=lambda: ["blind", "hmax", "lmcut", "hadd", "hff"])
    seconds: int = int(Limits.seconds)
    megabytes: int = Limits.megabytes
    left_out: list[str] = field(default_factory=list)  # why some files made no task


def form(study: Study | None, run: Callable[[Callable[[], tuple[Experiment, Form]]], None]) -> None:
    """Show the form. A click on Run calls `run` with what builds the experiment, or refuses to."""
    stored = Form(**study.form) if study else Form()
    # Each study has widgets of its own, which start from what it stored.
    name = _name(study)
    source = st.segmented_control(
        "Tasks",
        list(_SOURCES),
        format_func=_SOURCES.__getitem__,
        default=stored.source,
        required=True,
        key=f"{name}-source",
    )
    earlier = list(study.experiment.tasks) if study and stored.source == "own" else []
    if source == "own":
        _uploader(_files_key(name), len(earlier))
    else:
        count = len(built_in_suite())
        st.slider("Dungeons, easiest first", 1, count, stored.count, key=f"{name}-count")
    st.pills(
        "Searches",
        catalogue.SEARCHES,
        selection_mode="multi",
        default=stored.searches,
        key=f"{name}-searches",
        wrap=True,
    )
    offered = offered_heuristics()
    st.pills(
        "Heuristics",
        offered,
        selection_mode="multi",
        default=[each for each in stored.heuristics if each in offered],
        format_func=lambda each: tables.markdown_text(Path(each).name),
        key=f"{name}-heuristics",
        wrap=True,
    )
    with st.container(horizontal=True):
        st.number_input("Seconds a run", 1, 3600, stored.seconds, key=f"{name}-seconds")
        st.number_input("MB a run", 64, 65536, stored.megabytes, 256, key=f"{name}-megabytes")
    asked = partial(_asked, name, earlier)
    st.button("Run", f"{name}-run", on_click=run, args=[asked], type="primary", width="stretch")
    st.caption(f"To add your own heuristic, start with `{OWN_HEURISTICS}=mine.py:Mine echoes web`.")


def pass_on_uploads(shown: Study | None, made: Study) -> None:
    """Leave the files in their box after Run, so that one can be exchanged for the next."""
    st.session_state["lab-uploads"] = {_name(made): _files_key(_name(shown))}


def _name(study: Study | None) -> str:
    return f"lab-{study.id if study else 'new'}"


def _files_key(name: str) -> str:
    return str(st.session_state.get("lab-uploads", {}).get(name, f"{name}-files"))


def _uploader(key: str, earlier: int) -> None:
    files = st.file_uploader(
        "Domains and problems, or a zip of them",
        accept_multiple_files=True,
        max_upload_size=_UPLOAD_MEGABYTES,
        key=key,
    )
    limits = f"A zip may unpack to {archives.MAX_FILES:,} files and {archives.MAX_MEGABYTES} MB."
    again = f"With no upload, Run uses this study's {counted(earlier, 'task')}."
    uploaded = f"{counted(len(files), 'file')} uploaded."
    st.caption(uploaded if files else f"{limits} {again}" if earlier else limits)


def _asked(name: str, earlier: list[Task]) -> tuple[Experiment, Form]:
    state = st.session_state
    keys = {each: f"{name}-{each}" for each in vars(Form())}
    asked = Form(**{each: state[key] for each, key in keys.items() if key in state})
    informed = set(asked.searches) & set(catalogue.INFORMED)
    if not asked.searches or (informed and not asked.heuristics):
        raise InputError(f"Choose a {'heuristic' if asked.searches else 'search'} first.")
    if asked.source == "suite":
        tasks = built_in_suite()[: asked.count]
    elif files := state.get(_files_key(name)):
        tasks, faults = uploaded_tasks([(file.name, file.getvalue()) for file in files])
        asked.left_out = [str(fault) for fault in faults]
    else:
        tasks = earlier
    if not tasks:
        raise InputError("\n".join(asked.left_out) or "Upload a domain and at least one problem.")
    chosen = configurations(asked.searches, asked.heuristics if informed else [])
    return Experiment(tasks, chosen, Limits(asked.seconds, asked.megabytes)), asked
