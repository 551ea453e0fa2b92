"""The names of the searches and heuristics, and which go together.

They and the defaults live in `pddl/planners.json`, which Prolog reads too.
"""

import json
from typing import Literal

from echoes.support.errors import InputError
from echoes.support.paths import PDDL
from echoes.support.plugins import names_a_file, split_spec

_NAMES = json.loads((PDDL / "planners.json").read_text(encoding="utf-8"))

SEARCHES: tuple[str, ...] = tuple(_NAMES["searches"])
INFORMED = tuple(name for name in SEARCHES if _NAMES["searches"][name]["informed"])
HEURISTICS: tuple[str, ...] = tuple(_NAMES["heuristics"])
ADMISSIBLE = tuple(name for name in HEURISTICS if _NAMES["heuristics"][name]["admissible"])
CLASSES: dict[str, str] = {name: _NAMES["heuristics"][name]["class"] for name in HEURISTICS}
# How often a heuristic visits every operator to judge a state: "h" is once for each step it counts.
SWEEPS: dict[str, int | Literal["h"]] = {
    name: _NAMES["heuristics"][name]["sweeps"] for name in HEURISTICS
}

DEFAULT_SEARCH: str = _NAMES["defaults"]["search"]
DEFAULT_INFORMED_SEARCH: str = _NAMES["defaults"]["informed_search"]
DEFAULT_HEURISTIC: str = _NAMES["defaults"]["heuristic"]
COMPARED_SEARCHES: tuple[str, ...] = tuple(_NAMES["defaults"]["compared_searches"])
LISTENER_SEARCH: str = _NAMES["defaults"]["listener_search"]
LISTENER_HEURISTIC: str = _NAMES["defaults"]["listener_heuristic"]
ARENA_HEURISTICS: tuple[str, ...] = tuple(_NAMES["defaults"]["arena_heuristics"])
WARDEN_WORK: int = _NAMES["defaults"]["warden_work"]


def choose(search: str | None, heuristic: str | None) -> tuple[str, str | None]:
    """Complete and check a choice. A heuristic alone gets an informed search, and the reverse."""
    search = known_search(search or (DEFAULT_INFORMED_SEARCH if heuristic else DEFAULT_SEARCH))
    if search in INFORMED:
        return search, known_heuristic(heuristic or DEFAULT_HEURISTIC)
    if heuristic:
        raise InputError(
            f"{search} would ignore the heuristic. These searches use one: {', '.join(INFORMED)}"
        )
    return search, None


def known_search(name: str) -> str:
    """Return the proper spelling of a search."""
    if name.lower() not in SEARCHES:
        raise InputError(f"no search is called '{name}'. Choose from: {', '.join(SEARCHES)}")
    return name.lower()


def known_heuristic(name: str) -> str:
    """Return the proper spelling of a heuristic. A file gets its absolute path, and is not run."""
    if names_a_file(name):
        path, class_name = split_spec(name)
        return f"{path}:{class_name}"
    if name.lower() not in HEURISTICS:
        raise InputError(
            f"no heuristic is called '{name}'. "
            f"Choose from: {', '.join(HEURISTICS)}, or your own as mine.py:MyClass"
        )
    return name.lower()
