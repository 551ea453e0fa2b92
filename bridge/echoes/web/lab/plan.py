"""Steps through a plan: the facts that each action changes, and a map for the Warden's tasks."""

from dataclasses import dataclass
from functools import lru_cache
from html import escape

import streamlit as st

from echoes.lab.experiment import Experiment
from echoes.lab.solving import Run
from echoes.lab.tasks import Task, built_in_suite
from echoes.planning.reader import read_problem
from echoes.planning.task import State
from echoes.planning.validation import replay
from echoes.support.plurals import counted
from echoes.web.lab.map import dungeon_map
from echoes.web.surface import button, surface

_KEYS = {"ArrowLeft": "back", "ArrowRight": "next"}
_LISTED_STEPS = 15
_LISTED_FACTS = 200


@dataclass
class _Cursor:
    """How many steps of a plan have been taken."""

    plan: tuple[str, ...]
    step: int = 0
    playing: bool = False

    def obey(self, command: str) -> None:
        last = len(self.plan)
        if command == "tick" and not self.playing:
            return
        if command.isdecimal():
            self.step = int(command)
        elif command == "play" and self.step == last:
            self.step = 0
        else:
            self.step += {"back": -1, "next": 1, "tick": 1}.get(command, 0)
        self.step = max(0, min(self.step, last))
        self.playing = command in ("play", "tick") and self.step < last


@st.fragment
def plan_stepper(experiment: Experiment) -> None:
    """Let the user pick a solved run and walk through its plan."""
    runs: dict[str, dict[str, Run]] = {}
    for task, configuration, run in experiment.finished():
        if run.status == "solved":
            runs.setdefault(task.name, {})[configuration.label] = run
    if not runs:
        st.caption("No run found a plan.")
        return
    with st.container(horizontal=True):
        name = st.selectbox("Task", runs, len(runs) // 2)
        run = runs[name][st.selectbox("Found by", runs[name])]
    plan = run.plan
    if run.metric and run.cost is not None:
        st.caption(f"{counted(len(plan), 'step')}, at a cost of {run.cost:,}.")
    task = next(task for task in experiment.tasks if task.name == name)
    cursor: _Cursor = st.session_state.get("lab-cursor") or _Cursor(plan)
    st.session_state["lab-cursor"] = cursor = cursor if cursor.plan == plan else _Cursor(plan)
    surface(_markup(task, cursor), cursor.obey, key="lab-stepper", keys=_KEYS)


@lru_cache(maxsize=8)
def _states(task: Task, plan: tuple[str, ...]) -> tuple[list[State], State, bool]:
    """Return the plan's states, the facts that it never changes, and whether there is a map."""
    states = replay(read_problem(task.domain, task.problem), plan)
    return states, frozenset.intersection(*states), task in built_in_suite()


def _markup(task: Task, cursor: _Cursor) -> str:
    states, unchanged, has_map = _states(task, cursor.plan)
    step, last = cursor.step, len(cursor.plan)
    now, before = states[step], states[max(step - 1, 0)]
    controls = [
        button("◀ Back", "back", enabled=step > 0),
        button("Next ▶", "next", enabled=step < last, style="primary"),
        button("Pause", "pause") if cursor.playing else button("Play", "play", enabled=last > 0),
        f'<span role="status">Step {step} of {last}{": the goal is met" * (step == last)}</span>',
        '<i data-command="tick" data-after="700" data-rapid hidden></i>' * cursor.playing,
    ]
    facts = [
        _facts("Added", now - before),
        _facts("Deleted", before - now),
        _facts("Unchanged" if step else "Start", (now & before) - unchanged),
    ]
    return (
        f'<div class="row">{"".join(controls)}</div><div class="lab-plan">'
        f'<div class="card lab-steps">{_steps(cursor)}</div>'
        f'<div class="card">{dungeon_map(now) if has_map else ""}'
        f'<div class="lab-facts">{"".join(facts)}</div></div></div>'
    )


def _steps(cursor: _Cursor) -> str:
    """List the steps around the cursor, so that it never scrolls out of sight."""
    names = ["start", *cursor.plan]
    first = max(0, min(cursor.step - _LISTED_STEPS // 2, len(names) - _LISTED_STEPS))
    return "".join(
        f'<div data-command="{number}" class="{"now" * (number == cursor.step)}">'
        f'<span class="muted">{number}</span><code>{escape(name)}</code></div>'
        for number, name in enumerate(names[first : first + _LISTED_STEPS], first)
    )


def _facts(label: str, facts: State) -> str:
    listed = " ".join(f"<code>{escape(fact)}</code>" for fact in sorted(facts)[:_LISTED_FACTS])
    more = " …" * (len(facts) > _LISTED_FACTS)
    row = f'<div class="label">{label}</div><div class="{label.lower()}">{listed}{more}</div>'
    return row if facts else ""
