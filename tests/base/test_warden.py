import random
import subprocess
import sys
import tempfile
from collections import Counter
from itertools import islice

import pytest
from pyperplan import grounding
from pyperplan.pddl.parser import Parser
from pyperplan.search import breadth_first_search

from echoes.lab.solving import SolveJob
from echoes.planning import detours, warden
from echoes.planning import grounding as our_grounding
from echoes.planning.catalogue import HEURISTICS, INFORMED, SEARCHES
from echoes.planning.pddl_text import Source
from echoes.planning.reader import read_problem
from echoes.support.errors import InputError
from echoes.support.pool import Limits
from tests.base.dungeons import DOMAIN, corridor_problem, problem, random_problems
from tests.lab.support import own_heuristic

ACTIONS = "move", "pass", "fetch", "unlock", "pull"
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


@pytest.mark.parametrize("needless_facts", [1, detours.MIN_NEEDLESS_FACTS])
def test_plans_are_as_short_as_stock_pyperplans(needless_facts, monkeypatch):
    monkeypatch.setattr(detours, "MIN_NEEDLESS_FACTS", needless_facts)
    warden._world.cache_clear()
    seen = Counter()
    for seed in range(80):
        for text in islice(random_problems(seed, 4 + seed % 12), 5):
            seen.update(compare_with_stock(DOMAIN, text))
    assert min(seen[word] for word in (*ACTIONS, "solved", "unsolvable")) > 10


def test_a_domain_with_an_action_of_ones_own_is_planned_in_full():
    smash = """(:action smash :parameters (?b - barrier ?r - room)
        :precondition (and (at-warden ?r) (shut ?b)) :effect (and (open ?b) (not (shut ?b))))"""
    domain = DOMAIN.replace("(:action move", smash + "(:action move")
    assert compare_with_stock(domain, LOCKED) == ["solved", "smash", "pass"]


def test_the_warden_fetches_the_key_it_needs_and_ignores_the_rest():
    assert warden.plan(DOMAIN, LOCKED, None, None)["plan"] == [
        ["move", "hall", "cell"],
        ["fetch", "iron", "cell"],
        ["move", "cell", "hall"],
        ["unlock", "door", "iron", "hall", "vault"],
        ["pass", "door", "hall", "vault"],
    ]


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


@pytest.mark.parametrize("end", ["closet{n}", "r{next}"])
def test_levers_that_open_only_closets_or_second_doors_cost_nothing(end):
    rooms = " ".join(f"r{n} closet{n}" for n in range(31))
    objects = f"{rooms} - room " + " ".join(f"b{n} - barrier l{n} - lever" for n in range(30))
    stretch = (
        "(corridor r{n} r{next}) (corridor r{next} r{n}) (works l{n} b{n} r{n}) "
        "(spans b{n} r{n} END) (spans b{n} END r{n})"
    ).replace("END", end)
    ways = " ".join(stretch.format(n=n, next=n + 1) for n in range(30))
    ways = ways.replace("(corridor r29 r30)", "(spans b29 r29 r30)")
    ways = (
        ways.replace("(corridor r30 r29)", "") if "closet" in end else ways + "(corridor r29 r30)"
    )
    shut = " ".join(f"(shut b{n})" for n in range(30))
    answer = warden.plan(
        DOMAIN, problem(objects, ways, f"(at-warden r0) {shut}", "r30"), None, None
    )
    assert len(answer["plan"]) == (31 if "closet" in end else 30)
    assert answer["expanded"] < 100


def as_sources(domain, text):
    return Source("domain.pddl", domain), Source("problem.pddl", text)


def laid_out(task):
    """Return all that a heuristic can see of a task, down to the order of its sets."""
    sets = [
        (o.name, *o.preconditions, 0, *o.add_effects, 0, *o.del_effects) for o in task.operators
    ]
    return [*task.facts], [*task.initial_state], [*task.goals], sets


def random_world(seed):
    """Return a typed STRIPS domain with negation that is nothing like the Warden's, and turns."""
    chance = random.Random(seed)
    arities = {"calm": 0, "loud": 0, "red": 1, "wet": 1, "near": 2, "on": 2}
    things = ["moon", "a", "b", "c"]

    def literals(terms, most, denial):
        names = chance.choices(list(arities), k=chance.randint(1, most))
        facts = {f"({' '.join([n, *chance.choices(terms, k=arities[n])])})" for n in names}
        return " ".join(f"(not {f})" if chance.random() < denial else f for f in sorted(facts))

    actions = []
    for number in range(4):
        variables = ["?x", "?y"][: chance.randint(0, 2)]
        typed = " ".join(f"{name} - {chance.choice(['thing', 'gem'])}" for name in variables)
        terms = ["moon", *variables * 3]
        actions.append(
            f"(:action do{number} :parameters ({typed}) :precondition "
            f"(and {literals(terms, 2, 0.3)}) :effect (and {literals(terms, 3, 0.3)}))"
        )
    domain = f"""(define (domain odd) (:types gem - thing) (:constants moon - thing)
        (:predicates (calm) (loud) (red ?a - thing) (wet ?a - thing)
                     (near ?a ?b - thing) (on ?a ?b - thing))
        {" ".join(actions)})"""
    opening = f"""(define (problem turn) (:domain odd) (:objects a b - gem c - thing)
        (:init {literals(things, 6, 0)} {warden.TURN_MARK * (seed % 4 > 0)}\n"""
    return domain, [
        f"{opening} {literals(things, 6, 0)}) (:goal (and {literals(things, 2, 0.3)})))"
        for _ in range(6)
    ]


