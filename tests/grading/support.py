"""A small assignment, submissions to it, and the command."""

import json
import subprocess
import sys
from zipfile import ZipFile

from echoes.grading.kinds.heuristic import HeuristicPart

GRADE = [sys.executable, "-m", "echoes", "grade"]
HEURISTIC_PART = """\
[limits]
call_seconds = 0.5
megabytes = 200
output_megabytes = 1

[parts.heuristic]
class = "heuristic.py:Heuristic"
points = 10
points_if_admissible = 1
tasks = ["tasks/task01.pddl", "tasks/task02.pddl"]
"""
WUMPUS_PART = """
[parts.wumpus]
class = "agent.py:Agent"
points = 10
caves = 30
seed = 1
full_points_at = "logic"
"""
UNMET = "len(self.task.goals - node.state)"


def heuristic(body=f"return {UNMET}", head=""):
    """`body` is line 6."""
    start = "class Heuristic:\n    def __init__(self, task):\n        self.task = task\n"
    return f"{head}\n{start}    def __call__(self, node):\n        {body}\n"


def write(folder, files):
    """Write nested dicts as folders and files."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        if isinstance(content, dict):
            write(folder / name, content)
        else:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def zipped(file, members):
    with ZipFile(file, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file


def assignment(folder, text=HEURISTIC_PART):
    return write(folder / "homework", {"assignment.toml": text, **HeuristicPart.samples()})


def grade(folder, *arguments):
    return subprocess.run([*GRADE, *arguments], cwd=folder, capture_output=True, text=True)


def graded(folder, *options, submissions="class", out="out"):
    ended = grade(folder, "run", "homework", submissions, "--out", out, "--json", *options)
    assert ended.returncode == 0, ended.stderr
    return {line["student"]: line for line in map(json.loads, ended.stdout.splitlines())}
