"""The scene and its map, on random walks through several worlds."""

import random
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from echoes.link.remote import Remote
from echoes.support.paths import ROOT
from echoes.web.play.actions import actions, keys
from echoes.web.play.camera import Camera
from echoes.web.play.chart import Cast, chart
from echoes.web.play.lobby import world_options
from echoes.web.play.stage import stage
from echoes.worldgen import generate

WORLDS = {
    "classic": lambda: {"world": "classic"},
    "campaign": lambda: {"world": "campaign"},
    "generated": lambda: {"world_text": generate(60, 1)},
}
SAMPLES = ROOT / "tests/samples/worlds"
RICHER_WORLDS = {
    "own actions": lambda: {"world_text": (SAMPLES / "format-2.pl").read_text()},
    "things": lambda: {"world_text": (SAMPLES / "things.pl").read_text()},
    "hunt": lambda: {"hunt": {"seed": 1, "difficulty": "easy", "rooms": 12}},
    "cloak": lambda: world_options("cloak", None),
    "ship": lambda: world_options("ship", "listener"),
}


def walk(server, options, steps):
    """Yield the scene before each step of a seeded walk that stays out of chambers."""
    backend, chance = Remote(server.url), random.Random(1)
    game = backend.ask("new", options=options)["id"]
    for _ in range(steps):
        scene = backend.ask("scene", id=game)
        yield scene
        if scene["view"]["ending"]:
            return
        commands = [text for text in scene["view"]["commands"] if not text.startswith("enter")]
        backend.ask("send", id=game, text=chance.choice(commands))


@pytest.mark.parametrize("world", WORLDS)
def test_fog_hides_what_the_player_has_not_seen_and_no_room_moves(server, world):
    been, spots = set(), {}
    for scene in walk(server, WORLDS[world](), 60):
        view = scene["view"]
        been.add(view["room"])
        for room in scene["rooms"]:
            assert room["visited"] == (room["id"] in been)
            assert room["visited"] or (room["name"], room["things"]) == (None, [])
            spot = room["x"], room["y"], room["level"]
            assert spots.setdefault(room["id"], spot) == spot
        assert len(set(spots.values())) == len(spots)
        assert bool(scene["warden_room"]) == bool(view["warden"]["sense"])
        assert scene["mind"] is None
        assert 'id="player"' in stage(scene, Camera())
    assert len(been) > 1


@pytest.mark.parametrize("world", WORLDS)
def test_every_way_out_can_be_clicked_on_the_map(server, world):
    for scene in walk(server, WORLDS[world]() | {"reveal": True}, 60):
        view = scene["view"]
        level = next(room["level"] for room in scene["rooms"] if room["id"] == view["room"])
        cast = Cast(view["room"], scene["warden_room"], scene["mind"]["path"])
        markup = chart(scene, cast, level, 0)
        drawn = ElementTree.fromstring(f"<div>{markup}</div>")
        offered = {element.get("data-command") for element in drawn.iter()}
        assert {text for text in view["commands"] if text.startswith("go ")} <= offered


class Buttons(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.commands = set()
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        if tag == "button":
            self.commands.add(dict(attrs).get("data-command"))


@pytest.mark.parametrize("world", RICHER_WORLDS)
def test_every_command_has_a_button_and_no_secret_shows(server, world):
    for scene in walk(server, RICHER_WORLDS[world](), 40):
        view, drawn = scene["view"], stage(scene, Camera())
        buttons = "".join(actions(scene, missile) for missile in [None, *scene["things"]])
        assert set(view["commands"]) <= Buttons(drawn + buttons).commands
        assert not any(secret in drawn for secret in ('class="heat"', 'class="goal"'))
        assert bool(scene["hindsight"]) == bool(view["stealth"] and view["ending"])


def test_arrow_keys_follow_a_worlds_own_directions(server):
    scene = next(walk(server, RICHER_WORLDS["things"](), 1))
    assert (keys(scene)["ArrowUp"], keys(scene)["ArrowDown"]) == ("go fore", "go aft")


def test_a_large_map_is_cut_to_the_picture_and_gets_an_overview():
    rooms = [
        {"id": f"r{x}_{y}", "name": "Cell", "x": x, "y": y, "level": 0, "visited": True}
        | {"dark": False, "things": [], "go": None, "marks": []}
        for x in range(100)
        for y in range(100)
    ]
    view = {"room": "r50_50", "turn": 0, "stealth": None}
    scene = {"rooms": rooms, "passages": [], "offers": [], "view": view, "world": {"enemy": "It"}}
    markup = chart(scene, Cast("r50_50", None, []), 0, 0)
    assert 'data-room="r50_50"' in markup
    assert markup.count("data-room=") < 100
    assert 'class="overview"' in markup
