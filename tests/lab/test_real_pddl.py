"""Conditional effects, action costs and derived predicates, with both engines."""

import csv
import heapq
import json
import random
from itertools import product

import psutil
import pytest

from echoes.lab.solving import SolveJob, solve
from echoes.planning import catalogue, engines
from echoes.planning.pddl_text import Source
from echoes.planning.reader import read_problem
from echoes.planning.validation import InvalidPlan, replay
from echoes.support.errors import EchoesError
from echoes.support.pool import Limits
from tests.lab.support import SAMPLES, case, echoes, solved_here, sources, warden
from tests.lab.test_reading import EFFECT, FACTS, GOAL, PRE, TYPES, random_condition

FD = "fast-downward"
METRIC = (GOAL, f"{GOAL} (:metric minimize (total-cost))")


def downward(files, search="astar", heuristic="blind"):
    return SolveJob(*files, search, heuristic, Limits(), engine=FD).perform()


def tolls(amount="(toll ?a ?b)", direct="(= (toll hall vault) 9)"):
    """The direct way to the vault is short and dear."""
    return sources(
        METRIC,
        ("(:action go", "(:functions (total-cost) (toll ?a ?b - room)) (:action go"),
        (EFFECT, f"(and (at ?b) (not (at ?a)) (increase (total-cost) {amount}))"),
        ("(link hall well)", f"(link hall well) (link hall vault) {direct}"),
        ("(at hall)", "(at hall) (= (toll hall well) 2) (= (toll well vault) 3.0)"),
    )


def random_task(seed):
    """Return a task whose actions have several `when`s and a cost, and its two optima."""
    rng = random.Random(seed)
    actions = [
        (
            random_condition(rng, 1),
            [(random_condition(rng, 1), rng.choice(FACTS), rng.random() < 0.6) for _ in range(3)],
            rng.randint(0, 5),
        )
        for _ in range(4)
    ]
    start, goal = frozenset(rng.sample(FACTS, 1)), frozenset(rng.sample(FACTS, 3))

    def least(priced):
        queue, seen = [(0, sorted(start))], set()
        while queue:
            so_far, facts = heapq.heappop(queue)
            if goal <= (state := frozenset(facts)):
                return so_far
            for (_, allowed), whens, cost in actions if state not in seen else ():
                made = [(fact, true) for (_, holds), fact, true in whens if holds(state)]
                after = state - {fact for fact, _ in made} | {fact for fact, true in made if true}
                if allowed(state):
                    heapq.heappush(queue, (so_far + (cost if priced else 1), sorted(after)))
            seen.add(state)
        return None

    domain = "(define (domain d) (:predicates (p) (q) (r) (s))"
    for number, ((needs, _), whens, cost) in enumerate(actions):
        effects = [f"(when {c} {f'({f})' if t else f'(not ({f}))'})" for (c, _), f, t in whens]
        domain += f"(:action a{number} :precondition {needs} "
        domain += f":effect (and {' '.join(effects)} (increase (total-cost) {cost})))"
    problem = f"(define (problem p) (:domain d) (:init ({min(start)})) "
    problem += f"(:goal (and ({') ('.join(sorted(goal))}))) (:metric minimize (total-cost)))"
    return (Source("d", domain + ")"), Source("p", problem)), least(False), least(True)


def test_effects_that_are_applied_directly_agree_with_brute_force(monkeypatch):
    monkeypatch.setattr("echoes.lab.solving.FEW_CASES", 1)
    lengths = set()
    for seed in range(70):
        files, shortest, _ = random_task(seed)
        for heuristic in catalogue.HEURISTICS:
            length = solved_here(files, "astar", heuristic).length
            if heuristic in catalogue.ADMISSIBLE:
                assert length == shortest, (seed, heuristic)
            assert (length is None) == (shortest is None), (seed, heuristic)
        lengths.add(shortest)
    assert {None, 1, 2, 3} <= lengths


def test_fast_downward_finds_the_least_cost_that_brute_force_does():
    for seed in range(25):
        files, shortest, cheapest = random_task(seed)
        assert downward(files, "astar", "hmax").cost == cheapest, seed
        assert downward(files, "bfs", None).length == shortest, seed


@pytest.mark.parametrize("heuristic", catalogue.HEURISTICS)
def test_many_whens_are_solved_with_every_heuristic(heuristic):
    assert solved_here(case("many-whens"), "astar", heuristic).length == 3


@pytest.mark.parametrize(
    ("files", "cost"),
    [
        (tolls(), 9),
        (tolls(direct=""), 5),  # an action whose cost has no value cannot be taken
        (tolls("2.5"), 2.5),
        (tolls("(+ 1 (* 2 (toll ?a ?b)))"), 19),
        (tolls("1) (when (link ?b ?a) (increase (total-cost) 7)) (increase (total-cost) 3"), 4),
        (sources(), 2),
    ],
)
def test_a_plan_has_its_true_cost(files, cost):
    assert solved_here(files).cost == cost


