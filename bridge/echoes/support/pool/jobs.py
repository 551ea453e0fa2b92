"""What goes into the pool, and what comes out."""

from dataclasses import dataclass
from typing import Generic, Literal, Protocol, TypeVar

from echoes.support.errors import InputError

MAX_SECONDS = 1_000_000
MAX_MEGABYTES = 10_000_000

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

    def reached(self, stop: Stop) -> str:
        """Word a stop that one of these limits caused."""
        limit = f"time limit of {self.seconds:g} s"
        if stop == "memory":
            limit = f"memory limit of {self.megabytes} MB"
        return f"the {limit} was reached"

    def overstepped(self) -> str | None:
        """Word any further limit that the job has passed. Its process asks this again and again."""
        return None


class Job(Protocol[Value]):
    """Work that can be pickled."""

    @property
    def limits(self) -> Limits:
        """What it may use."""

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
