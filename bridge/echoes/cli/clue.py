"""`echoes clue`: the assistant, the analysis of a log, a table to play at, and an arena."""

import os
import random
from collections import Counter
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from echoes.cli.habits import (
    JsonFlag,
    command_group,
    print_json,
    progress_bar,
    report_bad_input,
    warn,
)
from echoes.clue.seats import EDITIONS, MOST_PLAYERS, STYLES, table_players
from echoes.link.pipe import Pipe
from echoes.link.protocol import Link, blamed_on
from echoes.link.swipl import swipl_command, swipl_environment
from echoes.support.errors import EchoesError, Exit, InputError
from echoes.support.textfiles import read_text

MAX_FILE_BYTES = 200_000  # Prolog's own limit on a log, if it is saved as UTF-16

app = command_group(
    "Clue. With no command, the assistant for a game at a real table: it keeps your notebook, "
    "gives exact odds, and says what to ask next.\n\nExample: echoes clue"
)
Edition = Annotated[str, typer.Option(help=f"One of: {', '.join(EDITIONS)}.")]


@app.callback(invoke_without_command=True)
def assist(context: typer.Context) -> None:
    """Run the assistant, unless a command is named."""
    if context.invoked_subcommand is None:
        _run_assistant()


@app.command("open")
def open_log(log: Annotated[Path, typer.Argument(help="A log, which is made if new.")]) -> None:
    """Run the assistant on a log file of your own.

    Example: echoes clue open friday.txt
    """
    _run_assistant(str(log))


def _run_assistant(*arguments: str) -> NoReturn:
    command = [*swipl_command("clue.pl", "clue_main"), "--", *arguments]
    os.execve(command[0], command, swipl_environment())


@app.command()
def analyse(
    logs: Annotated[list[Path], typer.Argument(help="Logs of games.")],
    estimate: Annotated[
        bool, typer.Option("--estimate", help="Add a guess from what opponents keep asking for.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Give the notebook, odds and advice for each log. Exits with 1 if one contradicts itself.

    Example: echoes clue analyse examples/clue/friday.txt
    """
    worst = Exit.DONE
    with Pipe("clue") as link:
        for log in logs:
            if len(logs) > 1 and not as_json:
                print(f"== {log}", flush=True)
            try:
                worst = max(worst, _analyse_log(link, log, estimate, as_json))
            except EchoesError as error:
                worst = max(worst, report_bad_input(log, error, as_json))
    raise typer.Exit(worst)


app.command("analyze", hidden=True)(analyse)


def _analyse_log(link: Link, log: Path, estimate: bool, as_json: bool) -> Exit:
    from echoes.clue.analysis import analysis_record, analysis_text

    text = read_text(log, MAX_FILE_BYTES)
    with blamed_on(log):
        reply = link.ask("clue_read", text=text, rivals=not as_json)
    if conflict := reply.get("conflict"):
        warn(f"{log}: {conflict['text']}")
        if as_json:
            nothing: dict[str, object] = {
                "deals": 0,
                "solution": None,
                "suggestion": None,
                "probabilities": {},
            }
            found = {"lines": conflict["lines"], "error": conflict["text"]}
            print_json({"file": str(log), "status": "contradiction", **nothing, **found})
        return Exit.NO
    if as_json:
        print_json({"file": str(log), **analysis_record(reply["sheet"], estimate)})
    else:
        print(analysis_text(reply["sheet"], estimate), flush=True)
    return Exit.DONE


@app.command()
def play(
    players: Annotated[int, typer.Option(min=2, max=MOST_PLAYERS, help="You included.")] = 3,
    opponents: Annotated[str, typer.Option(help=f"Their style: {', '.join(STYLES)}.")] = "possible",
    edition: Edition = "classic",
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same deal.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Play against computer players, with a notebook that keeps itself.

    Example: echoes clue play --players 4 --opponents careful
    """
    from echoes.cli.play import play_in_terminal

    if opponents.lower() not in STYLES:
        raise InputError(f"no style is called '{opponents}'. Choose from: {', '.join(STYLES)}")
    seed = random.getrandbits(32) if seed is None else seed
    seats = table_players(players, opponents.lower())
    with Pipe("clue") as link:
        dealt = link.ask("clue_deal", edition=edition, players=seats, seed=seed)
    play_in_terminal({"puzzle": {"kind": "clue", **dealt}}, as_json=as_json)


@app.command()
def arena(
    strategies: Annotated[
        list[str] | None,
        typer.Argument(
            help=f"One a seat, from: advised, likeliest, {', '.join(STYLES)}. "
            "By default: advised careful possible original."
        ),
    ] = None,
    games: Annotated[int, typer.Option(min=1)] = 100,
    edition: Edition = "classic",
    seed: int = 0,
    as_json: JsonFlag = False,
) -> None:
    """Play strategies against each other, and report win rates with standard errors.

    Example: echoes clue arena advised original random --games 200
    """
    from echoes.clue.arena import Standing, winners

    given = strategies or ["advised careful possible original"]
    entrants = " ".join(given).replace(",", " ").lower().split()
    wins: Counter[int | None] = Counter()
    with Pipe("clue") as link, progress_bar("Games", games) as advance:
        for winner in winners(link, entrants, edition, games, seed):
            wins[winner] += 1
            advance(1)
    if not as_json:
        print(f"{'strategy':12}{'wins':>6}{'win rate':>10}  standard error")
    for number, name in enumerate(entrants):
        standing = Standing(name, games, wins[number])
        rate, error = standing.win_rate, standing.standard_error
        if as_json:
            print_json({**vars(standing), "win_rate": rate, "standard_error": error})
        else:
            print(f"{name:12}{standing.wins:6}{rate:10.1%}  ±{error:.1%}")
    if wins[None]:
        warn(f"nobody won {wins[None]} of the games")
