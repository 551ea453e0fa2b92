"""Plans for the Warden with Pyperplan, without grounding its world anew on every turn.

The domain is any that the rules generate. A problem's text down to the line ``; This turn`` is the
same all game, so it is read once, and the grounder is kept while the static facts stay the same.
Nothing here needs a package other than Pyperplan.
"""

import gc
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import NotRequired, TypedDict

from echoes.planning.catalogue import WARDEN_WORK, choose
from echoes.planning.grounding import Grounder, Grounding, changed_predicates, plan_steps
from echoes.planning.problem import Atom, Problem, Translator, atoms
from echoes.planning.search import Search
from echoes.planning.words import Block, nested

TURN_MARK = "; This turn"

# A brief request is answered "unfinished" past either limit, and Prolog then asks again.
_BRIEF_SECONDS = 1
_BRIEF_WORK = WARDEN_WORK // 4

_COMMENT = re.compile(r";.*")


class Answer(TypedDict):
    """The reply to a `plan` request. A step is a list such as ``["move", "a", "b"]``."""

    status: str
    plan: list[list[str]]
    expanded: int
    reason: NotRequired[str]  # why a search gave up


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Grounding and search free little, and the collector's sweeps would outgrow them."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_collector_paused()
def plan(
    domain: str, problem: str, search: str | None, heuristic: str | None, brief: bool = False
) -> Answer:
    """Solve one of the Warden's problems. No finished answer depends on a clock or a cache."""
    search, heuristic = choose(search, heuristic)
    deadline = time.monotonic() + _BRIEF_SECONDS if brief else None
    grounding = ground_turn(domain, problem)
    if grounding.impossible_goals:
        return {"status": "unsolvable", "plan": [], "expanded": 0}
    work = _BRIEF_WORK if brief else WARDEN_WORK
    searching = Search(grounding.task, search, heuristic, deadline=deadline, max_work=work)
    result = searching.run()
    if brief and searching.was_stopped:
        return {"status": "unfinished", "plan": [], "expanded": 0}
    steps = [step[1:-1].split() for step in plan_steps(result.plan)]
    answer: Answer = {"status": result.status, "plan": steps, "expanded": result.expanded}
    if result.reason:
        answer["reason"] = result.reason
    return answer


def ground_turn(domain: str, problem: str) -> Grounding:
    """Return what the lab's `ground` makes of the same texts."""
    cut = problem.find(TURN_MARK)
    if cut < 0:
        cut = problem.index(":init") + len(":init")
    return _world(domain, problem[:cut]).ground(problem[cut:])


class _World:
    """A domain with the part of a problem that lasts all game."""

    def __init__(self, domain: str, opening: str) -> None:
        self._translator = Translator(_domain_blocks(domain)[0], _blocks(f"{opening}\n))")[0])
        self._problem = self._translator.problem()
        self._changed = changed_predicates(self._problem.actions)
        self._position = [fact for fact in self._problem.init if fact[0] in self._changed]
        self._grounder = lru_cache(4)(partial(_new_grounder, self._problem))

    def ground(self, turn: str) -> Grounding:
        """Ground the problem that ends in `turn`: the rest of `:init`, and the goal."""
        facts, (_, goal), *_ = _blocks(f"(({turn}")[0]
        init = self._position + atoms(facts)
        grounder = self._grounder(frozenset(fact for fact in init if fact[0] not in self._changed))
        return grounder.ground(init, self._translator.condition(goal, {}), relevant_only=True)


def _new_grounder(problem: Problem, static: frozenset[Atom]) -> Grounder:
    return Grounder(problem._replace(init=[*problem.init, *static]))


_world = lru_cache(8)(_World)


def _blocks(text: str) -> Block:
    return nested(_COMMENT.sub("", text).lower().replace("(", " ( ").replace(")", " ) ").split())


_domain_blocks = lru_cache(8)(_blocks)  # most worlds share one domain
