"""`echoes serve`: the Prolog HTTP server alone."""

import os
from typing import Annotated

import typer

from echoes.cli.habits import command_group
from echoes.link.swipl import swipl_command, swipl_environment

app = command_group()


@app.command(epilog="Example: echoes serve --port 8000")
def serve(
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port to listen on.")] = 8000,
    host: Annotated[
        str, typer.Option(help="The address to listen on. Others than loopback are not safe.")
    ] = "127.0.0.1",
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the address once the server is listening.")
    ] = False,
) -> None:
    """Run the HTTP server until Ctrl-C. Its games outlive it."""
    command = [*server_command(port, host), *(["json"] if as_json else [])]
    os.execve(command[0], command, swipl_environment())


def server_command(port: int, host: str = "127.0.0.1", *, tied: bool = False) -> list[str]:
    """Return the command line of a server. A `tied` one ends when its input is closed."""
    swipl = swipl_command("server.pl", "serve")
    return [*swipl, "--", str(port), host, *(["tied"] if tied else [])]
