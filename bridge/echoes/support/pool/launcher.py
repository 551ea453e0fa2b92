"""A launcher runs no job itself. It forks a worker, and ends one that cannot end itself."""

import ctypes
import gc
import os
import signal
import sys
import tempfile
import time
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe, wait
from typing import Any

from echoes.support.pool.jobs import Job, Outcome, Stop
from echoes.support.pool.worker import GRACE_SECONDS, megabytes, work

_PR_SET_CHILD_SUBREAPER = 36  # adopt the orphans of our descendants


def serve(descriptor: int) -> None:
    """Be a launcher until the parent hangs up or dies."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    parent = Connection(descriptor)
    worker: _Worker | None = None
    with suppress(EOFError, ConnectionError):
        try:
            while True:
                job, owner = parent.recv()
                if not (worker and worker.takes(job, owner)):
                    if worker:
                        worker.end()
                    worker = _Worker(job, owner, parent)
                parent.send(worker.outcome(job))
        finally:
            if worker:
                worker.end()


class _Worker:
    """A forked process at work on a job, with a temporary folder that ends with it."""

    def __init__(self, job: Job[Any], owner: str | None, parent: Connection) -> None:
        self._owner, self._megabytes, self._parent = owner, job.limits.megabytes, parent
        self._scratch = tempfile.TemporaryDirectory(prefix="echoes-job-")
        self._line, theirs = Pipe()
        self._ending: tuple[int, float] | None = None
        gc.freeze()
        self._pid = os.fork()
        if self._pid == 0:
            parent.close()
            self._line.close()
            tempfile.tempdir = self._scratch.name
            work(job, theirs)
        theirs.close()

    def takes(self, job: Job[Any], owner: str | None) -> bool:
        """Hand the process another job, if it still lives and may be shared with that one."""
        if (owner, job.limits.megabytes) == (self._owner, self._megabytes):
            with suppress(OSError):
                self._line.send(job)
                return True
        return False

    def outcome(self, job: Job[Any]) -> Outcome[Any]:
        """Wait for the job in hand to end, one way or another."""
        started = time.perf_counter()
        ready = wait([self._line, self._parent], job.limits.seconds + GRACE_SECONDS)
        if self._line in ready:
            with suppress(EOFError, OSError):
                outcome: Outcome[Any] = self._line.recv()
                if outcome.stop or self._owner is None:
                    self.end()
                return outcome
        code, peak = self.end()
        late = not ready or code == -signal.SIGXCPU
        stop: Stop = "timeout" if late else "memory" if code == -signal.SIGKILL else "error"
        crash = f"the run crashed with exit status {code}"
        message = crash if stop == "error" else job.limits.reached(stop)
        return Outcome(job.so_far(), stop, message, time.perf_counter() - started, peak)

    def end(self) -> tuple[int, float]:
        """Kill the process. Return its exit status, and its peak memory in MB."""
        if not self._ending:
            for kill in (os.killpg, os.kill):  # its group holds what it started, such as minisat
                with suppress(ProcessLookupError, PermissionError):
                    kill(self._pid, signal.SIGKILL)
            _, status, usage = os.wait4(self._pid, 0)
            self._ending = os.waitstatus_to_exitcode(status), megabytes(usage.ru_maxrss)
            _end_orphans()
            self._line.close()
            self._scratch.cleanup()
        return self._ending


def _end_orphans() -> None:
    """Kill whatever a job started outside its group. With the job gone, those are our children."""
    with suppress(ChildProcessError):
        while True:
            os.waitpid(-1, os.WNOHANG)  # raises once no child is left
            import psutil  # late, as few jobs leave any

            for orphan in psutil.Process().children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    orphan.kill()
