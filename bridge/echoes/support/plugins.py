"""Loads a student's class from `mine.py:Class`, and words its faults with the student's line."""

import random
import sys
import traceback
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

from echoes.support.errors import InputError
from echoes.support.imports import PACKAGE, Namespace, imported_files

_MOST_KEPT = 16
_loaded: dict[Path, Namespace] = {}  # the latest last


class PluginFault(InputError):
    """The student's own code failed. Worded as ``mine.py:12: KeyError: 'x'`` and that line."""


def names_a_file(name: str) -> bool:
    """Tell `mine.py:Class`, or an attempt at it, from the name of something built in."""
    return ":" in name or "/" in name or name.lower().endswith(".py")


def split_spec(spec: str) -> tuple[Path, str]:
    """Return the absolute file and the class name in `mine.py:Class`, without running the file."""
    file, _, name = spec.rpartition(":")
    if not file or not name.isidentifier():
        raise InputError(f"'{spec}' must name a file and a class, as in mine.py:MyClass")
    path = Path(file).expanduser().absolute()
    if not path.is_file():
        raise InputError("no such file", file)
    return path, name


def load_class(spec: str, lent: Mapping[str, ModuleType] | None = None) -> type[Any]:
    """Return the class that `mine.py:Class` names, and make its helpers the ones that are found.

    Call it again before going back to a class after another's turn: the file runs again only once
    it or a helper has changed. See `Namespace` for `lent`.
    """
    path, name = split_spec(spec)
    module = _module(path, lent or {})
    found = getattr(module, name, None)
    if not isinstance(found, type):
        classes = [
            key
            for key, value in vars(module).items()
            if isinstance(value, type) and value.__module__ == module.__name__
        ]
        raise PluginFault(
            f"no class is called {name}. It defines: {', '.join(classes) or 'none'}", path
        )
    return found


def source_files(spec: str) -> dict[str, bytes]:
    """Return the file of `mine.py:Class` and the neighbours that it imports, running none."""
    path, _ = split_spec(spec)
    files = imported_files(path)
    return {file.relative_to(path.parent).as_posix(): _read(file) for file in sorted(files)}


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read it ({error.strerror})", path) from None


def _module(path: Path, lent: Mapping[str, ModuleType]) -> ModuleType:
    namespace = _loaded.pop(path, None)
    if namespace and not namespace.is_stale():
        namespace.enter()
    else:
        source = _read(path)
        if source.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):  # Python would speak of null bytes
            raise PluginFault("Python cannot read UTF-16; save it as UTF-8", path)
        namespace = Namespace(path, source, lent)
        namespace.enter()
        with blaming(path):
            exec(compile(source, str(path), "exec"), vars(namespace.main))
    _loaded[path] = namespace
    if len(_loaded) > _MOST_KEPT:
        del _loaded[next(iter(_loaded))]
    return namespace.main


def seed_chance(seed: str) -> None:
    """Fix what a student's code draws from `random`, and from `numpy.random` if that is loaded."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(random.Random(seed).getrandbits(32))


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turn whatever the student's code in `path` raises, `sys.exit` too, into a `PluginFault`."""
    try:
        yield
    except (MemoryError, PluginFault):
        raise
    except (Exception, SystemExit) as error:
        raise fault_in(path, error) from None


def running_line(frame: FrameType | None) -> str | None:
    """Return the student's innermost ``mine.py:12`` on a stack, if there is one."""
    while frame and not str(frame.f_globals.get("__name__")).startswith(PACKAGE):
        frame = frame.f_back
    if not frame:
        return None
    line = frame.f_lineno or frame.f_code.co_firstlineno  # a jump may have no line
    return f"{Path(frame.f_code.co_filename).name}:{line}"


def fault_in(path: Path, error: BaseException) -> PluginFault:
    """Word `error` with the last line of `path` that ran before it, and that of any helper."""
    kind = type(error).__name__
    if isinstance(error, SyntaxError) and error.filename:
        return PluginFault(f"{kind}: {error.msg}", error.filename, error.lineno)
    cause = f"{kind}: {error}"[:500] if str(error) else kind
    frames = traceback.extract_tb(error.__traceback__)
    own = [f for f in frames if f.filename == str(path)]
    if not own:
        for ran, line in reversed(list(traceback.walk_tb(error.__traceback__))):
            if ran.f_globals.get("__name__") == "__main__":  # a class that came from a notebook
                return PluginFault(cause, ran.f_code.co_qualname, line)
        return PluginFault(cause, path)
    frame = own[-1]
    cause += f"\n    {frame.line}" if frame.line else ""
    deepest = [f for f in frames if Namespace.has_run(Path(f.filename)) or f is frame][-1]
    if deepest is not frame:
        cause += f"\n  in {Path(deepest.filename).name}:{deepest.lineno}\n    {deepest.line}"
    return PluginFault(cause, path, frame.lineno)
