"""The shipped worlds answer for what their prose describes and invites."""

import random
import re

import pytest

from echoes import Game
from tests.game.support import CAMPAIGN_WIN, position
from tests.game.test_verbs import ON_A_THING

TO_THE_CAVE = "s. take candle. n. e. n. take shield. s. s. d. w"
TO_THE_IRON = "s. take candle. n. e. s. d. s. e. take maul. n. w. u. z. z. z. z"

# The solid nouns in the prose of each room, in the order of a walk through them all.
CLASSIC = [
    ("look", "pillars doorway rubble lintel inscription wall"),
    ("take candle. e", "table stool dice groove flagstones feet"),
    ("n", "racks swords lace floor"),
    ("take shield. s. e", "shelves damp books bread lectern water furnace"),
    ("take tome. s", "breathing words rim altar light thread air hollows"),
    ("w", "coins drifts walls hands plinth kings"),
    ("take soulstone. e. s", "leaves bronze crack star debt"),
]
CAMPAIGN = {
    "porters_lodge": "chair hook coat book handwriting",
    "guard_post": "ways table groove floor feet rota wall",
    "armory": "racks swords row stand stool habit",
    "cistern": "water tank steps darkness dog notice",
    "undercroft": "arches house draught glow",
    "old_diggings": "mason tunnel hole rock picks home warning",
    "ossuary": "keepers skulls label nights",
    "crypt": "tombs officers floor warren footprints edge",
    "kitchen": "feast tables cellarer slate hearth",
    "long_gallery": "portraits passage officers painter almoner",
    "cloister": "arcade garden fungus cards argument",
    "library": "damp books bread desk cup scribe daybook",
    "scriptorium": "desks rows floor wall writs",
    "refectory": "table candles stair corner ghosts pack chair",
    "nave": "pillars window rock trapdoor wizard",
    "round_hall": "face founder wizard circle stones floor ice",
    "treasure_chamber": "coins crowns keepers plinth words chute corner",
    "shrine": "breathing words rim altar thread air",
}


def assert_described(game, nouns):
    for noun in nouns.split():
        view = game.send(f"examine the {noun}")
        assert view.ok and "A closer look" not in view.text, (view.room, noun, view.text)


def campaign_until(room):
    game = Game("campaign")
    for line in CAMPAIGN_WIN:
        if game.send(line).room == room:
            return game
    raise AssertionError(room)


def test_the_nouns_of_the_classic_game_have_descriptions():
    game = Game()
    for line, nouns in CLASSIC:
        assert game.send(line).ok
        assert_described(game, nouns)


def test_the_nouns_of_the_campaign_have_descriptions():
    game, unseen = Game("campaign"), dict(CAMPAIGN)
    for line in CAMPAIGN_WIN:
        assert_described(game, unseen.pop(game.send(line).room, ""))
    assert (unseen, game.view.ending) == ({}, "relief")


@pytest.mark.parametrize(
    ("line", "typed", "reply"),
    [
        ("s", "write my name in the book", "You add your name"),
        ("e. n", "take stool", "no need of the step stool"),
        ("e. n. take shield. e. s", "blow trumpet", "the trumpet"),
        (TO_THE_CAVE, "listen", "snoring"),
        (TO_THE_CAVE, "look up", "mountain on top"),
        (TO_THE_IRON, "talk to novice", "Is it morning?"),
        (TO_THE_IRON, "hello", "Is it morning?"),
        (TO_THE_IRON, "ask about the bell", "over the refectory"),
        (TO_THE_IRON, "x its face", "something blinks"),
        (TO_THE_IRON, "throw candle at warden", "You keep hold of it"),
    ],
)
def test_what_the_prose_invites_is_answered_for_nothing(line, typed, reply):
    game = Game("campaign")
    before = position(game.send(line))
    view = game.send(typed)
    assert reply in view.text
    assert position(view) == before


def test_the_stone_is_bound_in_the_tomes_own_words():
    game = campaign_until("shrine")
    assert position(game.fork().send("bind stone")) == position(game.send("perform ritual"))


def test_the_bell_says_what_it_still_lacks():
    game = campaign_until("refectory")
    game.send("up")
    for typed in ["put clapper in bell", "ring bell", "use clapper"]:
        assert "bound Soulstone" in game.send(typed).text


def test_the_ghosts_talk_until_they_have_gone():
    game = campaign_until("refectory")
    assert "Good evening" in game.send("hello").text
    game.send("sit")
    assert "no tongue" in game.send("ask the sexton about the bell").text
    assert "FOR EVER" in game.send("porter, what happened").text
    game.send("accuse almoner, poppy wine, library")
    assert "They have gone" in game.send("talk to porter").text
    assert "Empty chairs" in game.send("x ghosts").text


def test_nobody_answers_from_a_room_that_they_are_not_in():
    game = campaign_until("porters_lodge")
    assert "one man" in game.send("x chair").text
    assert "refectory" in game.send("talk to porter").text
    assert "not in this room" in game.send("talk to novice").text


def test_a_chamber_knows_the_storys_names_and_introduces_itself_once():
    game = Game("campaign")
    assert "You squeeze through" in game.send(f"{TO_THE_CAVE}. enter").text
    assert "You squeeze through" not in game.send("leave cave. enter").text
    assert "gold_key" in game.send("e. e. e. n. take the gold key. go home. climb").inventory


def test_what_a_chamber_speaks_of_is_answered_inside_it_and_changes_nothing():
    game = Game("campaign")
    before = position(game.send(f"{TO_THE_CAVE}. enter"))
    for typed, reply in {
        "x pit": "breeze",
        "x bow": "one shot",
        "take rope": "made fast",
        "x gold key": "glitter",
        "wait": "No time passes",
        "eat candle": "The candle can play no part",
    }.items():
        assert reply in game.send(typed).text
        assert position(game.view) == before
    assert "its owner is at home" in game.send("leave. e. e. e. enter. x nest").text


def test_the_ghosts_answer_at_the_table_for_what_a_card_player_tries():
    game = Game("campaign")
    for line in CAMPAIGN_WIN[: CAMPAIGN_WIN.index("enter game") + 1]:
        game.send(line)
    assert "every trick" in game.send("open envelope").text
    assert "dealt long ago" in game.send("shuffle").text
    assert "not through their cards" in game.send("look at cook's cards").text


def test_the_campaign_has_cover_from_a_warden_that_listens():
    game = Game("campaign", warden="listener")
    assert "You could hide here" in game.send("e. n. e").text
    assert "with the cots for cover" in game.send("hide under the cots").text


def test_any_verb_on_any_words_of_the_prose_gets_a_whole_reply():
    chance, game = random.Random(1), Game("campaign")
    verbs = [*ON_A_THING.split(), *["take", "x", "drop", "put", "give", "ask", "use"] * 10]
    links = ["with", "in", "on", "to", "from", "about", "of", "and"]
    for line in CAMPAIGN_WIN[:-1]:
        before = game.send(line)
        words = re.findall("[a-z]{4,}", game.send("look").text.lower()) + before.inventory
        for _ in range(8):
            typed = [chance.choice(verbs), chance.choice(words)]
            if chance.random() < 0.4:
                typed += [chance.choice(links), chance.choice(words)]
            view = game.fork().send(" ".join(typed))
            assert view.text and not re.search(r"\w\(|[a-z]_[a-z]", view.text), (typed, view.text)
