"""The recipes for a verb, a Warden action and a heuristic, read from docs/architecture.md."""

import json
import os
import re
import subprocess
import sys

import pytest

from echoes.lab.tasks import SUITE
from echoes.support.paths import ROOT
from tests.base.recipes import ARCHITECTURE, code_blocks, copy_product, recipe
from tests.lab.support import WARDEN, echoes


@pytest.fixture(scope="module")
def product(tmp_path_factory):
    copy = tmp_path_factory.mktemp("product")
    copy_product(copy)
    for title, name in [("Add a verb", "hall.pl"), ("Add a Warden action", "pantry.pl")]:
        mechanic, world = code_blocks(recipe(title))
        (copy / re.search(r"`(prolog/\S+)`", recipe(title))[1]).write_text(mechanic)
        (copy / name).write_text(world)
    heuristic = recipe("Add a heuristic")
    module, catalogue = (copy / name for name in re.findall(r"`(\S+/\S+)`", heuristic))
    code, entry = code_blocks(heuristic)
    module.write_text(code)
    catalogue.write_text(
        catalogue.read_text().replace('"heuristics": {', '"heuristics": {' + entry)
    )
    return copy


@pytest.fixture
def answers(product, tmp_path):
    def run(*arguments, lines=()):
        env = os.environ | {"PYTHONPATH": str(product / "bridge"), "ECHOES_HOME": str(tmp_path)}
        done = echoes(*arguments, "--json", env=env, cwd=product, input="\n".join(lines))
        assert done.returncode == 0, done.stdout + done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run


def test_the_action_that_it_quotes_is_the_real_one():
    assert code_blocks(ARCHITECTURE)[0] in (ROOT / "prolog/rulebook/doors.pl").read_text()


def test_the_new_mechanics_pass_the_linter(product):
    lint = ["swipl", "-q", "-f", "none", "-g", "main", "-t", "halt", "tools/lint.pl", "--"]
    done = subprocess.run([*lint, "prolog"], cwd=product, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_verb_is_refused_offered_typed_saved_and_undone(answers):
    lines = ["prise door", "take crowbar", "jemmy the oak door", "save s", "undo", "restore s"]
    *_, refused, armed, done, _, undone, restored, helped = answers(
        "play", "hall.pl", lines=[*lines, "help"]
    )
    assert (refused["turn"], "no hold on the oak door" in refused["text"]) == (0, True)
    assert "prise oak door" in armed["commands"]
    assert "The oak door gives, and the crowbar snaps." in done["text"]
    assert ["go north" in view["commands"] for view in (undone, restored)] == [False, True]
    assert "prise DOOR" in helped["text"]


def test_a_verb_is_hinted_and_proved(answers):
    *_, hinted = answers("play", "hall.pl", lines=["take crowbar", "hint"])
    assert hinted["hint"] == "prise oak door"
    proofs = answers("world", "prove", "hall.pl")[-1]["endings"]
    assert proofs["out"]["commands"] == ["take crowbar", "prise oak door", "go north"]
    assert proofs["out"]["shortest"] is True


def test_a_warden_action_is_planned_narrated_and_shown(answers):
    *_, waited, plan, caught = answers("play", "pantry.pl", "--reveal", lines=["z", "plan", "z"])
    assert "wood gives way" in waited["text"]
    assert "smash(thin_door, kitchen, pantry)" in plan["text"]
    assert caught["health"] == 50


def test_a_warden_action_reaches_the_stock_planner(answers, tmp_path):
    answers("world", "pddl", "pantry.pl", "--out", tmp_path)
    (problem,) = set(tmp_path.glob("*.pddl")) - {tmp_path / "domain.pddl"}
    planner = [sys.executable, "-m", "pyperplan", tmp_path / "domain.pddl", problem]
    subprocess.run(planner, check=True, capture_output=True)
    assert problem.with_suffix(".pddl.soln").read_text().startswith("(smash thin_door")


def test_a_heuristic_is_built_into_the_game_and_the_lab(answers):
    *_, run = answers("lab", "solve", WARDEN, SUITE / "task01.pddl", "--heuristic=unmet")
    assert (run["status"], run["heuristic"]) == ("solved", "unmet")
    *_, view = answers("play", "--reveal", "--heuristic=unmet", lines=["wait", "plan"])
    assert view["warden"]["source"] == "planner"
    assert "unmet" in view["text"]
