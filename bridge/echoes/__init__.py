"""Echoes of the Labyrinth: a dungeon game whose monster really plans.

The names below are the package's public interface; docs/api.md describes them.
"""

from importlib import import_module

TYPE_CHECKING = False  # importing `typing` would slow the start of every worker
if TYPE_CHECKING:
    from echoes.game import Game
    from echoes.support.errors import EchoesError, InputError
    from echoes.view import View

__all__ = ["EchoesError", "Game", "InputError", "View"]
_MODULES = {
    "EchoesError": "support.errors",
    "InputError": "support.errors",
    "Game": "game",
    "View": "view",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'echoes' has no attribute {name!r}")
    return getattr(import_module(f"echoes.{_MODULES[name]}"), name)
