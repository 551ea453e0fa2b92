"""`echoes play`: hands the terminal over to the Prolog game."""

import json
import os
from collections.abc import Mapping
from typing import Annotated, NoReturn

import typer

from echoes.cli.habits import command_group
from echoes.link.swipl import swipl_command, swipl_environment
from echoes.planning.catalogue import DEFAULT_SEARCH
from echoes.support.plugins import names_a_file

app = command_group()


@app.command(epilog="Example: echoes play classic --heuristic hff --reveal")
def play(
    world: Annotated[str, typer.Argument(help="classic, campaign or a world file.")] = "classic",
    planner: Annotated[str, typer.Option(help="pyperplan, or none to patrol.")] = "pyperplan",
    search: Annotated[
        str | None, typer.Option(help=f"A Pyperplan search; {DEFAULT_SEARCH} if none.")
    ] = None,
    heuristic: Annotated[
        str | None, typer.Option(help="A Pyperplan heuristic, or file.py:Class.")
    ] = None,
    warden: Annotated[
        str | None, typer.Option(help="classic, listener or file.py:Class; else the world's own.")
    ] = None,
    think: Annotated[
        int | None, typer.Option(help="Nodes that a listener may expand in a turn.")
    ] = None,
    reveal: Annotated[bool, typer.Option("--reveal", help="Show the Warden's mind.")] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the opening view, then one for each line read.")
    ] = False,
) -> None:
    """Play in the terminal. Commands are read from standard input; type help for a list."""
    if heuristic is not None and names_a_file(heuristic):
        from echoes.planning.student_imports import load_heuristic

        load_heuristic(heuristic)  # a fault in the file is better met now than on the first turn
    if warden is not None and names_a_file(warden):
        from echoes.planning.strategist import load_warden

        load_warden(warden)
    options = {"planner": planner, "search": search, "heuristic": heuristic, "reveal": reveal}
    play_in_terminal({"world": world, **options, "warden": warden, "think": think}, as_json)


def play_in_terminal(options: Mapping[str, object], as_json: bool = False) -> NoReturn:
    """Become the Prolog game, so that no Python stands between it and the player's keys."""
    settings = [
        f"{name}={value if isinstance(value, str) else json.dumps(value)}"
        for name, value in options.items()
        if value is not None
    ]
    swipl = swipl_command("terminal/launch.pl", "main", "--no-packs")
    mode = "json" if as_json else "text"
    os.execve(swipl[0], [*swipl, "--", mode, *settings], swipl_environment())
