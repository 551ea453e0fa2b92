"""The audit, against distances that are worked out here."""

import json
from functools import cache
from math import inf

import pytest

from echoes.lab.audit import CHECKS, AuditJob
from echoes.lab.audit_text import audit_lines, audit_record
from echoes.lab.tasks import SUITE
from echoes.planning.grounding import ground
from echoes.planning.reader import read_problem
from echoes.planning.validation import replay
from echoes.support.pool import Limits
from tests.lab.support import EXAMPLE, WARDEN, case, echoes, own_heuristic, sources, warden


def audited(files, heuristic, budget=50_000):
    return AuditJob(*files, heuristic, budget, Limits(600)).perform()


def failed(audit):
    return {check for check in CHECKS if audit.verdict(check) is False}


@cache
def true_distances(number):
    """Find them by value iteration, which shares nothing with the audit's search."""
    task = ground(read_problem(*warden(number)), relevant_only=False).task
    successors, todo = {}, [task.initial_state]
    while todo:
        if (state := todo.pop()) not in successors:
            successors[state] = [op.apply(state) for op in task.operators if op.applicable(state)]
            todo += successors[state]
    distances = dict.fromkeys(successors, inf)
    for _ in range(60):
        distances = {
            state: 0 if task.goals <= state else 1 + min(map(distances.get, after), default=inf)
            for state, after in successors.items()
        }
    return distances


@pytest.mark.parametrize("heuristic", ["blind", "hmax", EXAMPLE])
def test_sound_heuristics_pass_on_every_state(heuristic):
    audit = audited(warden(3), heuristic)
    assert [audit.verdict(check) for check in CHECKS] == [True] * 4
    assert audit.states == len(true_distances(3))
    assert (audit.accuracy.start_distance, audit.counterexamples) == (19, [])


def test_lmcut_is_admissible():
    assert audited(warden(2), "lmcut").verdict("admissible")


def test_the_counterexample_is_the_smallest_and_is_true(tmp_path):
    audit = audited(
        warden(2), own_heuristic(tmp_path, "return 4 * len(self.task.goals - node.state)")
    )
    goals = ground(read_problem(*warden(2))).task.goals
    wrong = {s: d for s, d in true_distances(2).items() if 4 * len(goals - s) > d}
    example = audit.counterexamples[0]
    assert audit.failures["admissible"] == len(wrong)
    assert wrong[frozenset(example.state)] == example.distance == min(wrong.values())
    assert len(example.plan) == example.distance < example.h
    states = replay(read_problem(*warden(2)), example.path + example.plan)
    assert set(example.state) <= states[len(example.path)]


@pytest.mark.parametrize(
    ("body", "checks"),
    [
        ("return 1", {"admissible", "zero_at_goals"}),
        ("return 2 * ('(at hall)' in node.state)", {"consistent"}),
        (
            "return 1e999 if '(has brass)' in node.state and '(at well)' in node.state else 0",
            set(CHECKS) - {"zero_at_goals"},
        ),
        ("return (0.1 + 0.2) / 0.3 * ('(at vault)' not in node.state)", set()),
    ],
)
def test_each_check_fails_when_it_should(tmp_path, body, checks):
    audit = audited(sources(), own_heuristic(tmp_path, body))
    assert failed(audit) == checks == {example.check for example in audit.counterexamples}
    assert json.loads(json.dumps(audit_record(audit), allow_nan=False))["states"] == 5
    assert "\n".join(audit_lines(audit, "mine")).count("NO, in") == len(checks)


def test_accuracy_and_dead_ends():
    accuracy = audited(sources(), "blind").accuracy  # distances 2, 1, 1, 0, 0
    assert (accuracy.mean_ratio, accuracy.exact_share) == pytest.approx((2.5 / 3, 2 / 3))
    for heuristic, recognised in [("blind", 0), ("hmax", 1)]:
        accuracy = audited(case("ehs-dead-end"), heuristic).accuracy
        assert (accuracy.dead_ends, accuracy.dead_ends_recognised) == (2, recognised)


@pytest.mark.parametrize("budget", [1, 7, 40, 150])
def test_a_partial_audit_proves_nothing_and_blames_no_sound_heuristic(budget):
    audit = audited(warden(3), "hmax", budget)
    assert (audit.partial, audit.states) == (True, budget)
    assert [audit.verdict(check) for check in CHECKS] == [None] * 4
    assert "partial" in next(audit_lines(audit, "hmax"))


def test_a_budget_of_exactly_every_state_is_enough():
    assert not audited(sources(), "blind", 5).partial


def test_a_partial_audit_still_finds_an_overestimate():
    audit = audited(warden(7), "hadd", 300)
    assert audit.partial
    assert "admissible" in failed(audit)


def test_a_heuristic_of_the_path_is_not_certified():
    audit = audited(warden(2), "landmark")
    assert audit.path_dependent
    assert audit.verdict("admissible") is None


def test_each_heuristic_is_audited_under_a_name_of_its_own(tmp_path):
    for folder, body in {"Doe, Jo": "return 0", "broken": "return (", "roe": "return 99"}.items():
        (tmp_path / folder).mkdir()
        own_heuristic(tmp_path / folder, body)
    flags = "--heuristic", "hmax,Doe, Jo/mine.py:Mine,broken/mine.py:Mine"
    flags += "--heuristic", "roe/mine.py:Mine"
    arguments = "lab", "audit", WARDEN, SUITE / "task01.pddl", *flags
    done = echoes(*arguments, "--json", cwd=tmp_path)
    records = map(json.loads, done.stdout.splitlines())
    assert [(each["heuristic"], each.get("admissible")) for each in records] == [
        ("hmax", True),
        ("Doe, Jo/mine.py:Mine", True),
        ("broken/mine.py:Mine", None),
        ("roe/mine.py:Mine", False),
    ]
    assert done.returncode == 2
    assert "\n\nroe/mine.py:Mine on all" in echoes(*arguments, cwd=tmp_path).stdout
