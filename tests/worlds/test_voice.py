"""A world speaks in its own voice: names, articles, details, replies and rewordings."""

import re

import pytest

from echoes import Game
from tests.worlds.building import faults, play, refused, start, world

SHIP = """passage(deck, down, hold). passage(hold, east, brig).
    item(oar, "oar", deck, "Ash."). item(log, "log", deck, "Damp.").
    scenery(bell, "bell", deck, "Green."). """
FOE = 'warden(brig, 10). posts([deck, brig]). warden_name("the Drowned Man"). '


def ship(facts):
    return Game(world_text=world("deck hold brig", SHIP + facts, version=2), planner="none")


@pytest.mark.parametrize(
    ("name", "seen", "taken"),
    [
        ("matches", "some matches", "the matches"),
        ("rum", "some rum", "the rum"),
        ("bottle of rum", "a bottle of rum", "the bottle of rum"),
        ("boots of speed", "some boots of speed", "the boots of speed"),
        ("uniform", "a uniform", "the uniform"),
        ("umbrella", "an umbrella", "the umbrella"),
        ("hourglass", "an hourglass", "the hourglass"),
        ("Captain Orme's log", "Captain Orme's log", "Captain Orme's log"),
        ("Captain's log", "the Captain's log", "the Captain's log"),
        ("Captain Bix", "Captain Bix", "Captain Bix"),
        ("Excalibur", "Excalibur", "Excalibur"),
        ("Golden Idol", "the Golden Idol", "the Golden Idol"),
        ("the Eye", "the Eye", "the Eye"),
    ],
)
def test_a_name_gets_the_article_that_its_spelling_suggests(name, seen, taken):
    game = start("shed", f'item(prize, "{name}", shed, "Plain.").')
    assert f"You see {seen} here." in game.view.text
    assert play(game, "take prize").text == f"You take {taken}."


def test_a_world_overrules_the_guess_and_verbs_agree():
    game = ship(
        """noun(sheep, plural). noun(tom, proper).
           item(sheep, "sheep", deck, "."). item(tom, "old Tom", deck, ".")."""
    )
    assert "some sheep and old Tom here." in game.view.text
    play(game, "x sheep", "down")
    assert refused(game, "take them") == "The sheep are not here."


def test_a_reply_is_free_and_follows_the_synonyms_of_a_built_in_verb():
    game = ship('reply([polish(bell), emboss(log), attack(bell)], "Better.").')
    for typed in ["polish the bell", "emboss log", "x log, emboss it", "smash bell with oar"]:
        view = play(game, typed)
        assert view.text.endswith("Better.") and view.turn == 0
    assert refused(game, "emboss oar") == "You cannot emboss the oar."
    assert refused(game, "emboss") == "What do you want to emboss?"
    assert play(game, "the log").text == "Better."


def test_the_reply_that_names_most_wins_and_conditions_count():
    game = ship(
        """reply([bang(anything)], "Thud."). reply([bang(bell)], "Ow.").
           reply([bang(bell, oar)], [carrying(oar)], "Bong.").
           reply([pray], [in(hold)], "Amen.")."""
    )
    said = [play(game, typed).text for typed in ["bang log", "bang bell with oar", "pray"]]
    assert said[:2] == ["Thud.", "Ow."] and said[2] != "Amen."
    assert play(game, "take oar", "bang the bell with the oar").text == "Bong."
    assert play(game, "down", "pray").text == "Amen."


def test_a_reply_never_stands_in_for_an_action_that_is_allowed():
    game = ship('reply([take(oar), take(bell)], "No.").')
    assert refused(game, "take bell") == "No."
    assert play(game, "take oar").inventory == ["oar"]


def test_a_synonym_is_the_command_that_it_names():
    game = ship('synonym([abandon_ship], "down"). synonym([loop], "loop").')
    refused(game, "loop")
    assert play(game, "abandon ship").room == "hold"


