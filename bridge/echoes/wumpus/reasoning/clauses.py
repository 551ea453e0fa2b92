"""The evidence and the rules as propositional clauses, each with its reason in words.

The symbols are the textbook's: P, W and G for what a cell holds; B, S and L for the breeze,
stench and glitter sensed in it. A rule is stated only for cells where something was sensed,
since elsewhere it could settle nothing.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from math import comb
from typing import NamedTuple

from echoes.wumpus.cave import START, Cell, Size, board, name, neighbours, surroundings
from echoes.wumpus.reasoning.evidence import Cells, Evidence, Layer

MOST_COUNTING_CLAUSES = 3000  # a 4×4 cave needs 1,470; past this the pit count goes unsaid

SIGN = {Layer.PIT: "B", Layer.WUMPUS: "S", Layer.GOLD: "L"}
NOUN = {"P": "pit", "W": "Wumpus", "G": "gold", "B": "breeze", "S": "stench", "L": "glitter"}
SOME = {
    "P": "a pit",
    "W": "a Wumpus",
    "G": "gold",
    "B": "a breeze",
    "S": "a stench",
    "L": "glitter",
}


class Literal(NamedTuple):
    """A symbol for a cell, or its negation."""

    symbol: str
    cell: Cell
    holds: bool = True

    def __str__(self) -> str:
        return f"{'' if self.holds else '¬'}{self.symbol}{self.cell[0]},{self.cell[1]}"


class Clause(NamedTuple):
    """At least one of the literals is true."""

    literals: tuple[Literal, ...]
    reason: str


Sentence = tuple[Clause, ...]


def either(cells: Iterable[Cell], word: str = "or") -> str:
    """Return cells as a list in prose."""
    names = [name(cell) for cell in sorted(cells)]
    if len(names) > 6:
        names[5:] = [f"{len(names) - 5} more cells"]
    return f"{', '.join(names[:-1])} {word} {names[-1]}" if names[1:] else "".join(names)


def news(before: Evidence, now: Evidence, size: Size, unique: bool) -> Iterator[Clause]:
    """Yield the clauses that `now` adds to `before`, on a board of at most `size`."""
    if not before.visited:
        yield from _entrance(size, unique, now.briefing.pit_count)
    for cell in sorted(board(before.size) - board(now.size)):
        for layer in Layer:
            yield _fact(layer, cell, False, f"{name(cell)} is beyond the wall you bumped into.")
    for layer in Layer:
        old, new = before.clues(layer), now.clues(layer)
        for cell in sorted(new.present - old.present):
            yield _fact(layer, cell, True, f"You found {SOME[layer]} in {name(cell)}.")
        for cell in sorted(new.absent - old.absent - {START}):
            shot = f"Your arrow flew through {name(cell)} and hit nothing."
            seen = f"You stood in {name(cell)} and found no {NOUN[layer]}."
            yield _fact(layer, cell, False, seen if cell in now.visited else shot)
        for cell in sorted((new.near - old.near) | (new.calm - old.calm)):
            yield from _sensed(layer, cell, cell in new.near, size)
        if unique and layer is not Layer.PIT:
            # Only where a sign or a meeting calls for the thing can a second one be ruled out.
            known = surroundings(old.near, size) | old.present
            called = surroundings(new.near, size) | new.present
            yield from _at_most_one(layer, called - known - new.absent, board(size) - new.absent)


def _fact(symbol: str, cell: Cell, holds: bool, reason: str) -> Clause:
    return Clause((Literal(symbol, cell, holds),), reason)


@lru_cache(maxsize=16)
def _entrance(size: Size, unique: bool, pit_count: int | None) -> Sentence:
    cells = sorted(board(size) - {START})
    clauses = [_fact(layer, START, False, "The start, (1, 1), is empty.") for layer in Layer]
    if unique:
        for layer in (Layer.WUMPUS, Layer.GOLD):
            somewhere = tuple(Literal(layer, cell) for cell in cells)
            clauses.append(Clause(somewhere, f"The {NOUN[layer]} is somewhere."))
    if pit_count is not None:
        clauses.extend(_exactly(pit_count, cells))
    return tuple(clauses)


def _exactly(count: int, cells: list[Cell]) -> Iterator[Clause]:
    too_many, too_few = count + 1, len(cells) - count + 1
    if comb(len(cells), too_many) + comb(len(cells), too_few) > MOST_COUNTING_CLAUSES:
        return
    for length, holds, bound in ((too_many, False, "only"), (too_few, True, "at least")):
        for chosen in combinations(cells, length):
            literals = tuple(Literal(Layer.PIT, cell, holds) for cell in chosen)
            yield Clause(literals, f"The cave has {bound} {count} pits.")


@lru_cache(maxsize=4096)
def _sensed(layer: Layer, cell: Cell, sensed: bool, size: Size) -> Sentence:
    """The percept, and the half of "sign here ⇔ thing next door" that it sets off."""
    sign, around = SIGN[layer], sorted(neighbours(cell, size))
    what = SOME[sign] if sensed else f"no {NOUN[sign]}"
    percept = _fact(sign, cell, sensed, f"There is {what} in {name(cell)}.")
    if sensed:
        causes = (Literal(sign, cell, False), *(Literal(layer, other) for other in around))
        meaning = f"{SOME[sign].capitalize()} in {name(cell)} means {SOME[layer]}"
        return percept, Clause(causes, f"{meaning} in {either(around)}.")
    effects = (
        Clause(
            (Literal(layer, other, False), Literal(sign, cell)),
            f"{SOME[layer][0].upper()}{SOME[layer][1:]} in {name(other)} "
            f"would cause {SOME[sign]} in {name(cell)}.",
        )
        for other in around
    )
    return percept, *effects


def _at_most_one(layer: Layer, called: Cells, others: Cells) -> Iterator[Clause]:
    reason = f"There is only one {NOUN[layer]}."
    for cell in sorted(called):
        for other in sorted(others - {cell}):
            yield Clause((Literal(layer, cell, False), Literal(layer, other, False)), reason)
