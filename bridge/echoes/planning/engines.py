"""The planners that the lab can run, and Fast Downward's words for the lab's algorithms."""

from importlib.util import find_spec
from pathlib import Path

from echoes.planning import catalogue
from echoes.support.errors import EchoesError, InputError

ENGINES = PYPERPLAN, FAST_DOWNWARD = "pyperplan", "fast-downward"

_SEARCHES = {
    "bfs": "eager(single(const(0)), cost_type=one)",  # equals leave its queue in order
    "astar": "astar({})",
    "wastar": "eager_wastar([{}], w=5)",
    "gbf": "eager_greedy([{}])",
    "ehs": "ehc({})",
}
_HEURISTICS = {
    "blind": "blind()",
    "hmax": "hmax()",
    "lmcut": "lmcut()",
    "landmark": "landmark_cost_partitioning(lm_exhaust())",
    "hadd": "add()",
    "hff": "ff()",
}


def known_engine(name: str) -> str:
    """Return the proper spelling of an engine."""
    if name.lower() not in ENGINES:
        raise InputError(f"no engine is called '{name}'. Choose from: {', '.join(ENGINES)}")
    return name.lower()


def choose(engine: str, search: str | None, heuristic: str | None) -> tuple[str, str | None]:
    """Complete and check a choice. Fast Downward's default finds a cheapest plan for any task."""
    if engine == FAST_DOWNWARD and not (search or heuristic):
        return "astar", "blind"
    search, heuristic = catalogue.choose(search, heuristic)
    if cause := lack(engine, search, heuristic):
        raise InputError(cause)
    return search, heuristic


def lack(engine: str, search: str, heuristic: str | None) -> str | None:
    """Say what an engine lacks of a search and a heuristic, if anything."""
    for name, has in ((search, _SEARCHES), (heuristic, _HEURISTICS)):
        if engine == FAST_DOWNWARD and name and name not in has:
            return f"only Pyperplan runs {Path(name).name}. Fast Downward has: {', '.join(has)}"
    return None


def heeds_costs(engine: str, search: str) -> bool:
    """Tell whether a search weighs actions by their costs, or only counts steps."""
    return engine == FAST_DOWNWARD and search != "bfs"


def fast_downward_search(search: str, heuristic: str | None) -> str:
    """Return the value of its `--search`."""
    return _SEARCHES[search].format(_HEURISTICS[heuristic or "blind"])


def fast_downward_program() -> Path:
    """Find its search program. The package is not imported, as that needs `unified_planning`."""
    spec = find_spec("up_fast_downward")
    if not (spec and spec.origin):
        raise EchoesError(
            "Fast Downward is not installed. ./echoes installs it when it is first asked for; "
            "elsewhere, run pip install '.[fast-downward]' in a checkout"
        )
    return Path(spec.origin).parent / "downward" / "builds" / "release" / "bin" / "downward"
