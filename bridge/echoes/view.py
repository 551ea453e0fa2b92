"""What a game shows after each line. prolog/session/game_view.pl decides the values."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any


class Fields(dict[str, Any]):
    """A JSON object whose keys can also be read as attributes."""

    __slots__ = ()

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(f"no field is called {name}. It has: {', '.join(self)}") from None


@dataclass(frozen=True, slots=True)
class View:
    """The reply to one line, and the position after it."""

    ok: bool
    text: str
    room: str
    turn: int
    turn_limit: int
    health: int
    inventory: Sequence[str]
    items: Sequence[str]
    exits: Sequence[str]
    commands: Sequence[str]
    ending: str | None
    warden: Fields
    hint: str | None
    chamber: Fields | None
    score: int | None = None
    won: bool | None = None
    stealth: Fields | None = None

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> "View":
        """Build a view, passing over any field that a newer server has added."""
        view = cls(*map(fields.get, cls.__match_args__))  # type: ignore[arg-type]
        for name in ("warden", "chamber", "stealth"):
            if (found := fields.get(name)) is not None:
                object.__setattr__(view, name, Fields(found))
        return view

    def status(self) -> str:
        """Return one line that says where the player stands."""
        parts = [self.room, f"turn {self.turn} of {self.turn_limit}", f"health {self.health}"]
        if self.inventory:
            parts.append(f"carrying {', '.join(self.inventory)}")
        if self.ending:
            parts.append(f"{'won' if self.won else 'lost'}: {self.ending}")
        return "; ".join(parts)

    def _repr_html_(self) -> str:
        """Show a notebook the prose, the status and what can be done."""
        commands = " ".join(f"<kbd>{escape(command)}</kbd>" for command in self.commands)
        return (
            f'<pre style="white-space: pre-wrap">{escape(self.text)}</pre>'
            f"<p><b>{escape(self.status())}</b></p><p>{commands}</p>"
        )
