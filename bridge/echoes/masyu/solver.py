"""Solves a board: the loop, the least mana, uniqueness, and the stones that conflict."""

import time
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from echoes.masyu.board import MANA, Board, Cast, Cell, Loop, place, starting_at
from echoes.masyu.mana import casts_for, cheapest, opening_bill
from echoes.masyu.sat import BACKENDS, DEFAULT_BACKEND
from echoes.masyu.search import LoopSearch, OutOfTime, TooHard, deadline_in, shrink
from echoes.support.errors import InputError

CONFLICT_SECONDS = 5  # naming the stones must not take far longer than the verdict
CONFLICT_CALLS = 30
BUDGET_SECONDS = 10


@dataclass(frozen=True)
class Solution:
    """A loop from the wizard's start, and its spells in walking order."""

    loop: Loop
    spells: tuple[Cast, ...]

    @property
    def mana(self) -> int:
        return sum(MANA[cast.spell] for cast in self.spells)


@dataclass(frozen=True)
class Result:
    """What `solve` found out. With spells, "a solution" is one for the least mana."""

    status: Literal["solved", "unsolvable", "timeout"]
    solution: Solution | None = None
    unique: bool | None = None  # None if not asked, or if time ran out on the question
    second: Solution | None = None
    conflict: tuple[Cell, ...] = ()  # stones that no loop satisfies together
    seconds: float = 0.0


def solve(
    board: Board,
    *,
    spells: bool = False,
    unique: bool = False,
    solver: str = DEFAULT_BACKEND,
    time_limit: float | None = None,
) -> Result:
    """Solve a board on the back end `solver`, which is `cadical` or `z3`."""
    if solver not in BACKENDS:
        raise InputError(f"no solver is called '{solver}'. Choose from: {', '.join(BACKENDS)}")
    if board.neutral_stones and not spells:
        raise InputError(
            f"the stone at {place(board.neutral_stones[0])} is neutral, "
            "and only a spell can change it: add --spells"
        )
    started = time.monotonic()
    search = LoopSearch(board, solver, deadline_in(time_limit), spells=spells)
    try:
        result = _solve(search, unique)
    except OutOfTime:
        result = Result("timeout")
    if result.status == "unsolvable":
        deadline = min(search.deadline, deadline_in(CONFLICT_SECONDS))
        switched = LoopSearch(board, solver, deadline, spells=spells, switches=True)
        result = replace(result, conflict=_conflict(switched))
    return replace(result, seconds=time.monotonic() - started)


def _solve(search: LoopSearch, unique: bool) -> Result:
    found = cheapest(search, opening_bill(search))
    if found is None:
        return Result("unsolvable")
    loop, bill = found
    result = Result("solved", solution_from(search.board, loop))
    if unique:
        search.forbid(loop)
        with suppress(OutOfTime):
            other = search.find(list(bill.prices))
            second = solution_from(search.board, other) if other else None
            return replace(result, unique=second is None, second=second)
    return result


def solution_from(board: Board, loop: Loop) -> Solution:
    """Return a loop as the wizard walks it, with the spells that it needs."""
    walked = starting_at(board.start if board.start in loop else loop[0], loop)
    return Solution(walked, casts_for(board, walked))


def _conflict(search: LoopSearch) -> tuple[Cell, ...]:
    """Return stones that conflict. Each is needed, unless that proved too hard to tell."""

    def refute(switches: list[int]) -> list[int] | None:
        with suppress(OutOfTime, TooHard):
            if search.find(switches, CONFLICT_CALLS) is None:
                return search.solver.core()
        return None

    core = list(search.switch.values())
    with suppress(OutOfTime):
        search.find(core)
        core = sorted(search.solver.core())
    needed = set(shrink(core, refute))
    return tuple(cell for cell, switch in search.switch.items() if switch in needed)


def fair_budget(board: Board) -> int:
    """Return the mana that a player gets: the least that works, or plenty if that is unknown."""
    result = solve(board, spells=True, time_limit=BUDGET_SECONDS)
    if result.status == "unsolvable":
        raise InputError("no loop fits this board, whatever spells are cast")
    return result.solution.mana if result.solution else max(MANA.values()) * len(board.stones)
