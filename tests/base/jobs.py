"""Jobs for the tests of the pool."""

import os
import time
from dataclasses import dataclass, field

from echoes.support.pool import Limits, OutOfTime, Stopwatch


@dataclass
class Errand:
    deed: str
    owner: str | None = None
    limits: Limits = field(default_factory=Limits)

    def perform(self):
        hoard = []
        while self.deed == "hoard":
            hoard.append(b"x" * 1_000_000)
        if self.deed == "sleep":
            time.sleep(100)
        if self.deed == "crash":
            os._exit(3)
        if self.deed == "dawdle":
            try:
                with Stopwatch(0.05):
                    time.sleep(100)
            except OutOfTime:
                return "interrupted"
        return os.getpid()

    def so_far(self):
        return None
