"""Lets a heuristic that was copied out of any Pyperplan keep the imports that it had there."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import Any

from echoes.support.plugins import load_class

_PACKAGES = ("heuristics", "search")
_MODULES = ("task", "tools", "grounding", "pddl", "pddl.pddl")
# Release 2 imports relatively. Earlier ones, and courses' copies, run from src/ or from above it.
_PREFIXES = ("", ".", "..", "src.")


def load_heuristic(spec: str) -> type[Any]:
    """Return the class that `mine.py:Class` names."""
    return load_class(spec, _pyperplan_by_every_name())


@cache
def _pyperplan_by_every_name() -> dict[str, ModuleType]:
    modules = {name: import_module(f"pyperplan.{name}") for name in (*_PACKAGES, *_MODULES)}
    for package in _PACKAGES:
        for _, name, _ in iter_modules(modules[package].__path__):
            module = import_module(f"pyperplan.{package}.{name}")
            modules[f"{package}.{name}"] = modules[name] = module
    return {prefix + name: module for prefix in _PREFIXES for name, module in modules.items()}
