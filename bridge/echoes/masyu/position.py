"""A game in progress, read from the chamber's view."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from echoes.masyu.board import Board, Cast, Cell, Segment


@dataclass(frozen=True)
class Position:
    """What the player sees. Each sequence but `marks` has its earliest entry first."""

    board: Board  # before any spell
    trail: tuple[Cell, ...]
    lines: tuple[Segment, ...]
    marks: tuple[Segment, ...]  # where the player has noted that no line runs
    casts: tuple[Cast, ...]
    plans: tuple[Cast, ...]
    budget: int
    spent: int
    won: bool

    @classmethod
    def from_view(cls, view: Mapping[str, Any]) -> "Position":
        return cls(
            board=Board(tuple(row.replace(" ", ".") for row in view["rows"]), view["full"]),
            trail=tuple(map(as_cell, view["trail"])),
            lines=tuple((as_cell(first), as_cell(second)) for first, second in view["lines"]),
            marks=tuple((as_cell(first), as_cell(second)) for first, second in view["marks"]),
            casts=tuple(Cast(as_cell(cast["cell"]), cast["spell"]) for cast in view["casts"]),
            plans=tuple(Cast(as_cell(plan["cell"]), plan["spell"]) for plan in view["plans"]),
            budget=view["mana"]["budget"],
            spent=view["mana"]["spent"],
            won=view["won"],
        )

    @property
    def here(self) -> Cell:
        return self.trail[-1]


def as_cell(pair: Sequence[int]) -> Cell:
    return pair[0], pair[1]
