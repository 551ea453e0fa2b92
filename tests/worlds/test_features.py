"""Each feature of the world format, as the player meets it."""

import pytest

from echoes import Game
from tests.worlds.building import play, refused, start, world

DOOR = """passage(hall, east, vault). door(oak, "oak door", hall, vault, key).
          item(key, "iron key", hall, "Iron."). """
GRILLE = """passage(hall, east, vault). portcullis(grille, "grille", hall, vault).
            lever(winch, "winch", hall, grille). """
# The Warden stays in its den, so the player chooses when to be struck.
DEN = "passage(hall, east, den). warden(den, 30)."


@pytest.mark.parametrize(
    ("there", "back"),
    [("north", "south"), ("northeast", "southwest"), ("west", "east"), ("up", "down")],
)
def test_a_passage_leads_both_ways(there, back):
    game = start("hall far", f"passage(hall, {there}, far).")
    assert play(game, f"go {there}").exits == [back]
    assert play(game, f"go {back}").room == "hall"


def test_a_one_way_passage_warns_and_has_no_return():
    game = start("hall pit", "one_way(hall, down, pit).")
    assert "down (one way)" in game.view.text
    assert play(game, "down").exits == []
    refused(game, "up")


def test_a_door_needs_its_key_to_open_and_to_lock():
    game = start("hall vault", DOOR)
    assert "locked" in refused(game, "east")
    assert "iron key" in refused(game, "unlock oak door")
    assert play(game, "take key", "unlock oak door", "east", "lock door").turn == 4
    assert "locked" in refused(game, "west")
    assert play(game, "unlock door with key", "west").room == "hall"


def test_a_door_on_two_passages_bars_both_and_is_offered_once():
    game = start("hall vault", DOOR + "passage(hall, up, vault).")
    refused(game, "up")
    assert play(game, "take key").commands.count("unlock oak door") == 1


def test_a_lever_raises_and_lowers_its_portcullis():
    game = start("hall vault", GRILLE)
    refused(game, "east")
    refused(game, "open grille")
    assert "go east" in play(game, "pull winch").commands
    assert "go east" not in play(game, "pull winch").commands


@pytest.mark.parametrize("facts", [DOOR + "open(oak).", GRILLE + "open(grille)."])
def test_a_barrier_may_begin_open(facts):
    assert play(start("hall vault", facts), "east").room == "vault"


def test_the_dark_hides_things_until_a_light_is_carried_or_lies_there():
    game = start(
        "hall cave",
        """passage(hall, down, cave). dark(cave). item(gem, "gem", cave, "Red.").
           item(lamp, "lamp", hall, "Lit."). light(lamp).""",
    )
    view = play(game, "down")
    assert (view.items, view.exits) == ([], ["up"])
    assert "Bare" not in view.text
    refused(game, "take gem")
    assert play(game, "up", "take lamp", "down").items == ["gem"]
    assert play(game, "drop lamp", "take gem").inventory == ["gem"]


def test_reading_is_free_and_needs_light():
    game = start(
        "hall cave",
        """passage(hall, down, cave). dark(cave). scenery(sign, "sign", hall, "Wood.").
           writing(sign, "KEEP OUT"). alias(sign, "notice board").
           item(note, "note", hall, "Paper."). writing(note, "Too late.").""",
    )
    view = play(game, "read notice board")
    assert "KEEP OUT" in view.text and view.turn == 0
    refused(game, "take sign")
    assert "Too late." in play(game, "take note", "read note").text
    play(game, "down")
    assert "too dark" in refused(game, "read note")
    assert "Too late." not in play(game, "examine note").text


def test_the_best_armour_alone_takes_the_blow():
    armour = """item(cap, "cap", hall, "."). armour(cap, 20).
                item(mail, "mail", hall, "."). armour(mail, 5)."""
    game = start("hall den", DEN + " " + armour)
    assert play(game, "east").health == 70
    assert play(game, "west", "take cap", "east").health == 50
    assert play(game, "west", "take mail", "east").health == 45


def test_healing_works_once_and_never_past_full_health():
    game = start("hall den", DEN + ' health(80). item(tea, "tea", hall, "Hot."). healing(tea, 50).')
    play(game, "take tea")
    refused(game, "use tea")
    view = play(game, "east", "west", "drink tea")
    assert (view.health, view.inventory, view.items) == (80, [], [])


def test_a_weapon_stuns_for_its_turns():
    game = start("hall den", DEN + ' item(club, "club", hall, "Oak."). weapon(club, 3).')
    refused(game, "attack")
    play(game, "east")
    refused(game, "attack")
    assert play(game, "west", "take club", "east").health == 40
    play(game, "attack")
    refused(game, "attack")
    assert [play(game, "wait").health for _ in range(3)] == [40, 40, 10]


def test_the_ritual_needs_its_place_and_its_items():
    game = start(
        "hall shrine",
        """passage(hall, east, shrine). item(bell, "bell", hall, "."). ritual(shrine, [bell]).
           ending(rung, win, "Rung", [ritual_done], "It rings.").""",
    )
    refused(game, "perform ritual")
    assert play(game, "east", "perform ritual").ending == "corruption"
    assert play(game, "restart", "take bell", "east", "perform ritual").ending == "rung"


@pytest.mark.parametrize(
    ("conditions", "turn"),
    [
        ("carrying(key)", 1),
        ("open(oak)", 2),
        ("taken(key), not(carrying(key))", 3),
        ("in(vault)", 4),
        ("any([in(vault), open(oak)])", 2),
        ("in(vault), carrying(key)", None),
    ],
)
def test_an_ending_comes_when_all_its_conditions_hold(conditions, turn):
    game = start(
        "hall vault", DOOR + f' ending(done, loss, "Done", [{conditions}], "That is that.").'
    )
    view = game.send("take key. unlock door. drop key. east")
    assert (view.ending, view.turn) == (("done", turn) if turn else (None, 4))
    assert ("That is that." in view.text) == bool(turn)


def test_remarks_and_prose_replace_or_add_to_the_stock_words():
    facts = """item(cup, "cup", hall, "."). remark(hall, [carrying(cup)], "A ring marks the dust.").
               prose(take(cup), "It sticks."). prose(out_of_time, "Closing time.")."""
    game = Game(world_text=world("hall", facts, limit=2))
    assert "A ring" not in game.view.text
    assert "It sticks." in play(game, "take cup").text
    assert "A ring" in play(game, "look").text
    view = play(game, "wait")
    assert view.ending == "out_of_time" and "Closing time." in view.text


def test_namesakes_can_be_told_apart():
    game = start("hall", 'item(red_key, "key", hall, "."). item(blue_key, "key", hall, ".").')
    assert game.view.commands == ["take red key", "take blue key", "wait"]
    assert play(game, "take blue key").inventory == ["blue_key"]
