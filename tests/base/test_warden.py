from collections import Counter
from itertools import islice

import pytest
from pyperplan import grounding
from pyperplan.pddl.parser import Parser
from pyperplan.search import breadth_first_search

from echoes.planning import warden
from echoes.planning.catalogue import HEURISTICS, INFORMED, SEARCHES
from echoes.support.errors import InputError
from tests.base.dungeons import DOMAIN, corridor_problem, problem, random_problems

LOCKED = problem(
    "hall cell vault yard - room door gate - barrier iron brass - key winch - lever",
    """(corridor hall cell) (corridor cell hall) (spans door hall vault) (spans gate hall yard)
       (fits iron door) (works winch gate cell)""",
    "(at-warden hall) (shut door) (shut gate) (lies iron cell) (lies brass hall)",
    "vault",
)


def stock_task(domain, text):
    parser = Parser(None)
    parser.domInput, parser.probInput = domain, text
    parsed = parser.parse_problem(parser.parse_domain(False), False)
    return grounding.ground(parsed, remove_irrelevant_operators=False)


def assert_solves(task, plan):
    operators = {operator.name: operator for operator in task.operators}
    state = task.initial_state
    for step in plan:
        operator = operators[f"({' '.join(step)})"]
        assert operator.applicable(state)
        state = operator.apply(state)
    assert task.goal_reached(state)


def compare_with_stock(domain, text):
    answer, task = warden.plan(domain, text, "bfs", None), stock_task(domain, text)
    shortest = breadth_first_search(task)
    if shortest is None:
        assert answer["status"] == "unsolvable", text
    else:
        assert (answer["status"], len(answer["plan"])) == ("solved", len(shortest)), text
        assert_solves(task, answer["plan"])
    return [answer["status"], *(step[0] for step in answer["plan"])]


def test_plans_are_as_short_as_stock_pyperplans():
    seen = Counter()
    for seed in range(80):
        for text in islice(random_problems(seed, 4 + seed % 12), 5):
            seen.update(compare_with_stock(DOMAIN, text))
    assert min(seen[word] for word in (*warden.STOCK_ACTIONS, "solved", "unsolvable")) > 10


def test_a_domain_with_an_action_of_ones_own_is_planned_in_full():
    smash = """(:action smash :parameters (?b - barrier ?r - room)
        :precondition (and (at-warden ?r) (shut ?b)) :effect (and (open ?b) (not (shut ?b))))"""
    domain = DOMAIN.replace("(:action move", smash + "(:action move")
    assert compare_with_stock(domain, LOCKED) == ["solved", "smash", "pass"]


def test_the_warden_fetches_the_key_it_needs_and_ignores_the_rest():
    assert warden.plan(DOMAIN, LOCKED, None, None) == {
        "status": "solved",
        "plan": [
            ["move", "hall", "cell"],
            ["fetch", "iron", "cell"],
            ["move", "cell", "hall"],
            ["unlock", "door", "iron", "hall", "vault"],
            ["pass", "door", "hall", "vault"],
        ],
        "expanded": 7,
    }


@pytest.mark.parametrize(
    ("search", "heuristic"),
    [(name, None) for name in SEARCHES if name not in INFORMED]
    + [(name, heuristic) for name in INFORMED for heuristic in HEURISTICS],
)
def test_every_search_and_heuristic_finds_a_valid_plan(search, heuristic):
    assert_solves(
        stock_task(DOMAIN, LOCKED), warden.plan(DOMAIN, LOCKED, search, heuristic)["plan"]
    )


@pytest.mark.parametrize("heuristic", HEURISTICS)
def test_rooms_with_no_exits_trouble_no_heuristic(heuristic):
    cut_off = problem("a b - room", "", "(at-warden a)", "b")
    assert warden.plan(DOMAIN, cut_off, "astar", heuristic)["status"] == "unsolvable"
    assert warden.plan(DOMAIN, corridor_problem(1), "astar", heuristic)["status"] == "solved"


def test_an_answer_does_not_depend_on_earlier_turns():
    texts = list(islice(random_problems(1, 15), 20))
    forwards = [warden.plan(DOMAIN, text, "astar", "hff") for text in texts]
    warden._world.cache_clear()
    assert [warden.plan(DOMAIN, text, "astar", "hff") for text in texts[::-1]] == forwards[::-1]


def test_a_spent_budget_is_giving_up(monkeypatch):
    monkeypatch.setattr(warden, "MAX_EXPANSIONS", 5)
    answer = warden.plan(DOMAIN, corridor_problem(9), "bfs", None)
    assert "5 expansions" in answer.pop("reason")
    assert answer == {"status": "gave_up", "plan": [], "expanded": 5}


def test_an_ignored_heuristic_is_refused():
    with pytest.raises(InputError, match="would ignore"):
        warden.plan(DOMAIN, LOCKED, "bfs", "hff")
