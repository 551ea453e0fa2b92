"""A button for every command. Before a listener, each shows how far it would be heard."""

from collections import defaultdict
from collections.abc import Mapping
from html import escape
from typing import Any

from echoes.support.plurals import counted
from echoes.web.game_labels import Scene
from echoes.web.icons import icon

Offer = Mapping[str, Any]

_ARROWS = {"west": "ArrowLeft", "north": "ArrowUp", "south": "ArrowDown", "east": "ArrowRight"}
_KEYS = {**_ARROWS, "up": "PageUp", "down": "PageDown"}
_PLAIN = ("go", "wait")
_AIMED = (("go", 1), ("open", 1), ("sneak", 1), ("throw", 2))  # with their numbers of nouns
_MOST_UNFOLDED = 3  # commands with one verb
_WORTH = {"item": 0, "light": 2, "treasure": 3}  # the least is thrown, unless another is chosen
_WALKING = 2  # how loud a step is; what is louder is marked


def keys(scene: Scene) -> dict[str, str]:
    """Return the command of each key. An arrow opens a door that is in the way."""
    doors = {offer["way"]: offer["text"] for offer in scene["offers"] if offer["verb"] == "open"}
    ways = {key: dict(scene["compass"]).get(point, point) for point, key in _KEYS.items()}
    walks = {key: doors.get(way, f"go {way}") for key, way in ways.items()}
    sneaks = {f"Shift+{key}": doors.get(way, f"sneak {way}") for key, way in ways.items()}
    return {".": "wait", **walks, **(sneaks if scene["view"]["stealth"] else {})}


def actions(scene: Scene, missile: str | None) -> str:
    """Return the buttons for all commands that have none under the map."""
    view, things = scene["view"], scene["things"]
    placed = {things[name]["command"] for name in view["items"] + view["inventory"]}
    offers = [offer for offer in scene["offers"] if offer["text"] not in placed]
    if not view["stealth"] or view["ending"]:
        return _by_verb(scene, offers)
    aimed = [offer for offer in offers if _is_aimed(offer)]
    listen = chip(scene, f"{icon('ear')}listen", "listen", "quiet")
    others = _by_verb(scene, [offer for offer in offers if offer not in aimed])
    return f'<div class="row deeds">{others}{listen}</div>{_pad(scene, aimed, missile)}'


def chip(scene: Scene, face: str, command: str, style: str = "") -> str:
    """Return a button whose `face` is markup, with the command's loudness if that matters."""
    stealth, text = scene["view"]["stealth"], escape(command)
    rooms = stealth["loudness"].get(command) if stealth else None
    if rooms is None:
        title, meter = text, ""
    else:
        title = f"{text}: {'heard ' + counted(rooms, 'room') + ' away' if rooms else 'silent'}"
        grade = "loud" if rooms > _WALKING else "audible" if rooms else "silent"
        meter = f'<span class="din {grade}">{icon(grade)}{rooms or ""}</span>'
    return (
        f'<button class="chip {style}" data-command="{text}" aria-label="{text}" '
        f'title="{title}">{face}{meter}</button>'
    )


def _by_verb(scene: Scene, offers: list[Offer]) -> str:
    groups: dict[str, list[str]] = defaultdict(list)
    stealth = scene["view"]["stealth"]
    hidden = stealth and stealth["hidden"]
    for offer in offers:
        style = "" if offer["verb"] in _PLAIN or stealth else "primary"
        face = "stay hidden" if hidden and offer["verb"] == "wait" else escape(offer["text"])
        groups[offer["verb"]].append(chip(scene, face, offer["text"], style))
    return "".join(
        "".join(chips)
        if verb in _PLAIN or len(chips) <= _MOST_UNFOLDED
        else f'<details class="fold" id="fold-{scene["moves"]}-{escape(verb)}">'
        f'<summary class="chip">{escape(verb.replace("_", " "))}… <span class="muted">'
        f'{len(chips)}</span></summary><div class="row">{"".join(chips)}</div></details>'
        for verb, chips in groups.items()
    )


def _is_aimed(offer: Offer) -> bool:
    return bool(offer["way"]) and (offer["verb"], len(offer["nouns"])) in _AIMED


def _pad(scene: Scene, aimed: list[Offer], missile: str | None) -> str:
    """Lay out a row a verb and a column a way. The four points keep their places."""
    view = scene["view"]
    drawn = {point: way for point, way in scene["compass"] if point in _KEYS}
    faces = {drawn.get(point, point): icon(point) for point in [*_ARROWS, *drawn]}
    faces |= {way: escape(way) for way in view["exits"] if way not in faces}
    throws = [offer for offer in aimed if offer["verb"] == "throw"]
    missiles = sorted(
        {offer["nouns"][0] for offer in throws},
        key=lambda name: (name != missile, _WORTH.get(scene["things"][name]["kind"], 1), name),
    )
    breath = view["stealth"]["breath"]
    lungs = f'<b class="breath" role="img" aria-label="Breath for {counted(breath, "room")}">'
    rows = {
        '<span class="label">Walk</span>': [o for o in aimed if o["verb"] in ("go", "open")],
        f'<span class="label">Sneak {lungs}{"<i></i>" * breath}</b></span>': [
            offer for offer in aimed if offer["verb"] == "sneak"
        ],
        _missiles(scene, missiles): [o for o in throws if o["nouns"][0] == missiles[0]],
    }
    cells = "".join(
        head + "".join(_cell(scene, *column, offers) for column in faces.items())
        for head, offers in rows.items()
    )
    return f'<div class="pad" style="--ways:{len(faces)}">{cells}</div>'


def _missiles(scene: Scene, names: list[str]) -> str:
    if not names:
        return '<span class="label">Throw</span>'
    options = "".join(
        f'<option value="{escape(name)}"{" selected" * (name == names[0])}>'
        f"{escape(scene['things'][name]['name'])}</option>"
        for name in sorted(names)
    )
    return (
        '<label><span class="label">Throw</span><select aria-label="What to throw" '
        f'data-command="@missile {{}}">{options}</select></label>'
    )


def _cell(scene: Scene, way: str, face: str, offers: list[Offer]) -> str:
    for offer in offers:
        if offer["way"] == way:
            return chip(scene, face + "open" * (offer["verb"] == "open"), offer["text"])
    return f'<button class="chip" disabled aria-hidden="true">{face}</button>'
