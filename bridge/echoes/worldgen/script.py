"""Writes a plot as the text of a world. `quest.txt` holds the facts that all dungeons share."""

import textwrap
from collections.abc import Iterator
from importlib.resources import files
from itertools import pairwise
from random import Random

from echoes.worldgen.maze import Cell, direction, graph_of
from echoes.worldgen.naming import LORE, Room, ordinary_rooms
from echoes.worldgen.plot import SMALL, Barrier, Plot

_PLACES = {
    "entrance_hall": "The way you came is no way back. An inscription is scratched into the wall.",
    "guard_post": "A groove is worn in the flagstones by one pair of feet, leaving and returning.",
    "treasure_chamber": "Green coins lie in drifts, swept back from a plinth by iron hands.",
    "shrine": "A round room that gives back your breathing a little late. An altar fills it.",
    "exit_gate": "Two leaves of bronze, each as tall as a house, with a thread of night between.",
}
_ITEMS = {
    "candle": ("candle", "Black wax, with a flame that never shortens it. It lights dark rooms."),
    "shield": ("shield", "Oak and bronze, dented by a fist. The arm behind it lived."),
    "hammer": ("hammer", "A bellfounder's hammer. Attack with it, and the Warden will ring."),
    "tome": ("tome", "Bound in slate. It falls open at the only page ever read."),
    "soulstone": ("Soulstone", "Blue, and beating. The Warden hunts whoever carries it."),
}
# The drawing beside a chalk arrow, and when the arrow is worth noticing.
_ARROWS = {
    "candle": ("a flame", "not(taken(candle))"),
    "shield": ("a shield", "not(taken(shield))"),
    "hammer": ("a hammer", "not(taken(hammer))"),
    "tome": ("a book", "not(taken(tome))"),
    "vault_key": ("a key", "not(taken(vault_key))"),
    "soulstone": ("a heart", "not(taken(soulstone))"),
    "shrine": ("an altar", "taken(soulstone), not(ritual_done)"),
    "exit_gate": ("a gate", "ritual_done"),
}
_STUN_TURNS = 4
_WIDTH = 100


