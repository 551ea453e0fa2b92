"""Ways to reach the game that several test files share."""

import csv
import json
import subprocess
import sys
from itertools import groupby
from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "samples"
ECHOES = [sys.executable, "-m", "echoes"]
CAMPAIGN_WIN = (SAMPLES / "campaign/win.txt").read_text().splitlines()


def _walkthroughs():
    with (SAMPLES / "classic/walkthroughs.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    return {key: list(turns) for key, turns in groupby(rows, lambda r: (r["planner"], r["line"]))}


WALKTHROUGHS = _walkthroughs()


def commands_for(ending, planner="pyperplan"):
    return [turn["command"] + "." for turn in WALKTHROUGHS[planner, ending]]


def run(*arguments, lines=(), **options):
    typed = "".join(f"{line}\n" for line in lines)
    return subprocess.run(
        [*ECHOES, *arguments], input=typed, capture_output=True, encoding="utf-8", **options
    )


def views(output):
    return [json.loads(line) for line in output.splitlines()]


def position(view):
    """All of a view that undo must bring back."""
    names = ["room", "turn", "health", "inventory", "items", "commands", "ending", "chamber"]
    return {name: getattr(view, name) for name in names} | {"warden": view.warden.get("room")}
