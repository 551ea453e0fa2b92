"""The Warden's mind: what it wants, how it means to get there, and what found the way."""

from collections.abc import Iterable, Mapping
from html import escape
from itertools import groupby
from typing import Any

from echoes.planning.catalogue import HEURISTICS, INFORMED, SEARCHES
from echoes.support.plurals import counted
from echoes.web.game_labels import Scene
from echoes.web.icons import icon
from echoes.web.surface import button

Thought = Mapping[str, Any]

_PHASES = {
    1: "1 · keeping its posts",
    2: "2 · hunting you",
    3: "3 · guarding",
    4: "on an errand of its own",
    None: "on patrol",
}
_STEPS_SHOWN = 30


def mind(scene: Scene, past: Thought | None = None) -> str:
    """Return the panel, or only its switch when it is off. A world with no Warden has neither.

    In a replay it shows a listener's `past` thought, whatever the switch says.
    """
    if not scene["world"]["enemy"]:
        return ""
    on = scene["options"]["reveal"]
    name = f"{icon('eye')}<span>{escape(scene['world']['enemy'])}'s mind</span>"
    if past:
        head = f'<span class="switch">{name}<b>turn {past["turn"]}</b></span>'
        body = _thoughts(scene, past)
    else:
        head = (
            f'<button class="switch" role="switch" aria-checked="{str(on).lower()}" '
            f'data-command="reveal {"off" if on else "on"}">{name}'
            f'<b aria-hidden="true">{"on" if on else "off"}</b></button>'
        )
        body = _thoughts(scene, scene["mind"]) + _settings(scene) if on else ""
    compare = button("Compare heuristics on this game", "@compare", style="quiet")
    return f'<div class="card mind"><header>{head}{compare}</header>{body}</div>'


def _thoughts(scene: Scene, thought: Thought) -> str:
    listens = scene["view"]["stealth"]
    facts = {
        **(_errand(thought) if listens else _purpose(scene, thought)),
        "Nodes expanded": "–" if thought["expanded"] is None else f"{thought['expanded']:,}",
    }
    wanted = escape(", ".join(thought["goals"])) or "none"
    goals = f'<code class="goals">{wanted}</code>' if listens else ""
    plan = thought["plan"] or []
    if listens:  # it may mean to lurk for many turns
        runs = ((step, len(list(same))) for step, same in groupby(plan))
        plan = [step + f" ×{times}" * (times > 1) for step, times in runs]
    taken = f'<li class="taken">{escape(thought["step"])} ✓</li>' if thought["step"] else ""
    steps = "".join(f"<li>{escape(step)}</li>" for step in plan[:_STEPS_SHOWN])
    more = f"<li>and {len(plan) - _STEPS_SHOWN:,} more</li>" if len(plan) > _STEPS_SHOWN else ""
    terms = "".join(
        f'<div><dt class="label">{term}</dt><dd>{escape(fact)}</dd></div>'
        for term, fact in facts.items()
    )
    return (
        f'<dl>{terms}</dl><div class="intent" role="region" aria-label="Its plan">{goals}'
        f'<ol class="steps" start="{0 if taken else 1}">{taken}{steps}{more}</ol></div>'
    )


def _settings(scene: Scene) -> str:
    options = scene["options"]
    planning = options["planner"] != "none"
    return (
        '<div class="row">'
        + _choice("planner", ("pyperplan", "none"), options["planner"])
        + (_choice("search", SEARCHES, options["search"]) if planning else "")
        + (_heuristic(options["search"], options["heuristic"]) if planning else "")
        + _problem(scene["mind"]["pddl"])
        + "</div>"
    )


def _purpose(scene: Scene, thought: Thought) -> dict[str, str]:
    names = {room["id"]: room["name"] for room in scene["rooms"]}
    return {
        "Phase": _PHASES[thought["phase"]],
        "Goal": names.get(thought["goal"]) or ", ".join(thought["goals"]) or "none",
        "Plan": _source(thought),
    }


def _errand(thought: Thought) -> dict[str, str]:
    owed = thought["owed"] + thought["thinking"]
    return {
        "Aim": thought["aim"] or "none yet",
        "Mood": thought["mood"],
        "Thinking": counted(owed, "turn") if owed else "done",
    }


def _source(thought: Thought) -> str:
    match thought["source"]:
        case "planner":
            return "fresh (remembered)" if thought["remembered"] else "fresh"
        case "cache":
            return "cached"
        case None if thought["plan"]:
            return "cached; no step this turn"
        case None if thought["goal"] == thought["room"]:
            return "none: it is at its goal"
        case None if thought["goals"]:
            return "not made yet"
    return "none: it patrols"


def _heuristic(search: str, chosen: str | None) -> str:
    if search in INFORMED:
        return _choice("heuristic", HEURISTICS, chosen)
    return _choice("heuristic", ("", *HEURISTICS), "")


def _choice(setting: str, names: Iterable[str], chosen: str | None) -> str:
    options = "".join(
        f'<option value="{name}"{" selected" * (name == chosen)}{" disabled" * (not name)}>'
        f"{name or 'unused'}</option>"
        for name in names
    )
    return (
        f'<label><span class="label">{setting}</span><select aria-label="{setting.title()}" '
        f'data-command="{setting} {{}}">{options}</select></label>'
    )


def _problem(pddl: str | None) -> str:
    if not pddl:
        return ""
    return (
        '<details><summary class="chip">PDDL problem</summary>'
        f'<pre class="card">{escape(pddl)}</pre></details>'
    )