def test_fast_downward_refuses_costs_that_it_would_misread():
    for amount in ("2.5", "(+ 1 2)", "1) (increase (total-cost) 3"):
        with pytest.raises(EchoesError, match=r"^domain\.pddl:9: "):
            downward(tolls(amount))
    with pytest.raises(EchoesError, match=r"^problem\.pddl:\d+: Fractional [^:]*: 2\.5$"):
        downward(tolls(direct="(= (toll hall vault) 2.5)"))


def test_a_length_is_never_called_optimal_where_the_task_asks_for_least_cost(tmp_path):
    for source in tolls():
        (tmp_path / source.name).write_text(source.text)

    def compared(*options):
        echoes("lab", "compare", tmp_path, "--out", tmp_path / "out", *options, check=True)
        with (tmp_path / "out" / "results.csv").open() as file:
            return [(row["engine"], row["cost"], row["optimum"]) for row in csv.DictReader(file)]

    assert compared("--heuristic", "lmcut") == [("pyperplan", "9", "")]
    both = compared("--heuristic", "hff", "--engine", f"pyperplan,{FD}")
    assert both == [("pyperplan", "9", "5"), (FD, "5", "5")]
    table = (tmp_path / "out" / "tables.md").read_text()
    assert "| astar+hff | 1/1 | 0/1 | 1.80 |" in table
    assert "| fd:astar+hff | 1/1 | 1/1 | 1.00 |" in table


def test_fast_downward_takes_the_same_names():
    optimum = solved_here(warden(3)).length
    pairs = [("bfs", None), *product(["wastar", "gbf", "ehs"], ["hff"])]
    pairs += [("astar", h) for h in catalogue.HEURISTICS if not engines.lack(FD, "astar", h)]
    for search, heuristic in pairs:
        run = downward(warden(3), search, heuristic)
        assert run.status == "solved" and 0 < run.expanded <= run.generated
        assert run.length == optimum or heuristic not in (None, *catalogue.ADMISSIBLE)
    assert downward(case("half-impossible-goal")).status == "unsolvable"
    assert downward(case("goal-already-true")).plan == ()
    assert downward(case("ehs-dead-end"), "ehs", "hff").status == "gave_up"
    for heuristic in ("lmcut", "landmark"):
        with pytest.raises(EchoesError, match=f"{heuristic} takes no conditional effects"):
            downward(case("many-whens"), "astar", heuristic)
    with pytest.raises(EchoesError, match="only Pyperplan runs hsa"):
        engines.choose(FD, "astar", "hsa")


def test_derived_predicates_are_planned_with_and_validated():
    files = sources(
        ("(lit ?r - room)", "(lit ?r - room) (near ?r - room) (safe)"),
        (
            TYPES,
            f"""{TYPES}
            (:derived (safe) (forall (?k - key ?r - room) (not (and (near ?r) (lies ?k ?r)))))
            (:derived (near ?r - room)
                      (or (at ?r) (exists (?o - room) (and (near ?o) (link ?r ?o)))))""",
        ),
        (GOAL, "(:goal (and (at vault) (safe) (near hall)))"),
    )
    assert downward(files).plan == ("(go hall well)", "(take brass well)", "(go well vault)")
    with pytest.raises(InvalidPlan):
        replay(read_problem(*files), ["(go hall well)", "(go well vault)"])


def test_a_predicate_derived_from_its_own_negation_is_named():
    files = sources(
        (TYPES, f"{TYPES} (:derived (lit ?r - room) (not (lit ?r)))"), (PRE, "(lit ?a)")
    )
    with pytest.raises(EchoesError, match=r"domain\.pddl:3: lit is derived from its own negation"):
        downward(files)


@pytest.mark.parametrize(("limits", "status"), [(Limits(1), "timeout"), (Limits(60, 32), "memory")])
def test_fast_downward_obeys_the_limits_and_leaves_no_process(limits, status):
    domain, problem = case("many-whens")
    lamps = [f"l{number}" for number in range(40)]
    text = f"(define (problem p) (:domain lamps) (:objects {' '.join(lamps)} - lamp) (:init)"
    text += "(:goal (forall (?l - lamp) (lit ?l))))"
    before = set(psutil.pids())
    run = solve(SolveJob(domain, Source(problem.name, text), "astar", "blind", limits, engine=FD))
    assert run.status == status
    left = [each.info for each in psutil.process_iter(["pid", "ppid", "name", "status"])]
    orphans = [each for each in left if each["ppid"] == 1 and each["status"] != "zombie"]
    assert not [
        each for each in orphans if each["name"] == "downward" and each["pid"] not in before
    ]


def test_the_command_names_the_engine_and_the_cost():
    files = ["domain.pddl", "problem.pddl", "--json", "--engine", FD]
    record = json.loads(echoes("lab", "solve", *files, cwd=SAMPLES / "cases/action-costs").stdout)
    assert (record["engine"], record["length"], record["cost"], record["warnings"]) == (
        FD,
        2,
        4,
        [],
    )
