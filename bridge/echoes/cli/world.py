"""`echoes world`: check, test, prove, generate and export worlds."""

import os
import re
import sys
import tempfile
import textwrap
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from echoes.cli.habits import JsonFlag, command_group, print_json, progress_bar, report_bad_input
from echoes.cli.play import HeuristicOption, SearchOption, ThinkOption, WardenOption
from echoes.link import prover
from echoes.support.errors import EchoesError, Exit, InputError
from echoes.support.plurals import counted
from echoes.support.textfiles import decode_prose, read_bytes, write_text

if TYPE_CHECKING:
    from echoes.transcripts import Replay

app = command_group("Check, test, prove, generate and export worlds.")
World = Annotated[str, typer.Argument(help="classic, campaign, cloak, ship or a file.")]
_LONG_RUN = 30
_CHANGES_SHOWN = 10
_MAX_WORLD_BYTES = 8_000_000


def _piped_text(world: str) -> str | None:
    """Read a world that is one of this process's streams, which Prolog's process cannot open."""
    if not world.startswith(("/dev/stdin", "/dev/fd/", "/proc/self/")):
        return None
    return decode_prose(read_bytes(Path(world), _MAX_WORLD_BYTES), world)


@app.command()
def check(
    worlds: Annotated[list[str], typer.Argument(help="Built-in worlds or files.")],
    as_json: JsonFlag = False,
) -> None:
    """Report every fault of each world, with its line. Exits with 1 if there is one.

    Example: echoes world check my_world.pl
    """
    worst = Exit.DONE
    for world in worlds:
        try:
            worst = max(worst, _check(world, as_json))
        except EchoesError as error:
            worst = max(worst, report_bad_input(world, error, as_json))
    raise typer.Exit(worst)


def _check(world: str, as_json: bool) -> Exit:
    try:
        contents = prover.check(world, text=_piped_text(world))
    except InputError as error:
        if not _by_line(world, str(error)):
            raise
        return _faulty(world, str(error), as_json)
    doubts = "\n".join(contents.doubts)
    # A world of format 1 that passed once must always pass, so there they are only warnings.
    if doubts and contents.format > 1:
        return _faulty(world, doubts, as_json)
    if as_json:
        found = {"faults": [], "warnings": _by_line(world, doubts), "counts": contents.counts}
        print_json({"file": world, "status": "ok", **found})
    else:
        counts = ", ".join(counted(count, kind) for kind, count in contents.counts.items() if count)
        warnings = f", {counted(len(contents.doubts), 'warning')}" if doubts else ""
        print(*contents.doubts, f"{world}: no faults{warnings} ({counts})", sep="\n", flush=True)
    return Exit.DONE


def _faulty(world: str, messages: str, as_json: bool) -> Exit:
    if as_json:
        print_json({"file": world, "status": "faulty", "faults": _by_line(world, messages)})
    else:
        print(messages, flush=True)
    return Exit.NO


def _by_line(world: str, messages: str) -> list[dict[str, object]]:
    found = re.findall(rf"^{re.escape(world)}:(\d+): (.*)$", messages, re.MULTILINE)
    return [{"line": int(line), "message": message} for line, message in found]


