"""`echoes masyu`: solve, convert, generate and play."""

import os
import re
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from random import randrange
from typing import Annotated, Literal, NamedTuple

import typer

from echoes import masyu
from echoes.cli.habits import (
    JsonFlag,
    command_group,
    print_json,
    progress_bar,
    report_bad_input,
    warn,
)
from echoes.cli.streams import print_coloured
from echoes.link.protocol import LimitError
from echoes.masyu import report
from echoes.masyu.formats import FORMATS, format_named, short_name
from echoes.masyu.generator import Difficulty
from echoes.masyu.solver import fair_budget
from echoes.masyu.svg import lines_svg, solution_svg
from echoes.masyu.wizards import WizardJob
from echoes.support.errors import EchoesError, Exit, InputError
from echoes.support.plugins import split_spec
from echoes.support.pool import Limits, run_one
from echoes.support.textfiles import write_text

app = command_group("Masyu, the wizard's circle: solve, convert, generate and play.")

INPUT = "A file in any of the five formats, a puzz.link address, a Pearl game id, or - for stdin."
FORMAT = f"One of {', '.join(FORMATS)}."

Inputs = Annotated[list[str], typer.Argument(metavar="INPUT...", help=INPUT)]
Size = Annotated[str, typer.Option(metavar="ROWSxCOLUMNS", help="Such as 10, or 10x18.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same puzzle.")]
Level = Annotated[Difficulty, typer.Option(case_sensitive=False, help="Easier has more stones.")]
Enchant = Annotated[bool, typer.Option("--spells", help="Add a wizard, and stones to change.")]


