"""A finished game, a step at a time. A listener's is told from its side."""

from collections.abc import Mapping
from html import escape
from typing import Any

from echoes.support.plurals import counted
from echoes.web.game_labels import Scene
from echoes.web.play.chart import Cast
from echoes.web.surface import button

Frame = Mapping[str, Any]

_STEP_MS = 700
_LINGER_MS = 2200  # on the closest call
_FAR = 8  # rooms; beyond this the chart of peril lies flat


def frame_at(scene: Scene, step: int) -> Frame | None:
    """Return the listener's mind at a step of the trail."""
    turn = scene["trail"][step]["turn"]
    return next((frame for frame in scene["hindsight"] if frame["turn"] == turn), None)


def cast_at(scene: Scene, step: int) -> Cast:
    """Return where everyone stood at a step of the trail."""
    moment, frame = scene["trail"][step], frame_at(scene, step)
    trodden = [past["room"] for past in scene["trail"][: step + 1]]
    return Cast(
        moment["room"],
        moment["warden"],
        [frame["room"], *frame["route"]] if frame else trodden,
        frame["goals"] if frame else (),
        past=moment,
        hidden=moment["hidden"],
        wits=frame,
        noise=frame["noise"] if frame else {},
    )


def closest_call(scene: Scene) -> int | None:
    """Return the step at which the listener came nearest without a blow."""
    turns = [frame["turn"] for frame in scene["hindsight"] if frame["closest"]]
    return next((n for n, moment in enumerate(scene["trail"]) if moment["turn"] in turns), None)


def undoing(scene: Scene) -> int | None:
    """Return the last step at which a listener that went on to kill was still out of sight."""
    if scene["view"]["health"] > 0 or not any(frame["struck"] for frame in scene["hindsight"][-1:]):
        return None
    apart = {frame["turn"] for frame in scene["hindsight"] if frame["distance"] not in (0, 1)}
    steps = (n for n, moment in enumerate(scene["trail"]) if moment["turn"] in apart)
    return max(steps, default=None)


def how_close(frame: Frame) -> str:
    """Say how near the Warden was, and how near the truth."""
    distance, chance = frame["distance"], frame["belief"].get(frame["player"], 0)
    if distance is None:
        return "It was far away."
    place = f"{counted(distance, 'room')} away" if distance else "in your room"
    idea = f"{chance:.0%} sure of" if chance >= 0.005 else "had no idea"
    return f"It was {place}, and {idea} where you were."


def controls(step: int, playing: bool, last: int, linger: bool = False) -> str:
    """Return the buttons that move through `last` steps."""
    running = playing and step < last
    pause = _LINGER_MS if linger else _STEP_MS
    return (
        button("Back", f"@pause {step - 1}", enabled=step > 0, rapid=True)
        + (
            button("Pause", f"@pause {step}", style="primary", rapid=True)
            if running
            else button("Play", f"@play {step + 1 if step < last else 0}", style="primary")
        )
        + button("Next", f"@pause {step + 1}", enabled=step < last, rapid=True)
        + f'<i hidden data-command="@play {step + 1}" data-after="{pause}" data-rapid></i>'
        * running
    )


def keys(step: int) -> dict[str, str]:
    """Return the keys that move through a replay."""
    return {"ArrowLeft": f"@pause {step - 1}", "ArrowRight": f"@pause {step + 1}"}


def caption(scene: Scene, step: int) -> str:
    """Return the turn and command of a step."""
    moment = scene["trail"][step]
    return (
        f'<span class="moment"><span class="label">Turn {moment["turn"]}</span> '
        f"<code>{escape(moment['command'] or 'the beginning')}</code></span>"
    )


def reason(wits: Frame) -> str:
    """Return the markup of a listener's line of reason."""
    call = f"<b>The closest call.</b> {how_close(wits)} " if wits.get("closest") else ""
    return call + escape(wits["reason"])


def peril_chart(scene: Scene, step: int, last: int) -> str:
    """Return a chart of how near a listener was on each step, and in what mood."""
    if not scene["hindsight"]:
        return ""
    frames = {each["turn"]: each for each in scene["hindsight"]}
    bars = "".join(
        _bar(frames[moment["turn"]], number, number == step)
        for number, moment in enumerate(scene["trail"])
    )
    return (
        f'<div class="peril-chart" role="group" aria-label="How near it was, turn by turn" '
        f'style="--steps:{last + 1}">{bars}</div>'
    )


def _bar(frame: Frame, step: int, current: bool) -> str:
    distance = _FAR if frame["distance"] is None else min(frame["distance"], _FAR)
    marks = {"now": current, "closest": frame["closest"], "struck": frame["struck"]}
    style = " ".join([frame["mood"], *(name for name, marked in marks.items() if marked)])
    return (
        f'<i class="{style}" style="--near:{1 - distance / (_FAR + 1):.0%}" tabindex="-1" '
        f'data-command="@pause {step}" data-rapid title="Turn {frame["turn"]}"></i>'
    )
