"""The form of a comparison. A study keeps it, and brings it back when it is opened."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import streamlit as st

from echoes.lab.background import Study
from echoes.lab.experiment import Experiment, configurations
from echoes.lab.tables import markdown_text
from echoes.lab.tasks import Task, built_in_suite
from echoes.lab.uploads import uploaded_tasks
from echoes.planning.engines import ENGINES, FAST_DOWNWARD, PYPERPLAN, fast_downward_program
from echoes.support import archives
from echoes.support.errors import EchoesError, InputError
from echoes.support.plurals import counted
from echoes.support.pool import Limits
from echoes.web.lab import parts

_SOURCES = {"suite": "The Warden's rounds", "own": "My PDDL files", "game": "This game"}
_UPLOAD_MEGABYTES = 16


@dataclass
class Form:
    """What is chosen, as studies store it."""

    source: str = "suite"
    count: int = 7
    searches: list[str] = field(default_factory=lambda: ["astar"])
    heuristics: list[str] = field(default_factory=lambda: ["blind", "hmax", "lmcut", "hadd", "hff"])
    engines: list[str] = field(default_factory=lambda: [PYPERPLAN])
    seconds: int = int(Limits.seconds)
    megabytes: int = Limits.megabytes
    left_out: list[str] = field(default_factory=list)  # why some files made no task
    game: str = ""  # what the tasks were harvested from

    def experiment(self, tasks: list[Task]) -> Experiment:
        """Return the comparison that is asked for. A choice that runs nothing is refused."""
        heuristics = parts.heuristics_in_use(self.searches, self.heuristics)
        if not self.engines:
            raise InputError("Choose an engine first.")
        if FAST_DOWNWARD in self.engines:
            _require_fast_downward()
        chosen = configurations(self.searches, heuristics, self.engines)
        return Experiment(tasks, chosen, Limits(self.seconds, self.megabytes))


def form(study: Study | None, run: Callable[[Callable[[], tuple[Experiment, Form]]], None]) -> None:
    """Show the form. A click on Run calls `run` with what builds the experiment, or refuses to."""
    stored = Form(**study.form) if study else Form()
    # Each study has widgets of its own, which start from what it stored.
    name = _name(study)
    source = st.segmented_control(
        "Tasks",
        [each for each in _SOURCES if each != "game" or stored.source == each],
        format_func=_SOURCES.__getitem__,
        default=stored.source,
        required=True,
        key=f"{name}-source",
    )
    earlier = list(study.experiment.tasks) if study and stored.source == source else []
    if source == "own":
        _uploader(_files_key(name), len(earlier))
    elif source == "game":
        met = f"The Warden met {counted(len(earlier), 'problem')} in {stored.game}."
        st.caption(markdown_text(met))
    else:
        count = len(built_in_suite())
        st.slider("Dungeons, easiest first", 1, count, stored.count, key=f"{name}-count")
    parts.planner_pills(name, stored.searches, stored.heuristics)
    parts.pills("Engines", ENGINES, stored.engines, f"{name}-engines")
    with st.container(horizontal=True):
        st.number_input("Seconds a run", 1, 3600, stored.seconds, key=f"{name}-seconds")
        st.number_input("MB a run", 64, 65536, stored.megabytes, 256, key=f"{name}-megabytes")
    parts.run_button(name, partial(run, partial(_asked, name, earlier, stored.game)))


def pass_on_uploads(shown: Study | None, made: Study) -> None:
    """Leave the files in their box after Run, so that one can be exchanged for the next."""
    st.session_state["lab-uploads"] = {_name(made): _files_key(_name(shown))}


def _require_fast_downward() -> None:
    try:
        fast_downward_program()
    except EchoesError as error:
        asking = "./echoes lab solve --engine fast-downward --help"
        raise InputError(f"{error}.\nTo ask for it, run: {asking}") from None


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


def _asked(name: str, earlier: list[Task], game: str) -> tuple[Experiment, Form]:
    state = st.session_state
    keys = {each: f"{name}-{each}" for each in vars(Form())}
    asked = Form(game=game, **{each: state[key] for each, key in keys.items() if key in state})
    if asked.source == "suite":
        tasks = built_in_suite()[: asked.count]
    elif asked.source == "own" and (files := state.get(_files_key(name))):
        tasks, faults = uploaded_tasks([(file.name, file.getvalue()) for file in files])
        asked.left_out = [str(fault) for fault in faults]
    else:
        tasks = earlier
    if not tasks:
        raise InputError("\n".join(asked.left_out) or "Upload a domain and at least one problem.")
    return asked.experiment(tasks), asked
