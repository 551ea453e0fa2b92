"""Writes a hunt's dungeon as a world. Prolog asks for drafts until it has won one."""

import tomllib
from collections.abc import Iterator
from importlib.resources import files
from itertools import combinations
from random import Random
from typing import NamedTuple

from echoes.hunt.choice import Hunt
from echoes.hunt.layout import DIFFICULTIES, TOLL, Heist
from echoes.worldgen.maze import Cell, direction
from echoes.worldgen.naming import LORE, Room
from echoes.worldgen.script import bearing, fact

WORDS = tomllib.loads(files(__package__).joinpath("words.toml").read_text(encoding="utf-8"))

_MOST_LAYOUTS = 20
_STUN_TURNS = 4
_GUARDS = {
    None: "",
    "floor": ", on a floor that tells",
    "dark": ", in the dark",
    "vault": ", behind a portcullis",
}


class _WayOut(NamedTuple):
    room: str
    text: str
    noun: str
    close_look: str
    helper: str
    farewell: str


def draft(hunt: Hunt, number: int) -> str:
    """Return one of the worlds that `hunt` might be. The same arguments give the same text."""
    chance = Random(f"{hunt.seed} {hunt.difficulty} {hunt.rooms} {number}")
    # A draft that is not won keeps the player waiting, so each later one is the kindest of more.
    layouts = range(min(3**number, _MOST_LAYOUTS))
    heists = (Heist(hunt.rooms, DIFFICULTIES[hunt.difficulty], chance) for _ in layouts)
    heist = min(heists, key=Heist.peril)
    return _Script(hunt, heist, chance).text()


