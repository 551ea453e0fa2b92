"""Sends runs to a Dask cluster, whose workers put each in the same pool as a local run."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from echoes.lab.compare import Executor, Runs
from echoes.lab.experiment import machine, versions
from echoes.lab.solving import Run, SolveJob, solve
from echoes.support.errors import EchoesError
from echoes.support.plugins import names_a_file, source_files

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

    def execute(jobs: Sequence[SolveJob]) -> Runs:
        files = {spec: _files(spec) for spec in {job.heuristic for job in jobs}}
        futures = {
            client.submit(run_on_worker, job, files[job.heuristic], pure=False): index
            for index, job in enumerate(jobs)
        }
        for future in dask.as_completed(futures, loop=client.loop):
            if future.cancelled():
                raise EchoesError(f"lost the cluster at {address}; run again to resume")
            error = future.exception()
            yield (
                futures[future],
                Run(message=f"on the cluster: {error}") if error else future.result(),
            )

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


def run_on_worker(job: SolveJob, files: dict[str, bytes]) -> Run:
    """Do a run, with a copy of the student's files unless this machine has the same ones."""
    if not job.heuristic or _has_same(job.heuristic, files):
        return solve(job, show_prints=False)
    original = Path(job.heuristic)
    with TemporaryDirectory() as folder:
        for name, source in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(source)
        run = solve(replace(job, heuristic=str(Path(folder, original.name))), show_prints=False)
    return replace(run, message=run.message.replace(folder, str(original.parent)))


def _files(heuristic: str | None) -> dict[str, bytes]:
    return source_files(heuristic) if heuristic and names_a_file(heuristic) else {}


def _has_same(heuristic: str, files: dict[str, bytes]) -> bool:
    try:
        return _files(heuristic) == files
    except EchoesError:
        return False
