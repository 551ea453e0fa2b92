"""A space for text in any script, which also works in an async vector environment."""

import string
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Text
from gymnasium.vector.utils import read_from_shared_memory, write_to_shared_memory


class Prose(Text):
    """Any text up to a length, since a world may be in any language. Samples are ASCII."""

    def __init__(self, max_length: int) -> None:
        super().__init__(max_length, min_length=0, charset=string.printable)

    def contains(self, x: Any) -> bool:
        """Whether `x` is short enough."""
        return isinstance(x, str) and len(x) <= self.max_length


class _SharedTexts(Sequence[str]):
    """What shared memory holds now.

    A vector environment asks for its batch once, and copies it after every step. `Text` answers
    with strings, so every observation would be the blank one from before the first reset.
    """

    def __init__(self, rows: Any) -> None:
        self._rows = rows

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: Any) -> Any:
        return self._rows[index].tolist()

    def __deepcopy__(self, _: object) -> tuple[str, ...]:
        return tuple(self)


def _rows(space: Prose, shared_memory: Any) -> Any:
    return np.frombuffer(shared_memory.get_obj(), dtype=f"U{space.max_length}")


@read_from_shared_memory.register(Prose)
def _read(space: Prose, shared_memory: Any, n: int = 1) -> Any:
    return _SharedTexts(_rows(space, shared_memory))


@write_to_shared_memory.register(Prose)
def _write(space: Prose, index: int, value: str, shared_memory: Any) -> None:
    _rows(space, shared_memory)[index] = value
