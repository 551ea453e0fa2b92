"""What `compare` and the arena ask of whatever does their jobs, and this machine's answer."""

import hashlib
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, ClassVar

from echoes.support.plugins import names_a_file, source_files
from echoes.support.pool import Outcome, run_all


@dataclass
class LabJob:
    """A job for the pool. Jobs on one machine may leave work for each other on a `shelf`."""

    CLASSES: ClassVar[tuple[str, ...]]  # the fields that may name a student's class
    OWNER: ClassVar[str | None] = None  # jobs that have one may share a process
    shelf: Path | None = field(default=None, kw_only=True)

    def finished(self, outcome: Outcome[Any]) -> Any:
        """Return the job's record, completed with what the pool measured. It has a `message`."""
        raise NotImplementedError

    def own_classes(self) -> dict[str, str]:
        """Return the `mine.py:Class` in each field that has one."""
        named = {name: getattr(self, name) for name in self.CLASSES}
        return {name: spec for name, spec in named.items() if spec and names_a_file(spec)}


Records = Generator[tuple[int, Any], None, None]
Executor = Callable[[Sequence[Any]], Records]  # yields each job's index and record as it ends


def local_processes(count: int, cancelled: Callable[[], bool] = lambda: False) -> Executor:
    """Return an executor that does `count` jobs at a time on this machine."""

    def execute(jobs: Sequence[Any]) -> Records:
        with TemporaryDirectory(prefix="echoes-lab-") as shelf:
            sharing = [replace(job, shelf=Path(shelf)) for job in jobs]
            outcomes = run_all(sharing, count, cancelled=cancelled, owner=lambda job: job.OWNER)
            with closing(outcomes):
                for index, outcome in outcomes:
                    yield index, jobs[index].finished(outcome)

    return execute


def fingerprint(name: str | None) -> str:
    """Name what is built in by its name, and a student's class by the text of its files."""
    if name and names_a_file(name):
        return source_digest(name) + name.rpartition(":")[2]
    return name or ""


def source_digest(spec: str) -> str:
    """Return the SHA-256 of a student's file with those that it imports."""
    return hashlib.sha256(b"".join(source_files(spec).values())).hexdigest()


def digest(*texts: str) -> str:
    """Return a key for a journal."""
    return hashlib.sha256("\0".join(texts).encode(errors="replace")).hexdigest()[:32]
