"""The caller's end of the pool: starts launchers, and hands each its next job."""

import io
import os
import subprocess
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from multiprocessing.connection import Connection, Pipe, wait
from typing import Any

from echoes.support.errors import EchoesError
from echoes.support.pool.jobs import Job, Outcome, Value

HASH_SEED = "0"

_Launcher = tuple[Connection, Callable[[], object]]  # the line to it, and how to await its end
_forked: list[_Launcher] = []


def cores() -> int:
    """Return how many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def prefork() -> Iterator[None]:
    """Fork the next `run_one`'s launcher from this process, so that it need import nothing again.

    Enter it before any thread starts. It does nothing unless Python was started as a launcher's is.
    """
    if hasattr(os, "fork") and sys.flags.safe_path and not sys.flags.hash_randomization:
        from echoes.support.pool.launcher import serve

        ours, theirs = Pipe()
        if not (pid := os.fork()):
            try:
                ours.close()
                os.setsid()
                os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
                os.dup2(2, 1)
                unbuffered = io.FileIO(2, "w", closefd=False)
                sys.stdout = sys.stderr = io.TextIOWrapper(unbuffered, write_through=True)
                serve(theirs.fileno())
            finally:
                os._exit(0)
        theirs.close()
        _forked.append((ours, partial(os.waitpid, pid, 0)))
    try:
        yield
    finally:
        while _forked:
            _forked.pop()[0].close()


def run_one(job: Job[Value], show_prints: bool = True) -> Outcome[Value]:
    """Run one job. What it prints goes to stderr."""
    ((_, outcome),) = run_all([job], 1, show_prints)
    return outcome


def run_all(
    jobs: Sequence[Job[Value]],
    processes: int,
    show_prints: bool = False,
    cancelled: Callable[[], bool] = lambda: False,
    owner: Callable[[Any], str | None] = lambda job: None,
) -> Generator[tuple[int, Outcome[Value]], None, None]:
    """Yield each job's index and outcome as it ends. Closing the generator ends every process.

    A job has a process of its own, unless `owner` gives it a name: then the process, with all that
    it has loaded, may go on to the next job of that name. So list one owner's jobs together.
    """
    if not hasattr(os, "fork"):
        raise EchoesError("this needs Linux or macOS; on Windows, use WSL")
    waiting = list(enumerate(jobs))[::-1]
    launchers: dict[Connection, Callable[[], object]] = {}
    busy: dict[Any, int] = {}

    def employ(connection: Connection) -> None:
        if waiting and not cancelled():
            busy[connection], job = waiting.pop()
            connection.send((job, owner(job)))

    try:
        launchers.update(_start_launcher(show_prints) for _ in range(min(processes, len(jobs))))
        for connection in launchers:
            employ(connection)
        while busy and not cancelled():
            ready: list[Any] = wait(busy, timeout=0.2)
            for connection in ready:
                ended = busy.pop(connection), connection.recv()
                employ(connection)
                yield ended
    except (EOFError, ConnectionError):
        raise EchoesError("a worker process was ended from outside") from None
    finally:
        for connection in launchers:
            connection.close()
        for await_end in launchers.values():
            await_end()


def _start_launcher(show_prints: bool) -> _Launcher:
    if _forked and show_prints:
        return _forked.pop()
    ours, theirs = Pipe()
    output = 2 if show_prints else subprocess.DEVNULL
    program = f"from {__package__}.launcher import serve; serve({theirs.fileno()})"
    with theirs:
        return ours, subprocess.Popen(
            # -P: a student's queue.py in the working folder must not replace Python's.
            [sys.executable, "-P", "-c", program],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            pass_fds=[theirs.fileno()],
            env={**os.environ, "PYTHONHASHSEED": HASH_SEED, "PYTHONUNBUFFERED": "1"},
            start_new_session=True,  # Ctrl-C is for the parent, which then hangs up
        ).wait
