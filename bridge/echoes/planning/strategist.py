"""A student's own Warden: what it is told, and how its goals are taken."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from echoes.support.plugins import PluginFault, blaming, load_class, split_spec

Term = tuple[Any, ...]
"""A percept or a goal, such as ``("heard", "steps", "north", 2)`` or ``("looked", "crypt")``."""

_MOST_GOALS = 12
_WRITTEN = re.compile(r"\s*(\w+)\((.*)\)\s*")


class Way(NamedTuple):
    """A passage out of a room, as the Warden last knew it."""

    direction: str
    to: str
    barrier: str | None
    open: bool
    can_shut: bool


@dataclass(frozen=True)
class Senses:
    """All that the Warden knows when it must choose. docs/listener.md describes the fields."""

    turn: int
    room: str
    percepts: list[Term]
    belief: dict[str, float]
    ways: dict[str, list[Way]]
    hiding_places: list[str]
    treasures: dict[str, str | None]
    advice: list[Term]


def load_warden(spec: str) -> type[Any]:
    """Return the class that `mine.py:Class` names, if it can choose goals."""
    found = load_class(spec)
    if not callable(getattr(found, "goals", None)):
        path, name = split_spec(spec)
        raise PluginFault(f"{name} needs a method goals(self, senses)", path)
    return found


def goals(spec: str, senses: Mapping[str, Any]) -> dict[str, object]:
    """Return its `goals`, and `where` to lay the blame if the referee refuses one.

    It asks a new instance, so that undo and saves meet the same Warden.
    """
    path, name = split_spec(spec)
    warden = load_warden(spec)
    with blaming(path):
        chosen = warden().goals(_senses(senses))
        listed = list(chosen) if isinstance(chosen, Iterable) else None
    line = warden.goals.__code__.co_firstlineno
    if listed is None or isinstance(chosen, str) or len(listed) > _MOST_GOALS:
        cause = f"{name}.goals must return a list of at most {_MOST_GOALS} goals, not {chosen!r}"
        raise PluginFault(cause[:300], path, line)
    terms = [_parsed(goal) for goal in listed]
    for goal in terms:
        if not _is_term(goal):
            cause = f"{goal!r} is not a goal. Write one as ('looked', room)"
            raise PluginFault(cause[:300], path, line)
    return {"goals": terms, "where": f"{path}:{line}"}


def _parsed(goal: Any) -> Any:
    """A goal may also be written as the view shows it: ``looked(crypt)``."""
    written = _WRITTEN.fullmatch(goal) if isinstance(goal, str) else None
    return (written[1], *map(str.strip, written[2].split(","))) if written else goal


def _is_term(term: object) -> bool:
    return (
        isinstance(term, tuple | list)
        and len(term) > 1
        and isinstance(term[0], str)
        and all(isinstance(part, str | int) or _is_term(part) for part in term[1:])
    )


def _term(parts: Any) -> Any:
    return tuple(map(_term, parts)) if isinstance(parts, list) else parts


def _senses(sent: Mapping[str, Any]) -> Senses:
    ways: dict[str, list[Way]] = {}
    for room, *way in sent["ways"]:
        ways.setdefault(room, []).append(Way(*way))
    terms = {key: [_term(parts) for parts in sent[key]] for key in ("percepts", "advice")}
    return Senses(**{**sent, **terms, "ways": ways})
