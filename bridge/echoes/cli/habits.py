"""What all commands share: help, `--json`, messages and progress."""

import json
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from os.path import expanduser, isfile
from typing import Annotated

import typer

from echoes.support.errors import EchoesError, Exit

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]


def command_group(summary: str | None = None) -> typer.Typer:
    """Return a group with plain help. With one command and no summary, it is that command."""
    return typer.Typer(
        help=summary,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )


def listed_names(options: list[str] | None) -> list[str]:
    """Split the values of a flag such as ``--heuristic hff,mine.py:Mine`` at their commas.

    A comma stays if it is part of an existing file's path, as in ``Doe, Jo/mine.py:Mine``.
    """
    names = []
    for option in options or []:
        pieces = option.split(",")
        while pieces:
            joins = (",".join(pieces[:end]).strip() for end in range(1, len(pieces) + 1))
            name = next(filter(_names_existing_file, joins), pieces[0].strip())
            names.append(name)
            del pieces[: name.count(",") + 1]
    return list(filter(None, names))


def _names_existing_file(spec: str) -> bool:
    file, _, name = spec.rpartition(":")
    return isfile(expanduser(file if name.isidentifier() and file else spec))  # noqa: PTH111, PTH113


def print_json(record: Mapping[str, object]) -> None:
    """Print one line of `--json` output."""
    print(json.dumps(record), flush=True)


def warn(message: str) -> None:
    """Tell the user something that is not part of the result."""
    print(f"echoes: {message}", file=sys.stderr)


def report_bad_input(source: object, error: EchoesError, as_json: bool) -> Exit:
    """Give one bad input of several its line, so that the rest can go on."""
    warn(str(error))
    if as_json:
        print_json({"file": str(source), "status": "error", "error": str(error)})
    return error.exit_status


@contextmanager
def progress_bar(description: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """Show progress on a terminal's stderr. Yields a function that advances it by a count."""
    if not sys.stderr.isatty():  # Rich takes as long to import as a small task to solve
        yield lambda count: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(file=sys.__stderr__),
        transient=True,
        redirect_stdout=False,
    ) as progress:
        task = progress.add_task(description, total=total)
        yield lambda count: progress.advance(task, count)
