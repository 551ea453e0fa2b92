"""The left-hand side of the Play page: vital signs, the map, and what is at hand."""

from collections.abc import Mapping
from html import escape
from typing import Any

from echoes.hunt.choice import Hunt
from echoes.hunt.layout import TOLL
from echoes.web.game_labels import Scene
from echoes.web.icons import icon, icon_name
from echoes.web.play import replay
from echoes.web.play.actions import chip
from echoes.web.play.camera import ZOOMS, Camera
from echoes.web.play.chart import Cast, chart
from echoes.web.surface import button

_TIPS = {
    False: "Click a room or a thing, use the arrow keys, or type.",
    True: "Arrows walk. Shift, or a right click, sneaks. A number is how many rooms away it hears.",
}
_NEARNESS = {0: "here", 1: "next door", 2: "two rooms off"}


def stage(scene: Scene, camera: Camera, cover: str = "") -> str:
    """Return the markup of the stage. `cover` lies on the map: an invitation or an ending."""
    view, stealth = scene["view"], scene["view"]["stealth"]
    if view["ending"] and camera.replay is not None:
        last = len(scene["trail"]) - 1
        step = min(camera.replay, last)
        buttons = replay.controls(step, camera.playing, last, step == replay.closest_call(scene))
        return replayed(
            scene, camera, step, last, buttons + button("Close", "@stop", style="quiet")
        )
    thought = scene["mind"] or {"path": [], "goals": []}
    cast = Cast(
        view["room"],
        scene["warden_room"],
        thought["path"],
        thought["goals"],
        hidden=bool(stealth and stealth["hidden"]),
        wits=scene["mind"] if stealth else None,
        noise=scene["noise"],
    )
    if view["ending"]:
        return _framed(scene, camera, cast, view, "", cover, _belongings(scene))
    if cast.wits:
        return _framed(scene, camera, cast, view, "", "", _belongings(scene))
    alert = _mood(stealth) if stealth else _alert(scene)
    alert += _errand(scene)
    tip = f'{cover}<p class="tip">{_TIPS[bool(stealth)]}</p>' if view["turn"] == 0 else ""
    return _framed(scene, camera, cast, view, alert, tip, _belongings(scene))


def replayed(scene: Scene, camera: Camera, step: int, last: int, buttons: str = "") -> str:
    """Return the stage at one step of a finished game, in a replay of `last` steps."""
    step = min(step, len(scene["trail"]) - 1)
    cast = replay.cast_at(scene, step)
    foot = (
        f'<div class="replay">{replay.peril_chart(scene, step, last)}'
        f'<div class="row">{buttons}{replay.caption(scene, step)}</div></div>'
    )
    return _framed(scene, camera, cast, scene["trail"][step], "", "", foot)


def _framed(
    scene: Scene,
    camera: Camera,
    cast: Cast,
    moment: Mapping[str, Any],
    alert: str,
    cover: str,
    foot: str,
) -> str:
    rooms = {room["id"]: room for room in scene["rooms"]}
    levels = {room["level"] for room in rooms.values()}
    level: int = rooms[cast.followed]["level"]
    if camera.level is not None and camera.level in levels:
        level = camera.level
    stealth, live = scene["view"]["stealth"], not scene["view"]["ending"]
    looks = {
        "peril": cast.player == cast.warden,
        "stalked": stealth,
        "heard": stealth and live and stealth["distance"] is not None,
        "its-side": cast.past and cast.wits,
    }
    reason = ""
    if cast.wits and (live or cast.past):
        mood = _mood({"mood": cast.wits["mood"], "distance": None})
        reason = f"{mood}<p>{replay.reason(cast.wits)}</p>"
    lens = _lens(levels, level, camera.zoom) if live or cast.past else ""
    return (
        f'<div class="stage card {" ".join(look for look, worn in looks.items() if worn)}">'
        f"{vitals(scene, moment, rooms[cast.player]['name'])}"
        f'<div class="window">{chart(scene, cast, level, camera.zoom)}'
        f'<div class="alert">{alert}</div><div class="lens">{lens}</div>'
        f'<div>{cover}</div></div><div class="reason">{reason}</div>'
        f'<div class="foot">{foot}</div></div>'
    )


