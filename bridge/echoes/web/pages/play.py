"""The adventure."""

from functools import partial

import streamlit as st

from echoes.web.api import errors_shown
from echoes.web.console import console
from echoes.web.play.camera import Camera
from echoes.web.play.mind import mind
from echoes.web.play.stage import CAMERA, stage, vitals
from echoes.web.play.toolbar import toolbar
from echoes.web.puzzle import COLUMNS, show_panel
from echoes.web.seat import Scene, Seat, seat_at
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


def page() -> None:
    """Draw the page."""
    seat = seat_at("play")
    toolbar(seat)
    _game(seat, st.session_state.setdefault("camera", Camera()))


@st.fragment
def _game(seat: Seat, camera: Camera) -> None:
    with errors_shown():
        scene = seat.scene(lambda: {"world": "classic"})
        view = scene["view"]
        camera.track((seat.game_id, view["turn"], view["ending"]))
        left, right = st.columns(COLUMNS)
        with left:
            if view["chamber"]:
                surface(vitals(scene, view, scene["chamber_name"]), key="vitals")
                show_panel(seat, view)
            else:
                surface(stage(scene, camera), partial(_obey, seat, camera), key="stage", keys=_KEYS)
        with right:
            console(seat, scene, _actions(scene), "" if view["chamber"] else mind(scene))


def _obey(seat: Seat, camera: Camera, command: str) -> None:
    if command.startswith(CAMERA):
        camera.obey(command.removeprefix(CAMERA))
    else:
        seat.send(command)


def _actions(scene: Scene) -> str:
    """Return a button for each command that has none on the stage or in a chamber's panel."""
    view = scene["view"]
    if view["chamber"]:
        return (
            ""
            if view["ending"]
            else button("Leave the chamber", "leave") + button("Reset it", "reset")
        )
    on_stage = {scene["things"][name]["command"] for name in view["items"] + view["inventory"]}
    return "".join(
        button(command, command, style="" if command.startswith(("go ", "wait")) else "primary")
        for command in view["commands"]
        if command not in on_stage
    )
