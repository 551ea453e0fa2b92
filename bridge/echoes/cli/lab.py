"""`echoes lab`: solve PDDL tasks, and compare and audit heuristics."""

import shlex
import sys
import textwrap
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from echoes.cli.habits import (
    JsonFlag,
    command_group,
    listed_names,
    print_json,
    progress_bar,
    report_bad_input,
    warn,
)
from echoes.planning import catalogue, engines
from echoes.support.errors import EchoesError, Exit, InputError
from echoes.support.pool import Limits, prefork

if TYPE_CHECKING:
    from echoes.lab.audit import AuditJob
    from echoes.lab.experiment import Experiment
    from echoes.lab.solving import Run

app = command_group(
    "Solve PDDL tasks, and compare and audit heuristics.\n\n"
    "Example: echoes lab compare --out results"
)

_SEARCHES = ", ".join(catalogue.SEARCHES)
_HEURISTICS = f"{', '.join(catalogue.HEURISTICS)}, or your own as mine.py:Class"
_ENGINES = f"{engines.PYPERPLAN}, or {engines.FAST_DOWNWARD}: faster, and heeds action costs."
_PLAIN, _GUIDED = catalogue.DEFAULT_SEARCH, catalogue.DEFAULT_INFORMED_SEARCH
_COMPARED = ",".join(catalogue.COMPARED_SEARCHES)
_EXITS = {"solved": Exit.DONE, "unsolvable": Exit.NO}

Domain = Annotated[Path, typer.Argument(metavar="DOMAIN", help="A PDDL domain file.")]
Problem = Annotated[Path, typer.Argument(metavar="PROBLEM", help="A PDDL problem file.")]
TimeLimit = Annotated[float, typer.Option(metavar="SECONDS", help="Wall-clock time for one run.")]
MemoryLimit = Annotated[int, typer.Option(metavar="MB", help="Memory for one run.")]


@app.command()
def solve(
    domain: Domain,
    problem: Problem,
    search: Annotated[
        str | None,
        typer.Option(metavar="S", help=f"{_SEARCHES}. Default: {_PLAIN}, or {_GUIDED} with H."),
    ] = None,
    heuristic: Annotated[str | None, typer.Option(metavar="H", help=f"{_HEURISTICS}.")] = None,
    engine: Annotated[str, typer.Option(metavar="E", help=_ENGINES)] = engines.PYPERPLAN,
    time_limit: TimeLimit = 300,
    memory_limit: MemoryLimit = Limits.megabytes,
    as_json: JsonFlag = False,
) -> None:
    """Find a plan, validate it, and count the work.

    Example: echoes lab solve domain.pddl problem.pddl --search astar --heuristic lmcut
    """
    from echoes.lab import solving
    from echoes.planning.pddl_text import Source

    try:
        if search and heuristic and _ignores([search], [heuristic]):
            heuristic = None
        engine = engines.known_engine(engine)
        search, heuristic = engines.choose(engine, search, heuristic)
        limits = Limits(time_limit, memory_limit)
        files = Source.read(domain), Source.read(problem)
        job = solving.SolveJob(*files, search, heuristic, limits, engine=engine)
        with prefork(), progress_bar("Solving", None):
            run = solving.solve(job)
        if run.status == "error":
            raise EchoesError(run.message)
    except EchoesError as error:
        raise typer.Exit(report_bad_input(problem, error, as_json)) from None
    for warning in run.warnings:
        warn(f"warning: {warning}")
    if as_json:
        chosen = {"search": search, "heuristic": heuristic, "engine": engine}
        print_json({**vars(run), "length": run.length, **chosen})
    else:
        whose = "Fast Downward's " if engine == engines.FAST_DOWNWARD else ""
        _print_run(run, whose + (f"{search} with {Path(heuristic).name}" if heuristic else search))
    raise typer.Exit(_EXITS.get(run.status, Exit.LIMIT))


