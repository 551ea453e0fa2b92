"""What the lab's commands share: options, where their jobs run, progress and tables."""

import shlex
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from echoes.cli.habits import progress_bar, warn
from echoes.planning import catalogue

if TYPE_CHECKING:
    from echoes.lab.executors import Executor
    from echoes.lab.tables import Table

SEARCHES = ", ".join(catalogue.SEARCHES)
HEURISTICS = f"{', '.join(catalogue.HEURISTICS)}, or your own as mine.py:Class"

Out = Annotated[Path, typer.Option(metavar="DIR", help="Where the results and report go.")]
TimeLimit = Annotated[float, typer.Option(metavar="SECONDS", help="Wall-clock time for one run.")]
MemoryLimit = Annotated[int, typer.Option(metavar="MB", help="Memory for one run.")]
Jobs = Annotated[
    int | None, typer.Option(metavar="N", min=1, help="Runs at a time. Default: one a core.")
]
Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Send the runs to this Dask scheduler.")
]


def ignores(searches: list[str], heuristics: list[str]) -> bool:
    """Warn if no search would use the heuristics."""
    informed = set(map(catalogue.known_search, searches)) & set(catalogue.INFORMED)
    if informed or not (searches and heuristics):
        return False
    names = ", ".join(Path(catalogue.known_heuristic(name)).name for name in heuristics)
    warn(f"warning: {names} is ignored; only {', '.join(catalogue.INFORMED)} use a heuristic")
    return True


@contextmanager
def executor(jobs: int | None, cluster: str | None, setup: dict[str, str]) -> Iterator["Executor"]:
    """Yield what `--jobs` and `--cluster` ask for, and note it with the command in `setup`."""
    from echoes.lab.cluster import dask_cluster
    from echoes.lab.executors import local_processes
    from echoes.support.pool import cores

    setup["Command"] = shlex.join(["echoes", *sys.argv[1:]])
    if cluster:
        with dask_cluster(cluster) as (execute, setup["Runs"]):
            yield execute
    else:
        setup["Runs"] = f"{jobs or cores()} at a time"
        yield local_processes(jobs or cores())


@contextmanager
def resumable(
    title: str, units: str, total: int, done: Callable[[], int]
) -> Iterator[Callable[[int], None]]:
    """Show the progress of work that is kept as it goes, and say so at the start and at Ctrl-C."""
    if done():
        warn(f"resuming: {done()} of {total} {units} are already done")
    try:
        with progress_bar(title, total) as advance:
            advance(done())
            yield advance
    except KeyboardInterrupt:
        warn(f"stopped after {done()} of {total} {units}; the same command resumes")
        raise


def print_tables(tables: Iterable["Table"], out: Path, files: Iterable[str]) -> None:
    """Print tables with their notes, and say where the rest is."""
    for table in tables:
        print(table.text(), textwrap.fill(table.note, 78), "", sep="\n\n", end="")
    others = ", ".join(name for name in files if name != "report.html")
    print(f"Open {out / 'report.html'}\nBeside it: {others}")