@app.command()
def test(
    world: World,
    transcripts: Annotated[list[Path], typer.Argument(help="Files of `> command` and reply.")],
    update: Annotated[
        bool, typer.Option("--update", help="Write today's replies into the files.")
    ] = False,
    search: SearchOption = None,
    heuristic: HeuristicOption = None,
    warden: WardenOption = None,
    think: ThinkOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Replay transcripts and show each reply that has changed. Exits with 1 if one has.

    Example: echoes world test cloak examples/worlds/transcripts/cloak-won.txt
    """
    from echoes.game import Game
    from echoes.transcripts import read_transcript, replay

    text, worst = _piped_text(world), Exit.DONE
    with tempfile.TemporaryDirectory() as home:
        os.environ["ECHOES_HOME"] = home  # so that a transcript's `save` spares the author's own
        for path in transcripts:
            game = Game(
                world,
                search=search,
                heuristic=heuristic,
                world_text=text,
                warden=warden,
                think=think,
            )
            try:
                played = replay(game, read_transcript(path))
                if update:
                    write_text(path, played.text)
            except EchoesError as error:
                worst = max(worst, report_bad_input(path, error, as_json))
                continue
            status = "updated" if update else "changed" if played.changes else "same"
            if status == "changed":
                worst = max(worst, Exit.NO)
            if as_json:
                found = {name: value for name, value in asdict(played).items() if name != "text"}
                print_json({"file": str(path), "status": status, **found})
            else:
                print("\n".join(_replay_lines(path, played, update)), flush=True)
    raise typer.Exit(worst)


def _replay_lines(path: Path, played: "Replay", updated: bool) -> list[str]:
    lines = []
    for change in played.changes[:_CHANGES_SHOWN]:
        what = "the opening" if change.command is None else f"> {change.command}"
        if not change.expected:
            what += " (refused)"
        lines += [f"{path}:{change.line}: {what}", *(f"  {each}" for each in change.difference())]
    changed = counted(len(played.changes), "change") if played.changes else "no change"
    if len(played.changes) > _CHANGES_SHOWN:
        changed += f", of which the first {_CHANGES_SHOWN} are shown"
    ending = f"the ending {played.ending}" if played.ending else "no ending"
    summary = f"{counted(played.commands, 'command')}, {ending}, {changed}"
    lines.append(f"{path}: {summary}{'; updated' if updated else ''}")
    return [re.sub(r"[\x00-\x1f\x7f-\x9f]", "?", line) for line in lines]


@app.command()
def prove(
    world: World,
    ending: Annotated[
        list[str] | None, typer.Option(help="Prove only this ending. May be repeated.")
    ] = None,
    quick: Annotated[
        bool, typer.Option("--quick", help="Seek neither shorter lines nor soft-locks.")
    ] = False,
    budget: Annotated[
        int, typer.Option(min=1, help="Positions that one search may expand.")
    ] = prover.DEFAULT_BUDGET,
    time_limit: Annotated[
        float, typer.Option(min=0, max=1e6, help="Seconds that one search may take.")
    ] = prover.DEFAULT_SECONDS,
    warden: Annotated[
        Literal["classic", "listener"] | None,
        typer.Option(help="Play against this Warden. Default: the world's own."),
    ] = None,
    think: ThinkOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Find and replay a line of play for each ending, and look for soft-locks.

    Exits with 1 on a soft-lock, a wrong walkthrough, or an ending of the world's own that cannot
    be reached; else with 3 if something is still unknown.

    Example: echoes world prove classic
    """
    with ExitStack() as stack:
        bars: list[Callable[[int], None]] = []

        def progress(done: int, total: int) -> None:
            if not bars:
                bars.append(stack.enter_context(progress_bar("Proving", total)))
            bars[0](min(done, 1))

        proof = prover.prove(
            world,
            text=_piped_text(world),
            endings=ending or (),
            quick=quick,
            budget=budget,
            seconds=time_limit,
            progress=progress,
            warden=warden,
            think=think,
        )
    if as_json:
        print_json({"file": world, **asdict(proof)})
    else:
        print("\n".join(_proof_lines(proof, quick)))
    raise typer.Exit(_proof_status(proof, quick))


def _proof_status(proof: prover.Proof, quick: bool) -> Exit:
    verdicts = proof.endings.values()
    missed = any(each.reachable is False and not each.built_in for each in verdicts)
    if missed or proof.softlocks or proof.faults:
        return Exit.NO
    if any(each.reachable is None for each in verdicts) or not (quick or proof.softlocks_complete):
        return Exit.LIMIT
    return Exit.DONE


def _proof_lines(proof: prover.Proof, quick: bool) -> list[str]:
    lines = [f"Fault: {fault}" for fault in proof.faults]
    for name, verdict in proof.endings.items():
        lines += [f"{name} ({verdict.kind}): {_verdict_text(verdict)}", *_wrapped(verdict.commands)]
    for lock in proof.softlocks:
        lines += [f"Soft-lock: {lock.cause}", *_wrapped(lock.commands)]
    if not (quick or proof.softlocks_complete):
        lines.append("Soft-locks: unknown. The search for them was not finished.")
    elif not (quick or proof.softlocks):
        lines.append(f"No soft-lock{' that the player alone can make' if proof.unchecked else ''}.")
    if proof.unchecked:
        lines.append(f"Not checked: {proof.unchecked}.")
    return lines


def _verdict_text(verdict: prover.Verdict) -> str:
    if verdict.turns is None:
        return f"{'unknown' if verdict.reachable is None else 'unreachable'}: {verdict.reason}"
    quality = "the shortest" if verdict.shortest else "not known to be the shortest"
    par = "" if verdict.par in (None, verdict.turns) else f"; its par says {verdict.par}"
    return f"reached in {counted(verdict.turns, 'turn')}, {quality}{par}"


def _wrapped(commands: list[str]) -> list[str]:
    """Lay commands out so that each line can be pasted into a game. A long run is counted."""
    sentences = []
    for command, run in groupby(commands):
        count = len(list(run))
        sentences += (
            [f"{command} ({count} times)."] if count > _LONG_RUN else [f"{command}."] * count
        )
    unbreakable = " ".join(sentence.replace(" ", "\0") for sentence in sentences)
    lines = textwrap.wrap(unbreakable, 76, break_long_words=False, break_on_hyphens=False)
    return ["    " + line.replace("\0", " ") for line in lines]


@app.command()
def generate(
    rooms: Annotated[int, typer.Option(help="From 7 to 10,000.")] = 12,
    seed: Annotated[int, typer.Option(help="The same seed gives the same world.")] = 0,
    as_json: JsonFlag = False,
) -> None:
    """Print a random world with loops, locks and levers.

    Example: echoes world generate --rooms 20 --seed 7 > maze.pl
    """
    from echoes import worldgen

    text = worldgen.generate(rooms, seed)
    if as_json:
        print_json({"rooms": rooms, "seed": seed, "world": text})
    else:
        sys.stdout.buffer.write(text.encode())  # a world file is UTF-8 under any locale


@app.command()
def pddl(
    world: World,
    out: Annotated[Path, typer.Option(help="The folder to write to, which is made if new.")],
    as_json: JsonFlag = False,
) -> None:
    """Write the Warden's first task as domain.pddl and problem.pddl.

    Example: echoes world pddl classic --out task
    """
    texts = prover.first_task(world, text=_piped_text(world))
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot make this folder ({error.strerror})", out) from None
    domain, problem = out / "domain.pddl", out / "problem.pddl"
    for file, text in zip((domain, problem), texts, strict=True):
        write_text(file, text)
    if as_json:
        print_json({"domain": str(domain), "problem": str(problem)})
    else:
        print(f"Wrote {domain} and {problem}")
