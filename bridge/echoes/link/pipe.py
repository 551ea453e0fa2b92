"""Asks a Prolog process of its own, which needs no pyswip and which Ctrl-C ends at once."""

import json
import subprocess
from collections.abc import Callable
from contextlib import suppress
from typing import Self

from echoes.link.protocol import Link, Message, encoded
from echoes.link.swipl import swipl_command, swipl_environment
from echoes.support.errors import EchoesError
from echoes.support.paths import PROLOG

Progress = Callable[[int, int], None]


class Pipe(Link):
    """Prolog loads `part`, a file in `prolog/requests/`, while Python goes on with its work.

    During a long request, `progress` is told how much is done, out of how much.
    """

    def __init__(self, part: str, progress: Progress | None = None) -> None:
        self._progress = progress
        command = swipl_command("ui.pl", "ui_pipe", "--no-packs", "-O")
        self._prolog = subprocess.Popen(
            [*command, PROLOG / "requests" / f"{part}.pl"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=swipl_environment(),
            start_new_session=True,  # Ctrl-C is for Python, which then ends this process
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._prolog.kill()
        self._prolog.communicate()

    def _exchange(self, request: Message) -> Message:
        assert self._prolog.stdin and self._prolog.stdout
        with suppress(BrokenPipeError):
            self._prolog.stdin.write(encoded(request) + b"\n")
            self._prolog.stdin.flush()
        for line in self._prolog.stdout:
            reply: Message = json.loads(line)
            if "progress" not in reply:
                return reply
            if self._progress:
                self._progress(*reply["progress"])
        raise EchoesError("SWI-Prolog stopped before it answered")
