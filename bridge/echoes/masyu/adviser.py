"""Hints: the first wrong choice if there is one, else a segment or spell that is forced."""

from bisect import bisect_left
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from echoes.masyu.board import (
    FIRE,
    ICE,
    STONE_AFTER,
    STONE_NAMES,
    Board,
    Cast,
    Cell,
    Loop,
    Segment,
    direction,
    place,
    segment,
    segments_of,
)
from echoes.masyu.encoding import TRUE, Encoding
from echoes.masyu.mana import Bill, casts_for, cheapest, opening_bill
from echoes.masyu.position import Position
from echoes.masyu.search import LoopSearch, OutOfTime, deadline_in
from echoes.support.errors import InputError

SECONDS = 8.0  # only a large board with spells comes near this
TRIES_FOR_A_FORCED_CHOICE = 6

Choice = Segment | Cast


class Hint(NamedTuple):
    text: str
    command: str | None = None


def advise(view: Mapping[str, Any], question: Mapping[str, Any]) -> dict[str, Any]:
    """Answer `{"ask": "hint"}` with the text to show and the command to send."""
    if question.get("ask") != "hint":
        raise InputError(f"a circle has no advice called '{question.get('ask')}'")
    try:
        text, command = hint(Position.from_view(view))
    except OutOfTime:
        text, command = "This board needs more thought than one hint allows. Ask again.", None
    return {"text": f'{text} Try "{command}".' if command else text, "command": command}


def hint(position: Position) -> Hint:
    """Return a hint. Following hints wins whenever the board can be won within its budget."""
    if position.won:
        return Hint("The circle is complete.")
    circles = _circles(position.board.after(position.casts), position.budget - position.spent)
    chosen: list[Choice] = [*position.lines, *position.plans]
    given = [*map(circles.literal, chosen), *(-circles.literal(line) for line in position.marks)]
    if loop := circles.find(given):
        return _onward(position, circles, given, loop)
    if circles.find([]):
        wrong = bisect_left(range(len(given)), True, key=lambda n: not circles.find(given[: n + 1]))
        return _take_back(position, [*chosen, *position.marks][wrong])
    if position.casts and _circles(position.board, position.budget).find([]):
        # Undo is gentler, but is only sure to be near the spell while he stands on its stone.
        command = "undo" if position.casts[-1].cell == position.here else "reset"
        return Hint("A spell was wasted: the mana that is left cannot close the circle.", command)
    return Hint("No circle can be made on this board with the mana given.")


class _Circles:
    """The loops of one board that a budget can pay for."""

    def __init__(self, board: Board, budget: int) -> None:
        self.budget = budget
        self.search = LoopSearch(board, spells=budget > 0 or bool(board.neutral_stones))
        self._bill: Bill | None = None

    def literal(self, choice: Choice) -> int:
        if isinstance(choice, Cast):
            is_fire = self.search.is_fire[choice.cell]
            return is_fire if STONE_AFTER[choice.spell] == FIRE else -is_fire
        return self.search.encoding.variables[choice]

    def find(self, given: list[int]) -> Loop | None:
        if self._bill is None:  # proved once, the least mana shortens every later question
            least = cheapest(self.search, opening_bill(self.search), (), self.budget)
            if least is None:
                return None
            self._bill = least[1]
        found = cheapest(self.search, self._bill, given, self.budget)
        return found[0] if found else None


_remembered_circles = lru_cache(maxsize=4)(_Circles)


def _circles(board: Board, budget: int) -> _Circles:
    circles = _remembered_circles(board, budget)
    circles.search.deadline = deadline_in(SECONDS)
    return circles


