"""The Warden's problems in saved games, as tasks."""

import json

import pytest

from echoes import Game
from echoes.hunt import dungeon, new_bot
from echoes.lab.harvest import harvest, write_tasks
from echoes.lab.tasks import find_tasks
from echoes.link.embedded import embedded
from echoes.support.paths import ROOT
from tests.lab.support import echoes, solved_here

# The Warden's own action needs a fact to be false.
FORMAT_2 = ROOT / "tests" / "samples" / "worlds" / "format-2.pl"


def waiting(turns, **options):
    game = Game(heuristic="lmcut", reveal=True, **options)
    return game, [game.send("wait") for _ in range(turns)]


def stealing():
    game = Game(world_text=(text := dungeon(3)), heuristic="lmcut", think=10**6, reveal=True)
    bot, views = new_bot("reckless", text), []
    while not game.view.ending:
        views.append(game.send(bot.act(game.view)))
    return game, views


@pytest.mark.parametrize(
    "played", [lambda: waiting(12), lambda: waiting(14, world=FORMAT_2), stealing]
)
def test_the_lab_repeats_each_search_of_a_game_node_for_node(played, tmp_path):
    game, views = played()
    game.save(tmp_path / "save.json")
    tasks = harvest((tmp_path / "save.json").read_text(), link=embedded())
    planned = {
        view.turn: view.warden for view in views if view.ok and view.warden.source == "planner"
    }
    compared = 0
    for task in tasks:
        if mind := planned.get(int(task.name[4:7])):
            run = solved_here((task.domain, task.problem), "astar", "lmcut")
            assert run.expanded == mind.expanded
            assert f"expanded {run.expanded} nodes" in task.problem.text
            compared += 1
    assert compared >= 2
    assert int(tasks[0].name[4:7]) <= min(planned)


def test_games_of_several_worlds_share_a_folder_and_lose_nothing(tmp_path):
    def tasks_of(turns, **options):
        waiting(turns, **options)[0].save(tmp_path / "save.json")
        return harvest((tmp_path / "save.json").read_text(), link=embedded())

    games = [tasks_of(6), tasks_of(6, warden="listener"), tasks_of(6, world="campaign")]
    for tasks in games * 2:
        write_tasks(tasks, "../my game", tmp_path / "out")
    found, errors = find_tasks([tmp_path / "out"])
    assert not errors
    assert sorted((task.domain.text, task.problem.text) for task in found) == sorted(
        (task.domain.text, task.problem.text) for tasks in games for task in tasks
    )


def test_the_command_takes_a_saves_name_and_goes_on_after_a_bad_one(tmp_path):
    waiting(3)[0].send("save Harvest")
    Game().save(tmp_path / "fresh.json")
    (tmp_path / "torn.json").write_text("{")
    saves = "torn.json", "fresh.json", "Harvest"
    done = echoes("lab", "harvest", *saves, "--out", "tasks", "--json", cwd=tmp_path)
    torn, fresh, good = map(json.loads, done.stdout.splitlines())
    assert torn["error"].startswith("torn.json: this save is damaged")
    assert "has not planned" in fresh["error"]
    assert (good["domain"], done.returncode) == ("tasks/domain.pddl", 2)
    assert good["tasks"][0] == "tasks/Harvest-turn001.pddl"
