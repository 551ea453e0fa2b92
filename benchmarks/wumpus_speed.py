"""Wumpus knowledge beside model checking, the slowest proof and decision, and the longest game.

    .venv/bin/python -m benchmarks.wumpus_speed [--longest RULES]

The peer lists every layout of each layer that fits the percepts. Times are CPU seconds.
"""

import argparse
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, islice
from random import Random

from echoes.support.paths import ROOT
from echoes.wumpus.agents import AGENTS
from echoes.wumpus.cave import LONGEST_SIDE, Cave, Rules, Size, board, grid, neighbours
from echoes.wumpus.caves.formats import World
from echoes.wumpus.caves.generator import playable_cave
from echoes.wumpus.caves.sources import read_world
from echoes.wumpus.games.runs import Entrant, play, replay
from echoes.wumpus.reasoning.evidence import Evidence, Layer
from echoes.wumpus.reasoning.knowledge import KnowledgeBase, Method
from echoes.wumpus.reasoning.proofs import prove
from echoes.wumpus.referee import Referee
from echoes.wumpus.senses import Percept

LARGE, CAVES, MOST_ACTIONS = (20, 20), 12, 5000
Rows = list[list[str]]


def seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def logic_percepts(world: World) -> list[Percept]:
    return replay(world, play(Entrant("logic"), world).actions)


def by_entailment(percepts: Sequence[Percept], method: Method) -> list[Rows]:
    base = KnowledgeBase(percepts[0].briefing, method)
    return [base.tell(base.evidence.after(percept)).rows() for percept in percepts]


def by_listing(percepts: Sequence[Percept]) -> list[Rows]:
    return [
        listed_rows(Evidence.of(percepts[0].briefing, percepts[: move + 1]))
        for move in range(len(percepts))
    ]


def listed_rows(evidence: Evidence) -> Rows:
    size, cells = evidence.size, sorted(board(evidence.size))
    digits = dict.fromkeys(cells, "")
    for layer in Layer:
        clues = evidence.clues(layer)
        free = [cell for cell in cells if cell not in clues.absent]
        layouts = (
            set(some) for count in range(len(free) + 1) for some in combinations(free, count)
        )
        models = [
            layout
            for layout in layouts
            if clues.present <= layout
            and all(layout & neighbours(cell, size) for cell in clues.near)
            and not any(layout & neighbours(cell, size) for cell in clues.calm)
        ]
        for cell in cells:
            held = [cell in model for model in models]
            digits[cell] += str(any(held) + all(held))
    return [[digits[cell] for cell in row] for row in grid(size)]


def nine_moves() -> None:
    cave = read_world(ROOT / "examples/wumpus/nine-moves.txt", 1).cave
    percepts = logic_percepts(World(cave, Rules.SIMPLE, "nine-moves"))
    expected, peer = by_listing(percepts), seconds(partial(by_listing, percepts))
    print(f"The nine-move game, by listing models: {peer * 1000:.0f} ms")
    for method in Method:
        assert by_entailment(percepts, method) == expected
        spent = seconds(partial(by_entailment, percepts, method))
        print(f"  by {method}: {spent * 1000:.1f} ms, {peer / spent:.0f} times as fast")


def worlds(rules: Rules, size: Size) -> list[World]:
    return [World(playable_cave(rules, seed, size, False), rules, "") for seed in range(CAVES)]


def proof_times(world: World) -> Iterator[float]:
    percepts = logic_percepts(world)
    base = KnowledgeBase(percepts[0].briefing).tell(Evidence.of(percepts[0].briefing, percepts))
    for cell in base.evidence.frontier:
        for layer in Layer:
            yield seconds(partial(prove, base, layer, cell))


def decision_times(name: str, world: World) -> Iterator[float]:
    referee, agent = Referee(world.cave, world.rules), AGENTS[name]()
    while referee.fate == "playing":
        started = time.process_time()
        action = agent.act(referee.percept)
        yield time.process_time() - started
        referee.act(action)


def longest_game(rules: Rules) -> None:
    """In the largest cave, few pits bar the way and the gold lies in one, so all is explored."""
    side, random = LONGEST_SIDE, Random(1)
    cells, gold = sorted(board((side, side))), frozenset({(side // 2, side // 2)})
    pits = gold.union(cell for cell in cells if random.random() < 0.03 and sum(cell) > 4)
    world = World(Cave((side, side), pits, frozenset({(side - 3, side - 1)}), gold), rules, "")
    for name in AGENTS:
        spent = seconds(partial(play, Entrant(name), world))
        print(f"All of a {side}×{side} cave, {rules}, {name}: {spent:.1f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--longest", type=Rules, help="time only the longest game")
    if rules := parser.parse_args().longest:
        return longest_game(rules)
    nine_moves()
    for rules, size in ((Rules.SIMPLE, (4, 4)), (Rules.BTH, (4, 4)), (Rules.AIMA, LARGE)):
        slowest = max(spent for world in worlds(rules, size) for spent in proof_times(world))
        print(f"Slowest proof, {rules} {size[0]}×{size[1]}: {slowest:.3f} s", flush=True)
    for name in AGENTS:
        games = (decision_times(name, world) for world in worlds(Rules.AIMA, LARGE))
        slowest = max(spent for game in games for spent in islice(game, MOST_ACTIONS))
        print(f"Slowest decision of {name}, 20×20: {slowest:.3f} s", flush=True)
    return longest_game(Rules.AIMA)


if __name__ == "__main__":
    main()
