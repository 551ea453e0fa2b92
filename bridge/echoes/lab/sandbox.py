"""Runs jobs in parallel processes, each under limits of time and memory.

A few long-lived launchers import the planner once and fork for every job. So a job starts in
milliseconds with a fixed hash seed, and nothing that it does can harm the next. This keeps
accidents apart; it is no defence against hostile code.
"""

import gc
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection, Pipe, wait
from types import FrameType
from typing import Any, Generic, Literal, NoReturn, Protocol, TypeVar

from echoes.support.errors import EchoesError, InputError
from echoes.support.plugins import running_line

HASH_SEED = "0"
MAX_SECONDS = 1_000_000
MAX_MEGABYTES = 10_000_000

_WATCH_SECONDS = 0.02
_GRACE_SECONDS = 1.0  # for a job that is stuck inside C, where it cannot watch itself

Value = TypeVar("Value", covariant=True)
Stop = Literal["timeout", "memory", "error"]


@dataclass(frozen=True)
class Limits:
    """What one job may use: wall-clock time and resident memory."""

    seconds: float = 60
    megabytes: int = 2048

    def __post_init__(self) -> None:
        if not 0 < self.seconds <= MAX_SECONDS:
            raise InputError(f"the time limit must be above 0 and at most {MAX_SECONDS:,} seconds")
        if not 0 < self.megabytes <= MAX_MEGABYTES:
            raise InputError(f"the memory limit must be above 0 and at most {MAX_MEGABYTES:,} MB")


class Job(Protocol[Value]):
    """Work that can be pickled."""

    limits: Limits

    def perform(self) -> Value:
        """Do the work."""

    def so_far(self) -> Value:
        """Return what is known while the work is unfinished, or before it has begun."""


@dataclass(frozen=True)
class Outcome(Generic[Value]):
    """A job's value, which is only its `so_far` if `stop` says why it did not finish."""

    value: Value
    stop: Stop | None
    message: str
    seconds: float
    peak_mb: float


def run_one(job: Job[Value], show_prints: bool = True) -> Outcome[Value]:
    """Run one job. What it prints goes to stderr."""
    ((_, outcome),) = run_all([job], 1, show_prints)
    return outcome


def run_all(
    jobs: Sequence[Job[Value]],
    processes: int,
    show_prints: bool = False,
    cancelled: Callable[[], bool] = lambda: False,
) -> Generator[tuple[int, Outcome[Value]], None, None]:
    """Yield each job's index and outcome as it ends. Closing the generator ends every process."""
    if not hasattr(os, "fork"):
        raise EchoesError("the lab needs Linux or macOS; on Windows, use WSL")
    waiting = list(enumerate(jobs))[::-1]
    launchers = dict(_start_launcher(show_prints) for _ in range(min(processes, len(jobs))))
    idle = list(launchers)
    busy: dict[Any, int] = {}
    try:
        while (waiting or busy) and not cancelled():
            while waiting and idle:
                connection = idle.pop()
                busy[connection], job = waiting.pop()
                connection.send(job)
            ready: list[Any] = wait(busy, timeout=0.2)
            for connection in ready:
                yield busy.pop(connection), connection.recv()
                idle.append(connection)
    except (EOFError, ConnectionError):
        raise EchoesError("a process of the lab was ended from outside") from None
    finally:
        for connection, process in launchers.items():
            connection.close()
            process.wait()


def _start_launcher(show_prints: bool) -> tuple[Connection, subprocess.Popen[bytes]]:
    ours, theirs = Pipe()
    output = 2 if show_prints else subprocess.DEVNULL
    # -P: a student's queue.py in the working folder must not replace Python's.
    command = [
        sys.executable,
        "-P",
        "-c",
        f"from {__name__} import serve; serve({theirs.fileno()})",
    ]
    with theirs:
        return ours, subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            pass_fds=[theirs.fileno()],
            env={**os.environ, "PYTHONHASHSEED": HASH_SEED, "PYTHONUNBUFFERED": "1"},
            start_new_session=True,  # Ctrl-C is for the parent, which then hangs up
        )


