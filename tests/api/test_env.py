import copy
import pickle
import subprocess
import sys

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

from echoes import Game, InputError, generate_hunt, generate_world
from echoes.env import TEST_SEEDS, TRAIN_SEEDS, Numbered
from echoes.support.paths import ROOT
from tests.api.playing import CELLAR, ESCAPE
from tests.game.support import commands_for

LABYRINTH, HUNT = "echoes/Labyrinth-v0", "echoes/Hunt-v0"
SETTINGS = [(LABYRINTH, {}), (HUNT, {"difficulty": "easy", "rooms": 12})]


def started(name=LABYRINTH, **options):
    env = gymnasium.make(name, **options)
    env.reset(seed=0)
    return env


@pytest.mark.filterwarnings("error", "ignore:.*different from the unwrapped")
@pytest.mark.parametrize(("name", "options"), SETTINGS)
def test_gymnasium_finds_no_fault(name, options):
    check_env(gymnasium.make(name, **options).unwrapped)
    check_env(Numbered(gymnasium.make(name, **options)), skip_render_check=True)


@pytest.mark.parametrize("mode", ["sync", "async"])
@pytest.mark.parametrize(("name", "options"), SETTINGS)
def test_a_vector_sees_what_each_environment_would_alone(name, options, mode):
    alone = [gymnasium.make(name, **options) for _ in range(2)]
    vector = gymnasium.make_vec(name, 2, mode, **options)
    observations, info = vector.reset(seed=0)
    assert observations == tuple(env.reset(seed=seed)[0] for seed, env in enumerate(alone))
    for _ in range(2):
        actions = [commands[0] for commands in info["commands"]]
        observations, *_, info = vector.step(actions)
        assert observations == tuple(env.step(a)[0] for env, a in zip(alone, actions, strict=True))
    vector.close()


def test_only_the_step_that_ends_the_game_is_rewarded():
    env = started()
    steps = [env.step(line)[1:4] for line in [*ESCAPE, "wait"]]
    assert steps == [(0, False, False)] * 4 + [(1, True, False), (0, True, False)]
    env.reset()
    assert env.step(" ".join(commands_for("slain")))[1:4] == (-1, True, False)


def test_an_agent_that_takes_no_turn_is_truncated():
    env = started(max_steps=3)
    steps = [env.step(line)[1:4] for line in ["look", "undo", "\0🐉"]]
    assert steps == [(0, False, False), (0, False, False), (0, False, True)]


def test_an_agent_cannot_take_a_move_back():
    env = started()
    env.step("wait")
    view = env.step("undo")[-1]["view"]
    assert (view.ok, view.turn) == (False, 1)


def test_the_splits_share_no_dungeon_and_a_seed_names_its_hunt():
    assert not set(TEST_SEEDS) & set(TRAIN_SEEDS)
    for split, seeds in [("train", TRAIN_SEEDS), ("test", TEST_SEEDS)]:
        env = gymnasium.make(LABYRINTH, split=split)
        assert env.reset(seed=1)[1]["seed"] == seeds[1]
        assert env.reset()[1]["seed"] in seeds
        assert env.reset(seed=TEST_SEEDS[1])[1]["seed"] == TEST_SEEDS[1]
    view = gymnasium.make(HUNT, difficulty="easy", rooms=12).reset(seed=1)[1]["view"]
    assert view == Game(world_text=generate_hunt(1, "easy", 12)).view
    with pytest.raises(InputError, match="train, test"):
        gymnasium.make(HUNT, split="dev")


def test_with_rooms_each_seed_has_a_generated_world():
    assert started(rooms=40).unwrapped.game.view == Game(world_text=generate_world(40, 0)).view


def test_following_the_oracle_by_number_wins():
    env = Numbered(gymnasium.make(LABYRINTH, oracle=True))
    (_, info), terminated = env.reset(), False
    while not terminated:
        assert info["action_mask"].sum() == len(info["commands"])
        assert env.commands[info["oracle_action"]] == info["oracle"]
        _, reward, terminated, _, info = env.step(info["oracle_action"])
    assert (reward, info["ending"], info["oracle"]) == (1, "ritual", None)


def test_a_masked_number_takes_no_turn():
    env = Numbered(gymnasium.make(LABYRINTH))
    before, info = env.reset()
    assert (env.step(info["action_mask"].argmin())[0] == before).all()


def test_the_rendering_is_the_map_and_any_script_is_observed(tmp_path):
    (world := tmp_path / "cellar.pl").write_text(CELLAR.replace('"Cellar"', '"Подвал"'))
    env = started(world=world, render_mode="ansi")
    assert "Подвал" not in env.render()
    assert env.step("down")[0] in env.observation_space
    assert "Подвал" in env.render()


def test_a_copy_of_an_environment_goes_its_own_way():
    env = started()
    for twin in (copy.deepcopy(env), pickle.loads(pickle.dumps(env))):
        assert twin.step("wait")[-1]["view"].turn == 1
    assert env.unwrapped.game.view.turn == 0


def test_the_example_learns_the_ritual():
    command = [sys.executable, ROOT / "examples/learn_ritual.py"]
    assert "perform ritual" in subprocess.run(command, capture_output=True, text=True).stdout
