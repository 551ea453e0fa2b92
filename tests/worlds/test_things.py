"""The standard things, in a world that has one of each."""

import random

import pytest

from echoes import Game
from tests.game.support import SAMPLES, position
from tests.worlds.building import play, refused, world

THINGS = SAMPLES / "worlds/things.pl"
TO_THE_CABIN = "fore. give biscuit to boy. aft. light lamp. aft"
TO_THE_PEARL = f"{TO_THE_CABIN}. open chest. take log. enter 1843. take pearl"


@pytest.fixture
def game():
    return Game(THINGS)


def small(facts):
    return Game(world_text=world("hall den", f"passage(hall, east, den). {facts}", version=2))


def told_for_free(game, command):
    turn, view = game.view.turn, play(game, command)
    assert view.turn == turn
    return view.text


def test_the_player_starts_with_things_and_may_wear_them(game):
    assert game.view.inventory == ["coat", "lamp"]
    assert "already" in refused(game, "wear coat")
    assert "Close." not in play(game, "aft").text  # dark while the coat is on
    assert "Close." in play(game, "take coat off").text
    assert "wearing" not in play(game, "wear coat", "drop coat", "take coat", "i").text


def test_armour_that_can_be_worn_protects_only_while_it_is():
    game = small(
        """item(mail, "mail", nowhere, "x"). wearing(mail). armour(mail, 1).
           warden(hall, 10). hunts([])."""
    )
    assert [play(game, command).health for command in ["wait", "remove mail"]] == [99, 89]


def test_a_lamp_gives_light_only_while_it_is_on(game):
    assert "Close." in play(game, "turn lamp on", "aft").text
    assert "already on" in refused(game, "light lamp")
    assert "see nothing" in play(game, "switch off lamp").text


def test_a_worlds_own_directions_lead_both_ways_and_have_aliases(game):
    assert game.view.exits == ["fore", "aft"]
    rooms = [play(game, way).room for way in ["f", "astern", "go forward", "back"]]
    assert rooms == ["galley", "deck", "galley", "deck"]
    assert "fore or aft" in refused(game, "north")


def test_things_go_on_a_supporter_and_into_a_bag_that_is_open(game):
    assert "On the table you see a biscuit and a tin." in play(game, "fore").text
    refused(game, "take rum")
    assert "open the tin first" in refused(game, "put biscuit in tin")
    assert "some rum" in play(game, "open tin").text
    assert "not on top" in refused(game, "put lamp on tin")
    assert play(game, "put lamp in tin", "put coat on table").inventory == []
    assert "a lamp" in told_for_free(game, "search tin")
    assert play(game, "take all from tin").inventory == ["lamp", "rum"]
    refused(game, "take rum from chest")


def test_a_light_shines_out_of_a_bag_only_while_it_is_open():
    game = small(
        """bag(sack, "sack", hall, "x"). item(torch, "torch", sack, "x"). light(torch).
           dark(den)."""
    )
    assert "pitch dark" in play(game, "take sack", "east").text
    assert "Bare." in play(game, "open sack").text
    assert "torch" in play(game, "take torch").inventory


def test_a_locked_container_wants_its_key(game):
    play(game, "light lamp", "aft")
    assert "locked" in refused(game, "open chest")
    game.restart()
    assert "a log" in play(game, TO_THE_CABIN, "open chest").text
    assert "locked" in play(game, "lock chest", "x chest").text
    refused(game, "take log")
    assert "a log" in play(game, "put key in chest").text


def test_a_code_opens_only_when_it_is_right_and_can_be_known(game):
    play(game, TO_THE_CABIN)
    assert refused(game, "enter 1843") == refused(game, "enter 1111")
    assert not any("1843" in command for command in game.view.commands)
    play(game, "open chest", "take log")
    assert "not it" in refused(game, "enter 1111")
    assert "the number" in refused(game, "unlock safe with key")
    assert "a pearl" in play(game, "dial 18-43").text


def test_a_password_is_learnt_from_a_topic_that_is_told_once(game):
    play(game, TO_THE_PEARL, "fore", "fore")
    refused(game, "say sweet water")
    assert "Say sweet water" in play(game, "show pearl to boy").text
    assert "heard all" in told_for_free(game, "ask boy about pearl")
    assert play(game, 'say "sweet water"', "in").ending == "away"


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("talk to boy", "Hello yourself"),
        ("boy, hello", "You could ask about the captain"),
        ("ask the cabin boy about the skipper", "Over the side"),
        ("tell boy about captain", "Over the side"),
        ("who is the captain", "Over the side"),
        ("ask boy about whales", "nothing from the cabin boy"),
        ("give boy the lamp", "will not take the lamp"),
    ],
)
def test_talk_is_free(game, command, answer):
    play(game, "fore")
    assert answer in told_for_free(game, command)


def test_a_character_trades_what_he_wants(game):
    assert play(game, "fore", "offer biscuit to boy").inventory == ["coat", "key", "lamp"]


def test_with_two_characters_the_player_must_say_whom():
    game = small('character(ann, "Ann", hall, "x"). character(bob, "Bob", hall, "x").')
    assert "Ann or Bob" in refused(game, "hello")


def test_food_and_drink_are_used_up_and_have_their_effects(game):
    play(game, "fore", "open tin")
    assert "drink the rum" in refused(game, "eat rum")
    assert play(game, "drink rum").health == 95
    assert "You crack it." in play(game, "eat biscuit").text
    refused(game, "eat biscuit")


def test_shared_scenery_is_in_each_room_until_a_throw_clears_it(game):
    assert play(game, "fore", "x fog").text == "Grey."
    assert "you keep it" in refused(game, "throw lamp at boy")
    view = play(game, "aft", "throw lamp at bell")
    assert "the fog lifts" in view.text and view.items == ["lamp"]
    refused(game, "x fog")


def test_a_simple_door_opens_and_closes_with_no_key():
    game = small('door(flap, "flap", hall, den).')
    assert "closed" in refused(game, "east")
    assert play(game, "open flap", "east", "close flap").room == "den"
    refused(game, "west")


def test_an_action_on_two_things_follows_the_synonyms_of_its_verb():
    game = small(
        """item(coin, "coin", hall, "x"). scenery(slot, "slot", hall, "x").
           action(put(coin, slot), [player], [carrying(coin)], [put(coin, nowhere)], "Clink.").
           action(ring_bell, [player], [], [], "Ding.")."""
    )
    assert play(game, "take coin", "insert the coin into the slot").text == "Clink."
    assert play(game, "ring the bell").text == "Ding."


@pytest.mark.parametrize("name", [THINGS, "ship", "cloak"], ids=["things", "ship", "cloak"])
def test_whatever_is_offered_can_be_typed_undone_and_saved(name, tmp_path):
    chance, game = random.Random(2), Game(name)
    positions = [position(game.view)]
    while len(positions) < 50 and not game.view.ending:
        view = play(game, chance.choice(game.view.commands))
        assert view.turn == len(positions)
        positions.append(position(view))
    game.save(tmp_path / "game.json")
    loaded = Game.load(tmp_path / "game.json")
    undone = [position(loaded.view)] + [position(loaded.send("undo")) for _ in positions[1:]]
    assert undone == positions[::-1]
