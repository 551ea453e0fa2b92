import random
from collections import defaultdict

import pytest

from tests.listener.support import at_random, cloister, mind, play, wait_until


def test_games_that_it_senses_alike_give_the_same_beliefs_and_steps():
    minds, rooms = {}, defaultdict(set)
    for seed in range(60):
        game, dice, sensed = cloister(), random.Random(seed), ()
        while len(sensed) < 14 and not game.view.ending:
            quiet = [text for text, loud in game.view.stealth.loudness.items() if loud <= 2]
            view = game.send(dice.choice(sorted(quiet)))
            if view.room == view.warden.room:
                break
            sensed += (tuple(view.warden.percepts),)
            assert minds.setdefault(sensed, mind(view)) == mind(view), (seed, sensed)
            rooms[sensed].add(view.room)
            if any(percept.startswith("saw") for percept in view.warden.percepts):
                break  # it has also seen what the player carries
    assert sum(len(places) >= 3 for places in rooms.values()) >= 5


def test_its_problem_does_not_know_of_a_door_shut_out_of_earshot():
    problems = []
    for deed in ["close vestry door", "wait"]:
        game = cloister(("loud(choir, 2).", ""))
        play(game, "sneak east", "sneak east", deed)
        problems.append(game.send("pddl").text)
    assert problems[0] == problems[1]
    assert "(open vestry_door)" in problems[0]


def test_a_belief_is_a_distribution_that_leaves_out_what_it_sees_to_be_empty():
    for _, _, view in at_random(cloister(), seed=1, turns=60):
        assert sum(view.warden.belief.values()) == pytest.approx(1)
        if view.room != view.warden.room and view.warden.room not in ("nave", "vestry"):
            assert view.warden.room not in view.warden.belief or view.ending


def heard(view):
    return any(percept.startswith("heard") for percept in view.warden.percepts)


@pytest.mark.parametrize(("step", "is_heard"), [("go east", True), ("sneak east", False)])
def test_a_loud_floor_carries_a_walk_but_not_a_sneak(step, is_heard):
    game = cloister()
    *_, view = play(game, "sneak east", step)
    assert heard(view) is is_heard


@pytest.mark.parametrize(("deed", "is_heard"), [("wait", True), ("close vestry door", False)])
def test_a_shut_door_muffles(deed, is_heard):
    game = cloister(
        ("start(porch)", "start(vestry)"), ("listener(8).", "listener(8). noise(take, 4).")
    )
    *_, view = play(game, deed, "take chalice")
    assert heard(view) is is_heard


def test_the_player_is_told_how_loud_each_command_is():
    view = cloister().send("go east")
    assert sorted(view.stealth.loudness) == sorted(view.commands)
    assert view.stealth.loudness["go east"] > view.stealth.loudness["go west"] > 0
    assert view.stealth.loudness["sneak west"] == 0


def test_a_light_gives_its_bearer_away_from_next_door():
    changes = [
        ("start(porch)", "start(aisle)"),
        ("warden(ossuary", "warden(chapel"),
        ("weapon(mace, 4).", 'item(lamp, "lamp", LAMP, "Lit."). light(lamp).'),
    ]
    seen = {}
    for where in ["aisle", "porch"]:
        view = cloister(*changes, ("LAMP", where), planner="none").send("wait")
        seen[where] = view.warden.percepts[:1] == ["saw(aisle)"]
    assert seen == {"aisle": True, "porch": False}


def test_it_notices_a_treasure_gone():
    game = cloister(
        ("start(porch)", "start(vestry)"),
        ("listener(8).", "listener(8). noise(take, 0)."),
        ("posts([crypt, ossuary])", "posts([choir])"),
    )
    play(game, "take chalice", "hide")
    wait_until(game, lambda view: "missed(chalice)" in view.warden.percepts)


def test_the_warning_names_both_ways_round_a_loop():
    game = cloister(("start(porch)", "start(nave)"), ("warden(ossuary", "warden(chapel"))
    warning = next(line for line in game.view.text.splitlines() if "two rooms off" in line)
    assert "to the east" in warning and "to the south" in warning
