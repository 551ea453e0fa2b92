"""The screen that covers the map when a game is over."""

from collections.abc import Callable
from html import escape

from echoes.hunt.choice import Hunt
from echoes.support.plurals import counted
from echoes.web.game_labels import Scene
from echoes.web.play.replay import Frame, closest_call, frame_at, how_close, undoing
from echoes.web.surface import button


def ending(scene: Scene, rank: str) -> str:
    """Return the verdict, how it stands among the best scores, and the ways on."""
    view, endings = scene["view"], scene["world"]["endings"]
    reached = next(ending for ending in endings if ending["id"] == view["ending"])
    hunt = Hunt.in_title(scene["world"]["title"])
    replay = "Watch it from its side" if scene["hindsight"] else "Replay on the map"
    return (
        f'<div class="ending {"win" if reached["win"] else "loss"}"><div>'
        f'<div class="label">{"Victory" if reached["win"] else "Defeat"}</div>'
        f"<h2>{escape(reached['title'])}</h2><p>{_tally(scene)} {escape(rank)}</p>"
        + _moment(scene, undoing(scene), "How it caught you", lambda frame: frame["reason"])
        + _moment(scene, closest_call(scene), "The closest call", how_close)
        + f'{"" if hunt else _gallery(scene)}<div class="row">'
        + button(replay, "@play 0", style="primary")
        + button("Take it back", "undo", enabled=scene["can_undo"])
        + button("Play again", "restart")
        + (button("Another hunt", "@lobby hunt", style="danger") if hunt else "")
        + "</div></div></div>"
    )


def _tally(scene: Scene) -> str:
    view, best = scene["view"], scene["best_turns"]
    scored = f", and scored {view['score']:,}" if view["won"] and view["score"] is not None else ""
    taken = f"You took {counted(view['turn'], 'turn')}{scored}."
    if best is None:
        return taken
    if view["turn"] <= best:
        return f"{taken} That is the best known for this ending."
    return f"{taken} The best known for this ending is {best:,}."


def _moment(scene: Scene, step: int | None, title: str, told: Callable[[Frame], str]) -> str:
    """Return a button that opens the listener's replay at `step`."""
    if step is None or not (frame := frame_at(scene, step)):
        return ""
    return (
        f'<button class="call" data-command="@pause {step}"><span class="label">{title}: '
        f"turn {frame['turn']}</span>{escape(told(frame))}</button>"
    )


def _gallery(scene: Scene) -> str:
    endings = scene["world"]["endings"]
    found = sum(ending["found"] for ending in endings)
    items = "".join(
        f'<li class="found">{"★" if ending["win"] else "✝"} {escape(ending["title"])}</li>'
        if ending["found"]
        else "<li>? ? ?</li>"
        for ending in endings
    )
    return f'<div class="label">Endings found: {found} of {len(endings)}</div><ul>{items}</ul>'
