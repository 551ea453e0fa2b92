"""What one part of one submission may use.

Time is the processor's, not the clock's, so that a busy machine changes no mark. The clock only
ends a submission that sleeps.
"""

import os
import time
from contextlib import suppress
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import Self

from echoes.grading.settings import Settings
from echoes.support.pool import Limits
from echoes.support.pool.jobs import Stop

CLOCK_FACTOR = 6
_GRACE_SECONDS = 2  # for code that is stuck inside C, where only the system can end it
_MEGABYTE = 1_000_000


@dataclass(frozen=True)
class Allowance(Limits):
    """The pool's limits, with two more: processor time, and output."""

    seconds: float = 20 * CLOCK_FACTOR
    megabytes: int = 512
    cpu_seconds: float = 20
    output_megabytes: int = 10

    @classmethod
    def read(cls, settings: Settings, default: Self) -> Self:
        """Return the limits in a table, and those of `default` for any that it leaves out."""
        seconds = settings.number("seconds", 1, 100_000, default.cpu_seconds)
        return cls(
            seconds * CLOCK_FACTOR,
            settings.count("megabytes", 128, 1_000_000, default.megabytes),
            seconds,
            settings.count("output_megabytes", 1, 10_000, default.output_megabytes),
        )

    def impose(self, output: Path) -> None:
        """Send all that this process prints to a file. What it starts inherits the limits."""
        import resource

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
        return self.reached("timeout") if time.process_time() > self.cpu_seconds else None