class Script:
    """The words for one plot."""

    def __init__(self, plot: Plot, chance: Random) -> None:
        self._plot, self._tour = plot, plot.tour()
        self._title, self._arrival = chance.choice(LORE["realms"])
        named = {
            cell: Room(place.replace("_", " ").title(), _PLACES[place])
            for place, cell in plot.places.items()
        }
        ordinary = ordinary_rooms(chance)
        self._rooms = {cell: named.get(cell) or next(ordinary) for cell in plot.rooms}

    def text(self) -> str:
        """Return the whole world."""
        quest = files(__package__).joinpath("quest.txt").read_text(encoding="utf-8").rstrip()
        sections = self._heading(), self._things(), self._barriers(), [quest], self._map()
        return "\n\n".join("\n".join(section) for section in sections) + "\n"

    def _heading(self) -> Iterator[str]:
        # Twice the tour, with its takings, leaves time for wrong turnings and for hiding.
        limit = 5 * (2 * sum(map(len, self._tour.values())) // 5 + 2)
        yield "format(1)."
        yield f'title("{self._title}").'
        yield fact(
            "intro",
            text=f"{self._arrival} Somewhere in these {len(self._rooms):,} rooms is a gate, and "
            f"in {limit:,} turns it shuts for good. The Warden is on its rounds. Read the "
            "inscription before you go.",
        )
        yield "start(entrance_hall)."
        yield f"turn_limit({limit})."

    def _things(self) -> Iterator[str]:
        yield 'scenery(inscription, "inscription", entrance_hall, "Small letters, cut in haste.").'
        yield fact("writing", "inscription", text=self._inscription())
        for item, cell in self._plot.items.items():
            name, text = _ITEMS[item]
            yield fact("item", item, f'"{name}"', self._id(cell), text=text)
        if "hammer" in self._plot.items:
            yield f"weapon(hammer, {_STUN_TURNS})."

    def _inscription(self) -> str:
        plot = self._plot
        stops = [stop.replace("vault_", "iron ") for stop in self._tour if stop not in plot.places]
        rooms = [self._rooms[leg[-1]].name for leg in self._tour.values()]
        finds = ", ".join(f"the {s} in the {room}" for s, room in zip(stops, rooms, strict=False))
        arrows = " Follow my chalk arrows, in that order." if len(plot.rooms) > SMALL else ""
        return (
            f"The gate is {bearing(plot.places['entrance_hall'], plot.places['exit_gate'])}. "
            "Leave the Soulstone be, and it will let you pass. Or earn the stone by the ritual at "
            f"the shrine. I saw {finds}.{arrows} The Warden can use a key as well as you."
        )

    def _barriers(self) -> Iterator[str]:
        plot = self._plot
        yield from self._door("vault", "iron", plot.vault_door)
        yield from self._portcullis("black", plot.vault_portcullis)
        if plot.trap_portcullis:
            yield from self._portcullis("spiked", plot.trap_portcullis)
            yield "open(spiked_portcullis)."
        if plot.trap_door:
            yield from self._door("brass", "brass", plot.trap_door)
            yield "open(brass_door)."
        for metal, closet in zip(LORE["closet_metals"], plot.closets, strict=False):
            yield from self._door(metal, metal, closet)
            yield f"warded({metal}_key)."
            flask, room = f"{metal}_flask", self._id(closet.link[1])
            yield fact("item", flask, f'"{metal} flask"', room, text="It smells of health.")
            yield f"healing({flask}, 50)."

    def _door(self, stem: str, metal: str, barrier: Barrier) -> Iterator[str]:
        near, far = map(self._id, barrier.link)
        key, text = f"{stem}_key", f"It fits the {metal} door, in the {self._name(barrier)}."
        yield fact("door", f"{stem}_door", f'"{metal} door"', near, far, key)
        yield fact("item", key, f'"{metal} key"', self._id(barrier.opener), text=text)

    def _portcullis(self, look: str, barrier: Barrier) -> Iterator[str]:
        near, far = map(self._id, barrier.link)
        portcullis, lever = f"{look}_portcullis", f"{look}_lever"
        yield fact("portcullis", portcullis, f'"{look} portcullis"', near, far)
        yield fact("lever", lever, f'"{look} lever"', self._id(barrier.opener), portcullis)
        yield fact("writing", lever, text=f"A plate on it says: {self._name(barrier)}.")

    def _map(self) -> Iterator[str]:
        plot = self._plot
        for room in self._rooms.values():
            yield fact("room", room.id, f'"{room.name}"', text=room.text)
        yield from (f"dark({self._id(cell)})." for cell in plot.dark)
        yield ""
        for kind, links in (("passage", plot.passages), ("one_way", plot.chutes)):
            for origin, end in links:
                yield f"{kind}({self._id(origin)}, {direction(origin, end)}, {self._id(end)})."
        if len(plot.rooms) > SMALL:
            yield ""
            yield from self._arrows()

    def _arrows(self) -> Iterator[str]:
        """Mark the tour wherever there is a choice, or nobody would finish a large dungeon."""
        graph = graph_of(self._plot.passages + self._plot.chutes)
        for stop, leg in self._tour.items():
            drawing, conditions = _ARROWS[stop]
            for cell, onward in pairwise(leg):
                if cell == leg[0] or len(graph[cell]) > 2:
                    text = f"A chalk arrow marked with {drawing} points {direction(cell, onward)}."
                    yield fact("remark", self._id(cell), f"[{conditions}]", text=text)

    def _id(self, cell: Cell) -> str:
        return self._rooms[cell].id

    def _name(self, barrier: Barrier) -> str:
        return self._rooms[barrier.link[0]].name


def fact(name: str, *arguments: str, text: str | None = None) -> str:
    """Spell a fact. A last argument of `text` is quoted, and wrapped if the line is long."""
    start = f"{name}({', '.join(arguments)}"
    if text is None:
        return f"{start})."
    line = f'{start}, "{text}").' if arguments else f'{start}"{text}").'
    return textwrap.fill(line, _WIDTH, subsequent_indent="    ", break_on_hyphens=False)


def bearing(origin: Cell, end: Cell) -> str:
    """Say how far one room lies from another, as in "2 south, 3 east"."""
    east, south, down = (there - here for here, there in zip(origin, end, strict=True))
    ways = ((south, "south", "north"), (east, "east", "west"), (down, "down", "up"))
    return ", ".join(f"{abs(n)} {forth if n > 0 else back}" for n, forth, back in ways if n)
