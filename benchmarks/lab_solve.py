"""Times whole runs of `echoes lab solve` against bare Fast Downward, both A* with lmcut.

    python -m benchmarks.lab_solve FOLDER [ROUNDS]

FOLDER holds a folder a domain, each with domain.pddl and its problems. The task that Fast Downward
solves soonest also stands for a trivial one, which the lab then solves with Pyperplan.
"""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.lab_compare import timed
from echoes.planning.engines import fast_downward_program

DRIVER = fast_downward_program().parents[3] / "fast-downward.py"


def commands(problem: Path) -> dict[str, list[str]]:
    """Return each contender's command for a task."""
    files = [str(problem.with_name("domain.pddl")), str(problem)]
    lab = ["echoes", "lab", "solve", *files, "--search", "astar", "--heuristic", "lmcut"]
    return {
        "bare": [sys.executable, str(DRIVER), *files, "--search", "astar(lmcut())"],
        "fast-downward": [*lab, "--engine", "fast-downward"],
        "pyperplan": lab,
    }


def medians(problem: Path, sides: tuple[str, str], rounds: int) -> list[list[float]]:
    """Alternate two contenders. Return, for each clock, the median seconds of each."""
    with TemporaryDirectory() as scratch:
        runs = [[timed(commands(problem)[s], Path(scratch)) for s in sides] for _ in range(rounds)]
    return [[median(run[side][clock] for run in runs) for side in (0, 1)] for clock in (0, 1)]


def main(folder: Path, rounds: int) -> None:
    """Print the sums over all tasks, and the trivial task."""
    problems = [file for file in sorted(folder.glob("*/*.pddl")) if file.stem != "domain"]
    times = {each: medians(each, ("bare", "fast-downward"), rounds) for each in problems}
    trivial = min(problems, key=lambda each: times[each][1][0])
    alone = medians(trivial, ("bare", "pyperplan"), rounds)
    for clock, name in enumerate(("wall clock", "CPU")):
        bare, lab = (sum(each[clock][side] for each in times.values()) for side in (0, 1))
        longest = max(each[clock][0] for each in times.values())
        print(
            f"{name:11} {len(problems)} tasks: bare {bare:.2f} s (the largest {longest:.2f} s), "
            f"lab {lab:.2f} s: {lab / bare:.2f} times"
        )
        bare, lab = alone[clock]
        print(f"{name:11} trivial: bare {bare:.2f} s, lab {lab:.2f} s: {lab / bare:.2f} times")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve(), int(sys.argv[2]) if len(sys.argv) == 3 else 3)
