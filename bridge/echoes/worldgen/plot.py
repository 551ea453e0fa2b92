"""Decides where everything in a dungeon goes.

The Soulstone lies in the *vault*, a branch of the maze with two ways in: a locked door and a
portcullis. All else that the ritual needs lies outside. Every other barrier, and every one-way
passage, is on a loop or shuts off a dead end, so no move can strand the player.
"""

from dataclasses import dataclass, field
from random import Random

from echoes.support.graphs import distances
from echoes.worldgen.maze import Cell, Graph, Link, Maze, graph_of, path

SMALL = 30  # up to here a dungeon has few things in it, so that its proof is quick
_ROOMS_A_LOOP = 7
_ROOMS_A_CHUTE = 60
_ROOMS_A_DARK_ONE = 8
_ROOMS_A_CLOSET = 120
_MAX_CLOSETS = 6


@dataclass(frozen=True)
class Barrier:
    """A door or portcullis across `link`. Its key or lever is in `opener`."""

    link: Link
    opener: Cell


@dataclass
class Plot:
    """A dungeon, still without words. `places` and `items` are keyed by their ids."""

    rooms: list[Cell]
    passages: list[Link]
    vault_door: Barrier
    vault_portcullis: Barrier
    places: dict[str, Cell]
    items: dict[str, Cell]
    chutes: list[Link] = field(default_factory=list)
    dark: list[Cell] = field(default_factory=list)
    # These two begin open, for the player to shut in the Warden's path.
    trap_portcullis: Barrier | None = None
    trap_door: Barrier | None = None
    closets: list[Barrier] = field(default_factory=list)

    def tour(self) -> dict[str, list[Cell]]:
        """Return a walk that does the ritual, as the rooms on the way to each of its stops."""
        links = [link for link in self.passages if link != self.vault_portcullis.link]
        whole = graph_of(links)
        outside = graph_of(link for link in links if link != self.vault_door.link)
        here, legs = self.places["entrance_hall"], {}
        wanted = {item: cell for item, cell in self.items.items() if item != "soulstone"}
        wanted["vault_key"] = self.vault_door.opener
        while wanted:
            steps = distances(outside, here)
            # The rest may lie in the dark.
            item = "candle" if "candle" in wanted else min(wanted, key=lambda i: steps[wanted[i]])
            legs[item] = path(outside, here, wanted.pop(item))
            here = legs[item][-1]
        for stop in ("soulstone", "shrine", "exit_gate"):
            legs[stop] = path(whole, here, (self.items | self.places)[stop])
            here = legs[stop][-1]
        return legs


