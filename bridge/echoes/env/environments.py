"""The game and the Hunt, with text for observations and actions."""

from functools import lru_cache
from typing import Any

from gymnasium import Env
from gymnasium.error import ResetNeeded

from echoes.env.prose import Prose
from echoes.game import Game, StrPath
from echoes.hunt import dungeon
from echoes.hunt.choice import Hunt
from echoes.support.errors import InputError
from echoes.view import View
from echoes.worldgen import generate

TRAIN_SEEDS = range(1_000_000)
TEST_SEEDS = range(1_000_000, 1_001_000)

_SPLITS = {"train": TRAIN_SEEDS, "test": TEST_SEEDS}
_REWARDS = {True: 1.0, False: -1.0, None: 0.0}
_LONGEST_OBSERVATION, _LONGEST_ACTION = 16_384, 256
_STEPS_A_TURN = 4  # looking about and mistakes take no turn, so turns alone would never run out

Info = dict[str, Any]


class _GameEnv(Env[str, str]):
    """An episode is a game, in which the agent can do nothing but play."""

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012 (Gymnasium's own type)

    def __init__(
        self,
        split: str = "train",
        oracle: bool = False,
        max_steps: int | None = None,
        render_mode: str | None = None,
        **game_options: Any,
    ) -> None:
        if split not in _SPLITS:
            raise InputError(f"no split is called '{split}'. Choose from: {', '.join(_SPLITS)}")
        if render_mode not in (None, "ansi"):
            raise InputError(f"no render mode is called '{render_mode}'. Choose: ansi")
        if max_steps is not None and max_steps < 1:
            raise InputError(f"max_steps must be 1 or more, not {max_steps}")
        self.observation_space = Prose(_LONGEST_OBSERVATION)
        self.action_space = Prose(_LONGEST_ACTION)
        self.render_mode = render_mode
        self._seeds, self._oracle, self._max_steps = _SPLITS[split], oracle, max_steps
        self._game_options = game_options
        self._game: Game | None = None
        self._seed = self._steps = 0

    def _new_game(self, seed: int) -> Game:
        raise NotImplementedError

    @property
    def game(self) -> Game:
        """The game in progress. Fork it to look ahead."""
        if self._game is None:
            raise ResetNeeded("call reset() first")
        return self._game

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[str, Info]:
        """Begin a game on this seed, or on one drawn from the split."""
        super().reset(seed=seed)
        if seed is None:
            seed = self._seeds[self.np_random.integers(len(self._seeds))]
        elif self._seeds == TEST_SEEDS:  # so 0, 1, 2... are the test dungeons in order
            seed = TEST_SEEDS[seed % len(TEST_SEEDS)]
        self._seed, self._steps = seed, 0
        self._game = self._new_game(self._seed)
        return self._observed(self._game.view)

    def step(self, action: str) -> tuple[str, float, bool, bool, Info]:
        """Play a line. The step that ends the game is rewarded, and no other."""
        was_over = self.game.view.ending is not None
        view = self.game.send(action, fair=True)
        self._steps += 1
        terminated = view.ending is not None
        limit = self._max_steps or _STEPS_A_TURN * view.turn_limit
        observation, info = self._observed(view)
        reward = 0.0 if was_over else _REWARDS[view.won]
        return observation, reward, terminated, not terminated and self._steps >= limit, info

    def render(self) -> Any:
        """Return the map of the rooms that the player has seen."""
        return self.game.fork().send("map").text if self.render_mode else None

    def close(self) -> None:
        """Let go of the game."""
        self._game = None

    def _observed(self, view: View) -> tuple[str, Info]:
        info = {
            "commands": list(view.commands),
            "ending": view.ending,
            "seed": self._seed,
            "view": view,
        }
        if self._oracle:
            info["oracle"] = None if view.ending else self.game.fork().send("hint").hint
        return f"{view.text}\n\n[{view.status()}]"[-_LONGEST_OBSERVATION:], info


class LabyrinthEnv(_GameEnv):
    """One world, or with `rooms` a generated one for each seed."""

    def __init__(self, world: StrPath = "classic", rooms: int | None = None, **options: Any):
        super().__init__(**options)
        self._rooms = rooms
        self._opening = Game(world, **self._game_options) if rooms is None else None

    def _new_game(self, seed: int) -> Game:
        if self._opening:
            return self._opening.fork()
        return Game(world_text=_generated(self._rooms, seed), **self._game_options)


class HuntEnv(_GameEnv):
    """A hunt for each seed."""

    def __init__(self, difficulty: str = "normal", rooms: int = 25, **options: Any) -> None:
        super().__init__(**options)
        _, self._difficulty, self._rooms = Hunt.chosen(0, difficulty, rooms)

    def _new_game(self, seed: int) -> Game:
        return Game(world_text=dungeon(seed, self._difficulty, self._rooms), **self._game_options)


_generated = lru_cache(256)(generate)
