"""Numbers in place of text, with the same meaning in every world."""

from collections.abc import Iterable, Sequence
from typing import Any, SupportsFloat
from zlib import crc32

import numpy as np
from gymnasium import Env, Wrapper
from gymnasium.spaces import Box, Discrete
from gymnasium.utils import RecordConstructorArgs
from numpy.typing import NDArray

from echoes.env.environments import Info
from echoes.view import Fields, View

Features = NDArray[np.float32]

_WAYS = "north northeast east southeast south southwest west northwest up down".split()  # noqa: SIM905
_SPARE = "other"
_MOODS = ("wandering", "suspicious", "sure", "thinking")
_BUCKETS = 128

# The kind of command that each number stands for. Several of a kind take its numbers in turn.
_KINDS = [
    *("wait", "hide", "attack", "perform"),
    *(f"{verb} {way}" for verb in ("go", "sneak", "throw", "throw") for way in _WAYS),
    *(verb for verb in ("take", "drop", "open", "close") for _ in range(4)),
    *(verb for verb in ("unlock", "lock", "pull", "use", "enter") for _ in range(2)),
    *[_SPARE] * 58,
]
_NUMBERS = {kind: [n for n, each in enumerate(_KINDS) if each == kind] for kind in _KINDS}


class Numbered(Wrapper[Features, Any, str, str], RecordConstructorArgs):
    """Actions are numbers under a mask, and observations are vectors of numbers from 0 to 1."""

    def __init__(self, env: Env[str, str]) -> None:
        RecordConstructorArgs.__init__(self)
        super().__init__(env)  # type: ignore[arg-type]  # its stub forbids a change of space
        self.action_space = Discrete(len(_KINDS))
        self.observation_space = Box(0, 1, (_FEATURE_COUNT,), np.float32)
        self.commands: dict[int, str] = {}
        self._full_health = 1

    def action_masks(self) -> NDArray[np.int8]:
        """Return 1 for each number that stands for a command now."""
        mask = np.zeros(len(_KINDS), np.int8)
        mask[list(self.commands)] = 1
        return mask

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> Any:
        """Begin a game."""
        _, info = self.env.reset(seed=seed, options=options)
        self._full_health = info["view"].health
        return self._observed(info)

    def step(self, action: Any) -> tuple[Features, SupportsFloat, bool, bool, Info]:
        """Play a command. A number that is masked is refused, and takes no turn."""
        _, reward, terminated, truncated, info = self.env.step(self.commands.get(int(action), ""))
        features, info = self._observed(info)
        return features, reward, terminated, truncated, info

    def _observed(self, info: Info) -> tuple[Features, Info]:
        self.commands = _numbered(info["commands"])
        info = info | {"action_mask": self.action_masks()}
        if "oracle" in info:
            numbers = {command: number for number, command in self.commands.items()}
            info["oracle_action"] = numbers.get(info["oracle"], -1)
        return _features(info["view"], self._full_health), info


def _numbered(commands: Sequence[str]) -> dict[int, str]:
    numbered: dict[int, str] = {}
    for command in commands:
        words = command.split()
        kind = f"{words[0]} {words[-1]}" if words[-1] in _WAYS else words[0]
        for number in _NUMBERS.get(kind, []) + _NUMBERS[_SPARE]:
            if number not in numbered:
                numbered[number] = command
                break
    return numbered


_UNHEARD = Fields(mood=None, distance=None, direction=None, hidden=False)
_FEATURE_COUNT = 5 + 2 * len(_WAYS) + 3 + len(_MOODS) + 3 * _BUCKETS


def _features(view: View, full_health: int) -> Features:
    stealth = view.stealth or _UNHEARD
    way = stealth.direction or view.warden.direction
    plain = [
        view.turn / view.turn_limit,
        view.health / full_health,
        view.warden.sense == "here",
        view.warden.sense == "near",
        stealth.hidden,
        *(each in view.exits for each in _WAYS),
        *(each == way for each in _WAYS),
        *(each == stealth.distance for each in (1, 2, 3)),
        *(each == stealth.mood for each in _MOODS),
    ]
    bags = [_hashed(ids) for ids in ([view.room], view.inventory, view.items)]
    return np.concatenate([plain, *bags], dtype=np.float32)


def _hashed(ids: Iterable[str]) -> Features:
    bag = np.zeros(_BUCKETS, np.float32)
    bag[[crc32(each.encode()) % _BUCKETS for each in ids]] = 1
    return bag
