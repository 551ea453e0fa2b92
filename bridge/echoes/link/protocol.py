"""Requests, replies and faults, as `prolog/ui.pl` defines them for every transport."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from echoes.support.errors import EchoesError, Exit, InputError

Message = dict[str, Any]

# The engine refuses a line far shorter than this. Cut, it still fits the server's limit on a body.
LONGEST_LINE = 60_000

_json_text = json.JSONEncoder(ensure_ascii=False).encode


class NotFoundError(EchoesError):
    """Prolog has no such game or log."""


class LimitError(EchoesError):
    """Prolog gave up at a limit of search or memory."""

    exit_status = Exit.LIMIT


_ERRORS = {"unknown": NotFoundError, "limit": LimitError}


class Link(ABC):
    """A way to `prolog/ui.pl`."""

    def ask(self, op: str, **fields: object) -> Message:
        """Return the reply to one request, or raise its fault."""
        return checked(self._exchange({"op": op, **fields}))

    @abstractmethod
    def _exchange(self, request: Message) -> Message:
        """Carry a request to Prolog, and bring back its reply or its fault."""


def checked(reply: Message) -> Message:
    """Return a reply, unless it is a fault."""
    if "fault" not in reply:
        return reply
    if reply["fault"] == "input":
        raise InputError(reply["error"], line=reply.get("line") or None)
    raise _ERRORS.get(reply["fault"], EchoesError)(reply["error"])


@contextmanager
def blamed_on(file: object) -> Iterator[None]:
    """Name `file` in a fault, since Prolog was given only its text."""
    try:
        yield
    except InputError as error:
        raise InputError(error.cause, file, error.line) from None
    except LimitError as error:
        raise LimitError(f"{file}: {error}") from None


def encoded(message: object) -> bytes:
    """Return one line of JSON, in UTF-8."""
    text = _json_text(message)
    try:
        return text.encode()
    except UnicodeEncodeError:  # a lone surrogate is no character: it becomes U+FFFD
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").encode()