def vitals(scene: Scene, moment: Mapping[str, Any], place: str) -> str:
    """Return the bar with the place, score, health and turns left at `moment`."""
    limit, score = scene["view"]["turn_limit"], moment.get("score")
    health, left = moment["health"], limit - moment["turn"]
    return (
        f'<div class="vitals"><div class="place">{escape(place[:1].upper() + place[1:])}</div>'
        + ("" if score is None else f'<b class="score" title="Score">{icon("gem")} {score:,}</b>')
        + _gauge("health", "Health", health, scene["world"]["max_health"])
        + _gauge("time", "Turns left", left, limit)
        + "</div>"
    )


def _gauge(name: str, label: str, value: int, full: int) -> str:
    low = " low" if value <= full / 4 else ""
    return (
        f'<div class="gauge {name}{low}">{icon(name)}<span class="label">{label}</span> '
        f'<b id="{name}">{value:,}</b><div class="bar"><i style="width:{value / full:.0%}"></i>'
        "</div></div>"
    )


def _alert(scene: Scene) -> str:
    warden = scene["view"]["warden"]
    if not warden["sense"]:
        return ""
    where = "here" if warden["sense"] == "here" else f"near: {escape(warden['direction'])}"
    return f'<span role="status">{icon("eye")} {escape(scene["world"]["enemy"])} is {where}</span>'


def _errand(scene: Scene) -> str:
    """Say what a hunt still asks for."""
    if not Hunt.in_title(scene["world"]["title"]):
        return ""
    held = sum(scene["things"][name]["kind"] == "treasure" for name in scene["view"]["inventory"])
    wanted = f"{held} of {TOLL} treasures" if held < TOLL else "Enough: make for the way out"
    return f'<p class="errand">{icon("gem")} {wanted}</p>'


def _mood(stealth: Mapping[str, Any]) -> str:
    """Return the eye that opens as a listener grows sure."""
    mood, heard = stealth["mood"], stealth["distance"] is not None
    where = (_NEARNESS.get(stealth["distance"]), stealth["direction"]) if heard else ()
    return (
        f'<div class="mood {mood}" role="status">{icon(mood)}<b>It is {mood}</b>'
        f"<small>{escape(', '.join(filter(None, where)))}</small></div>"
    )


def _lens(levels: set[int], shown: int, zoom: int) -> str:
    """Return the buttons that change the level and the scale."""
    above = min((level for level in levels if level > shown), default=None)
    below = max((level for level in levels if level < shown), default=None)
    stairs = [
        ("▲", "Show the level above", f"@level {above}", above is not None),
        ("▼", "Show the level below", f"@level {below}", below is not None),
    ]
    zooms = [
        ("+", "Zoom in", f"@zoom {zoom + 1}", zoom + 1 in ZOOMS),
        ("−", "Zoom out", f"@zoom {zoom - 1}", zoom - 1 in ZOOMS),
    ]
    layered = len(levels) > 1
    return f'<span class="label">Level {shown}</span>' * layered + "".join(
        f'<button class="chip" data-command="{order}" title="{label}" aria-label="{label}"'
        f" data-rapid{'' if enabled else ' disabled'}>{sign}</button>"
        for sign, label, order, enabled in stairs * layered + zooms
    )


def _belongings(scene: Scene) -> str:
    view, things = scene["view"], scene["things"]
    rows = {
        "Here": [_thing(scene, things[name]) for name in view["items"]]
        + [_sight(scene, things[name]) for name in scene["sights"]],
        "Carried": [_thing(scene, things[name]) for name in view["inventory"]],
    }
    return "".join(
        f'<span class="label">{label}</span><div class="row" id="{label.lower()}">'
        f"{''.join(chips) or '<i class=muted>nothing</i>'}</div>"
        for label, chips in rows.items()
    )


def _sight(scene: Scene, thing: Mapping[str, Any]) -> str:
    picture = icon("writing" if thing["examine"].startswith("read") else icon_name(thing))
    return chip(scene, picture + escape(thing["name"]), thing["examine"], "sight")


def _thing(scene: Scene, thing: Mapping[str, Any]) -> str:
    """Return a chip that takes what lies here, or examines and drops what is carried."""
    face = icon(icon_name(thing)) + escape(thing["name"])
    command, examine = thing["command"], chip(scene, face, thing["examine"])
    if not command:
        return examine
    if command.startswith("drop"):
        return f'<span class="held">{examine}{chip(scene, "drop", command)}</span>'
    return chip(scene, f'{face}<span class="muted">take</span>', command)
