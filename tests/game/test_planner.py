"""The Warden and its planner, in whole games with real processes."""

import json
import os
import re
import shlex
import subprocess
import sys

import pytest

from echoes import Game
from echoes.support.errors import InputError
from echoes.support.paths import PDDL
from tests.game.support import ECHOES, commands_for, run

REAL = f'exec {shlex.quote(sys.executable)} "$@"'
THROUGH_A_WALL = json.dumps(
    {
        "ok": {
            "status": "solved",
            "plan": [["move", "guard_post", "treasure_chamber"]],
            "expanded": 1,
        }
    }
)
FAULTS = {
    "missing": None,
    "crashes": "read -r line; kill -s SEGV $$",
    "hangs": "exec sleep 600",
    "babbles": "while read -r line; do echo 'the moon'; done",
    "cheats": f"while read -r line; do echo '{THROUGH_A_WALL}'; done",
}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_warden_patrols_while_the_planner_fails_and_plans_again_after(fault, tmp_path):
    python = tmp_path / "python"

    def use(script):
        python.unlink(missing_ok=True)
        if script:
            python.write_text(f"#!/bin/sh\n{script}\n")
            python.chmod(0o755)

    def send(line):
        print(line, file=game.stdin, flush=True)
        return json.loads(game.stdout.readline())

    use(FAULTS[fault])
    with subprocess.Popen(
        [*ECHOES, "--json", "--reveal"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | {"ECHOES_PYTHON": str(python)},
    ) as game:
        game.stdout.readline()
        failing = [send("wait") for _ in range(3)]
        assert [view["warden"]["room"] for view in failing] == ["library", "shrine", "library"]
        assert {view["warden"]["source"] for view in failing} == {"patrol"}
        assert ["out of action" in view["text"] for view in failing] == [True, False, False]

        use(REAL)
        mended = [send("wait") for _ in range(15)]
        assert sum("planning again" in view["text"] for view in mended) == 1
        assert mended[-1]["warden"]["source"] in ("planner", "cache")


def test_plan_shows_phase_goal_steps_source_and_effort():
    game = Game()
    fresh, cached = game.send("wait. plan").text, game.send("wait. plan").text
    for part in ["Phase 1", "Goal: treasure_chamber", "move(library, shrine)", "not cached"]:
        assert part in fresh
    assert re.search(r"expanded \d+ nodes", fresh)
    assert "was cached" in cached


def test_the_stock_pyperplan_solves_the_problem_as_sent(tmp_path):
    game, problem = Game(reveal=True), tmp_path / "problem.pddl"
    warden = game.send("wait").warden
    problem.write_text(game.send("pddl").text)
    command = [sys.executable, "-m", "pyperplan", PDDL / "adversary_domain.pddl", problem]
    subprocess.run(command, check=True, capture_output=True)
    solution = (tmp_path / "problem.pddl.soln").read_text()
    steps = re.sub(r"\(move (\w+) (\w+)\)", r"move(\1, \2)", solution).splitlines()
    assert steps == [warden.step, *warden.plan]


@pytest.mark.parametrize(
    ("options", "used"),
    [
        ({}, "(bfs)"),
        ({"heuristic": "lmcut"}, "(astar and lmcut)"),
        ({"search": "gbf", "heuristic": "hadd"}, "(gbf and hadd)"),
        ({"search": "ids"}, "(ids)"),
        ({"search": "sat"}, "(sat)"),
    ],
)
def test_each_choice_of_search_wins_the_same_game(options, used):
    game = Game(**options)
    first, *rest = commands_for("ritual")
    assert used in game.send(f"{first} plan").text
    assert game.send(" ".join(rest)).ending == "ritual"


@pytest.mark.parametrize(
    ("options", "choice"),
    [
        ({"search": "bfs", "heuristic": "hff"}, "wastar"),
        ({"search": "dfs"}, "bfs"),
        ({"heuristic": "guess"}, "lmcut"),
        ({"planner": "oracle"}, "pyperplan"),
    ],
)
def test_a_bad_choice_lists_the_good_ones(options, choice):
    with pytest.raises(InputError, match=choice):
        Game(**options)


def test_the_same_commands_give_the_same_game_on_every_run():
    outputs = {
        run(
            *["play", "campaign", "--json", "--reveal", "--heuristic", "hff"],
            lines=["wait"] * 30,
            env=os.environ | {"PYTHONHASHSEED": seed},
        ).stdout
        for seed in "12"
    }
    assert len(outputs) == 1
    assert '"source":"cache"' in outputs.pop()
