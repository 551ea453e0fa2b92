"""Echoes of the Labyrinth: a dungeon game whose monster really plans.

The names below are the package's public interface; docs/api.md describes them.
"""

from importlib import import_module

TYPE_CHECKING = False  # importing `typing` would slow the start of every worker
if TYPE_CHECKING:
    from echoes.game import Game
    from echoes.hunt import dungeon as generate_hunt
    from echoes.support.errors import EchoesError, InputError
    from echoes.view import View
    from echoes.worldgen import generate as generate_world

__all__ = ["EchoesError", "Game", "InputError", "View", "generate_hunt", "generate_world"]
_SOURCES = {
    "EchoesError": "support.errors:EchoesError",
    "InputError": "support.errors:InputError",
    "Game": "game:Game",
    "View": "view:View",
    "generate_hunt": "hunt:dungeon",
    "generate_world": "worldgen:generate",
}


def __getattr__(name: str) -> object:
    if name not in _SOURCES:
        raise AttributeError(f"module 'echoes' has no attribute {name!r}")
    module, _, found = _SOURCES[name].partition(":")
    return getattr(import_module(f"echoes.{module}"), found)
