"""Names and describes the ordinary rooms of a dungeon, from the words in `lore.toml`."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files
from itertools import product
from random import Random

LORE = tomllib.loads(files(__package__).joinpath("lore.toml").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Room:
    """What a world's `room` fact says."""

    name: str
    text: str

    @property
    def id(self) -> str:
        """The name in lower case, as one word."""
        return self.name.lower().replace(" ", "_")


def ordinary_rooms(chance: Random) -> Iterator[Room]:
    """Yield over 10,000 rooms with different names. Longer names come when the short run out."""
    kinds, moods, owners = (list(LORE[table]) for table in ("kinds", "moods", "owners"))
    for dedications in ([None], owners):
        chance.shuffle(kinds)
        chance.shuffle(moods)
        # Kinds and moods turn together, so that neither repeats in a small dungeon.
        for shift, index in product(range(len(moods) * len(dedications)), range(len(kinds))):
            turn, offset = divmod(shift, len(moods))
            kind, mood = kinds[index], moods[(index + offset) % len(moods)]
            owner = dedications[(index + turn) % len(dedications)]
            last = LORE["owners"][owner] if owner else chance.choice([*LORE["air"], *[""] * 12])
            text = f"{chance.choice(LORE['kinds'][kind])} {LORE['moods'][mood]} {last}"
            yield Room(f"{mood} {kind} of {owner}" if owner else f"{mood} {kind}", text.rstrip())
