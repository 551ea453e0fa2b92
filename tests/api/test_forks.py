import copy
import gc
import json
import pickle
import random

import pytest

from echoes import Game
from echoes.support.paths import ROOT
from tests.api.playing import CAVE, CELLAR, ESCAPE, play, position

TABLE = {"kind": "clue", "spec": json.loads((ROOT / "examples/clue/ghosts.json").read_text())}
COPIERS = [Game.fork, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
ENDLESS = CELLAR.replace("turn_limit(20)", "turn_limit(9000)")


@pytest.mark.parametrize("copier", COPIERS, ids=["fork", "copy", "deepcopy", "pickle"])
def test_a_copy_has_the_history_and_goes_its_own_way(engine, copier):
    game = engine.new()
    before = play(game, ESCAPE[:2])
    twin = copier(game)
    assert twin.view == game.view
    ahead = play(twin, ESCAPE[2:])
    assert play(game, ["undo", "undo", "wait"])[:3] == before[::-1]
    del game
    gc.collect()
    assert play(twin, ["undo"] * 5) == (before + ahead[1:])[::-1]


def test_forks_of_forks_each_keep_their_own_history():
    chance, first = random.Random(1), Game(world_text=ENDLESS)
    games = [(first, play(first, ["wait"] * 250))]  # so that histories cross the end of a page
    for _ in range(600):
        game, history = chance.choice(games)
        if (roll := chance.random()) < 0.1:
            games = [*games[-7:], (game.fork(), history.copy())]
        elif roll < 0.3 or game.view.ending:
            history.pop()
            assert position(game.send("undo")) == history[-1]
        else:
            history.append(position(game.send(chance.choice(game.view.commands))))
    for game, history in games:
        assert play(game, ["undo"] * 30) == history[:-32:-1]


def test_a_fork_does_not_know_the_rooms_that_its_twin_finds():
    game = Game(world_text=CELLAR)
    twin = game.fork()
    assert game.send("down").room == "cellar"
    assert "Cellar" in game.send("up. map").text
    assert "Cellar" not in twin.send("map").text


def test_a_puzzle_is_forked_too():
    game = Game(puzzle=CAVE)
    twin = game.fork()
    assert twin.send(twin.view.commands[0]).chamber != game.send("look").chamber


def test_a_pickle_keeps_its_world_and_its_students_heuristic(tmp_path):
    (world := tmp_path / "cellar.pl").write_text(CELLAR)
    kept = pickle.dumps(Game(world))
    world.write_text(CELLAR.replace("Damp.", "Dry."))
    assert "Damp." in pickle.loads(kept).send("down").text
    game = Game(heuristic=f"{ROOT}/examples/goal_count.py:GoalCount")
    assert "GoalCount" in pickle.loads(pickle.dumps(game)).send("wait. plan").text


def test_restart_forgets_the_options_that_were_typed(engine):
    game = engine.new(heuristic="hmax", reveal=True)
    opening = game.view
    game.send("planner none. reveal off")
    assert game.send("restart. reveal on. wait").warden.source == "patrol"
    assert game.restart() == opening
    assert "(astar and hmax)" in game.send("wait. plan").text


@pytest.mark.parametrize("copier", COPIERS, ids=["fork", "copy", "deepcopy", "pickle"])
def test_a_copy_restarts_as_the_game_began(engine, copier):
    game = engine.new(heuristic="hmax", reveal=True)
    game.send("planner none")
    twin = copier(game)
    assert twin.send("wait").warden.source == "patrol"
    twin.restart()
    assert "(astar and hmax)" in twin.send("wait. plan").text


def test_only_a_pickle_restarts_with_a_students_heuristic(tmp_path):
    game = Game(heuristic=f"{ROOT}/examples/goal_count.py:GoalCount")
    game.send("planner none")
    game.save(save := tmp_path / "game.json")
    for twin, runs in [(pickle.loads(pickle.dumps(game)), True), (Game.load(save), False)]:
        twin.restart()
        assert ("GoalCount" in twin.send("wait. plan").text) == runs


@pytest.mark.parametrize(
    "line",
    ["undo", "redo", "restart", "hint", "reveal on", "plan", "pddl", "save x", "restore x",
     "transcript", "planner none", "search gbf", "heuristic hff", "look. undo", "again"],
)  # fmt: skip
def test_a_fair_line_can_do_nothing_but_play(engine, line):
    game = engine.new()
    before = position(game.send("wait. wait. undo"))
    view = game.send(line, fair=True)
    assert (view.ok, view.hint, position(view)) == (False, None, before)
    assert game.send("pick up the candle", fair=True).inventory == ["candle"]
    assert game.send("undo").ok


@pytest.mark.parametrize(("puzzle", "line"), [(CAVE, "why 1 2"), (TABLE, "advice")])
def test_a_fair_line_gets_no_advice_in_a_chamber(puzzle, line):
    game = Game(puzzle=puzzle)
    assert game.send(line).ok
    assert not game.send(line, fair=True).ok


def test_a_notebook_shows_a_view_with_its_text_escaped():
    page = Game(world_text=CELLAR.replace("Steep.", "<i>Steep</i>")).view._repr_html_()
    assert "&lt;i&gt;Steep" in page
    assert "turn 0 of 20" in page
    assert "<kbd>take lamp</kbd>" in page
