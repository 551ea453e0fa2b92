"""A small domain to bend, and short ways to solve it."""

import subprocess
import sys
from textwrap import dedent

from echoes.lab.solving import SolveJob
from echoes.lab.tasks import SUITE
from echoes.planning.pddl_text import Source
from echoes.support.paths import ROOT
from echoes.support.pool import Limits

SAMPLES = ROOT / "tests" / "samples" / "lab"
EXAMPLE = f"{ROOT / 'examples' / 'goal_count.py'}:GoalCount"
WARDEN = SUITE / "domain.pddl"

DOMAIN = """\
(define (domain crypt)
  (:requirements :strips :typing)
  (:types room key)
  (:predicates (at ?r - room) (link ?a ?b - room) (lit ?r - room)
               (lies ?k - key ?r - room) (has ?k - key))
  (:action go
    :parameters (?a ?b - room)
    :precondition (and (at ?a) (link ?a ?b))
    :effect (and (at ?b) (not (at ?a))))
  (:action take
    :parameters (?k - key ?r - room)
    :precondition (and (at ?r) (lies ?k ?r))
    :effect (and (has ?k) (not (lies ?k ?r)))))
"""
PROBLEM = """\
(define (problem raid)
  (:domain crypt)
  (:objects hall well vault - room brass - key)
  (:init (at hall) (lies brass well)
         (link hall well) (link well vault))
  (:goal (at vault)))
"""


def sources(*edits):
    """Return the domain and the problem, after replacing the first match of each (old, new)."""
    domain, problem = DOMAIN, PROBLEM
    for old, new in edits:
        if old in domain:
            domain = domain.replace(old, new, 1)
        else:
            assert old in problem
            problem = problem.replace(old, new, 1)
    return Source("domain.pddl", domain), Source("problem.pddl", problem)


def case(name):
    folder = SAMPLES / "cases" / name
    return Source.read(folder / "domain.pddl"), Source.read(folder / "problem.pddl")


def warden(number):
    return Source.read(WARDEN), Source.read(SUITE / f"task{number:02}.pddl")


def solved_here(files, search="bfs", heuristic=None):
    return SolveJob(*files, search, heuristic, Limits()).perform()


def own_heuristic(folder, body, name="mine.py"):
    """Write a heuristic whose `body` starts on line 6, and return its spec."""
    lines = "".join(f"        {line}\n" for line in dedent(body).strip().splitlines())
    (folder / name).write_text(
        "class Mine:\n    def __init__(self, task):\n        self.task = task\n\n"
        f"    def __call__(self, node):\n{lines}"
    )
    return f"{folder / name}:Mine"


def command(*arguments):
    return [sys.executable, "-m", "echoes", *map(str, arguments)]


def echoes(*arguments, **options):
    done = subprocess.run(command(*arguments), capture_output=True, text=True, **options)
    assert "Traceback" not in done.stderr
    return done
