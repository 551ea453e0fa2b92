"""An author's transcripts: reading one, replaying it, and telling what has changed.

A transcript is what the game's own `transcript` command writes: `> command`, and then the reply.
A command with no reply under it only has to be accepted, and so does each line of a file that is
nothing but commands.
"""

import difflib
import re
from dataclasses import dataclass
from pathlib import Path

from echoes.game import Game
from echoes.support.errors import InputError
from echoes.support.textfiles import decode_prose, read_bytes

MAX_BYTES = 4_000_000
MAX_COMMANDS = 20_000
_PROMPT = re.compile(r"\s*>\s*(\S.*)")
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
# Its reply names a file, which is never the same twice.
_RECORDING = re.compile(r"(transcript|script|unscript)\b[^.;,]*", re.IGNORECASE)


@dataclass(frozen=True)
class Exchange:
    """A command and its reply. The opening has no command."""

    line: int
    command: str | None
    reply: str


@dataclass(frozen=True)
class Change:
    """A reply that is not as the transcript has it."""

    line: int
    command: str | None
    expected: str
    actual: str

    def difference(self) -> list[str]:
        """Return the lines that have gone, marked `-`, and those that are new, marked `+`."""
        old, new = (_lines(text) for text in (self.expected, self.actual))
        lines = list(difflib.unified_diff(old, new, lineterm="", n=0))[2:]
        return [f"{line[0]} {line[1:]}" for line in lines if not line.startswith("@@")]


@dataclass(frozen=True)
class Replay:
    """How a transcript plays today."""

    commands: int
    ending: str | None
    changes: list[Change]
    text: str


def read_transcript(path: Path) -> list[Exchange]:
    """Return the opening, and then each exchange."""
    text = decode_prose(read_bytes(path, MAX_BYTES), str(path))
    lines = _COLOUR.sub("", text).splitlines()
    numbered = list(enumerate(lines, 1))
    starts = [(number, found[1]) for number, line in numbered if (found := _PROMPT.match(line))]
    if starts:
        ends = [number - 1 for number, _ in starts[1:]] + [len(lines)]
        opening = "\n".join(lines[: starts[0][0] - 1])
        exchanges = [
            Exchange(number, command.strip(), "\n".join(lines[number:end]))
            for (number, command), end in zip(starts, ends, strict=True)
        ]
    else:
        opening = ""
        typed = [(number, line.strip()) for number, line in numbered]
        exchanges = [Exchange(n, line, "") for n, line in typed if line and line[0] not in "#%"]
    if not exchanges:
        raise InputError("it has no command. Write each as in: > take lamp", path)
    if len(exchanges) > MAX_COMMANDS:
        raise InputError(f"it has more than the limit of {MAX_COMMANDS:,} commands", path)
    return [Exchange(1, None, opening), *exchanges]


def replay(game: Game, transcript: list[Exchange]) -> Replay:
    """Send a transcript's commands to a new game. Spacing and line breaks do not count."""
    opening, *exchanges = transcript
    notes, expected = _notes_and_opening(opening.reply, game.view.text)
    changes = []
    if expected and expected.split() != game.view.text.split():
        changes.append(Change(opening.line, None, expected, game.view.text))
    written = [notes, game.view.text] if notes else [game.view.text]
    commands = 0
    for each in exchanges:
        if each.command is None or _RECORDING.fullmatch(each.command):
            continue
        view = game.send(each.command)
        commands += 1
        written.append(f"> {each.command}\n{view.text}")
        words = each.reply.split()
        if words != view.text.split() if words else not view.ok:
            changes.append(Change(each.line, each.command, each.reply.strip("\n"), view.text))
    return Replay(commands, game.view.ending, changes, "\n\n".join(written) + "\n")


def _notes_and_opening(preamble: str, opening: str) -> tuple[str, str]:
    """Whatever stands above the first line that the game also prints is the author's own note."""
    lines, printed = preamble.splitlines(), set(_lines(opening))
    first = next((at for at, line in enumerate(lines) if line.strip() in printed), len(lines))
    return "\n".join(lines[:first]).strip(), "\n".join(lines[first:]).strip()


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]
