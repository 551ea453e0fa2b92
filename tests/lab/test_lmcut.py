"""LM-cut, between its published bounds on random tasks."""

import json
import random
from itertools import combinations
from math import inf

from pyperplan.task import Operator

from echoes.lab.tasks import SUITE
from echoes.planning.heuristics import build_heuristic
from echoes.planning.task import IndexedTask, SearchNode
from tests.lab.support import WARDEN, echoes


def random_task(seed):
    chance = random.Random(seed)
    facts = [f"(f{number})" for number in range(7)]

    def some(least, most):
        return chance.sample(facts, chance.randint(least, most))

    operators = [Operator(f"(o{number})", some(0, 2), some(1, 2), []) for number in range(9)]
    return IndexedTask("random", facts, some(0, 1), some(0, 4), operators)


def shortest_relaxed_plan(task):
    for length in range(len(task.operators) + 1):
        for chosen in combinations(task.operators, length):
            state = task.initial_state
            for operator in chosen * length:
                state = operator.apply(state) if operator.applicable(state) else state
            if task.goal_reached(state):
                return length
    return inf


def test_it_lies_between_hmax_and_the_shortest_relaxed_plan():
    above_hmax = dead_ends = 0
    for task in map(random_task, range(300)):
        node = SearchNode(task.initial_state, None, None, 0)
        hmax, lmcut = (build_heuristic(name, task)(node) for name in ("hmax", "lmcut"))
        assert hmax <= lmcut <= shortest_relaxed_plan(task)
        above_hmax += lmcut > hmax
        dead_ends += lmcut == inf
    assert above_hmax > 30 < dead_ends


def test_its_counts_are_the_same_on_every_run():
    arguments = "lab", "solve", WARDEN, SUITE / "task04.pddl", "--heuristic", "lmcut", "--json"
    runs = [json.loads(echoes(*arguments).stdout) for _ in range(3)]
    assert len({(run["expanded"], run["evaluated"], *run["plan"]) for run in runs}) == 1
