"""The Python end of `prolog/support/worker.pl`: a JSON request a line in, a JSON reply a line out.

A reply repeats the request's `id`, and holds either `ok` or `fault` and `message`.
This file is run as a script, by a Python that may have nothing but Pyperplan installed.
"""

import gc
import importlib
import importlib.util
import json
import os
import signal
import sys
from typing import Any

Message = dict[str, Any]


def answer(request: Message) -> Message:
    """Reply to one request, whatever goes wrong in the planner or adviser."""
    try:
        return {"ok": _dispatch(request)}
    except ImportError as error:
        return {"fault": "missing", "message": str(error)}
    except (Exception, SystemExit) as error:
        return {"fault": "error", "message": _describe(error)}


def _dispatch(request: Message) -> Any:
    # Imports wait until they are needed: the planner must start without Z3, and quickly.
    if request["op"] == "plan":
        from echoes.planning.warden import plan

        return plan(**{key: value for key, value in request.items() if key not in ("id", "op")})
    if request["op"] == "goals":
        from echoes.planning.strategist import goals

        return goals(request["spec"], request["senses"])
    if request["op"] == "advise" and request["kind"].isidentifier():
        adviser = importlib.import_module(f"echoes.{request['kind']}.adviser")
        return adviser.advise(request["view"], request["question"])
    if request["op"] == "recode":
        from echoes.support.textfiles import recode

        return recode(request["path"])
    raise ValueError("unknown request")


def _describe(error: BaseException) -> str:
    from echoes.support.errors import EchoesError

    return str(error) if isinstance(error, EchoesError) else f"{type(error).__name__}: {error}"


def serve() -> None:
    """Answer requests until the input ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the game's business
    gc.set_threshold(50_000)  # or sweeping the grounded worlds takes a third of the planner's time
    # The protocol moves to private descriptors, out of reach of a student's print() and input().
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    for line in requests:
        request = json.loads(line.decode(errors="replace"))
        reply = {"id": request.get("id"), **answer(request)}
        replies.write(json.dumps(reply, separators=(",", ":")).encode() + b"\n")
        replies.flush()


def _import_own_package() -> None:
    """Import `echoes` from around this file, and make none of its neighbours importable."""
    folder = os.path.dirname(os.path.realpath(__file__))  # noqa: PTH120 (pathlib loads slowly)
    sys.path[:] = [path for path in sys.path if path != folder]
    spec = importlib.util.spec_from_file_location("echoes", f"{folder}/__init__.py")
    assert spec and spec.loader
    sys.modules["echoes"] = package = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(package)


if __name__ == "__main__":
    _import_own_package()
    serve()
