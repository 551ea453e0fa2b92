"""Makes seeded dungeons, as the text of a world."""

from random import Random

from echoes.errors import InputError
from echoes.worldgen.plot import draw_plot
from echoes.worldgen.script import Script

__all__ = ["MAX_ROOMS", "MIN_ROOMS", "generate"]

MIN_ROOMS, MAX_ROOMS = 7, 10_000


def generate(rooms: int, seed: int) -> str:
    """Return a world of so many rooms. The same arguments give the same text."""
    if not MIN_ROOMS <= rooms <= MAX_ROOMS:
        raise InputError(f"a dungeon has {MIN_ROOMS} to {MAX_ROOMS:,} rooms, not {rooms:,}")
    chance = Random(f"{rooms} {seed}")
    heading = f"% Made by: echoes world generate --rooms {rooms} --seed {seed}\n\n"
    return heading + Script(draw_plot(rooms, chance), chance).text()
