"""What a game is and how far it got, in a few words for a list."""

from collections.abc import Mapping
from typing import Any

from echoes.hunt.choice import Hunt
from echoes.support.plurals import counted

Scene = Mapping[str, Any]


def home_page(puzzle: str | None) -> str:
    """Return the page that can open a game of this kind of puzzle, or with None an adventure."""
    return puzzle or "play"


def title(scene: Scene) -> str:
    """Return what the game is."""
    world = scene["world"]
    match world["puzzle"], scene["view"]["chamber"]:
        case "wumpus", {"rules": rules}:
            return f"A cave, {rules} rules"
        case "masyu", {"rows": rows}:
            return f"A board of {len(rows)}×{len(rows[0])}"
        case "clue", {"sheet": {"players": players, "cards": cards, "me": me}}:
            hand = ", ".join(card["name"] for card in cards if card["holders"] == [me])
            return f"A table of {len(players)}, holding {hand}"
    series = f"{world['name'].title()}: " if world["name"] in ("classic", "campaign") else ""
    chosen = scene["view"]["stealth"] and not Hunt.in_title(world["title"])
    return f"{series}{world['title']}{', against the listener' if chosen else ''}"


def progress(scene: Scene) -> str:
    """Return how far it got."""
    view, world = scene["view"], scene["world"]
    if world["puzzle"]:
        far = counted(scene["moves"], "move")
    else:
        room = next(room["name"] for room in scene["rooms"] if room["id"] == view["room"])
        far = f"turn {view['turn']:,}, {room}"
    endings = {ending["id"]: "won" if ending["win"] else "lost" for ending in world["endings"]}
    return f"{endings[view['ending']]}, {far}" if view["ending"] else far
