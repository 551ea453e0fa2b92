"""Replays one of an arena's dungeons on two maps, a Warden on each.

The address has the seed as `replay`, and the two contenders' numbers as `left` and `right`.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from html import escape
from typing import NamedTuple

import streamlit as st

from echoes.lab.arena.contest import Arena, Contender
from echoes.lab.arena.games import Result
from echoes.lab.arena.standings import standings
from echoes.lab.arena.study import ArenaStudy
from echoes.support.errors import EchoesError
from echoes.support.plurals import counted
from echoes.web.api import server, trouble
from echoes.web.game_labels import Scene
from echoes.web.play import replay
from echoes.web.play.camera import Camera
from echoes.web.play.stage import replayed
from echoes.web.surface import button, surface

_SIDES = ("left", "right")


class _Choice(NamedTuple):
    replay: int
    left: int
    right: int


def outcome(result: Result | None) -> str:
    """Say how a game went for the bot."""
    if not result or result.status != "played":
        return result.message if result else "not played yet"
    fate = "ran out of time" if result.ending == "out_of_time" else "was caught"
    return f"the bot {'got away' if result.won else fate} on turn {result.turns}"


def open_duel(arena: Arena, command: str) -> None:
    """Obey `replay SEED CONTENDER`, or `replay`, which sets the best against the worst."""
    ranked = [arena.contenders.index(each.contender) for each in standings(arena)]
    match command.split():
        case [_, seed, number]:
            games = [arena.results.get((each, int(seed))) for each in arena.contenders]
            left = int(number)
            right = max(ranked, key=lambda n: (_differ(games[left], games[n]), n != left))
            _address(_Choice(int(seed), left, right))
        case _:
            first = _Choice(arena.seeds[0], ranked[0], ranked[-1])
            _address(first._replace(replay=next(iter(_telling(arena, first)), first.replay)))


@st.fragment
def duel(study: ArenaStudy) -> None:
    """Show the replay that the address names."""
    if "replay" not in st.query_params:
        st.rerun()
    arena, choice = study.arena, _chosen(study.arena)
    camera: Camera = st.session_state.setdefault("duel-camera", Camera())
    camera.track(study.id, choice)
    games = [_game(study, arena.contenders[number], choice.replay) for number in choice[1:]]
    last = max((len(game["trail"]) - 1 for game in games if not isinstance(game, str)), default=0)
    step = min(camera.replay or 0, last)
    sides = "".join(
        f"<div>{_heading(arena, choice, side)}"
        + (trouble(game) if isinstance(game, str) else replayed(game, camera, step, last))
        + "</div>"
        for side, game in zip(_SIDES, games, strict=True)
    )
    controls = replay.controls(step, camera.playing and camera.replay is not None, last)
    surface(
        f'<div class="duel"><div class="row">{_dungeons(arena, choice)}</div>'
        f'<div class="row controls">{controls}</div>{sides}</div>',
        partial(_obey, choice, camera),
        key="duel",
        keys=replay.keys(step),
    )


def _obey(choice: _Choice, camera: Camera, command: str) -> None:
    match command.split():
        case ["close"]:
            st.query_params.from_dict({"arena": st.query_params["arena"]})
        case [part, number] if part in _Choice._fields:
            _address(choice._replace(**{part: int(number)}))
        case _:
            camera.obey(command)


def _address(choice: _Choice) -> None:
    st.query_params.update({part: str(number) for part, number in choice._asdict().items()})


def _chosen(arena: Arena) -> _Choice:
    def among(part: str, numbers: Sequence[int]) -> int:
        return next((n for n in numbers if str(n) == st.query_params.get(part)), numbers[0])

    rivals = range(len(arena.contenders))
    return _Choice(among("replay", arena.seeds), among("left", rivals), among("right", rivals))


def _differ(one: Result | None, other: Result | None) -> bool:
    if not (one and other):
        return False
    return one.status == other.status == "played" and one.won != other.won


def _telling(arena: Arena, choice: _Choice) -> list[int]:
    """Return the seeds in which only one of the two caught the bot."""
    left, right = (arena.played(arena.contenders[number]) for number in choice[1:])
    return [seed for seed in left if _differ(left[seed], right.get(seed))]


def _game(study: ArenaStudy, contender: Contender, seed: int) -> Scene | str:
    """Return a game's last scene, or why there is none."""
    result = study.arena.results.get((contender, seed))
    if not result or result.status != "played":
        return f"This game has no replay: {outcome(result)}"
    try:
        return _last_scene(study.save_of(contender, seed))
    except EchoesError as error:
        return str(error)


@lru_cache(maxsize=8)
def _last_scene(save: str) -> Scene:
    game = server.ask("new", options={"save": save})["id"]
    try:
        return server.ask("scene", id=game)
    finally:
        server.ask("close", id=game)


def _dungeons(arena: Arena, choice: _Choice) -> str:
    telling = _telling(arena, choice)
    names = {seed: f"Seed {seed}{': they differ' * (seed in telling)}" for seed in arena.seeds}
    later = [seed for seed in telling if seed > choice.replay] or telling or [choice.replay]
    return (
        button("◀ Results", "close", style="quiet")
        + _select("Dungeon", "replay", names, choice.replay)
        + button("Next that differs", f"replay {later[0]}", enabled=later[0] != choice.replay)
    )


def _heading(arena: Arena, choice: _Choice, side: str) -> str:
    number = getattr(choice, side)
    names = dict(enumerate(map(arena.label, arena.contenders)))
    result = arena.results.get((arena.contenders[number], choice.replay))
    told = ""
    if result and result.status == "played":
        fate, thought = outcome(result).capitalize(), counted(result.thinking_turns, "turn")
        told = f'<b class="{"won" if result.won else "lost"}">{fate}.</b> It thought for {thought}.'
    return f"<header>{_select(f'Warden on the {side}', side, names, number)}<p>{told}</p></header>"


def _select(label: str, part: str, names: Mapping[int, str], chosen: int) -> str:
    options = (
        f'<option value="{number}"{" selected" * (number == chosen)}>{escape(name)}</option>'
        for number, name in names.items()
    )
    return f'<select aria-label="{label}" data-command="{part} {{}}">{"".join(options)}</select>'
