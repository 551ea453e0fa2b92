"""Times `echoes grade run` on a class of 60, with the assignment that `grade init` writes.

    python -m benchmarks.grading_class [FOLDER]

Each student pairs one of 20 heuristics with one of 15 agents, so no two submissions are alike. A
third of the parts are broken, and seven never end. The class is graded from nothing, then again
unchanged, after one edit, and from nothing with `--jobs 1`, which must give the same CSV file.

The peer is `echoes lab audit`, once for each task and sound heuristic, against the heuristic part
of those students. It only audits, where grading also searches. FOLDER, if given, keeps the files.
"""

import resource
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from echoes.support.paths import ROOT

STUDENTS = 60
ECHOES = [sys.executable, "-m", "echoes"]


def heuristic(body: str, head: str = "") -> str:
    """Return a heuristic's file, from the body of its `__call__`."""
    start = "class Heuristic:\n    def __init__(self, task):\n        self.task = task\n\n"
    return f"{head}\n{start}    def __call__(self, node):\n        {body}\n"


def agent(body: str, head: str = "") -> str:
    """Return an agent's file, from the body of its `act`."""
    return f"{head}\nclass Agent:\n    def act(self, percept):\n        {body}\n"


def pyperplans(module: str, name: str) -> str:
    """Return one of Pyperplan's heuristics, which cost what a student's own would."""
    return f"from pyperplan.heuristics.{module} import {name} as Heuristic\n"


def ours(module: str, name: str) -> str:
    """Return one of the built-in agents."""
    return f"from echoes.wumpus.agents.{module} import {name} as Agent\n"


UNMET = "len(self.task.goals - node.state)"
SOUND_HEURISTICS = [
    heuristic("return 0"),
    heuristic(f"return {UNMET}"),
    heuristic(f"return 2 * {UNMET}"),
    heuristic(f"return helper.half({UNMET})", "import helper"),
    heuristic(f"print(node.state); return {UNMET}"),
    heuristic(f"return random.random() * {UNMET}", "import random; random.seed()"),
    heuristic(f"return {UNMET} + 1"),
    pyperplans("lm_cut", "LmCutHeuristic"),
    pyperplans("relaxation", "hMaxHeuristic"),
    pyperplans("relaxation", "hFFHeuristic"),
    pyperplans("relaxation", "hAddHeuristic"),
    pyperplans("landmarks", "LandmarkHeuristic"),
    "from echoes.planning.lmcut import LandmarkCut as Heuristic\n",
]
HEURISTICS = [
    *SOUND_HEURISTICS,
    heuristic("return (1"),
    heuristic("while True: pass"),
    heuristic("return helper.half(None)", "import helper"),
    heuristic("return int(input('h? '))"),
    heuristic("while True: print('debug')"),
    heuristic("return None"),
    None,
]
AGENTS = [
    agent("return 'climb'"),
    ours("logic", "LogicAgent"),
    agent("while True: pass"),
    ours("probability", "ProbabilityAgent"),
    (ROOT / "examples/wumpus/timid.py").read_text(encoding="utf-8") + "\nAgent = Timid\n",
    agent("exit()"),
    ours("best", "BestAgent"),
    agent("return random.choice(['forward', 'left', 'grab', 'climb'])", "import random"),
    agent("return 'left'"),
    ours("logic", "LogicAgent"),
    agent("return 'climb' if not percept.stench else {}[percept.cell]"),
    ours("probability", "ProbabilityAgent"),
    agent("return [bytearray(10**7) for _ in range(10**6)]"),
    agent("return 'climb'", "import builtins; builtins.abs = None"),
    ours("best", "BestAgent"),
]


def write_class(folder: Path) -> None:
    """Write a folder for each student."""
    for number in range(STUDENTS):
        files = {
            "heuristic.py": HEURISTICS[number % len(HEURISTICS)],
            "agent.py": AGENTS[number % len(AGENTS)],
            "helper.py": f"def half(count):\n    return count / {2 + number}\n",
        }
        home = folder / f"student{number:02}"
        home.mkdir(parents=True)
        for name, text in files.items():
            if text:
                (home / name).write_text(text, encoding="utf-8")


def timed(label: str, folder: Path, *commands: list[str]) -> float:
    """Run `echoes` commands. Print their times, and return the CPU seconds of all their work."""

    def cpu() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    wall, before = time.perf_counter(), cpu()
    for command in commands:
        ended = subprocess.run([*ECHOES, *command], cwd=folder, capture_output=True, text=True)
        if ended.returncode == 2:
            sys.exit(ended.stderr)
    print(f"{label:40}{time.perf_counter() - wall:7.1f} s, CPU {cpu() - before:6.1f} s", flush=True)
    return cpu() - before


def against_audits(folder: Path) -> None:
    """Compare with what an instructor would do without `grade`."""
    subprocess.run(
        [*ECHOES, "grade", "init", "one", "--parts", "heuristic"],
        cwd=folder,
        check=True,
        capture_output=True,
    )
    names = [f"student{number:02}" for number in range(len(SOUND_HEURISTICS))]
    for name in names:
        shutil.copytree(folder / "class" / name, folder / "sound" / name)
    audits = [
        ["lab", "audit", "one/tasks/domain.pddl", str(task), f"--heuristic={spec}"]
        for spec in (f"sound/{name}/heuristic.py:Heuristic" for name in names)
        for task in sorted(folder.glob("one/tasks/task*.pddl"))
    ]
    theirs = timed(f"{len(audits)} audit commands", folder, *audits)
    mine = timed("the same by grade run", folder, ["grade", "run", "one", "sound", "--out", "c"])
    print(f"grading takes {mine / theirs:.2f} times the CPU time of the audits")


def main(folder: Path) -> None:
    """Print the times, and stop unless the grades repeat."""
    write_class(folder / "class")
    grade = ["grade", "run", "homework", "class", "--out"]
    timed("grade init", folder, ["grade", "init", "homework"])
    timed(f"{STUDENTS} students", folder, [*grade, "a"])
    timed("again, unchanged", folder, [*grade, "a"])
    with (folder / "class/student01/agent.py").open("a") as file:
        file.write("# edited\n")
    timed("again, after one edit", folder, [*grade, "a"])
    timed("from nothing, with --jobs 1", folder, [*grade, "b", "--jobs", "1"])
    if (folder / "a/grades.csv").read_bytes() != (folder / "b/grades.csv").read_bytes():
        sys.exit("the grades differ")
    against_audits(folder)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(sys.argv[1] if sys.argv[1:] else scratch).absolute())
