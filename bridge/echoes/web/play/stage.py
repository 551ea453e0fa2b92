"""The left-hand side of the Play page: vital signs, the map, what is carried, and the ending."""

from collections.abc import Mapping
from html import escape
from typing import Any

from echoes.web.game_labels import Scene
from echoes.web.icons import icon, icon_name
from echoes.web.play.camera import ZOOMS, Camera
from echoes.web.play.chart import Cast, chart
from echoes.web.surface import button

_REPLAY_MS = 700
_TIP = '<p class="tip">Click a room or a thing, use the arrow keys, or type.</p>'


def stage(scene: Scene, camera: Camera) -> str:
    """Return the markup of the stage."""
    view = scene["view"]
    rooms = {room["id"]: room for room in scene["rooms"]}
    if view["ending"] and camera.replay is not None:
        step = min(camera.replay, len(scene["trail"]) - 1)
        moment = scene["trail"][step]
        way = [past["room"] for past in scene["trail"][: step + 1]]
        cast = Cast(moment["room"], moment["warden"], way, replaying=True)
        alert, cover, foot = "", "", _replay(scene, step, camera.playing)
    else:
        moment = view
        thought = scene["mind"] or {"path": [], "goal": None}
        cast = Cast(view["room"], scene["warden_room"], thought["path"], thought["goal"])
        alert = "" if view["ending"] else _alert(view["warden"])
        cover = _ending(scene) if view["ending"] else ""
        foot = _belongings(scene)
    levels = {room["level"] for room in rooms.values()}
    level: int = rooms[cast.player]["level"]
    if camera.level is not None and camera.level in levels:
        level = camera.level
    lens = "" if cover else _lens(levels, level, camera.zoom)
    tip = _TIP if view["turn"] == 0 else ""
    peril = " peril" if cast.player == cast.warden else ""
    return (
        f'<div class="stage card{peril}">{vitals(scene, moment, rooms[cast.player]["name"])}'
        f'<div class="window">{chart(scene, cast, level, camera.zoom)}'
        f'<div class="alert">{alert}</div><div class="lens">{lens}</div>'
        f'<div>{cover or tip}</div></div><div class="foot">{foot}</div></div>'
    )


def vitals(scene: Scene, moment: Mapping[str, Any], place: str) -> str:
    """Return the bar with the place, health and turns left at `moment`."""
    limit = scene["view"]["turn_limit"]
    health, left = moment["health"], limit - moment["turn"]
    return (
        f'<div class="vitals"><div class="place">{escape(place[:1].upper() + place[1:])}</div>'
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


def _alert(warden: Mapping[str, Any]) -> str:
    if warden["sense"] == "here":
        return f'<span role="status">{icon("eye")} The Warden is here</span>'
    if warden["sense"] == "near":
        return f'<span role="status">{icon("eye")} The Warden is near: {warden["direction"]}</span>'
    return ""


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
        "Here": [_thing(things[name]) for name in view["items"]]
        + [_sight(things[name]) for name in scene["sights"]],
        "Carried": [_thing(things[name]) for name in view["inventory"]],
    }
    return "".join(
        f'<span class="label">{label}</span><div class="row" id="{label.lower()}">'
        f"{''.join(chips) or '<i class=muted>nothing</i>'}</div>"
        for label, chips in rows.items()
    )


def _sight(thing: Mapping[str, Any]) -> str:
    picture = icon("writing" if thing["examine"].startswith("read") else "eye")
    return _chip(picture + escape(thing["name"]), thing["examine"], "sight")


def _thing(thing: Mapping[str, Any]) -> str:
    """Return a chip that takes what lies here, or examines and drops what is carried."""
    face = icon(icon_name(thing)) + escape(thing["name"])
    command, examine = thing["command"], thing["examine"]
    if command and command.startswith("drop"):
        return f'<span class="held">{_chip(face, examine)}{_chip("drop", command)}</span>'
    return (
        _chip(f'{face}<span class="muted">take</span>', command)
        if command
        else _chip(face, examine)
    )


def _chip(face: str, command: str, style: str = "") -> str:
    text = escape(command)
    return (
        f'<button class="chip {style}" data-command="{text}" aria-label="{text}" '
        f'title="{text}">{face}</button>'
    )


def _ending(scene: Scene) -> str:
    view, endings = scene["view"], scene["world"]["endings"]
    reached = next(ending for ending in endings if ending["id"] == view["ending"])
    found = sum(ending["found"] for ending in endings)
    gallery = "".join(
        f'<li class="found">{"★" if ending["win"] else "✝"} {escape(ending["title"])}</li>'
        if ending["found"]
        else "<li>? ? ?</li>"
        for ending in endings
    )
    return (
        f'<div class="ending {"win" if reached["win"] else "loss"}"><div>'
        f'<div class="label">{"Victory" if reached["win"] else "Defeat"}</div>'
        f"<h2>{escape(reached['title'])}</h2><p>{_score(view['turn'], scene['best_turns'])}</p>"
        f'<div class="label">Endings found: {found} of {len(endings)}</div><ul>{gallery}</ul>'
        '<div class="row">'
        + button("Replay on the map", "@play 0", style="primary")
        + button("Take it back", "undo", enabled=scene["can_undo"])
        + button("Play again", "restart")
        + "</div></div></div>"
    )


def _score(turns: int, best: int | None) -> str:
    taken = f"You took {turns:,} turn{'s' * (turns != 1)}."
    if best is None:
        return taken
    if turns <= best:
        return f"{taken} That is the best known for this ending."
    return f"{taken} The best known for this ending is {best:,}."


def _replay(scene: Scene, step: int, playing: bool) -> str:
    moment, last = scene["trail"][step], len(scene["trail"]) - 1
    running = playing and step < last
    timer = f'<i hidden data-command="@play {step + 1}" data-after="{_REPLAY_MS}"></i>'
    return (
        '<div class="row replay">'
        + button("Back", f"@pause {step - 1}", enabled=step > 0)
        + (
            button("Pause", f"@pause {step}", style="primary", rapid=True)
            if running
            else button("Play", f"@play {step + 1 if step < last else 0}", style="primary")
        )
        + button("Next", f"@pause {step + 1}", enabled=step < last)
        + button("Close", "@stop", style="quiet")
        + f'<span id="moment"><span class="label">Turn {moment["turn"]}</span> '
        f"<code>{escape(moment['command'] or 'the beginning')}</code></span>"
        f"{timer if running else ''}</div>"
    )
