"""Plain English, as a player types it."""

import random

import pytest

from echoes import Game
from tests.game.support import CAMPAIGN_WIN, position

IN_ARMORY = "take candle. east. north"


def after(*lines, world="classic"):
    game = Game(world, reveal=True)
    return [game.send(line) for line in lines][-1]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[
            (typed, "take(shield).")
            for typed in [
                "TAKE THE SHIELD", "pick up the shield", "pick the shield up", "get shield",
                "grab a shield!", "please take shield", "wear shield", "take all",
                "x shield. get it", "take everything", "  take\tshield\r",
            ]
        ],
        *[(typed, "go(south).") for typed in ["s", "South", "walk to the south", "go back"]],
        ("put the candle down", "drop(candle)."),
        ("z", "wait."),
        ("z. g", "wait. wait."),
        ("take shield then drop all except the shield", "take(shield). drop(candle)."),
        ("take shield and drop candle", "take(shield). drop(candle)."),
        ("take shield. drop shield and candle", "take(shield). drop(shield). drop(candle)."),
    ],
)  # fmt: skip
def test_english_means_what_the_canonical_command_means(typed, meant):
    view = after(IN_ARMORY, typed)
    assert view.ok
    assert view.turn > 3
    assert position(view) == position(after(IN_ARMORY, meant))


@pytest.mark.parametrize(
    ("slip", "reply", "mending"),
    [
        ("take", "What do you want to take?", "the candle"),
        ("tkae candle", 'Did you mean "take"?', "yes"),
        ("take cnadle", 'Did you mean "candle"?', "y"),
        ("take lamp", 'You see no "lamp"', "oops candle"),
    ],
)
def test_a_slip_is_free_and_can_be_mended(slip, reply, mending):
    game = Game()
    view = game.send(slip)
    assert (view.ok, view.turn) == (False, 0)
    assert reply in view.text
    assert game.send(mending).inventory == ["candle"]


def test_an_ambiguous_noun_gets_a_question():
    game = Game("campaign")
    for line in CAMPAIGN_WIN[: CAMPAIGN_WIN.index("take tome")]:
        game.send(line)
    game.send("take iron key")
    asked = game.send("drop key")
    assert not asked.ok
    assert "iron key" in asked.text and "gold key" in asked.text
    assert "gold_key" in game.send("the gold one").items


def test_a_line_stops_at_its_first_refusal():
    view = after("take candle. go north. drop candle")
    assert (view.ok, view.turn, view.inventory) == (False, 1, ["candle"])


def test_go_to_walks_through_known_rooms_only():
    assert not after(IN_ARMORY, "go to library").ok
    view = after(IN_ARMORY, "go to the entrance hall")
    assert (view.room, view.turn) == ("entrance_hall", 5)


def test_go_to_stops_short_of_the_warden():
    view = after(IN_ARMORY, "z. z. z", "go to entrance hall")
    assert (view.ok, view.room, view.health) == (False, "armory", 100)
    assert "Warden" in view.text


def test_the_map_shows_explored_rooms_only():
    text = after(IN_ARMORY, "map").text
    assert all(name in text for name in ["Entrance Hall", "Guard Post", "Armory"])
    assert "Library" not in text
    assert "Armory" not in after(IN_ARMORY, "undo", "map").text


def test_the_game_teaches_the_ritual_and_the_shield():
    assert "candle, tome and stone" in after("read inscription").text
    assert "15 health instead of 50" in after(IN_ARMORY, "x shield").text


@pytest.mark.parametrize("world", ["classic", "campaign"])
def test_mangled_commands_get_a_reply_and_a_refused_word_costs_nothing(world):
    chance, game = random.Random(3), Game(world)
    extras = ["undo", "redo", "x all", "again", "oops it", "go to hall", "map", "plan", "help"]
    noise = [*"().,;'\"\\%~|{}\0\n _-é🐉9", " and ", " then ", " all ", " it ", " with ", "halt."]
    for line in CAMPAIGN_WIN * 2:
        for _ in range(5):
            text = chance.choice([line, *extras, *game.view.commands])
            for _ in range(chance.randrange(3)):
                cut = chance.randrange(len(text) + 1)
                text = text[:cut] + chance.choice(noise) + text[cut + chance.randrange(3) :]
            before, view = game.view, game.send(text)
            assert view.text
            if text.isalpha() and not view.ok:
                assert position(view) == position(before)
            if view.ok and position(view) != position(before):
                game.send("redo" if "undo" in text else "undo")
        game.send("restart" if game.view.ending else line)


