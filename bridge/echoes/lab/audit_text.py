"""Words an audit for the terminal, and as JSON."""

from collections.abc import Iterator
from dataclasses import asdict
from itertools import groupby
from math import inf
from typing import Any

from echoes.lab.audit import CHECKS, Accuracy, Audit, Check, Counterexample
from echoes.support.plurals import counted

_TITLES: dict[Check, str] = {
    "admissible": "Admissible",
    "consistent": "Consistent",
    "zero_at_goals": "Zero at goals",
    "no_false_dead_ends": "No false dead ends",
}
_WIDTH = 88
_MAX_BANDS = 24
_BAR = 30


def audit_record(audit: Audit) -> dict[str, Any]:
    """Return the audit for `--json`. JSON has no infinity, so it is the string "inf"."""
    verdicts = {check: audit.verdict(check) for check in CHECKS}
    record: dict[str, Any] = _finite({"states": audit.states, **verdicts, **asdict(audit)})
    return record


def audit_lines(audit: Audit, heuristic: str) -> Iterator[str]:
    """Yield the report, line by line."""
    if audit.partial:
        limit = "budget (--budget)" if audit.states >= audit.budget else "time (--time-limit)"
        yield f"{heuristic} on {audit.states:,} states. The check was partial: out of {limit}."
        yield "A counterexample is still proof, but a distance may be longer than the true one."
    else:
        states = counted(audit.states, "reachable state")
        yield f"{heuristic} on all {states} of this task (budget {audit.budget:,})."
    if audit.path_dependent:
        yield "It depends on the path as well as the state, and only one path to each was checked."
    yield ""
    for check in CHECKS:
        failed = f"NO, in {counted(audit.failures[check], 'state')}"
        verdict = {True: "yes", None: "not refuted", False: failed}[audit.verdict(check)]
        yield f"  {_TITLES[check]:20}{verdict}"
    for _, alike in groupby(audit.counterexamples, key=lambda each: (each.state, each.action)):
        examples = list(alike)
        yield ""
        yield from (_accusation(example, audit.partial) for example in examples)
        yield from _evidence(examples[0])
    yield ""
    yield from _accuracy_lines(audit.accuracy, audit.partial)


def counterexample_lines(example: Counterexample) -> list[str]:
    """Return what is wrong in one state of a complete audit, and then the evidence."""
    return [_accusation(example, partial=False), *_evidence(example)]


def _accusation(example: Counterexample, partial: bool) -> str:
    steps = f"{'at most ' if partial else ''}{counted(example.distance, 'step')}"
    truth = f"the goal is {steps} away" if example.distance else "this is a goal state"
    next_h = example.next_h or 0
    return {
        "admissible": f"Not admissible: h = {example.h:g}, but {truth}.",
        "consistent": f"Not consistent: one step takes h from {example.h:g} to {next_h:g}.",
        "zero_at_goals": f"Not zero at a goal: h = {example.h:g}.",
        "no_false_dead_ends": f"A false dead end: h = inf, but {truth}.",
    }[example.check]


def _evidence(example: Counterexample) -> Iterator[str]:
    by_predicate = groupby(example.state, key=lambda fact: fact.split()[0])
    yield from _field("state", [list(facts) for _, facts in by_predicate] or [["nothing is true"]])
    if example.action and example.next_state is not None:
        before, after = set(example.state), set(example.next_state)
        yield from _field("the step", [[example.action]])
        yield from _field("adds", [sorted(after - before)])
        yield from _field("deletes", [sorted(before - after)])
    else:
        yield from _field("plan from it", [example.plan])
    yield from _field("reached by", [example.path or ["nothing: it is the initial state"]])


def _field(label: str, groups: list[list[str]]) -> Iterator[str]:
    """Put each group on a line of its own, wrapped between facts."""
    for group in filter(None, groups):
        line = ""
        for item in group:
            if line and len(line) + len(item) > _WIDTH - 26:
                yield f"  {label:14}{line}".rstrip()
                label = line = ""
            line += f"{item} "
        yield f"  {label:14}{line}".rstrip()
        label = ""


def _accuracy_lines(accuracy: Accuracy, partial: bool) -> Iterator[str]:
    truth = "best known distance" if partial else "true distance"
    start = f"the {truth} is {accuracy.start_distance:g}"
    if accuracy.start_distance == inf:
        start = "no plan is known" if partial else "there is no plan"
    yield f"At the start, h = {accuracy.start_h:g} and {start}."
    if accuracy.mean_ratio is not None:
        yield (
            f"On average h is {accuracy.mean_ratio:.0%} of the distance, "
            f"off by {accuracy.mean_error:.2f}, and exact in {accuracy.exact_share:.0%} of states."
        )
    if accuracy.dead_ends:
        dead_ends = counted(accuracy.dead_ends, "dead end")
        yield f"It recognises {accuracy.dead_ends_recognised:,} of {dead_ends}."
    if bands := accuracy.by_distance:
        yield ""
        yield "  distance   states   lowest h   mean h   highest h   mean h: #  distance: |"
        top = max(1, bands[-1].distance, *(band.mean for band in bands if band.mean < inf))
        for band in bands[:: -(-len(bands) // _MAX_BANDS)]:
            bar = list(("#" * round(min(band.mean, top) / top * _BAR)).ljust(_BAR))
            bar.insert(round(band.distance / top * _BAR), "|")
            yield (
                f"  {band.distance:8g} {band.states:8,} {band.lowest:10.4g} {band.mean:8.2f} "
                f"{band.highest:11.4g}   {''.join(bar).rstrip()}"
            )


def _finite(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _finite(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_finite(each) for each in value]
    return "inf" if value == inf else value
