"""The `echoes` command. Each group is a module that is imported only when it is asked for."""

import atexit
import gc
import os
import sys
from importlib import import_module

from echoes.cli.streams import OutputLost, guard_streams
from echoes.support.errors import EchoesError, Exit, InputError

GROUPS = {
    "play": "Play in the terminal (the default)",
    "hunt": "Steal from a Warden that listens, in a new dungeon each time",
    "web": "Play in the browser",
    "serve": "Run the HTTP server alone",
    "world": "Check, prove, generate and export worlds",
    "lab": "Solve PDDL tasks; compare and audit heuristics, and let them hunt",
    "grade": "Set an assignment, and grade a whole class",
    "wumpus": "Wumpus caves: agents, odds, proofs and tournaments",
    "masyu": "Masyu: solve, convert, generate and play",
    "clue": "Clue: an assistant for a real table, and a table to play at",
}
INTERRUPTED = 130
READER_GONE = 141  # as a shell reports any program that `head` cuts short


def main() -> None:
    """Run the command line. A user's mistake ends in a message, never in a traceback."""
    if sys.argv[1:3] == ["lab", "solve"] and sys.stdout is sys.__stdout__:
        _start_as_a_launcher_does()
        # Imports are most of a small task. They leave no garbage to look for, then or at the end.
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)
    guard_streams()
    try:
        try:
            _dispatch(sys.argv[1:])
        finally:
            sys.stdout.flush()
    except EchoesError as error:
        print(f"echoes: {error}", file=sys.stderr)
        sys.exit(error.exit_status)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OutputLost as lost:
        if isinstance(lost.error, BrokenPipeError):
            sys.exit(READER_GONE)
        print(f"echoes: cannot write the output ({lost.error.strerror})", file=sys.stderr)
        sys.exit(Exit.BAD_INPUT)


def _start_as_a_launcher_does() -> None:
    """Start again with the pool's hash seed: that costs a fifth of what `prefork` then saves."""
    if not (os.environ.get("PYTHONHASHSEED") == "0" and sys.flags.safe_path):
        command = [sys.executable, "-P", "-m", "echoes", *sys.argv[1:]]
        os.execve(sys.executable, command, {**os.environ, "PYTHONHASHSEED": "0"})


def _dispatch(arguments: list[str]) -> None:
    first = arguments[0] if arguments else "play"
    if first in ("-h", "--help", "help"):
        print(_overview())
    elif first == "--version":
        print(import_module("importlib.metadata").version("echoes-of-the-labyrinth"))
    elif first.startswith("-"):
        _run("play", arguments)
    elif first in GROUPS:
        _run(first, arguments[1:])
    else:
        raise InputError(
            f"no command is called '{first}'. Choose from: {', '.join(GROUPS)}.\n"
            f"To play a world: echoes play {first}"
        )


def _run(group: str, arguments: list[str]) -> None:
    import_module(f"echoes.cli.{group}").app(arguments, prog_name=f"echoes {group}")


def _overview() -> str:
    groups = "\n".join(f"  {name:8}{summary}" for name, summary in GROUPS.items())
    return (
        "Usage: echoes [COMMAND] [OPTIONS]\n\n"
        f"A dungeon game whose monster really plans.\n\nCommands:\n{groups}\n\n"
        "Example: echoes play campaign\n"
        "Each command explains itself: echoes lab --help"
    )
