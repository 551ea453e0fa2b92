"""Lets the runs on one task share its grounding, which on a small task outweighs the search."""

import hashlib
import os
import pickle
import time
from contextlib import suppress
from pathlib import Path

from echoes.planning.grounding import Grounding, ground
from echoes.planning.pddl_text import Source
from echoes.planning.problem import Problem
from echoes.planning.reader import read_problem

# A task that takes longer is read by every run, so that all feel it in their limits and memory.
_MAX_SHARED_SECONDS = 0.25


def read_task(
    domain: Source, problem: Source, shelf: Path | None, split_whens: int
) -> tuple[Problem, Grounding, float]:
    """Read and ground a task, or take it from a private folder. Also return the seconds saved."""
    key = hashlib.sha256(repr((domain, problem, split_whens)).encode()).hexdigest()
    started = time.perf_counter()
    if shelf and (shelf / key).exists():
        lifted, grounding, seconds = pickle.loads((shelf / key).read_bytes())
        return lifted, grounding, max(0, seconds - (time.perf_counter() - started))
    lifted = read_problem(domain, problem)
    grounding = ground(lifted, split_whens=split_whens)
    seconds = time.perf_counter() - started
    if shelf and seconds <= _MAX_SHARED_SECONDS:
        with suppress(OSError):
            draft = shelf / str(os.getpid())
            draft.write_bytes(pickle.dumps((lifted, grounding, seconds)))
            draft.replace(shelf / key)
    return lifted, grounding, 0
