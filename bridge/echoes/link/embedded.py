"""Calls Prolog inside this process: text in, text out, from any thread.

pyswip finds and starts SWI-Prolog. Its `Prolog.query` is passed over, since that reads its
argument as code, allows one query at a time and leaks an engine for every thread. Instead each
Python thread is a Prolog thread for as long as it lives, and hands over its text as a term. Calls
from several threads run at once, as requests to the HTTP server do, so shared state belongs in
Prolog's database. Ctrl-C takes effect when the call in progress returns.
"""

import atexit
import ctypes
import os
import sys
import threading
from collections.abc import Callable
from ctypes import byref, c_char_p, c_int, c_size_t, c_void_p
from functools import partial
from pathlib import Path
from typing import Any

from echoes.link.swipl import INSTALL_HELP, find_swipl
from echoes.support.errors import EchoesError, InputError
from echoes.support.paths import PROLOG

_loading = threading.Lock()
_bridge: "_Bridge | None" = None


def entry(file: Path, name: str) -> Callable[[str], str]:
    """Load a module file, and return its export `name(+In:string, -Out:string)` as a function.

    `echoes_error(input, Message)` is raised as InputError, and any other error as EchoesError.
    """
    global _bridge
    with _loading:
        if _bridge is None:
            _bridge = _Bridge(_import_pyswip())
        return _bridge.entry(file, name)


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


def _utf8(text: str) -> bytes:
    try:
        return text.encode()
    except UnicodeEncodeError:  # a lone surrogate is no character: it becomes U+FFFD
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").encode()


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


class _Bridge:
    """The way to `serve/3` in embedded.pl, through SWI-Prolog's C interface."""

    def __init__(self, core: Any) -> None:
        self._core = core
        self._open_frame = _function("PL_open_foreign_frame", c_void_p)
        self._discard_frame = _function("PL_discard_foreign_frame", None, c_void_p)
        self._new_terms = _function("PL_new_term_refs", c_void_p, c_size_t)
        self._put_text = _function("PL_put_chars", c_int, c_void_p, c_int, c_size_t, c_char_p)
        self._get_text = _function("PL_get_nchars", c_int, c_void_p, c_void_p, c_void_p, c_int)
        self._mark_buffers = _function("PL_mark_string_buffers", None, c_void_p)
        self._release_buffers = _function("PL_release_string_buffers_from_mark", None, c_size_t)
        self._thread = threading.local()
        self._entries: set[str] = set()
        self._serve = core.PL_predicate("serve", 3, "embedded")
        self._load_own_side()
        self._call(b"prepare", sys.executable)

    def entry(self, file: Path, name: str) -> Callable[[str], str]:
        key = f"{file.resolve()}/{name}"
        if key not in self._entries:
            self._call(b"register", key)
            self._entries.add(key)
        return partial(self._call, _utf8(key))

    def _load_own_side(self) -> None:
        core = self._core
        self._thread.engine = _Engine(core)
        file, path = self._new_terms(1), _utf8(str(PROLOG / "link/embedded.pl"))
        self._put_text(file, core.PL_ATOM | core.REP_UTF8, len(path), path)
        use_module = core.PL_predicate("use_module", 1, "user")
        if not core.PL_call_predicate(None, core.PL_Q_NODEBUG, use_module, file):
            raise EchoesError(f"SWI-Prolog could not load {PROLOG / 'link/embedded.pl'}")

    def _call(self, key: bytes, text: str) -> str:
        request = _utf8(text)
        if not hasattr(self._thread, "engine"):
            self._thread.engine = _Engine(self._core)
        buffers = c_size_t()
        self._mark_buffers(byref(buffers))  # Prolog keeps converted text until told otherwise
        frame = self._open_frame()
        try:
            return self._ask(key, request)
        finally:
            self._discard_frame(frame)
            self._release_buffers(buffers)

    def _ask(self, key: bytes, request: bytes) -> str:
        core = self._core
        terms = self._new_terms(3)
        self._put_text(terms, core.PL_ATOM | core.REP_UTF8, len(key), key)
        self._put_text(terms + 1, core.PL_STRING | core.REP_UTF8, len(request), request)
        core.PL_call_predicate(None, core.PL_Q_NODEBUG, self._serve, terms)
        reply = self._text(terms + 2)
        if reply is None:
            raise self._error(terms + 2)
        return reply

    def _error(self, fault: int) -> EchoesError:
        parts = self._new_terms(2)
        self._core.PL_get_arg(1, fault, parts)
        self._core.PL_get_arg(2, fault, parts + 1)
        kind, message = self._text(parts), self._text(parts + 1) or "Prolog gave no answer"
        return InputError(message) if kind == "input" else EchoesError(message)

    def _text(self, term: int) -> str | None:
        core, size, address = self._core, c_size_t(), c_void_p()
        flags = core.CVT_ATOM | core.CVT_STRING | core.REP_UTF8 | core.BUF_STACK
        if not self._get_text(term, byref(size), byref(address), flags):
            return None
        return ctypes.string_at(address, size.value).decode(errors="replace")
