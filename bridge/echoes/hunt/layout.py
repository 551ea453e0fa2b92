"""Where everything lies in a hunt's dungeon. `script` finds the words for it."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from echoes.support.graphs import distances
from echoes.worldgen.maze import Cell, Link, Maze, graph_of

TOLL = 3
"""The treasures that the way out asks for."""


class Difficulty(NamedTuple):
    """`cover` and `dark` are shares of the rooms, and `think` is nodes a turn."""

    think: int
    damage: int
    cover: float
    dark: float
    missiles: int
    turns_a_room: int


DIFFICULTIES = {
    "easy": Difficulty(think=4, damage=34, cover=0.45, dark=0.2, missiles=6, turns_a_room=7),
    "normal": Difficulty(think=12, damage=50, cover=0.36, dark=0.2, missiles=5, turns_a_room=6),
    "hard": Difficulty(think=40, damage=100, cover=0.28, dark=0.16, missiles=4, turns_a_room=5),
}

_RISKS = ((None, 0), (None, 0), ("floor", 10), ("dark", 20), ("vault", 40))  # and what each adds
_MAZES = 4  # the most compact is kept: it has room for the most loops
_PASSAGES_A_ROOM = 1.3
_DOORS_A_ROOM = 0.2
_PORTCULLISES_A_ROOM = 0.08
_LOUD_FLOORS_A_ROOM = 0.08


class Treasure(NamedTuple):
    """`guard` is what makes it risky, besides its depth: "floor", "dark", "vault" or nothing."""

    room: Cell
    guard: str | None
    worth: int


@dataclass(frozen=True)
class Portcullis:
    """A portcullis on `link`, and the room of its lever."""

    link: Link
    lever: Cell
    raised: bool


class Heist:
    """One floor of rooms with many loops. The player starts beside the way out."""

    def __init__(self, rooms: int, level: Difficulty, chance: Random) -> None:
        self.level, self._chance = level, chance
        mazes = [Maze(rooms - 1, chance, flat=True) for _ in range(_MAZES)]
        maze = max(mazes, key=lambda maze: len(maze.thin_walls()))
        self.start = maze.start
        self.way_out: Cell = (-1, maze.start[1], 0)
        self.rooms = [self.way_out, *maze.rooms]
        self.passages = [(self.way_out, self.start), *maze.links()]
        self._vault = self._deepest_dead_end()
        self._make_loops(maze.thin_walls())
        self._graph = graph_of(self.passages)
        self._depth = distances(self._graph, self.start)
        self.treasures = self._lay_treasures()
        self._plain = [room for room in maze.rooms[1:] if room not in self.hoards]
        self.lair = max(self._plain, key=self._remoteness)
        self.portcullises = self._hang_portcullises()
        self.doors = self._hang_doors()
        self._furnish()

    @property
    def hoards(self) -> list[Cell]:
        """The rooms of the treasures, the poorest first."""
        return [treasure.room for treasure in self.treasures]

    @property
    def posts(self) -> list[Cell]:
        """Until it is roused, the Warden keeps watch on the way to its two best treasures."""
        return [self.hoards[-2], self.portcullises[0].lever, self.lair]

    def peril(self) -> int:
        """Rate the least theft that will do: by its depth, its dead ends and a lair close by."""
        hoards = self.hoards[:TOLL]
        dead_ends = sum(len(self._graph[room]) == 1 for room in hoards)
        depth = sum(self._depth[room] for room in hoards)
        return depth + 2 * dead_ends - 2 * self._remoteness(self.lair)

    def _some(self, share: float) -> int:
        return max(1, round(share * len(self.rooms)))

    def _shuffled(self, rooms: list[Cell]) -> list[Cell]:
        return self._chance.sample(rooms, len(rooms))

    def _deepest_dead_end(self) -> Cell:
        return list(distances(graph_of(self.passages), self.way_out))[-1]

    def _make_loops(self, walls: list[Link]) -> None:
        """Open the walls that save the longest walks. A dead end is a trap, so those go first."""
        walls = [wall for wall in walls if self._vault not in wall]
        self._chance.shuffle(walls)
        while walls and len(self.passages) < self._some(_PASSAGES_A_ROOM):
            graph = graph_of(self.passages)
            gains = [
                distances(graph, one)[other] + 6 * (1 in (len(graph[one]), len(graph[other])))
                for one, other in walls
            ]
            self.passages.append(walls.pop(gains.index(max(gains))))

    def _lay_treasures(self) -> list[Treasure]:
        """Each lies as far as it can from the start and from the others."""
        hoards = [self._vault]
        gaps = [distances(self._graph, self._vault)]
        while len(hoards) < len(_RISKS):
            free = self._shuffled([room for room in self.rooms[2:] if room not in hoards])
            hoards.append(
                max(free, key=lambda room: min(self._depth[room] - 1, *(gap[room] for gap in gaps)))
            )
            gaps.append(distances(self._graph, hoards[-1]))
        by_depth = [*sorted(hoards[1:], key=self._depth.__getitem__), self._vault]
        treasures: list[Treasure] = []
        for room, (guard, bonus) in zip(by_depth, _RISKS, strict=True):
            least = treasures[-1].worth + 5 if treasures else 0
            treasures.append(Treasure(room, guard, max(least, 5 * self._depth[room] + bonus)))
        return treasures

    def _remoteness(self, room: Cell) -> int:
        """The Warden starts out of a thief's way, so that it is by its wits that they meet."""
        steps = distances(self._graph, room)
        return min(steps[self.start] - 4, *(steps[hoard] for hoard in self.hoards[:TOLL]))

    def _hang_portcullises(self) -> list[Portcullis]:
        """The vault's is down. The others are up, each with a way round, for anyone to drop."""
        mouth = self._graph[self._vault][0]
        steps = distances(self._graph, mouth)
        winch = min(self._shuffled(self._plain), key=lambda room: abs(steps[room] - 2))
        hung = [Portcullis((mouth, self._vault), winch, raised=False)]
        for link in self._free_links([hung[0].link]):
            barred = [link, *(gate.link for gate in hung)]
            rest = graph_of(way for way in self.passages if way not in barred)
            levers = [room for room in link if room in self._plain and room != winch]
            if (
                levers
                and _apart(barred)
                and len(distances(rest, self.start)) == len(self.rooms) - 1
            ):
                hung.append(Portcullis(link, levers[0], raised=True))
            if len(hung) > self._some(_PORTCULLISES_A_ROOM):
                break
        return hung

    def _hang_doors(self) -> dict[Link, bool]:
        """Map each door's passage to whether it starts open."""
        barred = [gate.link for gate in self.portcullises]
        doors: dict[Link, bool] = {}
        for link in self._free_links(barred):
            if len(doors) < self._some(_DOORS_A_ROOM) and _apart([link, *barred, *doors]):
                doors[link] = len(doors) % 3 != 0
        return doors

    def _free_links(self, barred: list[Link]) -> list[Link]:
        links = [link for link in self.passages[1:] if link not in barred]
        return self._chance.sample(links, len(links))

    def _furnish(self) -> None:
        guarded = {treasure.guard: treasure.room for treasure in self.treasures}
        levers = [gate.lever for gate in self.portcullises]
        self.dark = self._spread(
            [room for room in self._plain if room not in levers], self.level.dark, [guarded["dark"]]
        )
        lit = [room for room in self.rooms[2:] if room not in self.dark]
        self.covers = self._spread(lit, self.level.cover, [])
        bare = [room for room in lit if room in self._plain]
        self.loud = self._spread(bare, _LOUD_FLOORS_A_ROOM + 0.04, [guarded["floor"]])
        self.missiles = [self.start, *self._shuffled(bare)[: self.level.missiles - 1]]
        self.maul = self._chance.choice(bare)

    def _spread(self, rooms: list[Cell], share: float, first: list[Cell]) -> list[Cell]:
        """Add to `first` up to a share of all rooms, with as few side by side as may be."""
        chosen, left = list(first), self._shuffled(rooms)
        while left and len(chosen) < self._some(share):
            room = min(left, key=lambda room: sum(near in chosen for near in self._graph[room]))
            left.remove(room)
            chosen.append(room)
        return chosen


def _apart(links: list[Link]) -> bool:
    """No room has two barriers, so "open door" never needs a question."""
    return len({room for link in links for room in link}) == 2 * len(links)