class _Script:
    def __init__(self, hunt: Hunt, heist: Heist, chance: Random) -> None:
        self._hunt, self._heist, self._chance = hunt, heist, chance
        self._limit = heist.level.turns_a_room * len(heist.rooms)
        self._way_out = _WayOut(*chance.choice(WORDS["ways_out"]))
        self.prizes = [chance.choice(rank) for rank in WORDS["treasures"]]
        self._rooms = {heist.way_out: Room(self._way_out.room, self._way_out.text)}
        self._fixtures = [
            *self._scenery(heist.way_out, self._way_out.noun, self._way_out.close_look)
        ]
        kinds, moods = (self._shuffled(list(WORDS[table])) for table in ("kinds", "moods"))
        for index, cell in enumerate(heist.rooms[1:]):
            self._furnish(cell, kinds[index % len(kinds)], moods[index % len(moods)])

    def text(self) -> str:
        sections = self._heading(), self._loot(), self._tools(), self._barriers(), self._map()
        return "\n\n".join("\n".join(section) for section in (*sections, self._fixtures)) + "\n"

    def _shuffled(self, words: list[str]) -> list[str]:
        return self._chance.sample(words, len(words))

    def _id(self, cell: Cell) -> str:
        return self._rooms[cell].id

    def _furnish(self, cell: Cell, kind: str, mood: str) -> None:
        (cover, close_look), *sights = WORDS["kinds"][kind]
        variant = self._chance.randrange(len(sights))
        sentences = [LORE["kinds"][kind][variant], LORE["moods"][mood]]
        nouns = [sights[variant], WORDS["moods"][mood]]
        if cell in self._heist.loud:
            noun, sentence, text = self._chance.choice(WORDS["floors"])
            sentences.append(sentence)
            nouns.append([noun, text])
        self._rooms[cell] = room = Room(f"{mood} {kind}", " ".join(sentences))
        for names, text in nouns:
            self._fixtures += self._scenery(cell, names, text)
        if cell in self._heist.covers:
            place = f"{room.id}_cover", f'"{cover}"', room.id
            self._fixtures.append(fact("hiding_place", *place, text=close_look))

    def _scenery(self, cell: Cell, names: str, text: str) -> Iterator[str]:
        name, *aliases = names.split(", ")
        thing = f"{self._id(cell)}_{_word(name)}"
        yield fact("scenery", thing, f'"{name}"', self._id(cell), text=text)
        yield from (f'alias({thing}, "{alias}").' for alias in aliases)

    def _heading(self) -> Iterator[str]:
        heist, chance = self._heist, self._chance
        terms = WORDS["terms"].format(turns=self._limit, **self._way_out._asdict())
        intro = [f"{chance.choice(WORDS['errands'])} {terms}", self._directions(), WORDS["advice"]]
        yield "format(2)."
        yield f'title("{chance.choice(LORE["realms"])[0]} ({self._hunt})").'
        yield f"intro({_paragraphs(intro)})."
        yield f"start({self._id(heist.start)})."
        yield f"turn_limit({self._limit})."
        yield f"warden({self._id(heist.lair)}, {heist.level.damage})."
        yield f"listener({heist.level.think})."
        yield f"posts([{', '.join(map(self._id, heist.posts))}])."
        for topic, lines in WORDS["prose"].items():
            yield from (fact("prose", topic, text=line) for line in lines)

    def _directions(self) -> str:
        heist = self._heist
        lever = bearing(heist.start, heist.portcullises[0].lever)
        finds = [
            f"The {name}, worth {worth}: {bearing(heist.start, cell)}{_GUARDS[guard]}."
            for (name, _), (cell, guard, worth) in zip(self.prizes, heist.treasures, strict=True)
        ]
        return " ".join([*finds, f"Its lever: {lever}."])

    def _loot(self) -> Iterator[str]:
        heist, way_out = self._heist, self._id(self._heist.way_out)
        held = []
        for (name, text), (cell, _, worth) in zip(self.prizes, heist.treasures, strict=True):
            item = _word(name)
            yield fact("item", item, f'"{name}"', self._id(cell), text=text)
            yield f"treasure({item})."
            yield f"points({worth}, [carrying({item})])."
            yield f'landmark({self._id(cell)}, [not(taken({item}))], "{name.split()[-1]} {worth}").'
            held.append(f"carrying({item})")
        gate = heist.portcullises[0]
        yield f'landmark({self._id(gate.lever)}, [not(taken({item}))], "lever").'
        yield f'landmark({way_out}, [], "way out").'
        # Whoever holds one of every three treasures out of five holds three.
        enough = [f"any([{', '.join(some)}])" for some in combinations(held, len(held) - TOLL + 1)]
        for ending, title, haul in (
            ("clean_sweep", "A Clean Sweep", held),
            ("away", "Away", enough),
        ):
            conditions = f"[in({way_out}), {', '.join(haul)}]"
            yield fact(
                "ending", ending, "win", f'"{title}"', conditions, text=self._way_out.farewell
            )
        refusal = (
            f"{self._way_out.helper.capitalize()} will not stir for less than three treasures."
        )
        lacking = ", ".join(f"not({some})" for some in enough)
        yield fact("remark", way_out, f"[any([{lacking}])]", text=refusal)

    def _tools(self) -> Iterator[str]:
        heist = self._heist
        lantern = "It shows you a dark room, and shows you to whatever is next door."
        yield fact("item", "lantern", '"lantern"', self._id(heist.start), text=lantern)
        yield "light(lantern)."
        maul = "A mason's maul. It will work once, and half as well twice."
        yield fact("item", "maul", '"maul"', self._id(heist.maul), text=maul)
        yield f"weapon(maul, {_STUN_TURNS})."
        missiles = self._chance.sample(WORDS["missiles"], len(heist.missiles))
        for (name, text), cell in zip(missiles, heist.missiles, strict=True):
            yield fact("item", _word(name), f'"{name}"', self._id(cell), text=text)

    def _barriers(self) -> Iterator[str]:
        heist = self._heist
        for look, (link, ajar) in zip(
            self._shuffled(WORDS["doors"]), heist.doors.items(), strict=False
        ):
            yield fact("door", f"{look}_door", f'"{look} door"', *map(self._id, link))
            if ajar:
                yield f"open({look}_door)."
        for look, gate in zip(
            self._shuffled(WORDS["portcullises"]), heist.portcullises, strict=False
        ):
            name = f"{look}_portcullis"
            yield fact("portcullis", name, f'"{look} portcullis"', *map(self._id, gate.link))
            yield fact("lever", f"{look}_lever", f'"{look} lever"', self._id(gate.lever), name)
            if gate.raised:
                yield f"open({name})."

    def _map(self) -> Iterator[str]:
        heist = self._heist
        for room in self._rooms.values():
            yield fact("room", room.id, f'"{room.name}"', text=room.text)
        yield from (f"dark({self._id(cell)})." for cell in heist.dark)
        yield from (f"loud({self._id(cell)}, 2)." for cell in heist.loud)
        for origin, end in heist.passages:
            yield f"passage({self._id(origin)}, {direction(origin, end)}, {self._id(end)})."


def _paragraphs(texts: list[str]) -> str:
    return '"' + "\n\n    ".join(texts) + '"'


def _word(name: str) -> str:
    return name.replace(" ", "_")
