"""Sends jobs to a Dask cluster, whose workers put each in the same pool as a local one."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from echoes.lab.executors import Executor, Records, local_processes
from echoes.lab.experiment import machine, versions
from echoes.support.errors import EchoesError
from echoes.support.plugins import source_files
from echoes.support.pool import Outcome

CONNECT_SECONDS = 10

_LARGEST_PARCEL = 32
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
        files, futures = cache(source_files), {}
        size = _parcel_size(jobs, sum(client.nthreads().values()))
        for first in range(0, len(jobs), size):
            parcel = jobs[first : first + size]
            own = {spec: files(spec) for job in parcel for spec in job.own_classes().values()}
            futures[client.submit(run_on_worker, parcel, own, pure=False)] = first
        for future in dask.as_completed(futures, loop=client.loop):
            if future.cancelled():
                raise EchoesError(f"lost the cluster at {address}; run again to resume")
            first = futures[future]
            if error := future.exception():
                for index, job in enumerate(jobs[first : first + size], first):
                    failure = Outcome(job.so_far(), "error", f"on the cluster: {error}", 0, 0)
                    yield index, job.finished(failure)
            else:
                yield from enumerate(future.result(), first)

    with client:
        yield execute, _check_workers(client, address, patience)


def _parcel_size(jobs: Sequence[Any], threads: int) -> int:
    """Jobs that share a process, as it is slow to start, travel together."""
    if not all(job.OWNER for job in jobs):
        return 1
    return max(1, min(_LARGEST_PARCEL, len(jobs) // max(1, threads)))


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


def run_on_worker(jobs: Sequence[Any], files: Mapping[str, dict[str, bytes]]) -> list[Any]:
    """Do `LabJob`s, with copies of the student's `files`, by class, that this machine lacks."""
    with TemporaryDirectory() as scratch:
        copies = {}
        for number, (spec, sources) in enumerate(files.items()):
            if not _has_same(spec, sources):
                copies[spec] = Path(scratch, f"class-{number:03}", Path(spec).name)
                for name, source in sources.items():
                    file = copies[spec].parent / name
                    file.parent.mkdir(parents=True, exist_ok=True)
                    file.write_bytes(source)
        moved = [_with_classes(job, copies) for job in jobs]
        records = [record for _, record in local_processes(1)(moved)]
    for spec, copy in copies.items():
        folders = str(copy.parent), str(Path(spec).parent)
        records = [replace(each, message=each.message.replace(*folders)) for each in records]
    return records


def _with_classes(job: Any, copies: Mapping[str, Path]) -> Any:
    own = job.own_classes().items()
    return replace(job, **{role: str(copies[spec]) for role, spec in own if spec in copies})


def _has_same(spec: str, files: dict[str, bytes]) -> bool:
    try:
        return source_files(spec) == files
    except EchoesError:
        return False
