"""The one process pool: runs jobs in parallel, each under limits of time and memory.

A few long-lived launchers import what the jobs need once, and fork a worker for them. So a job
starts in milliseconds with a fixed hash seed, and nothing that it does can harm the next. This
keeps accidents apart; it is no defence against hostile code.
"""

from echoes.support.pool.dispatch import HASH_SEED, cores, prefork, run_all, run_one
from echoes.support.pool.jobs import MAX_MEGABYTES, MAX_SECONDS, Job, Limits, Outcome
from echoes.support.pool.worker import OutOfTime, Stopwatch

__all__ = [
    "HASH_SEED",
    "MAX_MEGABYTES",
    "MAX_SECONDS",
    "Job",
    "Limits",
    "OutOfTime",
    "Outcome",
    "Stopwatch",
    "cores",
    "prefork",
    "run_all",
    "run_one",
]
