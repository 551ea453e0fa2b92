"""Reads the five formats, told apart by content, and writes each without losing anything."""

import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from echoes.masyu.board import WALL, Board
from echoes.masyu.formats import addresses, grid, saves, tables
from echoes.masyu.formats.lines import Line
from echoes.support.errors import InputError
from echoes.support.textfiles import decode_text, read_text

MAX_BYTES = 1_000_000

_WALLS, _WIZARD, _NEUTRAL = "walls", "a wizard", "neutral stones"
_FULL, _PENCIL = "the rule that every cell is visited", "the lines and crosses drawn so far"

_ANY_ADDRESS = re.compile(
    r"\s*[<\"']?(https?://|www\.|[\w.-]+\.(com|org|net|io|app|at|de|jp|uk)/)\S*\s*$", re.IGNORECASE
)
_OTHER_SITE = (
    "this site's addresses are not supported. These are: puzz.link and pzv.jp, also inside a Penpa "
    "address, and the game ids of Simon Tatham's Pearl"
)


class Format(NamedTuple):
    opening: str  # a pattern for the start of its first line
    read: Callable[[list[Line]], Board]
    write: Callable[[Board], str]
    holds: tuple[str, ...] = ()


FORMATS = {
    "pzprv3": Format(r"\??pzprv3", tables.read_pzprv3, tables.write_pzprv3, (_FULL, _PENCIL)),
    "pearl": Format(
        r"(\S*pearl\.html#)?\d+x\d+[a-z]*(:|#|%3a|%23)\S*$",
        addresses.read_pearl,
        addresses.write_pearl,
    ),
    "puzzlink": Format(
        r"\S*(puzz\.link|pzv\.jp|(\b|%2f)p(\.html)?(\?|%3f))|\??(masyu|mashu|pearl)/(\S+/)?\d+/",
        addresses.read_puzzlink,
        addresses.write_puzzlink,
        (_FULL,),
    ),
    "janko": Format(r"\d+[\s,;]+\d+[\s,;]*$", tables.read_janko, tables.write_janko),
    "grid": Format(r"(?!)", grid.read, grid.write, (_WALLS, _WIZARD, _NEUTRAL)),
}


def load_board(source: str | Path) -> Board:
    """Read a file, an address, a Pearl game id, pzprv3 on one line, or `-` for standard input."""
    if source == "-":
        return parse_board(decode_text(sys.stdin.buffer.read(MAX_BYTES + 1), "stdin"), "stdin")
    # os.path, because Path raises on a long name.
    if isinstance(source, str) and _is_one_line(source) and not os.path.exists(source):  # noqa: PTH110
        return parse_board(str(source), short_name(source))
    return parse_board(read_text(Path(source), MAX_BYTES), source)


def short_name(source: str | Path) -> str:
    """Return a name for an input in messages: an address may be thousands of characters long."""
    name = "stdin" if source == "-" else str(source)
    return name[:57] + "..." if len(name) > 60 and _is_one_line(name) else name


def parse_board(text: str, source: object = None) -> Board:
    """Read a board in any of the five formats. Titles on top and `#` comments are passed over."""
    if len(text) > MAX_BYTES:
        raise InputError(f"larger than the limit of {MAX_BYTES:,} bytes", source)
    numbered = (Line(*pair) for pair in enumerate(re.split("\r\n?|\n", text.lstrip("\ufeff")), 1))
    lines = [line for line in numbered if not _is_comment(line.text)]
    try:
        read, start = _recognise(lines)
        board = read(lines[start:])
    except InputError as error:
        raise InputError(error.cause, source, error.line) from None
    if not board.cells:
        raise InputError("the board is all wall", source)
    return board


def format_named(text: str) -> str:
    """Return the key in `FORMATS` for a name such as `puzz.link`."""
    name = re.sub(r"[\W_]", "", text.lower())
    if name not in FORMATS:
        raise InputError(f"no format is called '{text}'. Choose from: {', '.join(FORMATS)}")
    return name


def write_board(board: Board, format: str) -> str:
    """Return a board as `grid`, `janko`, `puzzlink`, `pzprv3` or `pearl`, or refuse by name."""
    name = format_named(format)
    features = {
        _WALLS: any(WALL in row for row in board.rows),
        _WIZARD: board.wizard,
        _NEUTRAL: board.neutral_stones,
        _FULL: board.full,
        _PENCIL: board.pencil,
    }
    holds = FORMATS[name].holds
    lost = [feature for feature, present in features.items() if present and feature not in holds]
    if lost:
        raise InputError(f"the {name} format cannot hold {', or '.join(lost)}")
    return FORMATS[name].write(board)


def _recognise(lines: list[Line]) -> tuple[Callable[[list[Line]], Board], int]:
    """Return the format's reader, and the index of the first line after any title."""
    filled = [index for index, line in enumerate(lines) if line.text.strip()]
    start = 0
    for index, following in zip(filled, [*filled[1:], -1], strict=False):
        text = lines[index].text
        if name := _announced(text):
            return FORMATS[name].read, index
        if re.match(saves.OPENING, text.strip(), re.IGNORECASE):
            return saves.read_save, index
        if following < 0 and _ANY_ADDRESS.match(text):  # above a puzzle, it is only a credit
            raise lines[index].fault(_OTHER_SITE)
        could_be_a_row = following > 0 and len(text) == len(lines[following].text)
        if not _is_prose(text) or (could_be_a_row and " " not in text):
            return grid.read, start
        start = index + 1
    raise InputError(f"no Masyu puzzle is here, in any of the formats {', '.join(FORMATS)}", line=1)


def _announced(text: str) -> str | None:
    head = text.strip().strip("<>\"'")[:300]
    return next((n for n, f in FORMATS.items() if re.match(f.opening, head, re.IGNORECASE)), None)


def _is_one_line(text: str) -> bool:
    """Tell an address, or a whole puzzle, from the name of a file."""
    name = _announced(text)
    is_table = name == "pzprv3" and text.count("/") > 3
    return is_table or name in ("pearl", "puzzlink") or bool(_ANY_ADDRESS.match(text))


def _is_prose(text: str) -> bool:
    ink = "".join(text.split())
    foreign = sum(character not in grid.CHARACTERS for character in ink)
    return 2 * foreign > len(ink) and bool(re.search(r"\w\w", text))


def _is_comment(text: str) -> bool:
    return text.startswith(WALL) and not text.rstrip().endswith(WALL) and _is_prose(text[1:])
