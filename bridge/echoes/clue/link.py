"""A line to `prolog/assistant/link.pl`, which reads logs, deals, and referees the arena."""

import json
import subprocess
from typing import Any, Self

from echoes.link.swipl import swipl_command, swipl_environment
from echoes.support.errors import EchoesError, Exit, InputError

Reply = dict[str, Any]


class LimitError(EchoesError):
    """Prolog gave up a search at its stated limit."""

    exit_status = Exit.LIMIT


class Link:
    """A Prolog process of its own, which starts up while Python goes on importing."""

    def __init__(self) -> None:
        self._prolog = subprocess.Popen(
            swipl_command("assistant/link.pl", "link"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=swipl_environment(),
            start_new_session=True,  # Ctrl-C is for Python, which then ends this process
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._prolog.kill()
        self._prolog.communicate()

    def ask(self, op: str, source: object = None, **fields: object) -> Reply:
        """Return Prolog's reply. A fault in the input is blamed on `source`."""
        assert self._prolog.stdin and self._prolog.stdout
        print(json.dumps({"op": op, **fields}), file=self._prolog.stdin, flush=True)
        if not (line := self._prolog.stdout.readline()):
            raise EchoesError("SWI-Prolog stopped before it answered")
        reply: Reply = json.loads(line)
        if "fault" not in reply:
            return reply
        error = InputError(reply["message"], source, reply["line"] or None)
        raise LimitError(str(error)) if reply["fault"] == "limit" else error
