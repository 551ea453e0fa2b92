"""Dungeons, and whole games in them played by bots."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Protocol

from echoes.game import Game
from echoes.hunt.careful import Careful
from echoes.hunt.choice import Hunt
from echoes.hunt.reckless import Reckless
from echoes.link.embedded import embedded
from echoes.support.errors import InputError
from echoes.support.plugins import PluginFault, blaming, load_class, names_a_file, split_spec
from echoes.view import Fields, View


class Bot(Protocol):
    """A player. Each game gets a new one."""

    def act(self, view: View) -> str:
        """Return one of `view.commands`."""


BOTS: dict[str, Callable[[str], Bot]] = {"reckless": Reckless, "careful": lambda _: Careful()}
"""The built-in bots, each made from a dungeon's text."""


@dataclass(frozen=True)
class Played:
    """A finished game. `views` holds the opening one, and then one for each of `commands`."""

    commands: list[str]
    views: list[View]

    @property
    def won(self) -> bool:
        """Whether the bot got away."""
        return bool(self.views[-1].won)

    @property
    def turns(self) -> int:
        """How long the game lasted."""
        return self.views[-1].turn


def dungeon(seed: int | str | None = None, difficulty: str = "normal", rooms: int = 25) -> str:
    """Return the text of a world in which the referee has seen a win. No seed is a new one."""
    return _dungeon(Hunt.chosen(seed, difficulty, rooms))


@lru_cache(256)
def _dungeon(hunt: Hunt) -> str:
    return str(embedded().ask("dungeon", hunt=hunt.as_json())["text"])


def new_bot(player: str, world_text: str) -> Bot:
    """Make `reckless`, `careful` or `mine.py:Class`, for one game in this dungeon."""
    if names_a_file(player):
        return _Student(player)
    if player.lower() not in BOTS:
        raise InputError(
            f"no player is called '{player}'. "
            f"Choose from: {', '.join(BOTS)}, or your own as mine.py:MyClass"
        )
    return BOTS[player.lower()](world_text)


def play(
    world_text: str,
    player: str | Bot,
    watch: Callable[[Game], None] = lambda game: None,
    **options: Any,
) -> Played:
    """Play a dungeon to its end. `options` are `Game`'s; `reveal` shows a bot nothing more.

    `watch` is given the game after each command.
    """
    bot = new_bot(player, world_text) if isinstance(player, str) else player
    game = Game(world_text=world_text, **options)
    played = Played([], [game.view])
    while (view := game.view).ending is None:
        command = bot.act(_unrevealed(view) if options.get("reveal") else view)
        if command not in view.commands:
            raise InputError(
                f"on turn {view.turn} the bot chose {command!r:.80}, "
                f"which is not among view.commands: {', '.join(view.commands)}",
                bot.path if isinstance(bot, _Student) else None,
            )
        played.commands.append(command)
        played.views.append(game.send(command))
        watch(game)
    return played


def _unrevealed(view: View) -> View:
    sensed = Fields({key: view.warden[key] for key in ("sense", "direction")})
    return replace(view, warden=sensed, text=view.text.partition("\n[In ")[0])


class _Student:
    """A student's bot, whose faults are told with their line."""

    def __init__(self, spec: str) -> None:
        self.path, name = split_spec(spec)
        found = load_class(spec)
        if not callable(getattr(found, "act", None)):
            raise PluginFault(f"{name} needs a method act(self, view)", self.path)
        with blaming(self.path):
            self._bot: Bot = found()

    def act(self, view: View) -> str:
        with blaming(self.path):
            return self._bot.act(view)
