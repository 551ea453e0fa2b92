"""A world's own actions and events in play, which need no work beyond stating them."""

import subprocess
import sys

import pytest

from echoes import Game
from echoes.link.prover import first_task
from echoes.support.paths import PDDL
from tests.game.support import SAMPLES, position, run

BILGE = SAMPLES / "worlds/format-2.pl"
DRAINED = "jump. pump. pump. pump"


@pytest.fixture
def game():
    return Game(BILGE, reveal=True)


def test_the_kept_domain_is_what_the_rulebook_writes():
    assert first_task("classic")[0] == (PDDL / "adversary_domain.pddl").read_text()


def test_an_action_is_listed_where_it_can_be_done_and_refused_in_its_own_words(game):
    assert "jump" in game.view.commands
    assert "pump" not in game.view.commands
    view = game.send("pump")
    assert (view.ok, view.turn, view.text) == (False, 0, "There is no pump here.")
    view = game.send("jump")
    assert (view.ok, view.turn, view.room) == (True, 1, "hold")
    assert "pump" in view.commands


def test_an_action_with_a_variable_is_typed_by_the_names_of_things(game):
    assert "tie tarred rope rotten hatch" in game.send("take rope. north").commands
    view = game.send("tie rope hatch")
    assert (view.ok, view.inventory) == (True, [])
    assert "You lash it fast." in view.text
    assert "wood gives way" not in game.send("wait. wait. wait").text


def test_an_event_happens_once_when_its_conditions_first_hold(game):
    assert "water falls" not in game.send("jump. pump. pump").text
    view = game.send("pump")
    assert "The water falls below the sill." in view.text
    assert view.items == ["coin"]
    assert "water falls" not in game.send("pump").text


def test_a_counter_stays_within_its_bounds(game):
    assert game.send(DRAINED).items == ["coin"]  # the jump took nothing from an empty counter


def test_undo_takes_back_an_action_and_its_events_which_can_then_happen_again(game):
    before = position(game.send("jump. pump. pump"))
    after = game.send("pump")
    assert position(game.send("undo")) == before
    assert game.send("pump").text == after.text


def test_a_save_holds_own_actions_of_both_sides_with_their_history(game, tmp_path):
    positions = [position(game.send(line)) for line in [*DRAINED.split(". "), "take coin"]]
    game.save(tmp_path / "bilge.json")
    loaded = Game.load(tmp_path / "bilge.json")
    undone = [position(loaded.view)] + [position(loaded.send("undo")) for _ in positions[1:]]
    assert undone == positions[::-1]
    assert loaded.send("pump. pump. pump. take coin. east. take ledger. west. up").ending == "away"


def test_the_warden_plans_its_own_action_once_it_wants_what_that_brings(game):
    assert game.send("wait. wait. wait").warden.step is None
    view = game.send("wait")
    assert (view.warden.step, view.warden.source) == ("smash(hatch)", "planner")
    assert "Somewhere, wood gives way." in view.text
    assert "smash(hatch)" in game.send("plan").text
    assert game.send("wait").warden.room == "galley"


def test_the_stock_planner_solves_the_exported_task_with_the_wardens_own_action(tmp_path):
    assert run("world", "pddl", BILGE, "--out", tmp_path).returncode == 0
    files = [tmp_path / "domain.pddl", tmp_path / "problem.pddl"]
    subprocess.run([sys.executable, "-m", "pyperplan", *files], check=True, capture_output=True)
    assert "smash" in (tmp_path / "problem.pddl.soln").read_text()
