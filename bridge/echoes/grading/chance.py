"""Takes from a submission's process the chance that a seed and a fixed hash seed leave in it."""

import builtins
import os
import random
import time
import weakref
from itertools import count
from pathlib import Path
from typing import Any

from echoes.support.plugins import seed_chance

_PYPERPLANS = "pyperplan.heuristics."  # which students extend, and whose lmcut has such sets

_numbers: dict[int, int] = {}  # by the address of a living object
_next_number = count()


def remove_chance(submission: Path) -> None:
    """Make the code in a folder do the same on every run, unless it is steered by the clock."""
    seed_chance("")
    _fix_entropy()
    _fix_set_order(submission)


def _fix_entropy() -> None:
    """`random.seed()`, `Random()` and NumPy's `default_rng()` would ask the system for a seed."""
    source, seed = random.Random(0), random.Random.seed

    def seed_or_draw(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, source.getrandbits(64) if a is None or _is_now(a) else a, version)

    random.Random.seed = seed_or_draw  # type: ignore[method-assign]
    vars(random).update(seed=vars(random)["_inst"].seed, _urandom=source.randbytes)
    vars(os).update(urandom=source.randbytes)


def _is_now(seed: object) -> bool:
    """Tell `random.seed(time.time())`, in seconds or in any smaller unit."""
    now = time.time()
    return isinstance(seed, int | float) and any(
        (now - 60) * unit < seed < (now + 60) * unit for unit in (1, 1e3, 1e6, 1e9)
    )


def _fix_set_order(submission: Path) -> None:
    """A set lists plain objects by their addresses, and so would break ties anew on each run."""
    build = builtins.__build_class__

    def build_numbered(body: Any, name: str, /, *bases: Any, **options: Any) -> Any:
        is_own = Path(body.__code__.co_filename).is_relative_to(submission)
        if bases in ((), (object,)) and (is_own or str(body.__module__).startswith(_PYPERPLANS)):
            bases = (_Numbered,)
        return build(body, name, *bases, **options)

    builtins.__build_class__ = build_numbered


class _Numbered:
    """An object whose hash is the number of those that were hashed before it."""

    __slots__ = ()

    def __hash__(self) -> int:
        try:
            return _numbers[id(self)]
        except KeyError:
            if type(self).__eq__ is not object.__eq__ or not hasattr(type(self), "__weakref__"):
                return super().__hash__()
            weakref.finalize(self, _numbers.pop, id(self))
            return _numbers.setdefault(id(self), next(_next_number))