def serve(descriptor: int) -> None:
    """Be a launcher until the parent hangs up or dies."""
    parent = Connection(descriptor)
    with suppress(EOFError, ConnectionError):
        while True:
            parent.send(_supervise(parent.recv(), parent))


def _supervise(job: Job[Value], parent: Connection) -> Outcome[Value]:
    results, report_to = Pipe(duplex=False)
    with results, tempfile.TemporaryDirectory(prefix="echoes-lab-") as scratch:
        started = time.perf_counter()
        gc.freeze()
        if (child := os.fork()) == 0:
            parent.close()
            tempfile.tempdir = scratch
            _Child(job, report_to).run()
        report_to.close()
        ready = wait([results, parent], job.limits.seconds + _GRACE_SECONDS)
        outcome: Outcome[Value] | None = None
        if results in ready:
            with suppress(EOFError, OSError):
                outcome = results.recv()
        for kill in (os.killpg, os.kill):  # its group holds what it started, such as minisat
            with suppress(ProcessLookupError, PermissionError):
                kill(child, signal.SIGKILL)
        _, status, usage = os.wait4(child, 0)
    if outcome:
        return outcome
    code = os.waitstatus_to_exitcode(status)
    stop: Stop = "timeout" if not ready else "memory" if code == -signal.SIGKILL else "error"
    message = _stop_message(stop, job.limits) or f"the run crashed with exit status {code}"
    seconds = time.perf_counter() - started
    return Outcome(job.so_far(), stop, message, seconds, _megabytes(usage.ru_maxrss))


class _Child:
    """The forked process. It watches its own limits, so that it can still report its counts."""

    def __init__(self, job: Job[Any], report_to: Connection) -> None:
        import resource  # absent on Windows, where `run_all` has a message to give

        self._job, self._report_to = job, report_to
        self._started = time.perf_counter()
        self._usage = partial(resource.getrusage, resource.RUSAGE_SELF)
        # A backstop against one huge allocation. It is loose, as it counts unused memory too.
        ceiling = (2 * job.limits.megabytes + 1024) << 20
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (ceiling, ceiling))

    def run(self) -> NoReturn:
        os.setpgid(0, 0)
        gc.set_threshold(100_000)  # a search frees almost nothing
        signal.signal(signal.SIGALRM, lambda _, frame: self._watch(frame))
        signal.setitimer(signal.ITIMER_REAL, _WATCH_SECONDS, _WATCH_SECONDS)
        try:
            value = self._job.perform()
        except MemoryError:
            self._stop("memory")
        except EchoesError as error:
            self._stop("error", str(error))
        except BaseException as error:
            self._stop("error", f"the run failed with {type(error).__name__}: {error}")
        self._watch()
        self._end(value, None, "")

    def _peak(self) -> float:
        return _megabytes(self._usage().ru_maxrss)

    def _watch(self, frame: FrameType | None = None) -> None:
        limits = self._job.limits
        is_too_big = self._peak() > limits.megabytes
        if is_too_big or time.perf_counter() - self._started > limits.seconds:
            stop: Stop = "memory" if is_too_big else "timeout"
            line = running_line(frame)  # which finds an endless loop
            self._stop(stop, _stop_message(stop, limits) + (f" in {line}" if line else ""))

    def _stop(self, stop: Stop, message: str = "") -> NoReturn:
        self._end(self._job.so_far(), stop, message or _stop_message(stop, self._job.limits))

    def _end(self, value: object, stop: Stop | None, message: str) -> NoReturn:
        try:
            signal.signal(signal.SIGALRM, signal.SIG_IGN)
            seconds = time.perf_counter() - self._started
            self._report_to.send(Outcome(value, stop, message, seconds, self._peak()))
        finally:
            os._exit(0)


def _stop_message(stop: Stop, limits: Limits) -> str:
    return {
        "timeout": f"the time limit of {limits.seconds:g} s was reached",
        "memory": f"the memory limit of {limits.megabytes} MB was reached",
    }.get(stop, "")


def _megabytes(max_rss: int) -> float:
    return max_rss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
