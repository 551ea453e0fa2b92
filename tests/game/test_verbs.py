"""The verbs that players bring from other games, and the nouns that they aim them at."""

import pytest

from echoes import Game
from tests.game.support import position

SHED = """
format(1). start(shed). turn_limit(90).
room(shed, "Shed", "A dusty window looks on the lane.").
room(lane, "Lane", "Mud."). room(yard, "Yard", "Grass.").
passage(shed, east, lane). passage(shed, north, yard).
scenery(bench, "bench", shed, "Oak, with one short leg.").
item(saw, "saw", shed, "Blunt."). item(rope, "rope", shed, "Frayed.").
item(tin_cup, "tin cup", shed, "Dented."). item(clay_cup, "clay cup", shed, "Chipped.").
item(n17, "nail", shed, "Bent."). item(n18, "nail", shed, "Rusty.").
item(doll, "Captain Bix", shed, "Stuffed.").
ending(out, win, "Out", [in(lane), carrying(rope)], "You leave.").
"""
ALL = {"saw", "rope", "tin_cup", "clay_cup", "n17", "n18", "doll"}

# The words of Dialog's and PunyInform's standard libraries, where they come to nothing here.
ON_A_THING = """
    adjust attach attack awaken bind bite blow break brush burn buy call carry chew chop clean clear
    climb close consult cover crack cross cut destroy devour dig drag drink dust eat embrace empty
    enter exit fasten feel fight fill find fix flush force gnaw greet hit hug inhale jemmy kick kill
    kiss lever lick light lock mend mount move munch murder open peel pinch polish press prise prune
    pry pull punch purchase push quaff read repair roll rotate rub savour scale screw scrub set
    sever shift shine shove shut sip slap slice smash smell sniff squash squeeze swallow sweep swing
    switch taste thump tie torture touch tow tug turn twist uncover unlock unscrew untie unwrap wake
    wave wear wipe wreck yank
"""
SENTENCES = """
    answer yes to bench|ask bench about saw|ask bench for saw|tell bench to sing|bench, hello
    say hello to bench|speak hello to bench|shout hello at bench|yell at bench|talk to bench
    climb onto bench|climb out of bench|get off bench|get up from bench|go up onto bench
    sit on top of bench|lie down on bench|stand on bench|step up on bench|jump over bench
    swim in bench|listen to bench|look under bench|look behind bench|switch bench off
    give saw to bench|pay bench saw|show bench saw|put saw in bench|stash saw under bench
    transfer saw to bench|throw saw against bench|tie saw around bench|cut bench with saw
    force bench open with saw|set bench to 5|push bench north|consult bench about saws
    lean on bench|sharpen bench|bash bench|try to lift bench|kick bench hard
"""
ALONE = """
    banner|bathe|bother|curse|dance|dive|dream|exist|fly|full|full score|get off|hello|jump|nap
    notify on|objects|places|pray|pronouns|recording off|score|scream|shrug|sing|sit|sleep|smell
    sorry|stand up|superverbose|take a nap|think|verify|version|wake up|wave|surrender|dodge
"""


def split(text):
    return [command for line in text.strip().splitlines() for command in line.strip().split("|")]


@pytest.fixture
def game():
    return Game(world_text=SHED)


def test_every_verb_gets_a_free_reply_about_the_thing_named(game):
    before = position(game.send("take saw"))
    for typed in [f"{verb} the bench" for verb in ON_A_THING.split()] + split(SENTENCES):
        view = game.send(typed)
        assert "the bench" in view.text.lower(), (typed, view.text)
        assert position(view) == before, typed


def test_every_verb_that_needs_no_noun_is_answered(game):
    for typed in split(ALONE):
        view = game.send(typed)
        assert (view.ok, view.turn) == (True, 0), (typed, view.text)


@pytest.mark.parametrize(
    ("lines", "taken"),
    [
        (["take saw and all"], ALL),
        (["take all but cups and nails"], {"saw", "rope", "doll"}),
        (["take cups"], {"tin_cup", "clay_cup"}),
        (["take both cups and a nail"], {"tin_cup", "clay_cup", "n17"}),
        (["take nail"], {"n17"}),
        (["take two nails"], {"n17", "n18"}),
        (["take cup", "2"], {"clay_cup"}),
        (["take cup", "the first one"], {"tin_cup"}),
        (["take cup", "3", "clay"], {"clay_cup"}),
        (["take cup", "both"], {"tin_cup", "clay_cup"}),
        (["take cup", "all"], {"tin_cup", "clay_cup"}),
        (["take cup", "neither"], set()),
        (["x cups", "x bench", "take them"], {"tin_cup", "clay_cup"}),
        (["x bix", "x saw", "take him"], {"doll"}),
        (["take the frayed rope"], {"rope"}),
        (["seize rope"], {"rope"}),
        (["take rope from bench"], {"rope"}),
        (["take all from wardrobe"], set()),
        (["take rope out of the tin cup"], set()),
    ],
)
def test_nouns_pick_out_what_the_player_meant(game, lines, taken):
    views = [game.send(line) for line in lines]
    assert (set(views[-1].inventory), views[-1].turn) == (taken, len(taken))
    assert not any("n17" in view.text for view in views)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("what am i wearing", "inventory"),
        ("where can i go", "exits"),
        ("turn around", "look"),
        ("take a look at the bench", "x bench"),
        ("have a bite of the rope", "eat rope"),
        ("listen for footsteps", "listen"),
        ("call for help", "shout"),
        ("sit on the edge of the bench", "sit on bench"),
        ("x my hands", "x me"),
        ("leave saw here", "drop saw"),
    ],
)
def test_a_turn_of_speech_is_taken_as_it_is_meant(game, typed, meant):
    game.send("take saw")
    assert game.fork().send(typed).text == game.send(meant).text


def test_a_pronoun_with_nobody_to_stand_for_is_questioned(game):
    assert 'whom you mean by "her"' in game.send("n. examine her").text


def test_several_descriptions_are_each_headed_by_a_name(game):
    assert game.send("x cups").text == "The tin cup:\nDented.\nThe clay cup:\nChipped."


@pytest.mark.parametrize("typed", ["throw saw", "remove saw", "leave saw on bench"])
def test_what_the_release_took_for_drop_still_drops_but_says_so(game, typed):
    game.send("take saw")
    view = game.send(typed)
    assert (view.inventory, view.turn) == ([], 2)
    assert view.text.startswith("(")


def test_a_noun_that_only_the_prose_knows_is_not_denied(game):
    assert game.send("x window").text.startswith("A dusty window looks on the lane.")
    assert game.send("x short leg").text.startswith("Oak, with one short leg.")
    assert "part of the scene" in game.send("open window").text
    assert not game.send("x wardrobe").ok


def test_a_neighbouring_room_can_be_entered_by_name(game):
    assert game.send("enter the yard").room == "yard"


def test_brief_leaves_out_what_was_seen_before_and_verbose_puts_it_back(game):
    assert "Grass" in game.send("brief. n").text
    assert "dusty" not in game.send("s").text
    assert "dusty" in game.send("look").text
    assert "Grass" in game.send("verbose. n").text


def test_a_long_wait_is_so_many_turns_and_stops_for_the_warden(game):
    assert game.send("wait 3").turn == 3
    assert game.send("undo").turn == 2
    assert not game.send("wait 1000").ok
    view = Game().send("take candle. e. wait 20")
    assert (view.ok, view.health, view.warden["sense"]) == (False, 50, "here")
