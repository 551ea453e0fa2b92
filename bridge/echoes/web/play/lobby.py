"""Where a game is chosen: a hunt, or one of the written worlds."""

from collections.abc import Mapping
from html import escape
from typing import Any, NamedTuple

from echoes.hunt.choice import Hunt
from echoes.hunt.scores import Score, best_scores, keep_score
from echoes.support.errors import InputError
from echoes.support.paths import ROOT
from echoes.support.plurals import counted
from echoes.web.api import trouble
from echoes.web.game_labels import Scene
from echoes.web.icons import WARDEN
from echoes.web.surface import button


class World(NamedTuple):
    """A world on offer. One that is `stalked` can be played against the listener."""

    title: str
    pitch: str
    stalked: bool = False
    file: str | None = None


WORLDS = {
    "campaign": World("The campaign", "A mountain of rooms, with three puzzles in it.", True),
    "ship": World(
        "The Middle Watch",
        "A brig with nobody at the wheel, and someone below in chains.",
        True,
        "examples/worlds/ship.pl",
    ),
    "cloak": World("Cloak of Darkness", "Three rooms and a hook.", file="examples/worlds/cloak.pl"),
    "classic": World("The classic game", "Seven rooms, and 25 turns until dawn."),
}
DIFFICULTIES = {
    "easy": "It is slow to think, and there is much cover.",
    "normal": "Be quiet, be quick, and keep a way out.",
    "hard": "It thinks fast, and forgives nothing.",
}
_SCORES_SHOWN = 5
_PORTRAIT = f'<svg class="portrait" viewBox="-34 -34 68 58" aria-hidden="true">{WARDEN}</svg>'
_CLOSE = button("Back to the game", "@lobby", style="quiet")


def world_options(name: str, warden: str | None) -> dict[str, Any]:
    """Return the options that start one of `WORLDS`."""
    if file := WORLDS[name].file:
        return {"world_text": (ROOT / file).read_text(encoding="utf-8"), "warden": warden}
    return {"world": name, "warden": warden}


def invitation(scene: Scene, notes: Mapping[str, Any]) -> str:
    """Return what a game offers before its first move: its listener, or else the Hunt."""
    name = notes.get("world", scene["world"]["name"])
    if scene["view"]["stealth"]:
        return ""
    if name in WORLDS and WORLDS[name].stalked:
        pitch = "<b>A harder night</b>Let it hunt you by ear, while you sneak, hide and throw."
        offer = button("Play against the listener", f"@world {name} listener", style="danger")
    elif name == "classic":
        pitch = "<b>The Hunt</b>Ten minutes, a new dungeon, and a Warden that listens."
        offer = button("Begin a hunt", "@lobby hunt", style="danger")
    else:
        return ""
    return f'<div class="invitation">{_PORTRAIT}<p>{pitch}</p>{offer}</div>'


def hunts(difficulty: str) -> str:
    """Return the screen that starts a hunt."""
    levels = "".join(
        f'<button class="chip" data-command="@difficulty {level}" data-rapid '
        f'aria-pressed="{str(level == difficulty).lower()}">{level.title()}</button>'
        for level in DIFFICULTIES
    )
    return (
        f'<div class="card lobby hunts"><div>{_PORTRAIT}<h2>The Hunt</h2>'
        "<p>Steal what you dare, and get out. The Warden knows only what it hears and sees, "
        "and it plans what to do about it.</p>"
        f'<div class="levels" role="group" aria-label="Difficulty">{levels}</div>'
        f'<p class="muted">{DIFFICULTIES[difficulty]}</p><div class="row">'
        + button("A new dungeon", f"@hunt {difficulty}", style="primary")
        + button("The dungeon of the day", f"@hunt {difficulty} today")
        + f'<form data-command="@hunt {difficulty} {{}}"><input aria-label="Seed" '
        'placeholder="a seed" inputmode="numeric"><button class="chip">Go</button></form></div>'
        f'<p class="digging">Digging, and making sure that it can be won…</p>'
        f"{_scores(difficulty)}{_CLOSE}</div></div>"
    )


def _scores(difficulty: str) -> str:
    try:
        scores = [score for score in best_scores() if score.hunt.difficulty == difficulty]
    except InputError as error:
        return trouble(str(error))
    today = Hunt.chosen("today", difficulty)
    shown = [score for n, score in enumerate(scores) if n < _SCORES_SHOWN or score.hunt == today]
    lines = "".join(_score(score, score.hunt == today) for score in shown)
    return (
        f'<div class="scores"><div class="label">Best scores on {difficulty}</div>'
        f"{lines or '<i class=muted>Nobody has come out yet.</i>'}</div>"
    )


def _score(score: Score, today: bool) -> str:
    seed, difficulty, rooms = score.hunt
    return (
        f'<button class="chip quiet" data-command="@hunt {difficulty} {seed} {rooms}" '
        f'title="Play this dungeon again"><b>{score.score:,}</b>'
        f"<span>{counted(score.turns, 'turn')}</span>"
        f"<span>{'the dungeon of the day' if today else f'seed {seed}'}</span></button>"
    )


def ranked(scene: Scene) -> str:
    """Keep the score of a game just won, if it is a hunt, and say how it compares."""
    view = scene["view"]
    if not view["stealth"] or view["score"] is None:
        return ""
    try:
        return keep_score(scene["world"]["title"], view["score"], view["turn"])
    except InputError as error:
        return f"Your score could not be kept: {error}"


def worlds() -> str:
    """Return the screen that starts a written or a random world."""
    cards = "".join(
        _card(
            world.title,
            world.pitch,
            button("Play", f"@world {name}", style="primary")
            + world.stalked
            * button("Against the listener", f"@world {name} listener", style="danger"),
        )
        for name, world in WORLDS.items()
    )
    dig = button("Random dungeon", "@open Random dungeon", style="primary")
    random = _card("A dungeon to order", "Keys, levers and a ritual, at any size.", dig)
    return f'<div class="card lobby worlds"><div><h2>Worlds</h2>{cards}{random}{_CLOSE}</div></div>'


def _card(title: str, pitch: str, buttons: str) -> str:
    return (
        f'<div class="world" role="group" aria-label="{escape(title)}">'
        f'<p><b>{escape(title)}</b>{escape(pitch)}</p><div class="row">{buttons}</div></div>'
    )
