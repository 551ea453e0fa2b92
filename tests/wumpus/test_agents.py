from random import Random
from statistics import fmean

import pytest

from echoes.wumpus.agents import AGENTS
from echoes.wumpus.cave import START, Rules, board, neighbours, surroundings
from echoes.wumpus.caves.generator import needs_no_guess
from echoes.wumpus.games.runs import Entrant, play, replay
from echoes.wumpus.reasoning.evidence import Evidence
from echoes.wumpus.reasoning.knowledge import Method
from echoes.wumpus.reasoning.routes import Routes
from tests.wumpus.support import drawn, random_worlds, wander


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize("agent", AGENTS)
def test_every_agent_finishes_and_equal_percepts_give_equal_actions(agent, rules):
    chosen, repeats = {}, 0
    for world in random_worlds(rules, 8 if (agent, rules) == ("best", Rules.BTH) else 20):
        result = play(Entrant(agent), world)
        assert result.fate in (("won", "died") if rules is Rules.BTH else ("won", "died", "left"))
        percepts = replay(world, result.actions)
        for count, action in enumerate(result.actions, 1):
            repeats += tuple(percepts[:count]) in chosen
            assert chosen.setdefault(tuple(percepts[:count]), action) == action
        blind = AGENTS[agent]()  # it is given a recording, and there is no cave to peep at
        assert tuple(blind.act(percept) for percept in percepts[:-1]) == result.actions
    assert repeats


@pytest.mark.parametrize("rules", Rules)
def test_logic_plays_alike_on_either_prover(rules):
    for world in random_worlds(rules, 3):
        assert play(Entrant("logic", Method.RESOLUTION), world) == play(Entrant("logic"), world)


@pytest.mark.parametrize("rules", [Rules.AIMA, Rules.UCI])
def test_logic_never_dies_where_it_may_leave(rules):
    assert not any(play(Entrant("logic"), world).dead for world in random_worlds(rules, 60))


@pytest.mark.parametrize("rules", Rules)
def test_logic_wins_every_cave_that_needs_no_guess_without_a_fall(rules):
    for world in random_worlds(rules, 15, no_guess=True):
        result = play(Entrant("logic"), world)
        assert result.gold and result.score > 700


def test_a_breeze_at_the_start_needs_a_guess():
    assert not needs_no_guess(drawn("G - W / - - - / A P -").cave, Rules.AIMA)


@pytest.mark.parametrize("agent", AGENTS)
@pytest.mark.parametrize("cave", ["- - G / - - - / A W -", "- - G / W - - / A - -"])
def test_a_hit_and_a_miss_both_open_the_way(agent, cave):
    result = play(Entrant(agent), drawn(cave))
    assert result.gold and result.actions.count("shoot") == 1


@pytest.mark.parametrize("agent", AGENTS)
def test_with_no_way_out_gold_behind_pits_is_fetched(agent):
    result = play(Entrant(agent), drawn("- - - W / - - - - / P - G - / A P - P", Rules.BTH))
    assert result.gold and "climb" in result.actions


@pytest.mark.parametrize("agent", AGENTS)
def test_gold_that_shares_its_cell_with_pit_and_wumpus_is_fetched(agent):
    result = play(Entrant(agent), drawn("- - - P / - - - P / - - - - / A - PWG -", Rules.BTH))
    assert result.gold


@pytest.mark.parametrize("agent", AGENTS)
def test_an_even_chance_of_death_is_declined(agent):
    world = drawn("- - - W / - - - - / G - - - / A P - -")
    result = play(Entrant(agent), world)
    assert (result.fate, replay(world, result.actions)[-1].cell) == ("left", START)


def test_best_takes_the_risks_that_pay():
    worlds = random_worlds(Rules.AIMA, 400)
    logic, best = (fmean(play(Entrant(a), w).score for w in worlds) for a in ("logic", "best"))
    assert best > logic


@pytest.mark.parametrize("rules", [Rules.AIMA, Rules.BTH])
def test_a_route_costs_the_same_however_far_the_search_has_gone(rules):
    for seed, world in enumerate(random_worlds(rules, 30, (6, 6))):
        percepts = wander(world, seed)
        evidence = Evidence.of(percepts[0].briefing, percepts)
        costs = {cell: Routes(evidence, percepts[-1]).cost(cell) for cell in evidence.frontier}
        rings = Routes(evidence, percepts[-1]).rings(evidence.frontier)
        assert [cell for ring in rings for cell in ring] == sorted(costs, key=costs.get)


def test_the_surroundings_of_growing_ground_are_those_of_each_cell():
    random, cells = Random(1), sorted(board((15, 15)))
    random.shuffle(cells)
    for count in range(60, 120):
        ground, size = frozenset(cells[count % 3 : count]), random.choice([(15, 15), (16, 16)])
        assert surroundings(ground, size) == {n for cell in ground for n in neighbours(cell, size)}
