"""Makes seeded dungeons, as the text of a world."""

from random import Random

from echoes.link.prover import prove
from echoes.support.errors import EchoesError, InputError
from echoes.worldgen.plot import SMALL, draw_plot
from echoes.worldgen.script import Script

__all__ = ["MAX_ROOMS", "MIN_ROOMS", "generate"]

MIN_ROOMS, MAX_ROOMS = 7, 10_000
_ENDINGS = ("ritual", "escape")
_MAX_DRAWS = 20


def generate(rooms: int, seed: int) -> str:
    """Return a world of so many rooms. The same arguments give the same text.

    Up to 30 rooms, both its wins have been played through against the Warden, and set its pars.
    """
    if not MIN_ROOMS <= rooms <= MAX_ROOMS:
        raise InputError(f"a dungeon has {MIN_ROOMS} to {MAX_ROOMS:,} rooms, not {rooms:,}")
    chance = Random(f"{rooms} {seed}")
    heading = f"% Made by: echoes world generate --rooms {rooms} --seed {seed}\n\n"
    for _ in range(_MAX_DRAWS):
        text = heading + Script(draw_plot(rooms, chance), chance).text()
        if rooms > SMALL:
            return text
        verdicts = prove("generated", text=text, endings=_ENDINGS, quick=True).endings
        if all(verdicts[ending].reachable for ending in _ENDINGS):
            pars = [f"par({ending}, {verdicts[ending].turns}).\n" for ending in _ENDINGS]
            return "".join([text, "\n", *pars])
    raise EchoesError(f"no dungeon could be proved winnable: {verdicts['ritual'].reason}")
