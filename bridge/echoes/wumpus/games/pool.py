"""Plays many games in parallel, and outlives an agent that takes its whole process down."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager

from echoes.support.errors import EchoesError
from echoes.wumpus.caves.formats import World
from echoes.wumpus.games.runs import Entrant, Result, attempt, forfeit, new_referee

WORTH_A_PROCESS = 150  # games
LARGEST_BATCH = 100

Match = tuple[Entrant, World]
Outcome = Result | EchoesError


def play_all(matches: Sequence[Match], jobs: int | None = None) -> Iterator[Outcome]:
    """Yield each match's outcome, in order. Students' agents never run in this process."""
    jobs = jobs or max(1, min(_cores(), len(matches) // WORTH_A_PROCESS))
    if jobs == 1 and all(entrant.built_in for entrant, _ in matches):
        yield from (attempt(*match) for match in matches)
        return
    size = max(1, min(LARGEST_BATCH, len(matches) // (8 * jobs)))
    batches = deque(matches[first : first + size] for first in range(0, len(matches), size))
    while batches:
        try:
            with _processes(jobs) as pool:
                for outcomes in pool.map(_play_batch, list(batches)):
                    batches.popleft()
                    yield from outcomes
        except BrokenProcessPool:
            yield from _one_by_one(deque(batches.popleft()))


def _one_by_one(matches: deque[Match]) -> Iterator[Outcome]:
    """Find the games that end their process, and play the others."""
    while matches:
        with _processes(1) as pool:
            try:
                while matches:
                    entrant, world = matches.popleft()
                    yield pool.submit(attempt, entrant, world).result()
            except BrokenProcessPool:
                yield forfeit(new_referee(world), (), "the agent's process died, or hung")


def _play_batch(matches: Sequence[Match]) -> list[Outcome]:
    return [attempt(*match) for match in matches]


@contextmanager
def _processes(jobs: int) -> Iterator[ProcessPoolExecutor]:
    # A fork would copy this process's Prolog without its threads.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _settle_in)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def _settle_in() -> None:
    os.dup2(2, 1)  # a student's print() must not spoil --json
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends a worker at once, and quietly
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
