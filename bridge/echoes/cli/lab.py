"""`echoes lab`: solve PDDL tasks, compare and audit heuristics, and let them hunt."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from echoes.cli import lab_games
from echoes.cli.habits import (
    JsonFlag,
    command_group,
    listed_names,
    print_json,
    progress_bar,
    report_bad_input,
    warn,
)
from echoes.cli.lab_habits import (
    HEURISTICS,
    SEARCHES,
    Cluster,
    Jobs,
    MemoryLimit,
    Out,
    TimeLimit,
    executor,
    ignores,
    print_tables,
    resumable,
)
from echoes.planning import catalogue, engines
from echoes.support.errors import EchoesError, Exit, InputError
from echoes.support.pool import Limits, prefork

if TYPE_CHECKING:
    from echoes.lab.audit import AuditJob
    from echoes.lab.experiment import Experiment
    from echoes.lab.solving import Run

app = command_group(
    "Solve PDDL tasks, compare and audit heuristics, and let them hunt.\n\n"
    "Example: echoes lab compare --out results"
)

_ENGINES = f"{engines.PYPERPLAN}, or {engines.FAST_DOWNWARD}: faster, and heeds action costs."
_PLAIN, _GUIDED = catalogue.DEFAULT_SEARCH, catalogue.DEFAULT_INFORMED_SEARCH
_COMPARED = ",".join(catalogue.COMPARED_SEARCHES)
_EXITS = {"solved": Exit.DONE, "unsolvable": Exit.NO}

Domain = Annotated[Path, typer.Argument(metavar="DOMAIN", help="A PDDL domain file.")]
Problem = Annotated[Path, typer.Argument(metavar="PROBLEM", help="A PDDL problem file.")]


@app.command()
def solve(
    domain: Domain,
    problem: Problem,
    search: Annotated[
        str | None,
        typer.Option(metavar="S", help=f"{SEARCHES}. Default: {_PLAIN}, or {_GUIDED} with H."),
    ] = None,
    heuristic: Annotated[str | None, typer.Option(metavar="H", help=f"{HEURISTICS}.")] = None,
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
        if search and heuristic and ignores([search], [heuristic]):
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
    out: Out,
    folders: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[FOLDER]...", help="PDDL tasks. Default: the Warden's suite."),
    ] = None,
    search: Annotated[
        list[str] | None,
        typer.Option(metavar="A,B", help=f"{SEARCHES}. Default: {_COMPARED}, or {_GUIDED} with X."),
    ] = None,
    heuristic: Annotated[
        list[str] | None, typer.Option(metavar="X,Y", help=f"{HEURISTICS}. Default: all built in.")
    ] = None,
    engine: Annotated[list[str] | None, typer.Option(metavar="E,F", help=_ENGINES)] = None,
    jobs: Jobs = None,
    time_limit: TimeLimit = Limits.seconds,
    memory_limit: MemoryLimit = Limits.megabytes,
    cluster: Cluster = None,
    as_json: JsonFlag = False,
) -> None:
    """Run searches × heuristics × tasks; write tables and plots.

    After Ctrl-C, the same command resumes. A task or heuristic that you edit runs again.

    Example: echoes lab compare --search astar --heuristic blind,hff,mine.py:Mine --out results
    """
    from echoes.lab.experiment import Experiment, configurations
    from echoes.lab.tasks import built_in_suite, find_tasks

    searches, heuristics = listed_names(search), listed_names(heuristic)
    heuristics = [] if ignores(searches, heuristics) else heuristics
    chosen = configurations(searches, heuristics, listed_names(engine))
    limits = Limits(time_limit, memory_limit)
    tasks, unusable = find_tasks(folders) if folders else (built_in_suite(), [])
    for error in unusable:
        report_bad_input(error.file, error, as_json)
    if not tasks:
        raise typer.Exit(Exit.BAD_INPUT)
    experiment = Experiment(tasks, chosen, limits)
    _conduct(experiment, out, jobs, cluster)
    _print_comparison(experiment, out, as_json)
    if unusable or any(run.status == "error" for _, _, run in experiment.finished()):
        raise typer.Exit(Exit.BAD_INPUT)


@app.command()
def audit(
    domain: Domain,
    problem: Problem,
    heuristic: Annotated[list[str], typer.Option(metavar="X,Y", help=f"{HEURISTICS}.")],
    budget: Annotated[
        int, typer.Option(metavar="STATES", min=1, help="The most states to enumerate.")
    ] = 50_000,
    relevant: Annotated[
        bool,
        typer.Option("--relevant", help="Leave out, as a search does, what cannot serve the goal."),
    ] = False,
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
            job = AuditJob(*files, catalogue.known_heuristic(spec), budget, limits, relevant)
            statuses.append(_audit(job, name, as_json))
        except EchoesError as error:
            warn(str(error) if len(names) == 1 else f"{name} was not audited: {error}")
            if as_json:
                failure = {"file": str(problem), "status": "error", "error": str(error)}
                print_json({"heuristic": name, **failure})
            statuses.append(error.exit_status)
    raise typer.Exit(max(statuses))


app.command()(lab_games.harvest)
app.command()(lab_games.arena)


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
        if findings.partial and not job.relevant_only:
            print("\n--relevant leaves out what cannot serve the goal, and may make it complete.")
    verdicts = {findings.verdict(check) for check in CHECKS}
    return Exit.NO if False in verdicts else Exit.LIMIT if None in verdicts else Exit.DONE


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


def _conduct(experiment: "Experiment", out: Path, jobs: int | None, cluster: str | None) -> None:
    from echoes.lab.compare import Comparison
    from echoes.lab.report import write_report

    with executor(jobs, cluster, experiment.setup) as execute:
        comparison = Comparison(experiment, out)
        try:
            with resumable(
                "Comparing", "runs", experiment.size, lambda: len(experiment.finished())
            ) as advance:
                comparison.run(execute, advance)
            with progress_bar("Finding the optima", None):
                comparison.find_optima(execute)
        finally:
            write_report(experiment, out)


def _print_comparison(experiment: "Experiment", out: Path, as_json: bool) -> None:
    from echoes.lab import report, tables

    if as_json:
        for record in report.records(experiment):
            print_json(record)
    else:
        print_tables([tables.summary(experiment)], out, report.CONTENTS)
    for message in tables.messages(experiment):
        warn(message)
