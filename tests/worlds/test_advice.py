"""What proofs and hints choose to say."""

from echoes import Game
from echoes.link.prover import prove
from tests.game.support import run, views
from tests.worlds.building import play, world

PIT = """
passage(yard, east, hall). one_way(yard, down, pit).
item(cup, "cup", yard, "Tin.").
ending(home, win, "Home", [in(hall), carrying(cup)], "Done.").
"""

GAUNTLET = """
passage(yard, east, hall). passage(hall, east, lane). passage(lane, east, gate).
item(salve, "salve", yard, "Green."). healing(salve, 100).
warden(hall, 30). hunts([]). patrol([hall]).
passage(gate, east, ford). passage(ford, east, road).
ending(home, win, "Home", [in(road)], "Done.").
"""

THIEF = """
passage(yard, east, hall). passage(hall, east, lair). passage(hall, north, vault).
passage(yard, west, road). one_way(vault, down, pit).
item(key, "key", hall, "Iron.").
door(door, "door", hall, vault, key). door(gate, "gate", yard, road, key).
warden(lair, 10). posts([POST]).
ending(home, win, "Home", [in(road)], "Done.").
ending(fallen, loss, "Fallen", [in(pit)], "Done.").
"""

WINDLASS = """
passage(yard, east, hall). counter(coils, 0, 2).
action(wind, [player], [in(hall)], [add(coils, 1)], "It clicks.").
ending(home, win, "Home", [in(yard), at_least(coils, 2)], "Done.").
"""


def test_a_key_that_the_warden_carries_off_for_good_is_a_soft_lock():
    proof = prove("w", text=world("yard hall lair vault road pit", THIEF.replace("POST", "pit")))
    [lock] = proof.softlocks
    assert "carries key off to pit" in lock.cause and set(lock.commands) == {"wait"}


def test_what_else_the_warden_might_take_is_said_to_be_unchecked():
    proof = prove("w", text=world("yard hall lair vault road pit", THIEF.replace("POST", "lair")))
    assert proof.softlocks == [] and proof.unchecked.endswith(": key")


def test_to_use_up_a_remedy_that_the_win_needs_is_a_soft_lock():
    facts = GAUNTLET.replace("[in(road)]", "[in(road), carrying(salve)]").replace("30", "5")
    [lock] = prove("w", text=world("yard hall lane gate ford road", facts)).softlocks
    assert lock.commands[-1] == "use salve"


def test_hints_lead_through_a_worlds_own_actions():
    game, moves = Game(world_text=world("yard hall", WINDLASS, version=2)), []
    while not game.view.ending:
        nudge = game.send("hint")
        assert nudge.hint not in nudge.text and nudge.hint in game.send("hint").text
        moves.append(nudge.hint)
        play(game, nudge.hint)
    assert moves == ["go east", "wind", "wind", "go west"]


def test_a_hint_with_no_win_left_says_whether_undo_would_help():
    game = Game(world_text=world("yard hall pit", PIT))
    assert "2 undos bring one back" in play(game, "down", "wait", "hint").text
    hopeless = Game(world_text=world("yard hall pit", PIT, limit=1))
    assert "No undo is known to bring one back." in hopeless.send("hint").text


def test_a_hint_gets_the_player_away_from_a_listeners_blows():
    game = Game("campaign", warden="listener")
    play(game, "east")
    while game.view.health == 100:
        play(game, "wait")
    health = game.view.health
    assert play(game, game.send("hint").hint).health == health


def test_a_trap_is_not_reported_again_for_each_thing_dropped_before_it(tmp_path):
    path = tmp_path / "pit.pl"
    path.write_text(world("yard hall pit", PIT, limit=9))
    done = run("world", "prove", str(path), "--json")
    [proof] = views(done.stdout)
    assert (done.returncode, len(proof["softlocks"])) == (1, 1)


def test_a_nudge_speaks_of_wounds_only_when_the_move_is_to_heal():
    game = Game(world_text=world("yard hall lane gate ford road", GAUNTLET))
    moves = []
    while not game.view.ending:
        nudge = game.send("hint")
        assert ("wounds" in nudge.text) == (nudge.hint == "use salve")
        moves.append(nudge.hint)
        play(game, nudge.hint)
    assert "use salve" in moves