@app.command()
def solve(
    inputs: Inputs,
    spells: Annotated[
        bool, typer.Option("--spells", help="Change stones, for the least mana.")
    ] = False,
    solver: Annotated[
        Literal["cadical", "z3"],
        typer.Option(case_sensitive=False, help="Both give the same verdicts."),
    ] = "cadical",
    unique: Annotated[
        bool, typer.Option("--unique", help="Prove the loop unique, or show a second.")
    ] = False,
    time_limit: Annotated[
        float | None, typer.Option(min=0, metavar="SECONDS", help="For each board.")
    ] = None,
    svg: Annotated[
        Path | None, typer.Option(help="Draw to this file; with several inputs, a folder.")
    ] = None,
    agent: Annotated[
        str | None,
        typer.Option(metavar="FILE:CLASS", help="Referee your own wizard, as in mine.py:Wizard."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Find the loop and its moves, or the stones that conflict.

    Example: echoes masyu solve 'puzz.link/p?masyu/8/6/230060i09i002672'
    """
    colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    if agent:
        split_spec(agent)
    worst = Exit.DONE
    for number, source in enumerate(inputs, 1):
        try:
            board = _puzzle(source)
            with progress_bar("Solving", None):
                answer = (
                    _wizards_answer(board, agent, solver, time_limit, colour)
                    if agent
                    else _own_answer(board, spells, unique, solver, time_limit, colour)
                )
            if svg:
                target = svg if len(inputs) == 1 and not svg.is_dir() else svg / f"{number}.svg"
                _write(target, answer.picture())
        except EchoesError as error:
            worst = max(worst, _refuse(source, error, as_json))
            continue
        if as_json:
            print_json({"file": source, **answer.record})
        else:
            print("\n" * (number > 1) + short_name(source))
            print_coloured(answer.text)
        worst = max(worst, answer.status)
    raise typer.Exit(worst)


class _Answer(NamedTuple):
    record: dict[str, object]
    text: str
    picture: Callable[[], str]
    status: Exit


def _own_answer(
    board: masyu.Board, spells: bool, unique: bool, solver: str, seconds: float | None, colour: bool
) -> _Answer:
    result = masyu.solve(board, spells=spells, unique=unique, solver=solver, time_limit=seconds)
    status = Exit.NO if result.status == "unsolvable" else Exit.DONE
    if not status and (result.status == "timeout" or (unique and result.unique is None)):
        status = Exit.LIMIT
    return _Answer(
        report.record(result, unique=unique),
        report.describe(board, result, spells=spells, unique=unique, colour=colour),
        lambda: solution_svg(board, result.solution),
        status,
    )


def _wizards_answer(
    board: masyu.Board, agent: str, solver: str, seconds: float | None, colour: bool
) -> _Answer:
    ended = run_one(WizardJob(agent, board, Limits() if seconds is None else Limits(seconds)))
    if ended.stop:
        raise (EchoesError if ended.stop == "error" else LimitError)(ended.message)
    walk, best = ended.value, masyu.solve(board, spells=True, solver=solver).solution
    return _Answer(
        report.wizard_record(walk, best) | {"seconds": round(ended.seconds, 4)},
        report.describe_wizard(board, walk, best, colour=colour),
        lambda: lines_svg(board, walk.lines, walk.casts),
        Exit.DONE if walk.circle else Exit.NO,
    )


@app.command()
def convert(
    inputs: Inputs,
    to: Annotated[str, typer.Option(metavar="FORMAT", help=FORMAT)] = "puzzlink",
    drop_lines: Annotated[
        bool, typer.Option("--drop-lines", help="Leave out what was drawn in a pzprv3 file.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Print a board in another format, if that can hold it.

    Example: echoes masyu convert 8x6:bBaWhBdBeWbBjBaBbBWbB --to grid
    """
    to = format_named(to)
    worst = Exit.DONE
    for source in inputs:
        try:
            board = masyu.load_board(source)
            text = masyu.write_board(replace(board, pencil={}) if drop_lines else board, to)
        except EchoesError as error:
            worst = max(worst, _refuse(source, error, as_json))
            continue
        if as_json:
            print_json({"file": source, "format": to, "text": text})
        else:
            print(text)
    raise typer.Exit(worst)


@app.command()
def generate(
    size: Size = "10",
    seed: Seed = None,
    spells: Enchant = False,
    difficulty: Level = Difficulty.HARD,
    to: Annotated[str, typer.Option("--to", "--format", metavar="FORMAT", help=FORMAT)] = "grid",
    svg: Annotated[Path | None, typer.Option(help="Also draw it, unsolved, to this file.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Print a new puzzle with exactly one solution.

    Example: echoes masyu generate --size 10x18 --seed 7 --to puzzlink
    """
    to = format_named(to)
    board, seed = _generated(size, seed, spells, difficulty)
    text = masyu.write_board(board, to)
    if svg:
        _write(svg, solution_svg(board, None))
    if as_json:
        print_json({"seed": seed, "format": to, "text": text, "mana": fair_budget(board)})
    else:
        print(text)


@app.command()
def play(
    source: Annotated[
        str | None, typer.Argument(metavar="[INPUT]", help="By default, a new puzzle.")
    ] = None,
    size: Size = "6",
    seed: Seed = None,
    spells: Enchant = False,
    difficulty: Level = Difficulty.MEDIUM,
    mana: Annotated[
        int | None, typer.Option(min=0, help="Your budget; by default the least that works.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Walk the circle yourself, with checks, hints and undo.

    Example: echoes masyu play --size 7 --spells
    """
    from echoes.cli.play import play_in_terminal

    board = _puzzle(source) if source else _generated(size, seed, spells, difficulty)[0]
    spec = board.spec(fair_budget(board) if mana is None else mana)
    play_in_terminal({"puzzle": {"kind": "masyu", "spec": spec}}, as_json=as_json)


def _generated(
    size: str, seed: int | None, spells: bool, difficulty: Difficulty
) -> tuple[masyu.Board, int]:
    chosen = randrange(1_000_000) if seed is None else seed
    with progress_bar("Generating", None):
        board = masyu.generate(*_sides(size), chosen, spells=spells, difficulty=difficulty)
    if seed is None:
        warn(f"--seed {chosen} makes this puzzle again")
    return board, chosen


def _puzzle(source: str) -> masyu.Board:
    board = masyu.load_board(source)
    if board.pencil:
        warn(f"{source}: starting from the stones alone, without the lines and crosses drawn in it")
    return board


def _refuse(source: str, error: EchoesError, as_json: bool) -> Exit:
    if isinstance(error, InputError) and error.file is None:
        error = InputError(error.cause, short_name(source))
    return report_bad_input(source, error, as_json)


def _sides(size: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,6})(?:\s*[x×]\s*(\d{1,6}))?", size.strip().lower())
    if not match:
        raise InputError(f"--size is one number or ROWSxCOLUMNS, such as 10x18, not '{size}'")
    return int(match[1]), int(match[2] or match[1])


def _write(file: Path, text: str) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot make its folder ({error.strerror})", file) from None
    write_text(file, text + "\n")
