import json
import subprocess
import sys

import pytest

from echoes import Game
from echoes.support.errors import InputError
from echoes.wumpus.adviser import Position, advise
from echoes.wumpus.agents import AGENTS
from echoes.wumpus.cave import Rules
from echoes.wumpus.games.runs import Entrant, play
from echoes.wumpus.games.watching import BuiltIn, read_recording
from tests.wumpus.support import NINE_MOVES, SAMPLES, drawn, random_worlds


def game_in(spec):
    return Game(puzzle={"kind": "wumpus", "spec": spec})


def watch(performer, spec):
    game = game_in(spec)
    while game.view.chamber["fate"] == "playing":
        command, reason = performer.next_move(Position.of(game.view.chamber))
        assert reason and game.send(command).ok
    return game.view.chamber


@pytest.mark.parametrize("no_guess", [True, False])
@pytest.mark.parametrize("rules", Rules)
def test_hints_are_legal_end_the_game_and_win_where_no_luck_is_needed(rules, no_guess):
    for world in random_worlds(rules, 5, no_guess=no_guess):
        game = game_in(world.cave.spec(rules))
        for _ in range(150):
            if not (command := advise(game.view.chamber, {"ask": "hint"})["command"]):
                break
            assert game.send(command).ok, command
        assert game.view.chamber["fate"] in (["won"] if no_guess else ["won", "died", "left"])


@pytest.mark.parametrize("rules", Rules)
def test_caves_that_feel_alike_look_alike(rules):
    views = []
    for picture in (
        "- - G P / W - P - / - - - - / A - P -",
        "P - - W / - G - - / - - - P / A - P -",
    ):
        game = game_in(drawn(picture).cave.spec(rules))
        views.append([game.send(line) for line in ("look", "east", "odds", "why 3 1", "hint")])
    assert views[0] == views[1]
    assert all(view.ok for view in views[0])


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize("agent", AGENTS)
def test_a_watched_agent_scores_what_it_scores_in_a_tournament(agent, rules):
    for world in random_worlds(rules, 3):
        assert (
            watch(BuiltIn(agent), world.cave.spec(rules))["score"]
            == play(Entrant(agent), world).score
        )


def test_a_stored_record_replays_to_its_score():
    text = (SAMPLES / "game-1.jsonl").read_text()
    recording = read_recording(text, "game-1.jsonl")
    assert watch(recording, recording.spec)["score"] == json.loads(text)["score"]


def test_a_record_from_a_newer_version_says_so():
    with pytest.raises(InputError, match="newer version"):
        read_recording('{"format": 2}', "game.jsonl")


def test_a_saved_cave_keeps_its_undo_history(tmp_path):
    game = game_in(drawn("- G / - W / A -").cave.spec(Rules.AIMA))
    before = game.send("north").chamber
    assert game.send("east").chamber["fate"] == "died"
    game.save(tmp_path / "cave.json")
    assert Game.load(tmp_path / "cave.json").send("undo").chamber == before


def test_a_person_wins_in_the_terminal():
    lines = "n\ngo to 2,1\nwhy 2,2\nodds\nn\nn\nhint\nn\ne\ntake the gold\ngo home\nclimb\n"
    command = [sys.executable, "-m", "echoes", "wumpus", "play", NINE_MOVES]
    text = subprocess.run(command, input=lines, capture_output=True, text=True, check=True).stdout
    for expected in ("A breeze means a pit", "(2, 2) holds no pit.", "100%", "Try: ", "is yours"):
        assert expected in text
