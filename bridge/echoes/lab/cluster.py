"""Sends jobs to a Dask cluster, whose workers put each in the same pool as a local one."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from echoes.lab.executors import Executor, Records
from echoes.lab.experiment import machine, versions
from echoes.support.errors import EchoesError
from echoes.support.plugins import source_files
from echoes.support.pool import Outcome, run_one

CONNECT_SECONDS = 10

_INSTALL = "pip install '.[cluster]' in a checkout"


@contextmanager
def dask_cluster(address: str, patience: float = CONNECT_SECONDS) -> Iterator[tuple[Executor, str]]:
    """Connect to a scheduler. Yields an executor, and a description of the workers."""
    try:
        import distributed
    except ImportError:
        raise EchoesError(f"--cluster needs Dask: {_INSTALL}") from None
    dask: Any = distributed  # most of it has no type hints
    try:
        client = dask.Client(address, timeout=patience, set_as_default=False)
    except (OSError, ValueError) as error:
        raise EchoesError(f"no Dask scheduler answers at {address} ({error})") from None

    def execute(jobs: Sequence[Any]) -> Records:
        files = cache(source_files)
        futures = {}
        for index, job in enumerate(jobs):
            own = {spec: files(spec) for spec in job.own_classes().values()}
            futures[client.submit(run_on_worker, job, own, pure=False)] = index
        for future in dask.as_completed(futures, loop=client.loop):
            if future.cancelled():
                raise EchoesError(f"lost the cluster at {address}; run again to resume")
            job = jobs[index := futures[future]]
            if error := future.exception():
                failure = Outcome(job.so_far(), "error", f"on the cluster: {error}", 0, 0)
                yield index, job.finished(failure)
            else:
                yield index, future.result()

    with client:
        yield execute, _check_workers(client, address, patience)


def _check_workers(client: Any, address: str, patience: float) -> str:
    try:
        client.wait_for_workers(1, timeout=patience)
    except TimeoutError:
        raise EchoesError(f"the cluster at {address} has no workers") from None
    try:
        workers = list(client.run(describe_worker).values())
    except Exception as error:
        raise EchoesError(f"a worker cannot run the lab ({error}). On each: {_INSTALL}") from None
    if others := {theirs for theirs, _ in workers} - {versions()}:
        raise EchoesError(f"a worker has {others.pop()}, but this machine has {versions()}")
    kinds = Counter(kind for _, kind in workers)
    return "Dask workers: " + "; ".join(f"{n} × {kind}" for kind, n in sorted(kinds.items()))


def describe_worker() -> tuple[str, str]:
    """Return a worker's versions and machine."""
    return versions(), machine()


def run_on_worker(job: Any, files: Mapping[str, dict[str, bytes]]) -> Any:
    """Do a `LabJob`, with copies of the student's `files`, by class, that this machine lacks."""
    with TemporaryDirectory() as scratch:
        homes = {}
        for role, spec in job.own_classes().items():
            if not _has_same(spec, files[spec]):
                folder = Path(scratch, role)
                for name, source in files[spec].items():
                    (folder / name).parent.mkdir(parents=True, exist_ok=True)
                    (folder / name).write_bytes(source)
                job = replace(job, **{role: str(folder / Path(spec).name)})
                homes[str(folder)] = str(Path(spec).parent)
        record = job.finished(run_one(job, show_prints=False))
    for copy, home in homes.items():
        record = replace(record, message=record.message.replace(copy, home))
    return record


def _has_same(spec: str, files: dict[str, bytes]) -> bool:
    try:
        return source_files(spec) == files
    except EchoesError:
        return False
