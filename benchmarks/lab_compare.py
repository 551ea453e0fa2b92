"""Times `echoes lab compare --jobs 1` against a shell loop over the `pyperplan` command.

    python -m benchmarks.lab_compare FOLDER [ROUNDS]

FOLDER holds a folder a domain, each with domain.pddl and its problems. If it has an optimal.tsv
(problem, tab, length), the admissible heuristics must match that too.
"""

import csv
import os
import resource
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

HEURISTICS = ("blind", "hff", "lmcut")
ADMISSIBLE = ("blind", "lmcut")
LOOP = f"""
for problem in "$@"; do
  for heuristic in {" ".join(HEURISTICS)}; do
    pyperplan -s astar -H $heuristic "${{problem%/*}}/domain.pddl" "$problem"
    mv "$problem.soln" "$problem.$heuristic"
  done
done
"""


def timed(command: list[str], folder: Path) -> tuple[float, float]:
    """Return the wall-clock and CPU seconds of a command with all that it started."""

    def cpu() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    wall_before, cpu_before = time.perf_counter(), cpu()
    subprocess.run(command, cwd=folder, env=environment, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - wall_before, cpu() - cpu_before


def check_lengths(tasks: Path, results: Path) -> int:
    """Stop unless both found equally long plans where they must. Return the number compared."""
    listed = tasks / "optimal.tsv"
    lines = listed.read_text().splitlines() if listed.exists() else []
    optima = {name: int(length) for name, length in map(str.split, lines)}
    with results.open() as file:
        rows = [row for row in csv.DictReader(file) if row["heuristic"] in ADMISSIBLE]
    for row in rows:
        theirs = len((tasks / f"{row['task']}.{row['heuristic']}").read_text().splitlines())
        if not int(row["length"]) == theirs == optima.get(row["task"], theirs):
            sys.exit(f"{row['task']} with {row['heuristic']}: {row['length']} against {theirs}")
    return len(rows)


def main(folder: Path, rounds: int) -> None:
    """Alternate the two, and print the medians."""
    loop, lab = [], []
    for _ in range(rounds):
        with TemporaryDirectory() as scratch:
            tasks = Path(shutil.copytree(folder, Path(scratch, "tasks")))
            files = [file for file in sorted(tasks.glob("*/*.pddl")) if file.stem != "domain"]
            loop.append(timed(["sh", "-ec", LOOP, "loop", *map(str, files)], tasks))
            options = ["--search", "astar", "--heuristic", ",".join(HEURISTICS), "--jobs", "1"]
            lab.append(timed(["echoes", "lab", "compare", ".", *options, "--out", "../out"], tasks))
            compared = check_lengths(tasks, Path(scratch, "out", "results.csv"))
    print(f"{len(files) * len(HEURISTICS)} runs; equal lengths in all {compared} admissible ones")
    for index, clock in enumerate(("wall clock", "CPU")):
        theirs, ours = (median(times[index] for times in side) for side in (loop, lab))
        print(f"{clock:11} loop {theirs:.2f} s, compare {ours:.2f} s: {theirs / ours:.1f} times")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) == 3 else 3)
