"""Builds a heuristic by name: one of Pyperplan's, or a student's class behind a guard."""

import copy
import inspect
from collections.abc import Callable
from numbers import Real
from pathlib import Path
from typing import Any

from pyperplan.heuristics import blind, landmarks, lm_cut, relaxation
from pyperplan.search.searchspace import SearchNode

from echoes.planning.task import IndexedTask, State
from echoes.support.plugins import PluginFault, blaming, fault_in, load_class, split_spec

Heuristic = Callable[[SearchNode], float]


class _LmCut(lm_cut.LmCutHeuristic):  # type: ignore[misc]
    """Pyperplan's LM-cut, with a quicker cut and no costs carried over from earlier states."""

    def __init__(self, task: IndexedTask) -> None:
        super().__init__(task)
        self._goals = task.goals
        self._priced = [op for op in self.relaxed_ops.values() if not op.cost_zero]
        self._precondition_counts = {op: len(op.precondition) for op in self.relaxed_ops.values()}

    def __call__(self, node: SearchNode) -> float:
        if self._goals <= node.state:
            return 0  # Pyperplan takes an empty goal for a dead end
        for operator in self._priced:
            operator.cost = 1.0
        return float(super().__call__(node))

    def find_cut(self, state: State) -> set[Any]:
        """Return the operators that enter the goal's zone. Order is irrelevant, so use no heap."""
        facts, zone = self.relaxed_facts, self.goal_plateau
        reached = [facts[name] for name in (*state, self.always_true) if name in facts]
        seen, cut = set(reached), set()
        unmet = self._precondition_counts.copy()
        for fact in reached:  # which grows meanwhile
            for operator in fact.precondition_of:
                unmet[operator] = left = unmet[operator] - 1
                if not left:
                    for effect in operator.effects:
                        if effect in seen:
                            continue
                        if effect in zone:
                            cut.add(operator)
                        else:
                            seen.add(effect)
                            reached.append(effect)
        return cut


# LM-cut words every operator of every cut for a log that nobody reads, and compares by reflection.
lm_cut.RelaxedOp.__repr__ = lm_cut.RelaxedOp.__str__
lm_cut.RelaxedOp.__lt__ = lm_cut.RelaxedFact.__lt__ = lambda a, b: a.hmax_value < b.hmax_value

_BUILT_IN = {
    "blind": blind.BlindHeuristic,
    "hmax": relaxation.hMaxHeuristic,
    "lmcut": _LmCut,
    "landmark": landmarks.LandmarkHeuristic,
    "hadd": relaxation.hAddHeuristic,
    "hsa": relaxation.hSAHeuristic,
    "hff": relaxation.hFFHeuristic,
}


def build_heuristic(name: str, task: IndexedTask) -> Heuristic:
    """Return a built-in heuristic, or the one that `mine.py:Class` names, for a task."""
    heuristic: Heuristic = (
        _BUILT_IN[name](task) if name in _BUILT_IN else _own_heuristic(name, task)
    )
    return heuristic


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
