"""Choosing a Warden, and keeping a game against one."""

import json
import subprocess
import sys

import pytest

from echoes import Game, InputError
from echoes.support.paths import PROLOG
from tests.game.support import SAMPLES, run, views
from tests.listener.support import CLOISTER, at_random, cloister, mind, play

ROOT = SAMPLES.parents[1]


def test_the_classic_warden_is_the_default_and_offers_no_stealth():
    view = Game().view
    assert view.stealth is None
    assert not any(command.startswith(("sneak", "throw", "hide")) for command in view.commands)
    assert cloister(warden="classic").view.stealth is None
    assert "sneak east" in Game(warden="listener").view.commands


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"warden": "ogre"}, "no Warden is called 'ogre'"),
        ({"think": 5}, "only a listener"),
        ({"warden": "listener", "think": 0}, "whole number"),
        ({"warden": "absent.py:Class"}, "no such file"),
    ],
)
def test_a_bad_choice_names_its_cause(options, cause):
    with pytest.raises(InputError, match=cause):
        Game(**options)


def test_undo_and_a_save_meet_the_same_warden(tmp_path):
    game = Game("campaign", warden="listener", think=3, reveal=True)
    turns = list(at_random(game, seed=4, turns=24))
    commands, minds = [command for _, command, _ in turns], [mind(view) for *_, view in turns]
    assert mind(game.send("undo 12")) == minds[-13]
    game.save(tmp_path / "save.json")
    for twin in [game, Game.load(tmp_path / "save.json")]:
        assert mind(twin.send("redo 12")) == minds[-1]
        twin.send("undo 24")
        assert [mind(twin.send(command)) for command in commands] == minds


def test_a_save_of_format_2_opens_whole():
    game = Game.load(SAMPLES / "saves/format-2-listener.json")
    assert (game.view.room, game.view.turn, game.view.stealth.hidden) == ("vestry", 8, True)
    assert "changed" not in game.view.text
    assert game.send("undo 8").room == "porch"


def test_the_shipped_domain_is_the_one_that_it_plans_with(tmp_path):
    assert run("world", "pddl", str(CLOISTER), "--out", str(tmp_path)).returncode == 0
    written = (tmp_path / "domain.pddl").read_text()
    assert written == (ROOT / "pddl/listener_domain.pddl").read_text()


def test_the_stock_planner_solves_its_problem(tmp_path):
    view = play(game := cloister(think=1000), "go east", "go east")[-1]
    (tmp_path / "task.pddl").write_text(game.send("pddl").text)
    domain = ROOT / "pddl/listener_domain.pddl"
    subprocess.run([sys.executable, "-m", "pyperplan", domain, tmp_path / "task.pddl"], check=True)
    assert len(view.warden.goals) > 1
    assert (tmp_path / "task.pddl.soln").read_text().startswith("(")


def test_the_command_line_and_swipl_take_the_choice():
    flags = ["--warden", "listener", "--think", "1", "--reveal"]
    last = views(run("play", "classic", *flags, "--json", lines=["wait"]).stdout)[-1]
    assert last["warden"]["thinking"] is True
    goal = "start([warden(listener), think(1), reveal(true)])"
    swipl = ["swipl", "-q", "-g", goal, "-t", "halt", PROLOG / "game.pl"]
    assert "thinking" in subprocess.check_output(swipl, input="wait\n", text=True)


def test_the_replay_waits_for_the_ending_and_marks_one_closest_call():
    game = Game(CLOISTER)
    assert not game.send("replay").ok
    while not game.view.ending:
        game.send("wait")
    text = game.send("replay").text
    assert text.count("closest call") == 1
    assert f"\n{game.view.turn:4}  Porch" in text


def student(tmp_path, body):
    (tmp_path / "mine.py").write_text(
        f"class Mine:\n    def goals(self, senses):\n        {body}\n"
    )
    return f"{tmp_path}/mine.py:Mine"


def test_a_students_class_sets_the_goals(tmp_path):
    game = cloister(warden=student(tmp_path, "return [('shut', 'vestry_door')]"), think=1000)
    turns = play(game, *["wait"] * 4)
    assert turns[0].warden.goals == ["shut(vestry_door)"]
    assert turns[-1].warden.step == "close_door(vestry_door, choir, vestry)"


def test_the_example_hunts():
    game = cloister(warden=f"{ROOT}/examples/warden.py:Doorman")
    while not game.view.ending:
        assert "class failed" not in game.send("wait").text
    assert game.view.ending == "slain"


@pytest.mark.parametrize(
    ("body", "report"),
    [
        ("return senses.nowhere", "mine.py:3: AttributeError"),
        ("return 7", "mine.py:2: Mine.goals must return a list"),
        ("return [('looked', 'moon')]", "mine.py:2: looked(moon) is no goal"),
    ],
)
def test_a_fault_in_it_is_reported_and_the_warden_patrols(tmp_path, body, report):
    view = cloister(warden=student(tmp_path, body)).send("wait")
    assert report in view.text.partition("Your class failed: ")[2]
    assert (view.warden.source, view.warden.room) == ("patrol", "crypt")


@pytest.mark.parametrize("goals", ["[]", "[('warden_in', 'nave'), ('warden_in', 'choir')]"])
def test_empty_or_impossible_goals_do_no_harm(tmp_path, goals):
    view = cloister(warden=student(tmp_path, f"return {goals}")).send("wait")
    assert view.ok
    assert "class failed" not in view.text


def test_a_save_never_runs_the_class_unless_it_is_running(tmp_path):
    game = cloister(warden=student(tmp_path, "return [('looked', 'porch')]"))
    play(game, "wait", "save mine")
    assert "takes over" not in game.send("restore mine").text
    game.save(tmp_path / "save.json")
    assert json.loads((tmp_path / "save.json").read_text())["version"] == 2
    assert "takes over" in Game.load(tmp_path / "save.json").view.text
