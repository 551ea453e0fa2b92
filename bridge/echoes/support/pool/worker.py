"""The forked process. It watches its own limits, so that a stopped job can still report."""

import gc
import os
import signal
import sys
from contextlib import suppress
from multiprocessing.connection import Connection
from time import perf_counter
from types import FrameType
from typing import Any, ClassVar, NoReturn

from echoes.support.errors import EchoesError
from echoes.support.plugins import running_line
from echoes.support.pool.jobs import Job, Outcome, Stop

GRACE_SECONDS = 1.0  # for a job that is stuck inside C, or will not be interrupted

_WATCH_SECONDS = 0.02


class OutOfTime(BaseException):
    """Not an Exception, so that a student's `except Exception` lets it through."""


class Stopwatch:
    """Time for one part of a job, such as a player's thought. It runs only inside `with`.

    When it is used up, that part gets `OutOfTime`. If the part goes on, the whole job is stopped.
    Outside the pool nothing interrupts, and `OutOfTime` comes as the part ends.
    """

    running: ClassVar["Stopwatch | None"] = None

    def __init__(self, seconds: float) -> None:
        self.seconds = self._left = seconds
        self._has_rung = False

    def __enter__(self) -> None:
        self._deadline = perf_counter() + self._left
        Stopwatch.running = self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        Stopwatch.running = None
        self._left = self._deadline - perf_counter()
        if self._left < 0 and not failure:
            raise OutOfTime

    def is_ignored(self) -> bool:
        """Raise `OutOfTime`, once, if it is due. Tell whether the grace after that is over."""
        late = perf_counter() - self._deadline
        if late > 0 and not self._has_rung:
            self._has_rung = True
            raise OutOfTime
        return late > GRACE_SECONDS


def work(job: Job[Any], launcher: Connection) -> NoReturn:
    """Do `job`, and then any that the launcher sends, until one has to be stopped."""
    try:
        import resource  # absent on Windows, where `run_all` has a message to give

        os.setpgid(0, 0)
        gc.set_threshold(100_000)  # a search frees almost nothing
        # A backstop against one huge allocation. It is loose, as it counts unused memory too.
        ceiling = (2 * job.limits.megabytes + 1024) << 20
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (ceiling, ceiling))
        while True:
            _Attempt(job, launcher).run()
            job = launcher.recv()
    finally:
        os._exit(0)


class _Attempt:
    """One job, under watch."""

    def __init__(self, job: Job[Any], launcher: Connection) -> None:
        self._job, self._launcher = job, launcher
        self._started = perf_counter()

    def run(self) -> None:
        Stopwatch.running = None
        signal.signal(signal.SIGALRM, lambda _, frame: self._watch(frame))
        signal.setitimer(signal.ITIMER_REAL, _WATCH_SECONDS, _WATCH_SECONDS)
        try:
            value = self._job.perform()
        except MemoryError:
            self._stop("memory", self._job.limits.reached("memory"))
        except EchoesError as error:
            self._stop("error", str(error))
        except BaseException as error:
            self._stop("error", f"the run failed with {type(error).__name__}: {error}")
        self._watch()
        self._report(value, None, "")

    def _watch(self, frame: FrameType | None = None) -> None:
        limits, part = self._job.limits, Stopwatch.running
        if _peak() > limits.megabytes:
            self._stop("memory", limits.reached("memory"), frame)
        if perf_counter() - self._started > limits.seconds:
            self._stop("timeout", limits.reached("timeout"), frame)
        if overstepped := limits.overstepped():
            self._stop("error", overstepped, frame)
        if part and part.is_ignored():
            self._stop("timeout", f"it would not stop after {part.seconds:g} s", frame)

    def _stop(self, stop: Stop, message: str, frame: FrameType | None = None) -> NoReturn:
        try:
            line = running_line(frame)  # which finds an endless loop
            self._report(self._job.so_far(), stop, f"{message} in {line}" if line else message)
        finally:
            os._exit(0)

    def _report(self, value: object, stop: Stop | None, message: str) -> None:
        signal.signal(signal.SIGALRM, signal.SIG_IGN)
        self._launcher.send(Outcome(value, stop, message, perf_counter() - self._started, _peak()))


def _peak() -> float:
    import resource

    return megabytes(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)


def megabytes(max_rss: int) -> float:
    """Convert the system's measure of resident memory."""
    return max_rss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
