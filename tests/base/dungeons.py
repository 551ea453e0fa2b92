"""Random problems for the Warden, filled into the real template."""

import random
from itertools import pairwise

from echoes.support.paths import PDDL

DOMAIN = (PDDL / "adversary_domain.pddl").read_text()
TEMPLATE = (PDDL / "adversary_problem_base.pddl").read_text()


def problem(objects, map_facts, position, goal):
    wanted = f"(at-warden {goal})"
    return TEMPLATE.format(objects=objects, map=map_facts, position=position, goal=wanted)


def corridor_problem(length, start=0):
    rooms = [f"r{number}" for number in range(length)]
    pairs = pairwise(rooms)
    corridors = " ".join(f"(corridor {a} {b}) (corridor {b} {a})" for a, b in pairs)
    return problem(" ".join(rooms) + " - room", corridors, f"(at-warden r{start})", rooms[-1])


def random_problems(seed, size, loops=3, one_way=0.1):
    """Yield positions without end in one world with loops, doors, keys and levers."""
    chance = random.Random(seed)
    rooms = [f"r{number}" for number in range(size)]
    edges = [(chance.choice(rooms[max(0, n - 6) : n]), rooms[n]) for n in range(1, size)]
    edges += [chance.sample(rooms, 2) for _ in range(chance.randint(0, loops))]
    chance.shuffle(edges)
    barriers = [f"b{number}" for number in range(min(6, len(edges) // 2))]
    keys, levers = ["k0", "k1", "k2"], ["l0", "l1", "l2"]
    facts = []
    for index, (a, b) in enumerate(edges):
        link = f"spans {barriers[index]}" if index < len(barriers) else "corridor"
        facts += [f"({link} {a} {b})", f"({link} {b} {a})"][: 1 if chance.random() < one_way else 2]
    for barrier in barriers:
        if chance.random() < 0.6:
            facts.append(f"(fits {chance.choice(keys)} {barrier})")
        if chance.random() < 0.5:
            facts.append(f"(works {chance.choice(levers)} {barrier} {chance.choice(rooms)})")
    groups = {"room": rooms, "barrier": barriers, "key": keys, "lever": levers}
    objects = " ".join(f"{' '.join(names)} - {kind}" for kind, names in groups.items())
    while True:
        position = [f"(at-warden {chance.choice(rooms)})"]
        position += [f"({chance.choice(['open', 'shut', 'shut'])} {name})" for name in barriers]
        for key in keys:
            lies = f"(lies {key} {chance.choice(rooms)})"
            position.append(chance.choice([lies, lies, lies, f"(holding {key})", ""]))
        yield problem(objects, "\n".join(facts), " ".join(position), chance.choice(rooms))
