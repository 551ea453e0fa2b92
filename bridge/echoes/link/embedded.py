"""Asks Prolog inside this process, from any thread.

pyswip finds and starts SWI-Prolog. Its `Prolog.query` is passed over, since that reads its
argument as code, allows one query at a time and leaks an engine for every thread. Instead each
Python thread is a Prolog thread for as long as it lives, and hands over its text as a term. Calls
from several threads run at once, as requests to the HTTP server do, so shared state belongs in
Prolog's database. Ctrl-C takes effect when the call in progress returns.
"""

import atexit
import ctypes
import json
import os
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from ctypes import byref, c_bool, c_char_p, c_int, c_size_t, c_void_p
from pathlib import Path
from typing import Any

from echoes.link.protocol import Link, Message, encoded
from echoes.link.swipl import INSTALL_HELP, find_swipl
from echoes.support.errors import EchoesError
from echoes.support.paths import PROLOG

_read_json = json.JSONDecoder().raw_decode
_loading = threading.Lock()
_started: "Embedded | None" = None


def embedded() -> "Embedded":
    """Return the link to this process's Prolog, which starts on first need."""
    global _started
    with _loading:
        if _started is None:
            _started = Embedded(_import_pyswip())
        return _started


def _import_pyswip() -> Any:
    """Start Prolog, and take back the hooks that pyswip sets on Python's exit."""
    swipl = find_swipl()
    path, exit_function = os.environ.get("PATH", os.defpath), sys.exit
    os.environ["PATH"] = f"{swipl.parent}{os.pathsep}{path}"  # the only place pyswip asks
    try:
        from pyswip import core
    except Exception as error:  # it raises plain Exception too
        raise EchoesError(
            f"pyswip could not load SWI-Prolog ({error}). Play in the terminal and through "
            f"Game.connect works without it.\n{INSTALL_HELP}"
        ) from error
    finally:
        os.environ["PATH"], sys.exit = path, exit_function
    atexit.unregister(core.cleanupProlog)  # prints noise, and hangs if a thread is in Prolog
    return core


def _function(name: str, result: Any, *arguments: Any) -> Any:
    """Bind a function of the loaded libswipl that is too quick to be worth releasing the GIL."""
    return ctypes.PYFUNCTYPE(result, *arguments)((name, ctypes.PyDLL(None)))


class _Engine:
    """A thread's own Prolog engine. Kept in a thread-local, it is dropped as the thread ends.

    Engines cannot be pooled: SWI-Prolog 9.0 aborts if one moves to another thread.
    """

    def __init__(self, core: Any) -> None:
        self._owner: int | None = None
        if core.PL_thread_self() < 0:  # the thread that started Prolog has the main engine
            if core.PL_thread_attach_engine(None) < 0:
                raise EchoesError("SWI-Prolog could not start another thread")
            self._destroy = ctypes.CDLL(None).PL_thread_destroy_engine
            self._current_thread = threading.get_ident
            self._owner = threading.get_ident()

    def __del__(self) -> None:
        # At exit, and after a fork, one thread drops the locals of all the others.
        if self._owner is not None and self._owner == self._current_thread():
            self._destroy()


class Embedded(Link):
    """Calls `ui_text/2` through SWI-Prolog's C interface."""

    def __init__(self, core: Any) -> None:
        self._core = core
        self._open_frame = _function("PL_open_foreign_frame", c_void_p)
        self._discard_frame = _function("PL_discard_foreign_frame", None, c_void_p)
        self._new_terms = _function("PL_new_term_refs", c_void_p, c_size_t)
        self._mark_buffers = _function("PL_mark_string_buffers", None, c_void_p)
        self._release_buffers = _function("PL_release_string_buffers_from_mark", None, c_size_t)
        # These return 0 or 1: as an int in older versions, and as a bool in newer ones, where
        # the rest of the register is noise. Reading one byte is right for both.
        self._put_text = _function("PL_put_chars", c_bool, c_void_p, c_int, c_size_t, c_char_p)
        self._get_text = _function("PL_get_nchars", c_bool, c_void_p, c_void_p, c_void_p, c_int)
        self._call = ctypes.CFUNCTYPE(c_bool, c_void_p, c_int, c_void_p, c_void_p)(
            ("PL_call_predicate", ctypes.CDLL(None))
        )
        self._as_string, self._quietly = core.PL_STRING | core.REP_UTF8, core.PL_Q_NODEBUG
        self._as_text = core.CVT_STRING | core.REP_UTF8 | core.BUF_STACK
        self._thread = threading.local()
        self._postponed: deque[Message] = deque()
        self._ui_text = core.PL_predicate("ui_text", 2, "ui")
        self.load(PROLOG / "ui.pl")
        self.ask("embed", python=sys.executable)

    def load(self, module: Path) -> None:
        """Load a module file. It may add clauses to `ui:handler/2`."""
        core, path = self._core, os.fsencode(module)
        self._attach()
        file = self._new_terms(1)
        self._put_text(file, core.PL_ATOM | core.REP_UTF8, len(path), path)
        if not self._call(
            None, core.PL_Q_NODEBUG, core.PL_predicate("use_module", 1, "user"), file
        ):
            raise EchoesError(f"SWI-Prolog could not load {module}")

    @property
    def is_worker(self) -> bool:
        """Whether `be_worker` has been called."""
        return hasattr(self, "_worker")

    def be_worker(self, answer: Callable[[Message], Message]) -> None:
        """From now on do in this process, under its limits, what Prolog asks of its workers."""
        unify = _function("PL_unify_chars", c_bool, c_void_p, c_int, c_size_t, c_char_p)

        def exchange(request: int, reply: int) -> bool:
            text = json.dumps(answer(json.loads(self._text(request)))).encode()
            return bool(unify(reply, self._core.PL_STRING, len(text), text))

        self._worker = ctypes.CFUNCTYPE(c_size_t, c_void_p, c_void_p)(exchange)  # kept alive
        ctypes.CDLL(None).PL_register_foreign_in_module(b"host", b"answer", 2, self._worker, 0)
        self.ask("be_worker", predicate="answer")

    def ask_later(self, op: str, **fields: object) -> None:
        """Send a request before the next. For finalizers, which can run in the middle of one."""
        self._postponed.append({"op": op, **fields})

    def _exchange(self, request: Message) -> Message:
        self._attach()
        while self._postponed:
            with suppress(IndexError):  # another thread took it
                self._answer(encoded(self._postponed.popleft()))
        reply: Message = _read_json(self._answer(encoded(request)))[0]
        return reply

    def _attach(self) -> None:
        if not hasattr(self._thread, "engine"):
            self._thread.engine = _Engine(self._core)

    def _answer(self, request: bytes) -> str:
        buffers = c_size_t()
        self._mark_buffers(byref(buffers))  # Prolog keeps converted text until told otherwise
        frame = self._open_frame()
        try:
            terms = self._new_terms(2)
            if not (
                self._put_text(terms, self._as_string, len(request), request)
                and self._call(None, self._quietly, self._ui_text, terms)
                and (reply := self._text(terms + 1))
            ):
                raise EchoesError("Prolog gave no answer")
            return reply
        finally:
            self._discard_frame(frame)
            self._release_buffers(buffers)

    def _text(self, term: int) -> str:
        """Return the JSON that a term holds, or nothing. No zero byte can cut it short."""
        text = c_char_p()
        self._get_text(term, None, byref(text), self._as_text)
        return (text.value or b"").decode(errors="replace")
