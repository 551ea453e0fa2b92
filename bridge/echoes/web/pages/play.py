"""The adventure.

A command that begins with `@` is an order for the page, such as `@zoom 1`. All others are lines
for the game.
"""

from functools import partial

import streamlit as st

from echoes.web.api import errors_shown
from echoes.web.console import console
from echoes.web.game_labels import Scene
from echoes.web.play.camera import Camera
from echoes.web.play.mind import mind
from echoes.web.play.stage import stage, vitals
from echoes.web.play.toolbar import DIALOGS, show_dialog, toolbar
from echoes.web.puzzle import show_panel
from echoes.web.seat import Seat, seat_at
from echoes.web.surface import button, surface

_KEYS = {
    "ArrowUp": "go north",
    "ArrowRight": "go east",
    "ArrowDown": "go south",
    "ArrowLeft": "go west",
    "PageUp": "go up",
    "PageDown": "go down",
    ".": "wait",
}
_CHAMBER_ACTIONS = button("Leave the chamber", "leave") + button("Reset it", "reset")


def page() -> None:
    """Draw the page."""
    _game(seat_at("play"), st.session_state.setdefault("camera", Camera()))


@st.fragment
def _game(seat: Seat, camera: Camera) -> None:
    with errors_shown():
        scene = seat.scene(lambda: {"world": "classic"})
        view = scene["view"]
        camera.track((seat.game_id, view["turn"], view["ending"]))
        inside = view["chamber"] and not view["ending"]
        if inside:
            left, top = "", f'<div class="card">{vitals(scene, view, scene["chamber_name"])}</div>'
        else:
            left, top = stage(scene, camera), mind(scene)
        actions = _CHAMBER_ACTIONS if inside else _actions(scene)
        # One surface is quicker than several, and the command box outlasts entering a chamber.
        surface(
            f'<div class="table">{toolbar(scene)}<div class="board">{left}</div>'
            f"{console(seat, scene, actions, top)}</div>",
            partial(_obey, seat, camera),
            key="table",
            keys={} if inside else _KEYS,
        )
        if inside:
            show_panel(seat, view, in_adventure=True)
    if title := st.session_state.pop("dialog", None):
        show_dialog(title, seat)


def _obey(seat: Seat, camera: Camera, command: str) -> None:
    match command.split(maxsplit=1):
        case ["@world", world]:
            seat.start({"world": world})
        case ["@open", title] if title in DIALOGS:
            st.session_state["dialog"] = title
        case _:
            if not camera.obey(command):
                seat.send(command)


def _actions(scene: Scene) -> str:
    """Return a button for each command that has none on the stage."""
    view = scene["view"]
    on_stage = {scene["things"][name]["command"] for name in view["items"] + view["inventory"]}
    return "".join(
        button(command, command, style="" if command.startswith(("go ", "wait")) else "primary")
        for command in view["commands"]
        if command not in on_stage
    )
