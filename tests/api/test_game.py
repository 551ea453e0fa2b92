import dataclasses
import gc
import json
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from echoes import EchoesError, Game, InputError, View
from tests.api.playing import CAVE, CELLAR, ESCAPE, play, position
from tests.web.servers import free_port


def test_the_opening_view(engine):
    view = engine.new().view
    assert (view.room, view.turn, view.turn_limit, view.health) == ("entrance_hall", 0, 25, 100)
    assert (view.inventory, view.items, view.exits) == ([], ["candle"], ["east"])
    assert sorted(view.commands) == ["go east", "take candle", "wait"]
    assert view.warden == {"sense": "near", "direction": "east"}
    assert (view.ok, view.ending, view.hint, view.chamber) == (True, None, None, None)
    with pytest.raises(dataclasses.FrozenInstanceError):
        view.health = 1000
    with pytest.raises(AttributeError, match=r"no field is called room\. It has: .*sense"):
        _ = view.warden.room


def test_a_win_can_be_undone_redone_and_restarted(engine):
    game = engine.new()
    positions = play(game, ESCAPE)
    assert (game.view.ending, game.view.health) == ("escape", 50)
    assert play(game, ["undo"] * 5) == positions[::-1]
    assert play(game, ["redo"] * 5) == positions
    assert position(game.restart()) == positions[0]


def test_a_refusal_is_a_view_and_costs_no_turn(engine):
    game = engine.new()
    view = game.send("go west")
    assert (view.ok, view.turn, game.view) == (False, 0, view)


@pytest.mark.parametrize(
    ("options", "source"),
    [({}, "planner"), ({"search": "gbf", "heuristic": "hadd"}, "planner"),
     ({"planner": "none"}, "patrol")],
)  # fmt: skip
def test_reveal_shows_where_the_wardens_step_came_from(engine, options, source):
    warden = engine.new(reveal=True, **options).send("wait").warden
    assert (warden.room, warden["source"]) == ("library", source)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"world": "atlantis"}, "classic"),
        ({"search": "dfs"}, "astar"),
        ({"search": "bfs", "heuristic": "hff"}, "would ignore"),
        ({"planner": "oracle"}, "pyperplan"),
        ({"reveal": "yes"}, "true or false"),
        ({"puzzle": {"kind": "chess", "spec": {}}}, "chess"),
        ({"world_text": "format(1).\nroom(Hall)."}, "world:2:"),
    ],
)
def test_a_bad_option_is_an_input_error(engine, options, message):
    with pytest.raises(InputError, match=message):
        engine.new(**options)


def test_a_world_file_is_played_and_its_faults_name_it(engine, tmp_path):
    file = tmp_path / "it's a cellar.pl"
    file.write_text(CELLAR)
    assert engine.new(file).send("d. e").ending == "out"
    file.write_text(CELLAR + "passage(yard, up, sky).")
    with pytest.raises(InputError, match=r"it's a cellar\.pl:6: .*sky"):
        engine.new(str(file))


def test_a_puzzle_is_a_game_of_its_own(engine):
    assert engine.new(puzzle=CAVE).view.chamber.kind == "wumpus"


@given(text=st.text(st.characters(), max_size=30))
@example(text="'), halt, ('")
@example(text='"\\\0\r\n%p ~w')
@example(text="\ud83d")
@example(text='{"op": "close"}')
@example(text="🐉" * 300_000)
@example(text="\x01" * 300_000)
def test_any_text_is_only_ever_refused(engine, text):
    game = engine.new()
    assert not game.send(f"qqq {text}").ok
    assert game.send("take candle").turn == 1


def test_text_comes_back_as_it_was_sent(engine):
    assert '"дракон"' in engine.new().send("дракон").text
    world = CELLAR.replace("Steep.", "Steep 🐉 é \\\\ <b>.")
    assert "Steep 🐉 é \\ <b>." in engine.new(world_text=world).view.text


def test_a_command_must_be_text(engine):
    with pytest.raises(TypeError):
        engine.new().send(b"look")


def random_walk(game, seed):
    chance = random.Random(seed)
    return [game.send(chance.choice([*game.view.commands, "undo", "redo"])) for _ in range(30)]


def test_games_on_many_threads_play_as_each_does_alone(engine):
    games = [engine.new() for _ in range(16)]
    with ThreadPoolExecutor(8) as threads:
        together = list(threads.map(random_walk, games, range(16)))
    assert together == [random_walk(Game(), seed) for seed in range(16)]


def test_threads_that_share_a_game_take_turns(engine):
    game = engine.new()
    with ThreadPoolExecutor(8) as threads:
        views = list(threads.map(game.send, ["wait"] * 24))
    assert sorted(view.turn for view in views) == list(range(1, 25))
    assert game.view.turn == 24


def test_a_dropped_game_is_freed_and_others_go_on():
    kept, dropped = Game(), Game()
    link, dropped_id = dropped._link, dropped.id
    del dropped
    gc.collect()
    Game()
    with pytest.raises(EchoesError, match="no such game"):
        link.ask("view", id=dropped_id)
    assert kept.send("wait").turn == 1


FIRST_USE = """
import sys, tempfile, threading
from concurrent.futures import ThreadPoolExecutor
from echoes import Game
together = threading.Barrier(6)
def visit(number):
    together.wait()
    game = Game(["classic", "campaign"][number % 2], planner="none")
    views = [game.send(line) for line in ("map", "wait", f"save {number}", f"restore {number}")]
    return all(view.ok for view in views)
with ThreadPoolExecutor(6) as threads:
    print(all(threads.map(visit, range(6))))
"""


def test_threads_may_race_for_the_first_game_and_python_exits_quietly():
    result = subprocess.run([sys.executable, "-c", FIRST_USE], capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr) == (0, "True\n", "")


def test_the_terminals_json_has_the_same_views(engine):
    command = [sys.executable, "-m", "echoes", "play", "--json"]
    lines = subprocess.check_output(command, input="\n".join(ESCAPE), text=True).splitlines()
    game = engine.new()
    expected = [game.view, *map(game.send, ESCAPE)]
    assert [View.from_json(json.loads(line)) for line in lines] == expected


def test_with_no_server_the_error_says_how_to_start_one():
    with pytest.raises(EchoesError, match="echoes serve"):
        Game.connect(f"http://127.0.0.1:{free_port()}")
