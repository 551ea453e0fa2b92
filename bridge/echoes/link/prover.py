"""Asks `prolog/prover/link.pl` for a world's faults, proofs and first PDDL task.

A world is `classic`, `campaign` or a path. With `text`, it is only a name for messages.
"""

import json
import subprocess
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from echoes.link.swipl import swipl_command, swipl_environment
from echoes.support.errors import EchoesError, InputError

DEFAULT_BUDGET = 40_000
DEFAULT_SECONDS = 60.0

Progress = Callable[[int, int], None]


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
    """All that `prove` found. Unless `softlocks_complete`, there may be other soft-locks."""

    endings: dict[str, Verdict]
    softlocks: list[SoftLock]
    softlocks_complete: bool
    faults: list[str]


def prove(
    world: str,
    *,
    text: str | None = None,
    endings: Sequence[str] = (),
    quick: bool = False,
    budget: int = DEFAULT_BUDGET,
    seconds: float = DEFAULT_SECONDS,
    progress: Progress | None = None,
) -> Proof:
    """Prove the named endings, or all. `quick` seeks neither shorter lines nor soft-locks.

    Each search may expand `budget` positions and take `seconds`. `progress` is told how many
    searches are done, out of how many.
    """
    limits = {"budget": budget, "seconds": seconds}
    request = {"op": "prove", "endings": list(endings), "quick": quick, **limits}
    reply = _ask(world, text, request, progress)
    return Proof(
        endings={found.pop("name"): Verdict(**found) for found in reply["endings"]},
        softlocks=[SoftLock(**found) for found in reply["softlocks"]],
        softlocks_complete=reply["softlocks_complete"],
        faults=reply["faults"],
    )


def check(world: str, *, text: str | None = None) -> dict[str, int]:
    """Count the world's rooms, items and so on. A faulty one raises InputError, a line a fault."""
    return {count["kind"]: count["count"] for count in _ask(world, text, {"op": "check"})["counts"]}


def first_task(world: str, *, text: str | None = None) -> tuple[str, str]:
    """Return the domain and the problem of the Warden's first task, in PDDL."""
    reply = _ask(world, text, {"op": "pddl"})
    return reply["domain"], reply["problem"]


def _ask(
    world: str, text: str | None, request: Mapping[str, object], progress: Progress | None = None
) -> dict[str, Any]:
    with subprocess.Popen(
        swipl_command("prover/link.pl", "link", "--no-packs", "-O"),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=swipl_environment(),
        start_new_session=True,  # Ctrl-C is for Python, which then ends this process
    ) as prolog:
        assert prolog.stdin and prolog.stdout
        try:
            # The text follows as it is: Prolog takes seconds to read megabytes of JSON.
            header = json.dumps({**request, "world": world, "has_text": text is not None})
            prolog.stdin.write(f"{header}\n{text or ''}")
            prolog.stdin.close()
            for line in prolog.stdout:
                reply: dict[str, Any] = json.loads(line)
                if "error" in reply:
                    raise (InputError if reply["input"] else EchoesError)(reply["error"])
                if "done" not in reply:
                    return reply
                if progress:
                    progress(reply["done"], reply["total"])
        except BaseException:
            prolog.kill()
            raise
    raise EchoesError("SWI-Prolog stopped before it answered")
