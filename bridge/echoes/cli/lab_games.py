"""`echoes lab harvest` and `arena`: the lab's commands that are about the game."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from echoes.cli.habits import JsonFlag, listed_names, print_json, report_bad_input, warn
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
from echoes.planning import catalogue
from echoes.support.errors import EchoesError, Exit, InputError
from echoes.support.plurals import counted
from echoes.support.pool import Limits

if TYPE_CHECKING:
    from echoes.lab.arena.contest import Arena

_OWN = "or your own as mine.py:Class"
_FIELD = ",".join(catalogue.ARENA_HEURISTICS)
Names = list[str] | None


def harvest(
    saves: Annotated[
        list[Path],
        typer.Argument(metavar="SAVE...", help="A save's file, or its name in the game."),
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the PDDL files go.")],
    as_json: JsonFlag = False,
) -> None:
    """Turn the Warden's problems in saved games into tasks.

    Example: echoes lab harvest mine --out tasks
    """
    from echoes.lab import harvest as harvesting
    from echoes.link.pipe import Pipe

    statuses = []
    with Pipe("lab") as link:
        for save in saves:
            try:
                tasks = harvesting.harvest(harvesting.read_save(save), save, link)
                domain, *problems = map(str, harvesting.write_tasks(tasks, save.stem, out))
            except EchoesError as error:
                statuses.append(report_bad_input(save, error, as_json))
                continue
            statuses.append(Exit.DONE)
            if as_json:
                print_json({"file": str(save), "status": "ok", "domain": domain, "tasks": problems})
            else:
                print(f"{save}: {counted(len(problems), 'task')} beside {domain}")
    if Exit.DONE in statuses and not as_json:
        print(f"Next: echoes lab compare {shlex.quote(str(out))} --out results")
    raise typer.Exit(max(statuses))


def arena(
    out: Out,
    search: Annotated[
        Names,
        typer.Option(
            metavar="A,B", help=f"{SEARCHES}. Default: {catalogue.DEFAULT_INFORMED_SEARCH}."
        ),
    ] = None,
    heuristic: Annotated[
        Names, typer.Option(metavar="X,Y", help=f"{HEURISTICS}. Default: {_FIELD}.")
    ] = None,
    player: Annotated[
        Names, typer.Option(metavar="P,Q", help=f"reckless (the default), careful, {_OWN}.")
    ] = None,
    warden: Annotated[
        Names, typer.Option(metavar="V,W", help=f"Who chooses the goals: listener, {_OWN}.")
    ] = None,
    think: Annotated[
        Names, typer.Option(metavar="M,N", help="Nodes a turn. Default: the difficulty's.")
    ] = None,
    games: Annotated[int, typer.Option(metavar="N", min=1, help="Dungeons for each Warden.")] = 100,
    seed: Annotated[
        str, typer.Option(metavar="S", help="The first dungeon; the rest follow.")
    ] = "1",
    difficulty: Annotated[str, typer.Option(metavar="D", help="easy, normal or hard.")] = "normal",
    rooms: Annotated[int | None, typer.Option(metavar="N", help="As for echoes hunt.")] = None,
    jobs: Jobs = None,
    time_limit: TimeLimit = Limits.seconds,
    memory_limit: MemoryLimit = Limits.megabytes,
    cluster: Cluster = None,
    as_json: JsonFlag = False,
) -> None:
    """Let searches × heuristics hunt a bot in the same dungeons; rank them.

    After Ctrl-C, the same command resumes. A class that you edit plays again.

    Example: echoes lab arena --heuristic blind,hff,mine.py:Mine --out arena
    """
    from echoes.hunt.choice import Hunt
    from echoes.lab.arena import report, tables
    from echoes.lab.arena.contest import MAX_GAMES, Arena, contenders

    searches, heuristics = listed_names(search), listed_names(heuristic)
    heuristics = [] if ignores(searches, heuristics) else heuristics
    sides = listed_names(player), listed_names(warden), list(map(_nodes, listed_names(think)))
    first = Hunt.chosen(seed, difficulty, rooms)
    contest = Arena(
        contenders(searches, heuristics, *sides),
        range(first.seed, first.seed + min(games, MAX_GAMES + 1)),
        first.difficulty,
        first.rooms,
        Limits(time_limit, memory_limit),
    )
    _conduct(contest, out, jobs, cluster)
    if as_json:
        for record in report.records(contest):
            print_json(record)
    else:
        print_tables([tables.summary(contest), tables.effort(contest)], out, report.CONTENTS)
    for message in tables.messages(contest):
        warn(message)
    if any(contest.results[game].status == "error" for game in contest.games):
        raise typer.Exit(Exit.BAD_INPUT)


def _nodes(text: str) -> int:
    if not (text.isdecimal() and len(text) < 20):
        raise InputError(f"--think is a number of nodes, or several as in 4,12,40; not '{text}'")
    return int(text)


def _conduct(contest: "Arena", out: Path, jobs: int | None, cluster: str | None) -> None:
    from echoes.lab.arena.report import write_report

    with executor(jobs, cluster, contest.setup) as execute:
        contest.resume(out)
        total = len(contest.games) + len(contest.curve_games)
        try:
            with resumable("Hunting", "games", total, lambda: len(contest.results)) as advance:
                contest.run(execute, advance)
                contest.run_curve(execute, advance)
        finally:
            write_report(contest, out)