def _take_back(position: Position, wrong: Choice) -> Hint:
    if isinstance(wrong, Cast):
        text = f"The {wrong.spell} planned for {place(wrong.cell)} fits no circle you can pay for."
        return Hint(text, "unplan {} {}".format(*wrong.cell))
    if wrong in position.marks:
        text = f"The mark between {place(wrong[0])} and {place(wrong[1])} is in the line's way."
        return Hint(text, stroke_command("erase", wrong))
    text = f"The first wrong line joins {place(wrong[0])} and {place(wrong[1])}."
    walked = [segment(*step) for step in pairwise(position.trail)]
    if wrong in walked:
        return Hint(text, f"back {len(walked) - walked.index(wrong)}")
    return Hint(text, stroke_command("erase", wrong))


def _onward(position: Position, circles: _Circles, given: list[int], loop: Loop) -> Hint:
    board = circles.search.board
    evident = _evident(circles.search.encoding, board.after(position.plans), given)
    remaining = _choices(board, loop) - {*position.lines, *position.plans}
    # A walker wants the next step. Who draws wants a segment that a glance can confirm.
    walking = len(position.trail) > 1 or (board.wizard is not None and not position.lines)

    def underfoot(choice: Choice) -> bool:
        return walking and position.here in choice

    def rank(choice: Choice) -> tuple[bool, bool, int, Cell, str]:
        is_spell = isinstance(choice, Cast)
        order = evident[choice][0] if choice in evident else len(evident)
        return not underfoot(choice), is_spell != underfoot(choice), order, choice[0], str(choice)

    candidates = sorted(remaining, key=rank)
    choice, forced = candidates[0], False
    for _ in range(TRIES_FOR_A_FORCED_CHOICE):
        other = circles.find([*given, -circles.literal(candidates[0])])
        if other is None:
            choice, forced = candidates[0], True
            break
        shared = _choices(board, other)
        if not (candidates := [candidate for candidate in candidates if candidate in shared]):
            break

    opening = "In every solution" if forced else "There is more than one way on. In one,"
    if isinstance(choice, Cast):
        colour = STONE_NAMES[STONE_AFTER[choice.spell]]
        text = f"{opening} the stone at {place(choice.cell)} becomes {colour}."
        at = "" if underfoot(choice) else " {} {}".format(*choice.cell)
        return Hint(text, choice.spell + at)
    text = f"{opening} a line joins {place(choice[0])} and {place(choice[1])}."
    if choice in evident:
        text += " " + _reason(board.after(position.plans), evident[choice][1])
    if underfoot(choice):
        return Hint(text, direction(position.here, choice[choice[0] == position.here]))
    return Hint(text, stroke_command("draw", choice))


def _choices(board: Board, loop: Loop) -> set[Choice]:
    return {*segments_of(loop), *casts_for(board, loop)}


def _evident(encoding: Encoding, board: Board, given: list[int]) -> dict[Choice, tuple[int, Cell]]:
    """Return what one cell's rule at a time proves: each segment's rank, and that cell."""
    known = {TRUE, *given}
    rules = [
        (cell, clause)
        for cell, letter in board.cells.items()
        for clause in encoding.cell_clauses(cell, letter)
    ]
    evident: dict[Choice, tuple[int, Cell]] = {}
    for _ in range(3):  # longer chains of reasoning are no longer evident
        learnt = {}
        for cell, clause in rules:
            open_literals = [literal for literal in clause if -literal not in known]
            if len(open_literals) == 1 and open_literals[0] not in known:
                learnt[open_literals[0]] = cell
        known.update(learnt)
        for literal, cell in learnt.items():
            if literal in encoding.segments:
                evident[encoding.segments[literal]] = len(evident), cell
    return evident


def _reason(board: Board, cell: Cell) -> str:
    if board.cells[cell] in (FIRE, ICE):
        return f"The {STONE_NAMES[board.cells[cell]]} stone at {place(cell)} leaves no choice."
    return f"The line has no other way on from {place(cell)}."


def stroke_command(tool: str, line: Segment) -> str:
    """Return the chamber's command to `draw`, `mark` or `erase` one segment."""
    (row, column), other = line
    return f"{tool} {row} {column} {direction((row, column), other)}"
