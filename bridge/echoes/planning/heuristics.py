"""Builds a heuristic by name, and watches it at work."""

import copy
import inspect
import math
from collections.abc import Callable
from numbers import Real
from pathlib import Path
from typing import Any

from pyperplan.heuristics import blind, landmarks, lm_cut, relaxation
from pyperplan.search.searchspace import SearchNode

from echoes.planning.task import IndexedTask, State
from echoes.plugins import PluginFault, blaming, fault_in, load_class, split_spec

Heuristic = Callable[[SearchNode], float]


class _LmCut(lm_cut.LmCutHeuristic):  # type: ignore[misc]
    """Pyperplan's LM-cut, which otherwise carries operator costs over from earlier states."""

    def __init__(self, task: IndexedTask) -> None:
        super().__init__(task)
        self._goals = task.goals
        self._priced = [op for op in self.relaxed_ops.values() if not op.cost_zero]

    def __call__(self, node: SearchNode) -> float:
        if self._goals <= node.state:
            return 0  # Pyperplan takes an empty goal for a dead end
        for operator in self._priced:
            operator.cost = 1.0
        return float(super().__call__(node))


# LM-cut words every operator of every cut for a log that nobody reads.
lm_cut.RelaxedOp.__repr__ = lm_cut.RelaxedOp.__str__

_BUILT_IN = {
    "blind": blind.BlindHeuristic,
    "hmax": relaxation.hMaxHeuristic,
    "lmcut": _LmCut,
    "landmark": landmarks.LandmarkHeuristic,
    "hadd": relaxation.hAddHeuristic,
    "hsa": relaxation.hSAHeuristic,
    "hff": relaxation.hFFHeuristic,
}


class _WatchedNode(SearchNode):  # type: ignore[misc]
    """A search node that stops being watched when more than its state is asked for."""

    def __getattribute__(self, name: str) -> Any:
        if name in ("parent", "action", "g"):
            self.__class__ = SearchNode
        return object.__getattribute__(self, name)


class Evaluator:
    """A heuristic that is computed once a state, for as long as it looks only at states.

    Pyperplan's A* asks again whenever it meets a state again, which is most of the time.
    """

    def __init__(self, name: str, task: IndexedTask) -> None:
        self.evaluated = 0
        self.reads_path = False
        self.unproved_dead_ends = False
        self._known: dict[State, float] = {}
        self._is_own = name not in _BUILT_IN
        self._heuristic = _own_heuristic(name, task) if self._is_own else _BUILT_IN[name](task)

    def __call__(self, node: SearchNode) -> float:
        value = self._known.get(node.state)
        if value is None:
            value = self._heuristic(node) if self.reads_path else self._watch(node)
            self.evaluated += 1
            if value == math.inf and self._is_own:
                self.unproved_dead_ends = True
        return value

    def _watch(self, node: SearchNode) -> float:
        node.__class__ = _WatchedNode
        value: float = self._heuristic(node)
        if type(node) is _WatchedNode:
            node.__class__ = SearchNode
            self._known[node.state] = value
        else:
            self.reads_path = True
            self._known.clear()
        return value


def _own_heuristic(spec: str, task: IndexedTask) -> Heuristic:
    """Build a student's class. Its faults, and answers that are no distance, name its line."""
    path, name = split_spec(spec)
    kind = load_class(spec)
    _require_method(kind, "__init__", "task", path)
    call_line = _require_method(kind, "__call__", "node", path)
    own_task = copy.copy(task)
    own_task.operators = list(task.operators)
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
