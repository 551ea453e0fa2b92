"""Loads a student's class from `mine.py:Class`, and words its faults with the student's line."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

from echoes.support.errors import InputError

_PREFIX = "echoes_plugin_"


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


def load_class(spec: str) -> type[Any]:
    """Return the class that `mine.py:Class` names. The file runs again only once it has changed."""
    path, name = split_spec(spec)
    module = _run_module(path, _read(path))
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
    from modulefinder import ModuleFinder

    path, _ = split_spec(spec)
    finder = ModuleFinder(path=[str(path.parent)])
    with suppress(Exception):  # whatever is wrong with the file is reported when it runs
        finder.run_script(str(path))
    files = {path} | {Path(f) for m in finder.modules.values() if (f := vars(m)["__file__"])}
    return {file.relative_to(path.parent).as_posix(): _read(file) for file in sorted(files)}


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read it ({error.strerror})", path) from None


@lru_cache(maxsize=16)
def _run_module(path: Path, source: bytes) -> ModuleType:
    module = ModuleType(f"{_PREFIX}{abs(hash(path)):x}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look their module up
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))  # the file may import its neighbours
    with blaming(path):
        exec(compile(source, str(path), "exec"), vars(module))
    return module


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
    while frame and not str(frame.f_globals.get("__name__")).startswith(_PREFIX):
        frame = frame.f_back
    if not frame:
        return None
    line = frame.f_lineno or frame.f_code.co_firstlineno  # a jump may have no line
    return f"{Path(frame.f_code.co_filename).name}:{line}"


def fault_in(path: Path, error: BaseException) -> PluginFault:
    """Word `error` with the last line of `path` that ran before it."""
    kind = type(error).__name__
    if isinstance(error, SyntaxError) and error.filename:
        return PluginFault(f"{kind}: {error.msg}", error.filename, error.lineno)
    cause = f"{kind}: {error}"[:500] if str(error) else kind
    own = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == str(path)]
    if not own:
        return PluginFault(cause, path)
    frame = own[-1]
    return PluginFault(f"{cause}\n    {frame.line}" if frame.line else cause, path, frame.lineno)