@app.command()
def compare(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the results and report go.")],
    folders: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[FOLDER]...", help="PDDL tasks. Default: the Warden's suite."),
    ] = None,
    search: Annotated[
        list[str] | None,
        typer.Option(
            metavar="A,B", help=f"{_SEARCHES}. Default: {_COMPARED}, or {_GUIDED} with X."
        ),
    ] = None,
    heuristic: Annotated[
        list[str] | None, typer.Option(metavar="X,Y", help=f"{_HEURISTICS}. Default: all built in.")
    ] = None,
    engine: Annotated[list[str] | None, typer.Option(metavar="E,F", help=_ENGINES)] = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Runs at a time. Default: one a core.")
    ] = None,
    time_limit: TimeLimit = Limits.seconds,
    memory_limit: MemoryLimit = Limits.megabytes,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Send the runs to this Dask scheduler.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Run searches × heuristics × tasks; write tables and plots.

    After Ctrl-C, the same command resumes. A task or heuristic that you edit runs again.

    Example: echoes lab compare --search astar --heuristic blind,hff,mine.py:Mine --out results
    """
    from echoes.lab.experiment import Experiment, configurations, default_jobs
    from echoes.lab.tasks import built_in_suite, find_tasks

    searches, heuristics = listed_names(search), listed_names(heuristic)
    heuristics = [] if _ignores(searches, heuristics) else heuristics
    chosen = configurations(searches, heuristics, listed_names(engine))
    limits = Limits(time_limit, memory_limit)
    tasks, unusable = find_tasks(folders) if folders else (built_in_suite(), [])
    for error in unusable:
        report_bad_input(error.file, error, as_json)
    if not tasks:
        raise typer.Exit(Exit.BAD_INPUT)
    experiment = Experiment(tasks, chosen, limits)
    experiment.setup["Command"] = shlex.join(["echoes", *sys.argv[1:]])
    _conduct(experiment, out, jobs or default_jobs(), cluster)
    _print_comparison(experiment, out, as_json)
    if unusable or any(run.status == "error" for _, _, run in experiment.finished()):
        raise typer.Exit(Exit.BAD_INPUT)


@app.command()
def audit(
    domain: Domain,
    problem: Problem,
    heuristic: Annotated[list[str], typer.Option(metavar="X,Y", help=f"{_HEURISTICS}.")],
    budget: Annotated[
        int, typer.Option(metavar="STATES", min=1, help="The most states to enumerate.")
    ] = 50_000,
    time_limit: TimeLimit = 120,
    memory_limit: MemoryLimit = Limits.megabytes,
    as_json: JsonFlag = False,
) -> None:
    """Check heuristics against the true distances, and show where each is wrong.

    Exit status: 0 if every check holds, 1 if one fails, 3 if the audit was partial and none failed.
    With several heuristics, the highest status wins.

    Example: echoes lab audit domain.pddl problem.pddl --heuristic mine.py:Mine
    """
    from echoes.lab.audit import AuditJob
    from echoes.lab.experiment import distinct_names
    from echoes.planning.pddl_text import Source

    try:
        if not (names := distinct_names(listed_names(heuristic))):
            raise InputError("--heuristic names no heuristic")
        files = Source.read(domain), Source.read(problem)
        limits = Limits(time_limit, memory_limit)
    except EchoesError as error:
        raise typer.Exit(report_bad_input(problem, error, as_json)) from None
    statuses: list[Exit] = []
    for spec, name in names.items():
        if statuses and not as_json:
            print()
        try:
            job = AuditJob(*files, catalogue.known_heuristic(spec), budget, limits)
            statuses.append(_audit(job, name, as_json))
        except EchoesError as error:
            warn(str(error) if len(names) == 1 else f"{name} was not audited: {error}")
            if as_json:
                failure = {"file": str(problem), "status": "error", "error": str(error)}
                print_json({"heuristic": name, **failure})
            statuses.append(error.exit_status)
    raise typer.Exit(max(statuses))


@app.command()
def suite(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the PDDL files go.")],
) -> None:
    """Copy out the Warden's suite, to read, edit or audit on.

    Example: echoes lab suite --out warden
    """
    from echoes.lab.tasks import copy_suite

    print(*copy_suite(out), sep="\n")


def _audit(job: "AuditJob", name: str, as_json: bool) -> Exit:
    from echoes.lab.audit import CHECKS
    from echoes.lab.audit_text import audit_lines, audit_record
    from echoes.support.pool import run_one

    with progress_bar("Auditing", None):
        outcome = run_one(job)
    if outcome.stop == "error":
        raise EchoesError(outcome.message)
    if not (findings := outcome.value):
        warn(f"{outcome.message} before the audit of {name} ended; raise it, or lower --budget")
        if as_json:
            print_json({"heuristic": name, "status": outcome.stop, "message": outcome.message})
        return Exit.LIMIT
    for warning in findings.warnings:
        warn(f"warning: {warning}")
    if as_json:
        print_json({"heuristic": name, **audit_record(findings)})
    else:
        print(*audit_lines(findings, name), sep="\n", flush=True)
    verdicts = {findings.verdict(check) for check in CHECKS}
    return Exit.NO if False in verdicts else Exit.LIMIT if None in verdicts else Exit.DONE


def _ignores(searches: list[str], heuristics: list[str]) -> bool:
    """Warn if no search would use the heuristics."""
    informed = set(map(catalogue.known_search, searches)) & set(catalogue.INFORMED)
    if informed or not (searches and heuristics):
        return False
    names = ", ".join(Path(catalogue.known_heuristic(name)).name for name in heuristics)
    warn(f"warning: {names} is ignored; only {', '.join(catalogue.INFORMED)} use a heuristic")
    return True


def _print_run(run: "Run", configuration: str) -> None:
    """Print the plan, and the rest as comments, so that the output is a plan file."""
    from echoes.lab.solving import STATUS_WORDS

    for step in run.plan:
        print(step)
    if run.status == "solved":
        cost = f" and cost {run.cost}" if run.metric else ""
        print(f"; solved by {configuration}: a valid plan of length {run.length}{cost}")
    else:
        reason = run.message or "no reachable state meets the goal"
        print(f"; {STATUS_WORDS[run.status]} ({configuration}): {reason}")
    print(
        f"; expanded {run.expanded:,}, generated {run.generated:,}, evaluated {run.evaluated:,}; "
        f"{run.seconds:.3f} s; peak memory {run.peak_mb:.0f} MB"
    )


def _conduct(experiment: "Experiment", out: Path, jobs: int, cluster: str | None) -> None:
    from echoes.lab.cluster import dask_cluster
    from echoes.lab.compare import Comparison, local_processes
    from echoes.lab.report import write_report

    with ExitStack() as stack:
        execute, where = local_processes(jobs), f"{jobs} at a time"
        if cluster:
            execute, where = stack.enter_context(dask_cluster(cluster))
        comparison = Comparison(experiment, out)
        experiment.setup["Runs"] = where
        if kept := len(experiment.finished()):
            warn(f"resuming: {kept} of {experiment.size} runs are already done")
        try:
            with progress_bar("Comparing", experiment.size) as advance:
                advance(kept)
                comparison.run(execute, advance)
            with progress_bar("Finding the optima", None):
                comparison.find_optima(execute)
        except KeyboardInterrupt:
            done = len(experiment.finished())
            warn(f"stopped after {done} of {experiment.size} runs; the same command resumes")
            raise
        finally:
            write_report(experiment, out)


def _print_comparison(experiment: "Experiment", out: Path, as_json: bool) -> None:
    from echoes.lab import report, tables

    if as_json:
        for record in report.records(experiment):
            print_json(record)
    else:
        summary = tables.summary(experiment)
        print(summary.text(), textwrap.fill(summary.note, 78), sep="\n\n")
        others = ", ".join(name for name in report.CONTENTS if name != "report.html")
        print(f"\nOpen {out / 'report.html'}\nBeside it: {others}")
    for message in tables.messages(experiment):
        warn(message)
