"""What one part of one submission may use.

Time is the processor's, not the clock's, so that a busy machine changes no mark. The clock only
ends a submission that sleeps.
"""

import os
import sys
import time
import traceback
from contextlib import suppress
from dataclasses import dataclass, field
from math import ceil
from pathlib import Path
from types import FrameType
from typing import Self

from echoes.grading.settings import Settings
from echoes.support.pool import Limits
from echoes.support.pool.jobs import Stop

CLOCK_FACTOR = 6
_GRACE_SECONDS = 2  # for code that is stuck inside C, where only the system can end it
_MEGABYTE = 1_000_000


class _Calls:
    """Tells how long the present call into a submission has run, by a glance at the stack."""

    def __init__(self) -> None:
        self.folder: Path | None = None
        self._outermost: FrameType | None = None
        self._since = 0.0, 0.0

    def seconds(self) -> float:
        frames = frames_in(self.folder) if self.folder else []
        now = time.process_time(), time.monotonic() / CLOCK_FACTOR
        if not frames or frames[-1] is not self._outermost:
            self._outermost, self._since = frames[-1] if frames else None, now
        return max(now[0] - self._since[0], now[1] - self._since[1])


@dataclass(frozen=True)
class Allowance(Limits):
    """The pool's limits, with more: processor time in all and for one call, and output."""

    seconds: float = 30 * CLOCK_FACTOR
    megabytes: int = 512
    cpu_seconds: float = 30
    call_seconds: float = 5  # so that an endless loop need not take all the part's time
    output_megabytes: int = 5
    _calls: _Calls = field(default_factory=_Calls, repr=False)

    @classmethod
    def read(cls, settings: Settings, default: Self) -> Self:
        """Return the limits in a table, and those of `default` for any that it leaves out."""
        seconds = settings.number("seconds", 1, 100_000, default.cpu_seconds)
        return cls(
            seconds * CLOCK_FACTOR,
            settings.count("megabytes", 128, 1_000_000, default.megabytes),
            seconds,
            settings.number("call_seconds", 0.1, 100_000, default.call_seconds),
            settings.count("output_megabytes", 1, 10_000, default.output_megabytes),
        )

    def impose(self, submission: Path, output: Path) -> None:
        """Send all that this process prints to a file. What it starts inherits the limits."""
        import resource

        self._calls.folder = submission
        file = os.open(output, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        os.dup2(file, 1)
        os.dup2(file, 2)
        seconds, size = ceil(self.cpu_seconds) + _GRACE_SECONDS, self.output_megabytes * _MEGABYTE
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds + 1))
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    def reached(self, stop: Stop) -> str:
        return Limits(self.cpu_seconds, self.megabytes).reached(stop)

    def overstepped(self) -> str | None:
        with suppress(OSError):  # the submission has closed it
            if os.fstat(1).st_size >= self.output_megabytes * _MEGABYTE:
                return f"the output limit of {self.output_megabytes} MB was reached"
        if self._calls.seconds() > self.call_seconds:
            return f"the time limit of {self.call_seconds:g} s for one call was reached"
        return self.reached("timeout") if time.process_time() > self.cpu_seconds else None


def frames_in(folder: Path) -> list[FrameType]:
    """Return the running frames of the code in a folder, innermost first."""
    stack = traceback.walk_stack(sys._getframe())
    return [frame for frame, _ in stack if frame.f_code.co_filename.startswith(f"{folder}/")]
