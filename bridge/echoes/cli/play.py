"""`echoes play`: hands the terminal over to the Prolog game."""

import json
import os
from collections.abc import Mapping
from typing import Annotated, NoReturn

import typer

from echoes.cli.habits import command_group
from echoes.link.swipl import swipl_command, swipl_environment
from echoes.support.plugins import names_a_file

app = command_group()

PlannerOption = Annotated[str, typer.Option(help="pyperplan, or none to patrol.")]
SearchOption = Annotated[
    str | None, typer.Option(help="A Pyperplan search; else the Warden's usual one.")
]
HeuristicOption = Annotated[
    str | None, typer.Option(help="A Pyperplan heuristic, or file.py:Class.")
]
WardenOption = Annotated[
    str | None, typer.Option(help="classic, listener or file.py:Class; else the world's own.")
]
ThinkOption = Annotated[
    int | None, typer.Option(help="Nodes that a listener may expand in a turn.")
]
RevealFlag = Annotated[bool, typer.Option("--reveal", help="Show the Warden's mind.")]
ViewsFlag = Annotated[
    bool, typer.Option("--json", help="Print the opening view, then one for each line read.")
]


@app.command(epilog="Example: echoes play classic --heuristic hff --reveal")
def play(
    world: Annotated[
        str, typer.Argument(help="classic, campaign, cloak, ship or a file.")
    ] = "classic",
    planner: PlannerOption = "pyperplan",
    search: SearchOption = None,
    heuristic: HeuristicOption = None,
    warden: WardenOption = None,
    think: ThinkOption = None,
    reveal: RevealFlag = False,
    as_json: ViewsFlag = False,
) -> None:
    """Play in the terminal. Commands are read from standard input; type help for a list."""
    check_classes(heuristic, warden)
    options = {"planner": planner, "search": search, "heuristic": heuristic, "reveal": reveal}
    play_in_terminal({"world": world, **options, "warden": warden, "think": think}, as_json)


def check_classes(heuristic: str | None, warden: str | None) -> None:
    """Load a student's classes: a fault in a file is better met now than on the first turn."""
    if heuristic is not None and names_a_file(heuristic):
        from echoes.planning.student_imports import load_heuristic

        load_heuristic(heuristic)
    if warden is not None and names_a_file(warden):
        from echoes.planning.strategist import load_warden

        load_warden(warden)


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
