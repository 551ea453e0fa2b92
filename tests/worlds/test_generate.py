import hashlib
import re
from random import Random

import pytest

from echoes import Game
from echoes.link.prover import prove
from echoes.support.errors import InputError
from echoes.support.graphs import distances
from echoes.worldgen import generate
from echoes.worldgen.maze import graph_of
from echoes.worldgen.naming import ordinary_rooms
from echoes.worldgen.plot import draw_plot
from tests.worlds.building import play

BACK = {"north": "south", "east": "west", "up": "down"}
BACK |= {back: way for way, back in BACK.items()}


def count(text, fact):
    return len(re.findall(rf"^{fact}\(", text, re.MULTILINE))


def test_a_seed_gives_one_dungeon_and_another_seed_another():
    assert generate(40, 1) == generate(40, 1)
    assert generate(40, 1).partition("\n")[2] != generate(40, -1).partition("\n")[2]


@pytest.mark.parametrize(
    ("rooms", "seed", "digest"),
    [
        (10, 1, "fe8ea2c61f8a"),
        (10, 2, "4ca1645e522e"),
        (16, 11, "525c1022ce07"),
        (200, 1, "e1b17de9e121"),
    ],
)
def test_a_seed_gives_the_dungeon_that_the_first_release_gave(rooms, seed, digest):
    """The pars of the small ones depend on the order in which the prover tries moves."""
    assert hashlib.sha1(generate(rooms, seed).encode()).hexdigest().startswith(digest)


@pytest.mark.parametrize("rooms", [-1, 6, 10_001])
def test_a_size_out_of_range_is_refused(rooms):
    with pytest.raises(InputError, match="7 to 10,000"):
        generate(rooms, 1)


@pytest.mark.parametrize("rooms", [7, 12, 30])
def test_a_small_dungeon_is_won_in_its_par(rooms):
    text = generate(rooms, 5)
    assert count(text, "room") == rooms
    assert count(text, "passage") > rooms and count(text, "door") and count(text, "lever")
    game = Game(world_text=text)
    for ending, verdict in prove(
        "small", text=text, endings=["ritual", "escape"], quick=True
    ).endings.items():
        view = play(game, "restart", *verdict.commands)
        assert view.ending == ending and f"par({ending}, {view.turn})." in text


def test_a_small_dungeon_has_no_soft_lock():
    proof = prove("small", text=generate(7, 2), endings=["escape"])
    assert proof.softlocks_complete and proof.softlocks == []


def test_only_the_vault_and_the_closets_lie_behind_barriers():
    for seed in range(300):
        rooms = 7 + seed % 60
        plot = draw_plot(rooms, Random(seed))
        barriers = [plot.vault_door, plot.vault_portcullis, plot.trap_portcullis, plot.trap_door]
        barriers = [barrier for barrier in (*barriers, *plot.closets) if barrier]
        shut = {barrier.link for barrier in barriers}
        assert len(shut) == len(barriers) and len(set(plot.rooms)) == rooms
        free = distances(graph_of(set(plot.passages) - shut), plot.places["entrance_hall"])
        needed = plot.items | plot.places
        assert {name for name in needed if needed[name] not in free} == {
            "soulstone",
            "treasure_chamber",
        }
        assert plot.vault_door.opener in free and plot.items["candle"] not in plot.dark
        gate = plot.places["exit_gate"]
        assert sum(gate in link for link in plot.passages + plot.chutes) == 1


def test_there_are_names_for_the_largest_dungeon():
    ids = [room.id for room in ordinary_rooms(Random(1))]
    assert len(set(ids)) == len(ids) >= 10_000


def follow_the_arrows(game):
    """Play as the inscription says, with no map. Strike the Warden whenever it is met."""
    order = re.findall(r"the ([a-z ]+) in the", play(game, "read inscription").text)
    drawings = {"candle": "flame", "tome": "book", "iron key": "key", "soulstone": "heart"}
    stops = [(f"take {item}", drawings.get(item, item)) for item in order]
    for deed, drawing in [*stops, ("perform ritual", "altar"), (None, "gate")]:
        came_from = None
        while not game.view.ending:
            view = play(game, "look")
            urgent = [c for c in view.commands if c in ("attack", "unlock iron door")]
            if urgent or deed in view.commands:
                play(game, (urgent or [deed])[0])
                if not urgent:
                    break
                continue
            arrow = re.search(rf"with an? {drawing} points (\w+)", view.text)
            way = arrow[1] if arrow else next(way for way in view.exits if way != came_from)
            came_from = BACK[way]
            play(game, f"go {way}")
    return game.view


@pytest.mark.parametrize(("rooms", "seed"), [(31, 1), (120, 2), (1000, 3)])
def test_the_chalk_arrows_lead_through_a_large_dungeon_in_time(rooms, seed):
    # Warded, or the Warden might have moved the key from where the arrows say.
    text = generate(rooms, seed) + "warded(vault_key)."
    assert count(text, "room") == rooms
    assert follow_the_arrows(Game(world_text=text)).ending == "ritual"
