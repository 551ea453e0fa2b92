"""The one-line formats: puzz.link addresses and Pearl game ids. Nothing is ever fetched."""

import re
from itertools import product
from string import ascii_lowercase, digits
from urllib.parse import unquote

from echoes.masyu.board import FIRE, FLOOR, ICE, Board
from echoes.masyu.formats.lines import Line, shown, side
from echoes.masyu.formats.tables import PZPR_NAMES, read_pzprv3
from echoes.support.errors import InputError

PEARL_SHORTEST_SIDE = 5

_TRIPLES = ["".join(triple) for triple in product((FLOOR, ICE, FIRE), repeat=3)]
_BASE_27 = dict(zip(digits + ascii_lowercase, _TRIPLES, strict=False))
_PEARL = {"B": FIRE, "W": ICE} | {
    letter: FLOOR * run for run, letter in enumerate(ascii_lowercase, 1)
}


def read_puzzlink(lines: list[Line]) -> Board:
    line = _only(lines)
    query = _puzzle_in(line.text.lower())
    if query.startswith("pzprv3"):
        return read_pzprv3([Line(line.number, re.sub("[+_]", " ", query))])
    kind, *parts = query.rstrip("/=").split("/")
    if re.sub("_(edit|play)$", "", kind) not in PZPR_NAMES:
        if not parts:
            raise line.fault("the address is cut off before its puzzle: ?masyu/WIDTH/HEIGHT/data")
        raise line.fault(f"this is a {shown(kind)} puzzle, not Masyu")
    full = False
    while parts and parts[0][:1].isalpha():
        flag = parts.pop(0)
        if flag != "f":
            name = "custom rules" if flag.startswith("v:") else "option"
            raise line.fault(f"the address asks for {name} {shown(flag)}, which is not supported")
        full = True
    if len(parts) < 2:
        raise line.fault("the address is cut off in its size: ?masyu/WIDTH/HEIGHT/data")
    width, height = side(parts[0], "width", line), side(parts[1], "height", line)
    data, needed = "/".join(parts[2:]), -(-width * height // 3)
    cells = _decode(data, _BASE_27, line)
    if len(data) < needed:
        raise line.fault(
            f"the address is cut off after character {len(data)} of its data, "
            f"in row {len(cells) // width}: {width}x{height} takes {needed}"
        )
    if len(data) > needed or cells[width * height :].strip(FLOOR):
        raise line.fault(f"the data runs past the board at character {min(len(data), needed + 1)}")
    return Board(_rows(cells, height, width), full)


def _puzzle_in(address: str) -> str:
    """Pass over a Penpa address around the address, and settings such as `type=editor`."""
    own = re.sub(r"^[^?#]*[?#](\S*?&)?p=(?=[^&]*\?)", "", address)
    fields = re.split("[&#]", own.split("?", 1)[-1])
    return next((field for field in fields if not re.match(r"\w+=|$", field)), "")


def write_puzzlink(board: Board) -> str:
    cells = "".join(board.rows) + 2 * FLOOR
    digit_of = {triple: digit for digit, triple in _BASE_27.items()}
    data = "".join(digit_of[cells[start : start + 3]] for start in range(0, len(cells) - 2, 3))
    return f"https://puzz.link/p?masyu/{'f/' * board.full}{board.width}/{board.height}/{data}"


def read_pearl(lines: list[Line]) -> Board:
    return read_game_id(_only(lines))


def read_game_id(line: Line) -> Board:
    game_id = line.text.split(".html#", 1)[-1]
    size, separator, data = re.split("([:#]|$)", game_id, maxsplit=1)
    if separator == "#":
        raise line.fault("a Pearl random seed is not supported: copy the game id instead")
    # What follows the size, such as the difficulty `dt`, only steers Pearl's generator.
    columns, _, rows = re.sub("(d[a-z])?n?$", "", size.lower()).partition("x")
    width, height = side(columns, "width", line), side(rows, "height", line)
    cells = _decode(data, _PEARL, line)
    if len(cells) != width * height:
        trouble = "is cut off" if len(cells) < width * height else "is too long"
        raise line.fault(
            f"the game id {trouble}: its {len(data)} characters of data give {len(cells)} cells, "
            f"and {width}x{height} has {width * height}"
        )
    return Board(_rows(cells, height, width))


def write_pearl(board: Board) -> str:
    if min(board.width, board.height) < PEARL_SHORTEST_SIDE:
        raise InputError(f"the pearl format cannot hold a side under {PEARL_SHORTEST_SIDE} cells")
    letter_of = {cells: letter for letter, cells in _PEARL.items()}
    runs = re.findall(r"\.{1,26}|.", "".join(board.rows))
    return f"{board.width}x{board.height}:{''.join(letter_of[run] for run in runs)}"


def _only(lines: list[Line]) -> Line:
    first, *rest = [line for line in lines if line.text.strip()]
    if rest:
        raise rest[0].fault(f"more text follows the puzzle on line {first.number}: one a file")
    return Line(first.number, unquote(first.text.strip().strip("<>\"'")))


def _decode(data: str, meanings: dict[str, str], line: Line) -> str:
    for position, character in enumerate(data, 1):
        if character not in meanings:
            raise line.fault(f"unknown character {shown(character)} at {position} in the data")
    return "".join(meanings[character] for character in data)


def _rows(cells: str, height: int, width: int) -> tuple[str, ...]:
    return tuple(cells[row * width : (row + 1) * width] for row in range(height))