def test_a_detail_goes_with_its_holder_and_gives_way_to_real_things():
    game = ship(
        """detail(deck, ["gulls", "birds"], "They wait."). detail(oar, ["blade"], "Split.").
           detail(deck, ["log"], "Never seen."). reply([otherwise(gulls)], "Too high up.")."""
    )
    assert [play(game, f"x {noun}").text for noun in ["gull", "birds", "log"]] == [
        "They wait.", "They wait.", "Damp.",
    ]  # fmt: skip
    assert refused(game, "take gulls") == "Too high up."
    assert play(game, "take oar", "down", "x blade").text == "Split."
    refused(game, "x gulls")


def test_a_word_that_only_qualifies_a_thing_gives_way_to_a_detail():
    game = ship(
        """container(locker, "flag locker", deck, "Tall."). detail(deck, ["flag"], "Torn.").
           item(cat, "ship's cat", deck, "Fat."). detail(me, ["ship"], "Leaky.")."""
    )
    assert [play(game, f"x {noun}").text for noun in ["flag", "ship"]] == ["Torn.", "Leaky."]
    assert play(game, "take oar", "put oar on the floor").inventory == []


def test_a_reply_to_shouting_answers_whatever_is_shouted():
    assert play(ship('reply([shout], "Gulls rise.").'), "yell land ho").text == "Gulls rise."


def test_any_sentence_can_be_reworded_or_removed():
    game = ship(
        """reword("You set {thing} down.", "{Thing} hits the deck.").
           reword("No passage leads {way}. You can go {ways}.", "Not {way}, sailor: {ways}.").
           reword("Rethink {words}", "Think again: {words}").
           reword("Exits: {ways}.", "")."""
    )
    assert "Exits" not in game.view.text
    assert "Think again: hint" in play(game, "help").text
    assert play(game, "take oar", "drop oar").text == "The oar hits the deck."
    assert refused(game, "north") == "Not north, sailor: down."


@pytest.mark.parametrize(
    ("fact", "cause"),
    [
        ('reword("You take {it}.", "{Other}!").', "has no {Other}"),
        ('reword("You take {it.", "Got.").', "each { needs one }"),
        ('reword("{all}", "Got.").', "has no words"),
        ('reply([kiss(bel)], "No.").', "nothing is called bel"),
        ('reply([undo], "No.").', "a command of the game itself"),
        ('detail(attic, ["dust"], "Grey.").', "nothing is called attic"),
    ],
)
def test_a_fault_in_these_facts_is_named(fact, cause):
    [(line, found)] = faults(world("deck", fact, version=2))
    assert line == 2 and cause in found


def test_a_renamed_enemy_is_called_so_everywhere_and_no_scenery_leaks_in():
    for warden in ["classic", "listener"]:
        game = Game(world_text=world("deck hold brig", SHIP + FOE, version=2), warden=warden)
        typed = """listen. look west. smell. dig. sing. think. map. help. x drowned man. hint. z. z
            . attack man. plan. talk to him. x monster. z. z. z. down. z. z. reveal off. quit"""
        told = " ".join(game.send(line).text for line in typed.split("."))
        assert "The Drowned Man" in told
        assert not re.findall(r"Warden|[Ii]ron|stone|mountain|echo|drip", told)


def test_about_shows_the_author_version_and_credits():
    game = ship('title("Bilge"). author("The cook"). version("2.1"). credits("For the cat.").')
    assert play(game, "about").text.startswith("Bilge\nBy The cook\nVersion 2.1\nFor the cat.")


def test_prose_for_arriving_dropping_and_a_near_enemy():
    game = ship(
        FOE
        + """prose(enter(hold), "The hatch bangs."). prose(drop(oar), "It rolls.").
             prose(near, "Something drips.")."""
    )
    assert "Something drips. The Drowned Man is in the next room" in play(game, "take oar").text
    assert play(game, "drop oar").text.startswith("It rolls.")
    assert "The hatch bangs." in play(game, "down").text
