import pytest

from echoes import Game
from tests.listener.support import at_random, cloister, play, wait_until


def test_it_follows_a_decoy_once_and_then_knows_the_trick():
    game = cloister(("start(porch)", "start(nave)"), ('"pebble", porch', '"pebble", nave'))
    _, first = play(game, "take pebble", "throw pebble south")
    assert "heard(clatter(pebble)" in first.warden.percepts[0]
    assert max(first.warden.belief, key=first.warden.belief.get) == "aisle"
    game = cloister(
        ("start(porch)", "start(nave)"), ('"pebble", porch', '"pebble", nave'), planner="none"
    )
    *_, again = play(
        game, "take pebble", "throw pebble west", "sneak west", "take pebble", "throw pebble east"
    )
    assert "heard(trick(pebble)" in again.warden.percepts[0]


def test_it_shuts_the_ways_out_of_where_it_searches():
    steps = {
        view.warden.step.partition("(")[0]
        for seed in range(25)
        for _, _, view in at_random(cloister(think=1000), seed, turns=40)
        if view.warden.step
    }
    assert {"close_door", "search", "lurk", "open_door"} <= steps


def test_it_drops_a_portcullis_before_it_goes_in():
    game = cloister(("start(porch)", "start(choir)"), ('"chalice", vestry', '"chalice", choir'))
    plan = game.send("take chalice").warden.plan
    assert plan.index("lower(winch, grille, crypt)") < plan.index("move(crypt, chapel)")


def test_it_lies_in_wait_on_the_way_out():
    game = cloister(("start(porch)", "start(vestry)"), ("warden(ossuary", "warden(aisle"))
    play(game, "take chalice")
    views = wait_until(game, lambda view: view.warden.step == "lurk", most=8)
    assert views[-1].warden.room == "porch"


def test_hiding_lets_it_pass_and_standing_about_does_not():
    health = {}
    for deed in ["hide", "wait"]:
        game = cloister(("posts([crypt, ossuary])", "posts([porch])"), planner="none")
        play(game, "sneak east", deed)
        health[deed] = wait_until(game, lambda view: view.warden.room == "nave")[-1].health
    assert health == {"hide": 100, "wait": 66}


def test_whoever_twists_free_of_its_first_grasp_has_time_to_run():
    game = cloister()
    play(game, "sneak east", "hide")
    caught = wait_until(game, lambda view: "twist free" in view.text)[-1]
    assert caught.warden.step == "search(nave)"
    assert game.send("go east").health == 100


@pytest.mark.parametrize("opening", [[], ["sneak east", "hide"]])
def test_waiting_for_ever_loses(opening):
    game = cloister()
    play(game, *opening)
    last = wait_until(game, lambda view: view.ending)[-1]
    assert (last.ending, last.won) == ("slain", False)


def test_each_stun_is_shorter_until_it_fails():
    game = cloister(("warden(ossuary, 34)", "warden(nave, 1)"))
    play(game, "take mace")
    lengths = []
    for _ in range(4):
        wait_until(game, lambda view: "attack" in view.commands)
        turns = int("stunned for" in game.send("attack").text)
        while "attack" not in game.view.commands:
            turns += 1
            game.send("wait")
        lengths.append(turns)
    assert lengths == [4, 2, 1, 0]


def test_sneaking_runs_out_of_breath():
    game = cloister()
    *_, view = play(game, "sneak east", "sneak west", "sneak east")
    assert view.stealth.breath == 0
    assert not game.send("sneak west").ok
    assert "sneak west" in game.send("wait").commands


@pytest.mark.parametrize("start", [cloister, lambda: Game("classic", warden="listener")])
def test_no_blow_comes_unwarned(start):
    blows = [
        before
        for seed in range(15)
        for before, _, view in at_random(start(), seed, turns=60)
        if view.health < before.health and "blow" in view.text
    ]
    assert len(blows) > 10
    assert all(before.stealth.distance is not None for before in blows)


def test_it_stands_a_turn_for_each_share_of_its_search():
    game = cloister(think=2, search="bfs")
    *_, first = play(game, "go east", "go east")
    first = first if first.warden.thinking else wait_until(game, lambda v: v.warden.thinking)[-1]
    rest = wait_until(game, lambda view: not view.warden.thinking)
    assert len(rest) == (first.warden.expanded - 1) // 2 > 1
    assert {view.warden.room for view in rest[:-1]} == {first.warden.room}


def test_a_better_heuristic_thinks_for_fewer_turns():
    def turns_of_thought(heuristic):
        games = (cloister(heuristic=heuristic) for _ in range(8))
        turns = (turn for seed, game in enumerate(games) for turn in at_random(game, seed, 30))
        return sum(view.warden.thinking for _, _, view in turns)

    assert turns_of_thought("blind") > 2 * turns_of_thought("hff")


def test_it_drops_no_portcullis_that_would_wall_the_player_in():
    cut = ("passage(nave, south, aisle).", "")
    assert "(bypassed grille)" in cloister().send("pddl").text
    assert "(bypassed grille)" not in cloister(cut).send("pddl").text


def test_sat_pays_for_its_formulas_though_it_expands_nothing():
    warden = cloister(search="sat", think=1).send("wait").warden
    assert warden.thinking
    assert warden.expanded > len(warden.plan) > 0