def draw_plot(rooms: int, chance: Random) -> Plot:
    """Dig mazes until one has room for a vault and a loop, and furnish it."""
    while True:
        maze = Maze(rooms, chance)
        vault, door = _choose_vault(maze, chance)
        gate = _choose_gate(maze, vault)
        walls = [link for link in maze.thin_walls() if gate not in link]
        chance.shuffle(walls)
        back_ways = [link for link in walls if (link[0] in vault) != (link[1] in vault)]
        outer_loops = [link for link in walls if vault.isdisjoint(link)]
        if gate and back_ways and outer_loops:
            break
    inner_loops = [link for link in walls if vault.issuperset(link)]
    dug = 1 + (rooms - len(vault)) // _ROOMS_A_LOOP
    loops, spare_walls = outer_loops[:dug], outer_loops[dug:]
    passages = maze.links() + loops + inner_loops[: len(vault) // _ROOMS_A_LOOP]

    plot = _furnish(maze, passages, gate, door, back_ways[0], chance)
    if rooms >= 12:
        plot.chutes = spare_walls[: 1 + rooms // _ROOMS_A_CHUTE]
        _bar_loops(plot, loops, chance)
        _add_closets(plot, vault, chance)
    lit = {*plot.places.values(), plot.items["candle"]}
    plot.dark = chance.sample([c for c in maze.rooms if c not in lit], rooms // _ROOMS_A_DARK_ONE)
    return plot


def _choose_vault(maze: Maze, chance: Random) -> tuple[set[Cell], Link]:
    sizes, wanted = maze.branch_sizes(), len(maze.rooms) * chance.uniform(0.2, 0.3)
    small_enough = (cell for cell in maze.parents if sizes[cell] <= len(maze.rooms) // 3)
    mouth = min(small_enough, key=lambda cell: abs(sizes[cell] - wanted))
    return maze.branch(mouth), (maze.parents[mouth], mouth)


def _choose_gate(maze: Maze, vault: set[Cell]) -> Cell | None:
    """Return the deepest dead end: to walk through the gate on an errand would end the game."""
    depths = distances(graph_of(maze.links()), maze.start)
    unfit = vault.union(maze.parents.values())
    return next((cell for cell in reversed(depths) if cell not in unfit and depths[cell] > 2), None)


def _furnish(
    maze: Maze, passages: list[Link], gate: Cell, door: Link, back_way: Link, chance: Random
) -> Plot:
    graph = graph_of(link for link in passages if link != door)
    outside = [cell for cell in distances(graph, maze.start) if cell not in (maze.start, gate)]
    inside = list(distances(graph, door[1]))
    by_the_gate = [cell for cell in distances(graph, gate) if cell not in (gate, maze.start)]
    shrine = chance.choice(by_the_gate[: 1 + len(outside) // 6])
    outside.remove(shrine)
    lair = chance.choice(outside[len(outside) // 2 :])
    outside.remove(lair)

    near = [maze.start, *outside[: len(outside) // 4]]
    items = {"candle": chance.choice(near), "shield": chance.choice(near[1:] or outside)}
    if len(maze.rooms) >= 10:
        items["hammer"] = chance.choice(outside[: len(outside) // 2])
    tome, key, lever = _nooks(graph, [*outside, lair], 3, chance)
    if chance.random() < 0.5:
        lever = chance.choice(inside)  # then it is a way out, for those who came by the door
    return Plot(
        rooms=maze.rooms,
        passages=[*passages, back_way],
        vault_door=Barrier(door, key),
        vault_portcullis=Barrier(back_way, lever),
        places={
            "entrance_hall": maze.start,
            "guard_post": lair,
            "treasure_chamber": inside[-1],
            "shrine": shrine,
            "exit_gate": gate,
        },
        items=items | {"tome": tome, "soulstone": inside[-1]},
    )


def _nooks(graph: Graph, cells: list[Cell], count: int, chance: Random) -> list[Cell]:
    """Choose among `cells`, dead ends first. A small dungeon has to use some twice."""
    ranked = sorted(cells, key=lambda cell: (len(graph[cell]) > 1, chance.random()))
    return (ranked * count)[:count]


def _bar_loops(plot: Plot, loops: list[Link], chance: Random) -> None:
    """Bar the loops nearest to the Warden's way to the key, where they will bear on its plans."""
    graph = graph_of(link for link in plot.passages if link != plot.vault_portcullis.link)
    ends = [distances(graph, end) for end in (plot.places["guard_post"], plot.vault_door.opener)]
    nearest, *others = sorted(loops, key=lambda link: sum(d[c] for d in ends for c in link))
    plot.trap_portcullis = Barrier(nearest, chance.choice(nearest))
    if len(plot.rooms) > SMALL and others:
        plot.trap_door = Barrier(others[0], chance.choice(others[0]))


def _add_closets(plot: Plot, vault: set[Cell], chance: Random) -> None:
    """Lock some empty dead ends, each with its key a few rooms away."""
    graph = graph_of(plot.passages + plot.chutes)
    barriers = (plot.vault_door, plot.vault_portcullis, plot.trap_portcullis, plot.trap_door)
    used = {*plot.places.values(), *plot.items.values(), *(b.opener for b in barriers if b)}
    used |= vault
    ends = [cell for cell in plot.rooms if len(graph[cell]) == 1 and cell not in used]
    wanted = min(len(ends), _MAX_CLOSETS, (len(plot.rooms) - SMALL - 1) // _ROOMS_A_CLOSET + 1)
    closets = chance.sample(ends, wanted)
    unfit = {*closets, plot.places["exit_gate"]}
    for closet in closets:
        around = [cell for cell in list(distances(graph, closet))[:12] if cell not in unfit]
        plot.closets.append(Barrier((graph[closet][0], closet), chance.choice(around)))
