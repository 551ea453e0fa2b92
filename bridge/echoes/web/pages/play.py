"""The adventure.

A command that begins with `@` is an order for the page, such as `@zoom 1`. All others are lines
for the game.
"""

from functools import partial
from html import escape

import streamlit as st

from echoes.web.api import errors_shown
from echoes.web.console import console
from echoes.web.game_labels import Scene
from echoes.web.play import actions, lobby, replay
from echoes.web.play.camera import Camera
from echoes.web.play.ending import ending
from echoes.web.play.mind import mind
from echoes.web.play.stage import stage, vitals
from echoes.web.play.toolbar import DIALOGS, show_dialog, toolbar
from echoes.web.puzzle import show_panel
from echoes.web.seat import Seat, seat_at
from echoes.web.surface import button, surface

_CHAMBER_ACTIONS = button("Leave the chamber", "leave") + button("Reset it", "reset")


def page() -> None:
    """Draw the page."""
    seat = seat_at("play")
    seat.follow_address()
    _game(seat, st.session_state.setdefault("camera", Camera()))


@st.fragment
def _game(seat: Seat, camera: Camera) -> None:
    with errors_shown():
        scene = seat.scene(lambda: {"world": "classic"})
        view = scene["view"]
        camera.track((seat.game_id, view["ending"]), view["turn"])
        inside = view["chamber"] and not view["ending"] and not camera.lobby
        if inside:
            left, top = "", f'<div class="card">{vitals(scene, view, scene["chamber_name"])}</div>'
        else:
            left, top = _board(seat, scene, camera), mind(scene, _past_thought(scene, camera))
        buttons = _CHAMBER_ACTIONS if inside else actions.actions(scene, camera.missile)
        showing = f"{seat.game_id} {camera.lobby} {view['ending']}"
        # One surface is quicker than several, and the command box outlasts entering a chamber.
        surface(
            f'<div class="table">{toolbar(scene)}'
            f'<div class="board" data-scene="{escape(showing)}">{left}</div>'
            f"{console(seat, scene, buttons, top)}{_onward()}</div>",
            partial(_obey, seat, camera),
            key="table",
            keys={} if inside else _keys(scene, camera),
        )
        if inside:
            show_panel(seat, view, in_adventure=True)
    if title := st.session_state.pop("dialog", None):
        show_dialog(title, seat)


def _onward() -> str:
    """Lead to a comparison that has just begun. Streamlit's own way adds two steps for Back."""
    study = st.session_state.pop("comparison", None)
    return f'<a hidden data-follow href="./lab?study={study.id}"></a>' if study else ""


def _board(seat: Seat, scene: Scene, camera: Camera) -> str:
    if camera.lobby:
        return lobby.hunts(camera.difficulty) if camera.lobby == "hunt" else lobby.worlds()
    if scene["view"]["ending"]:
        rank = st.session_state.get("rank", {}).get((seat.game_id, scene["moves"]), "")
        return stage(scene, camera, ending(scene, rank))
    fresh = scene["view"]["turn"] == 0
    return stage(scene, camera, lobby.invitation(scene, seat.notes()) if fresh else "")


def _past_thought(scene: Scene, camera: Camera) -> replay.Frame | None:
    if camera.replay is None or not scene["trail"]:
        return None
    return replay.frame_at(scene, min(camera.replay, len(scene["trail"]) - 1))


def _keys(scene: Scene, camera: Camera) -> dict[str, str]:
    if camera.lobby:
        return {"Escape": "@lobby"}
    if camera.replay is not None and scene["view"]["ending"]:
        return replay.keys(min(camera.replay, len(scene["trail"]) - 1))
    return actions.keys(scene)


def _obey(seat: Seat, camera: Camera, command: str) -> None:
    match command.split():
        case ["@world", world, *warden] if world in lobby.WORLDS:
            seat.start(lobby.world_options(world, " ".join(warden) or None), world=world)
        case ["@hunt", *choice]:
            seat.start({"hunt": dict(zip(("difficulty", "seed", "rooms"), choice, strict=False))})
        case ["@difficulty", level] if level in lobby.DIFFICULTIES:
            camera.difficulty = level
        case ["@open", *words] if " ".join(words) in DIALOGS:
            st.session_state["dialog"] = " ".join(words)
        case ["@compare"]:
            _compare(seat)
        case _ if camera.obey(command):
            seat.hold_scene()
        case _:
            _play(seat, command)


def _compare(seat: Seat) -> None:
    # Imported on first use, as the Lab page is.
    from echoes.web.lab.comparison import study_of_game

    with seat.troubles_kept("Nothing to compare: "):
        st.session_state["comparison"] = study_of_game(seat)


def _play(seat: Seat, line: str) -> None:
    game, was_over = seat.game_id, seat.latest["view"]["ending"]
    seat.send(line)
    scene = seat.latest
    if game == seat.game_id and scene["view"]["won"] and not was_over:
        st.session_state["rank"] = {(game, scene["moves"]): lobby.ranked(scene)}