def in_the_refectory():
    game = Game("campaign")
    for line in CAMPAIGN_WIN:
        if game.send(line).room == "refectory":
            break
    return game


def test_the_ghosts_invitation_can_be_taken_up_in_many_words():
    game = in_the_refectory()
    for typed in ["sit down", "sit on the chair", "talk to porter", "ask ghosts about the warden"]:
        assert game.send(typed).chamber, typed
        game.send("undo")


def test_examining_a_chamber_does_not_tell_of_entering_it():
    assert "At last, a fourth" not in in_the_refectory().send("x ghosts").text


def test_stairs_are_taken_by_name_where_they_lead_one_way():
    game = in_the_refectory()
    assert game.send("climb the stair").room == "belfry"
    assert game.send("take the stairs").room == "refectory"
    assert not after("climb stairs").ok


def test_what_a_remark_mentions_is_not_denied():
    assert "size of a heart" in in_the_refectory().send("up. x socket").text


@pytest.mark.parametrize("typed", ["what do I do?", "I'm stuck", "give me a hint"])
def test_a_plea_gets_a_hint(typed):
    assert after(typed).hint


def in_a_chamber(room):
    game = Game("campaign")
    for line in CAMPAIGN_WIN:
        view = game.send(line)
        if view.room == room and view.chamber:
            break
    return game


@pytest.mark.parametrize(
    ("room", "replies"),
    [
        (
            "refectory",
            {
                "x envelope": "grey wax",
                "read my notebook": "Sexton",
                "who is the almoner": "Almoner may be with",
                "play cards": "Your turn",
                "i think it was the abbot": "Try: suggest",
            },
        ),
        (
            "old_diggings",
            {
                "read warning": "Leave first",
                "throw stone north": "nothing loose",
                "go to rope": "there already",
            },
        ),
        (
            "round_hall",
            {"spells": "15 mana", "cast spell": "fireball", "close the circle": "no cell twice"},
        ),
    ],
)
def test_a_chamber_answers_plain_english_and_stays_as_it_was(room, replies):
    game = in_a_chamber(room)
    before = game.view.chamber
    for typed, reply in replies.items():
        view = game.send(typed)
        assert reply in view.text and view.chamber == before, typed


def test_a_card_can_be_shown_to_the_one_who_asked():
    game = in_a_chamber("refectory")
    assert "must show Herald or Bribe" in game.send("suggest scribe, poppy wine, library").text
    assert game.send("show bribe to sexton").ok


def test_the_gold_is_examined_where_it_is():
    game = in_a_chamber("old_diggings")
    assert "at your feet" in game.send("e. e. e. n. x key").text
    assert "in your fist" in game.send("take key. x gold key").text


def test_after_the_end_an_absent_noun_is_told_that_the_game_is_over():
    game = Game("classic", planner="none")
    while not game.send("wait").ending:
        pass
    for typed in ["take unicorn", "x tome", "take", "go to shrine"]:
        assert "The game is over" in game.send(typed).text, typed
    assert "Did you mean" in game.send("restrat").text


def test_the_key_that_is_named_tells_which_door_is_meant():
    game = Game("campaign")
    for line in CAMPAIGN_WIN:
        view = game.send(line)
        if view.room == "cloister" and "gold_key" in view.inventory:
            break
    assert "gilded door swings open" in game.send("unlock door with gold key").text


def test_listening_is_answered_though_the_warden_has_won():
    game = Game()
    view = game.send("east")
    while not view.ending:
        view = game.send("wait")
    assert view.ending == "slain"
    assert "quiet" in game.send("listen").text