def test_play_and_the_lab_see_one_task_whatever_the_domain_and_the_earlier_turns():
    worlds = [(DOMAIN, list(islice(random_problems(seed, 12), 10))) for seed in range(5)]
    seen = Counter()
    for domain, texts in worlds + [random_world(seed) for seed in range(60)]:
        for text in texts:
            files = as_sources(domain, text)
            in_the_lab = our_grounding.ground(read_problem(*files)).task
            assert laid_out(warden.ground_turn(domain, text).task) == laid_out(in_the_lab)
            for choice in (("bfs", None), ("astar", "hff"), ("astar", "lmcut")):
                run = SolveJob(*files, *choice, Limits()).perform()  # which validates its plan
                answer = warden.plan(domain, text, *choice)
                assert (answer["status"], answer["expanded"]) == (run.status, run.expanded)
                assert tuple(f"({' '.join(step)})" for step in answer["plan"]) == run.plan
            seen[run.status, bool(run.plan), domain == DOMAIN] += 1
    assert seen["solved", True, False] > 20 < seen["unsolvable", False, False]


def test_a_world_is_grounded_once_while_its_static_facts_stay():
    first, later = (warden.ground_turn(DOMAIN, corridor_problem(9, start)) for start in (0, 4))
    assert first.task.operators is later.task.operators
    assert first.task.initial_state != later.task.initial_state


def test_a_heuristic_that_damages_its_task_does_not_harm_the_next_turn(tmp_path):
    body = "for operator in self.task.operators: operator.del_effects = frozenset()\nreturn 0"
    before = laid_out(warden.ground_turn(DOMAIN, LOCKED).task)
    assert warden.plan(DOMAIN, LOCKED, "astar", own_heuristic(tmp_path, body))["plan"]
    assert laid_out(warden.ground_turn(DOMAIN, LOCKED).task) == before


@pytest.mark.parametrize(
    ("search", "heuristic"),
    [(name, None) for name in SEARCHES if name not in INFORMED]
    + [(name, "hff") for name in INFORMED]
    + [("astar", name) for name in HEURISTICS],
)
def test_every_planner_stops_at_its_budget_of_work(search, heuristic, monkeypatch, tmp_path):
    monkeypatch.setattr(warden, "WARDEN_WORK", 1000)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    answer = warden.plan(DOMAIN, corridor_problem(300), search, heuristic)
    assert (answer["status"], answer["plan"]) == ("gave_up", [])
    assert "1,000 units of work" in answer["reason"]
    assert not list(tmp_path.iterdir())


def test_the_budget_ends_a_heuristic_that_loops_over_the_operators(tmp_path):
    body = "while True:\n    try: [*self.task.operators]\n    except Exception: pass"
    answer = warden.plan(DOMAIN, corridor_problem(300), "astar", own_heuristic(tmp_path, body))
    assert "units of work" in answer["reason"]


def test_a_brief_request_is_answered_in_full_or_not_at_all(monkeypatch):
    assert warden.plan(DOMAIN, LOCKED, None, None, True) == warden.plan(DOMAIN, LOCKED, None, None)
    monkeypatch.setattr(warden, "_BRIEF_SECONDS", -1)
    assert warden.plan(DOMAIN, LOCKED, None, None, True)["status"] == "unfinished"


def test_the_warden_needs_no_package_but_pyperplan():
    script = (
        "import sys; before = set(sys.modules); from echoes.planning.warden import plan;"
        "assert plan(*sys.argv[1:], None, 'lmcut')['plan'];"
        "print(*{name.split('.')[0] for name in sys.modules.keys() - before})"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script, DOMAIN, LOCKED], text=True)
    assert set(loaded.split()) - sys.stdlib_module_names == {"echoes", "pyperplan"}


def test_an_ignored_heuristic_is_refused():
    with pytest.raises(InputError, match="would ignore"):
        warden.plan(DOMAIN, LOCKED, "bfs", "hff")
