"""A heuristic: admissible in every reachable state, with points by the states that A* expands."""

from math import inf, log
from pathlib import Path
from typing import NamedTuple

from echoes.grading.marks import Mark, Note, share, table
from echoes.grading.part import Part
from echoes.grading.settings import Settings
from echoes.lab.audit import audit_space
from echoes.lab.audit_text import counterexample_lines
from echoes.lab.state_space import StateSpace
from echoes.lab.tasks import SUITE, Task, find_tasks
from echoes.planning.catalogue import HEURISTICS
from echoes.planning.grounding import ground
from echoes.planning.heuristics import build_heuristic
from echoes.planning.reader import read_problem
from echoes.planning.search import run_search
from echoes.planning.task import IndexedTask
from echoes.support.errors import InputError
from echoes.support.plurals import counted

MAX_STATES = 100_000


class _Truth(NamedTuple):
    """A task with its true distances. As in the lab, a search has only the operators of use."""

    name: str
    audited: IndexedTask
    space: StateSpace
    searched: IndexedTask


class HeuristicPart(Part):
    FACTS = ("admissible", "expanded")

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._tasks, unusable = find_tasks(settings.paths("tasks"))
        if unusable:
            raise unusable[0]
        self.inputs = [Path(file.name) for t in self._tasks for file in (t.domain, t.problem)]
        self._base = settings.number("points_if_admissible", 0, self.points, 0)
        self._yardsticks = [
            settings.yardstick("no_points_at", list(HEURISTICS), "blind"),
            settings.yardstick("full_points_at", list(HEURISTICS), "lmcut"),
        ]

    @classmethod
    def samples(cls) -> dict[str, str]:
        files = [SUITE / "domain.pddl", *sorted(SUITE.glob("task*.pddl"))[:5]]
        return {f"tasks/{file.name}": file.read_text(encoding="utf-8") for file in files}

    def prepare(self) -> None:
        self._truths = [_truth(task) for task in self._tasks]
        self._none_at, self._full_at = (
            sum(run_search(t.searched, "astar", each).expanded for t in self._truths)
            if isinstance(each, str)
            else each
            for each in self._yardsticks
        )
        if not 0 < self._full_at <= self._none_at:
            counts = f"{self._full_at:,} expansions, and no_points_at {self._none_at:,}"
            raise InputError(f"full_points_at is {counts}; it must be the fewer, and above 0")

    def mark(self, spec: str) -> Mark:
        rows, proofs, expanded = [], [], 0
        for name, audited, space, searched in self._truths:
            audit = audit_space(space, build_heuristic(spec, audited), MAX_STATES)
            too_high, ratio = audit.failures["admissible"], audit.accuracy.mean_ratio or 0
            row = [name, audit.states, too_high, f"{ratio:.0%}"]
            if too_high:
                accusation, *evidence = counterexample_lines(audit.counterexamples[0])
                proofs.append(Note(f"{name}. {accusation}", "\n".join(evidence)))
                rows.append([*row, "–"])
                continue
            result = run_search(searched, "astar", spec)
            if result.status != "solved" or len(result.plan) != space.distances[0]:
                # Only a heuristic that reads its path, or remembers its calls, gets this far.
                shortest = f"whose length is {space.distances[0]}"
                proofs.append(Note(f"{name}. With it, A* misses the shortest plan, {shortest}."))
            expanded += result.expanded
            rows.append([*row, result.expanded])
        head = "task", "states checked", "too high in", "mean h / distance", "A* expands"
        if proofs:
            verdict = f"Not admissible on {len(proofs)} of {counted(len(rows), 'task')}."
            by_task = Note("Only an admissible heuristic earns points.", table=table(head, rows))
            return Mark(0, verdict, {"admissible": False}, notes=[proofs[0], by_task])
        # By ratios, so that each halving of the work earns the same.
        effort = share(-log(expanded), -log(self._none_at), -log(self._full_at))
        scale = (
            f"Being admissible earns {self._base:g}. The other points grow as the expansions "
            f"fall, from none at {self._none_at:,} to all at {self._full_at:,}."
        )
        return Mark(
            self._base + effort * (self.points - self._base),
            f"Admissible. A* expands {counted(expanded, 'state')}.",
            {"admissible": True, "expanded": expanded},
            notes=[Note(scale, table=table(head, rows))],
        )

    SETTINGS = """\
class = "heuristic.py:Heuristic"
points = 50
tasks = "tasks"            # PDDL files or folders. Every reachable state is checked
points_if_admissible = 5   # a heuristic that is not admissible gets 0
no_points_at = "blind"     # states that A* expands over all tasks: a number,
full_points_at = "lmcut"   # or a built-in heuristic whose count to take
"""

    STARTER = '''\
"""Estimate how many steps lie between a state and the goal, and never too many."""


class Heuristic:
    def __init__(self, task):  # once a task
        self.task = task

    def __call__(self, node):  # once a state; node.state is a set of facts such as "(at b2)"
        return 0
'''

    HANDOUT = """\
In `heuristic.py`, estimate the steps from a state to the goal, for the PDDL tasks in `tasks/`.
Return a number of 0 or more, or `float("inf")` for a dead end.

| | Has |
|---|---|
| `task` | `initial_state`, `goals`, `facts`, `operators` |
| an operator | `name`, `preconditions`, `add_effects`, `del_effects` |
| `node` | `state`, a set of facts such as `"(at b2)"` |

Facts that never change are left out, so read the map from the operators.

Your estimate is compared with the true distance in every reachable state. If it is ever too high,
the part earns nothing, and you are shown that state. Otherwise, the fewer states A* expands, the
more points you get. Estimate the distance: do not search the task itself for it. To look closer:

    echoes lab audit tasks/domain.pddl tasks/task04.pddl --heuristic starter/heuristic.py:Heuristic
"""


def _truth(task: Task) -> _Truth:
    problem = read_problem(task.domain, task.problem)
    audited = ground(problem, relevant_only=False).task
    space = StateSpace(audited, MAX_STATES, inf)
    if not space.complete:
        raise InputError(f"it has more states than the limit of {MAX_STATES:,}", task.problem.name)
    if space.distances[0] == inf:
        raise InputError("it has no plan", task.problem.name)
    return _Truth(task.name, audited, space, ground(problem).task)
