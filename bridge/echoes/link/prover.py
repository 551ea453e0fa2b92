"""Asks `prolog/requests/world.pl` for a world's faults, proofs and first PDDL task.

A world is `classic`, `campaign` or a path. With `text`, it is only a name for messages.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from echoes.link.pipe import Pipe, Progress
from echoes.link.protocol import Message

DEFAULT_BUDGET = 40_000
DEFAULT_SECONDS = 60.0


@dataclass(frozen=True)
class Verdict:
    """Whether one ending can be reached. `reachable` is None when that is not known."""

    kind: str  # win or loss
    built_in: bool
    reachable: bool | None
    commands: list[str]
    turns: int | None
    shortest: bool
    par: int | None
    reason: str | None


@dataclass(frozen=True)
class SoftLock:
    """Commands after which the game goes on, and yet cannot be won."""

    commands: list[str]
    room: str
    cause: str


@dataclass(frozen=True)
class Proof:
    """All that `prove` found. Unless `softlocks_complete`, there may be other soft-locks.

    `unchecked` says what the search for them leaves out, if the world has any such thing.
    """

    endings: dict[str, Verdict]
    softlocks: list[SoftLock]
    softlocks_complete: bool
    faults: list[str]
    unchecked: str | None = None


def prove(
    world: str,
    *,
    text: str | None = None,
    endings: Sequence[str] = (),
    quick: bool = False,
    budget: int = DEFAULT_BUDGET,
    seconds: float = DEFAULT_SECONDS,
    progress: Progress | None = None,
    warden: Literal["classic", "listener"] | None = None,
    think: int | None = None,
) -> Proof:
    """Prove the named endings, or all. `quick` seeks neither shorter lines nor soft-locks.

    Each search may expand `budget` positions and take `seconds`. `progress` is told how many
    searches are done, out of how many.
    """
    terms = {"budget": budget, "seconds": seconds, "warden": warden, "think": think}
    reply = _ask("world_prove", world, text, progress, endings=list(endings), quick=quick, **terms)
    return Proof(
        endings={found.pop("name"): Verdict(**found) for found in reply["endings"]},
        softlocks=[SoftLock(**found) for found in reply["softlocks"]],
        softlocks_complete=reply["softlocks_complete"],
        faults=reply["faults"],
        unchecked=reply["unchecked"],
    )


@dataclass(frozen=True)
class Contents:
    """A world that can be played. `doubts` name what is amiss all the same, a line each."""

    format: int
    counts: dict[str, int]
    doubts: list[str]


def check(world: str, *, text: str | None = None) -> Contents:
    """Count the world's rooms, items and so on. A faulty one raises InputError, a line a fault."""
    reply = _ask("world_check", world, text)
    counts = {count["kind"]: count["count"] for count in reply["counts"]}
    return Contents(reply["format"], counts, reply["doubts"])


def first_task(world: str, *, text: str | None = None) -> tuple[str, str]:
    """Return the domain and the problem of the Warden's first task, in PDDL."""
    reply = _ask("world_pddl", world, text)
    return reply["domain"], reply["problem"]


def _ask(
    op: str, world: str, text: str | None, progress: Progress | None = None, **fields: object
) -> Message:
    with Pipe("world", progress) as prolog:
        return prolog.ask(op, world=world, text=text, **fields)
