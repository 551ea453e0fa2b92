"""Builds a heuristic by name: one of the catalogue's, or a student's class behind a guard."""

import copy
import inspect
from collections.abc import Callable
from numbers import Real
from pathlib import Path
from pkgutil import resolve_name

from echoes.planning.catalogue import CLASSES
from echoes.planning.student_imports import load_heuristic
from echoes.planning.task import IndexedTask, SearchNode
from echoes.support.plugins import PluginFault, blaming, fault_in, seed_chance, split_spec

Heuristic = Callable[[SearchNode], float]


def build_heuristic(name: str, task: IndexedTask) -> Heuristic:
    """Return a built-in heuristic, or the one that `mine.py:Class` names, for a task."""
    heuristic: Heuristic = (
        resolve_name(CLASSES[name])(task) if name in CLASSES else _own_heuristic(name, task)
    )
    return heuristic


def _own_heuristic(spec: str, task: IndexedTask) -> Heuristic:
    """Build a student's class. Its faults, and answers that are no distance, name its line."""
    path, name = split_spec(spec)
    kind = load_heuristic(spec)
    _require_method(kind, "__init__", "task", path)
    call_line = _require_method(kind, "__call__", "node", path)
    own_task = copy.copy(task)
    # The operators outlive this search, so whatever the class does to them is done to copies.
    own_task.operators = copy.copy(task.operators)
    own_task.operators[:] = map(copy.copy, task.operators)
    seed_chance("")  # so that a search is the same in play, in its replay and in the lab
    with blaming(path):
        heuristic = kind(own_task)

    def guarded(node: SearchNode) -> float:
        try:
            value = heuristic(node)
        except MemoryError:
            raise
        except (Exception, SystemExit) as error:
            raise fault_in(path, error) from None
        if type(value) is int and value >= 0:
            return value
        if isinstance(value, Real) and float(value) >= 0:
            return float(value)
        raise PluginFault(
            f"{name} returned {value!r:.60}; it must return a number of 0 or more, "
            "or float('inf') for a dead end",
            path,
            call_line,
        )

    return guarded


def _require_method(kind: type, name: str, argument: str, path: Path) -> int | None:
    """Refuse a class whose method is missing or takes other arguments. Return the method's line."""
    method = next((vars(base)[name] for base in kind.__mro__[:-1] if name in vars(base)), None)
    code = getattr(method, "__code__", None)
    line = code.co_firstlineno if code and code.co_filename == str(path) else None
    fault = PluginFault(f"{kind.__name__} needs a method {name}(self, {argument})", path, line)
    if method is None:
        raise fault
    if inspect.isfunction(method):
        try:
            inspect.signature(method).bind("self", argument)
        except TypeError:
            raise fault from None
    return line
