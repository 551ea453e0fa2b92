"""What names a hunt."""

import re
import secrets
from datetime import UTC, datetime
from typing import NamedTuple, Self

from echoes.hunt.layout import DIFFICULTIES
from echoes.support.errors import InputError

MIN_ROOMS, USUAL_ROOMS, MAX_ROOMS = 12, 25, 60


class Hunt(NamedTuple):
    """All that decides a dungeon."""

    seed: int
    difficulty: str
    rooms: int

    @classmethod
    def chosen(cls, seed: object = None, difficulty: object = None, rooms: object = None) -> Self:
        """Check a choice and complete it. No seed is a new one, and "today" is the day's."""
        level = "normal" if difficulty is None else str(difficulty).lower()
        if level not in DIFFICULTIES:
            raise InputError(
                f"no difficulty is called '{difficulty}'. Choose from: {', '.join(DIFFICULTIES)}"
            )
        size = USUAL_ROOMS if rooms is None else _whole(rooms)
        if size is None or not MIN_ROOMS <= size <= MAX_ROOMS:
            raise InputError(f"a hunt has {MIN_ROOMS} to {MAX_ROOMS} rooms, not {rooms}")
        if seed is None:
            seed = secrets.randbelow(1_000_000)
        elif str(seed).lower() == "today":
            seed = f"{datetime.now(UTC):%Y%m%d}"
        if (number := _whole(seed)) is None:
            raise InputError(f"a seed is a whole number of up to 20 digits, or today; not '{seed}'")
        return cls(number, level, size)

    @classmethod
    def in_title(cls, title: str) -> Self | None:
        """Return the hunt that a world's title names, if it names one."""
        named = re.search(r"\(hunt (-?\d{1,20}), (easy|normal|hard)(?:, (\d\d) rooms)?\)$", title)
        return cls(int(named[1]), named[2], int(named[3] or USUAL_ROOMS)) if named else None

    def as_json(self) -> dict[str, object]:
        """Return the option `hunt` of a new game. A long seed is safe only as text."""
        return {**self._asdict(), "seed": str(self.seed)}

    def __str__(self) -> str:
        size = "" if self.rooms == USUAL_ROOMS else f", {self.rooms} rooms"
        return f"hunt {self.seed}, {self.difficulty}{size}"


def _whole(value: object) -> int | None:
    return int(str(value)) if re.fullmatch(r"-?[0-9]{1,20}", str(value)) else None
