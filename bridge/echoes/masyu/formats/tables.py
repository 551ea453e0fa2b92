"""The formats that state a size and then list cells: Janko and pzprv3."""

import re
from collections.abc import Iterator, Mapping
from itertools import takewhile

from echoes.masyu.board import FIRE, FLOOR, ICE, Board, Segment
from echoes.masyu.formats.lines import Line, shown, side

_JANKO = {"b": FIRE, "w": ICE, "-": FLOOR, "2": FIRE, "1": ICE, ".": FLOOR}
_PZPR = {"2": FIRE, "1": ICE, ".": FLOOR}
_PZPR_EDGES = {"0": None, "1": True, "-1": False}
PZPR_NAMES = ("mashu", "masyu", "pearl")


def read_janko(lines: list[Line]) -> Board:
    head, *body = [line for line in lines if _fields(line)]
    rows, columns = _fields(head)
    height, width = side(rows, "height", head), side(columns, "width", head)
    board = Board(_cells(head, body, height, width, _JANKO))
    if len(body) > height:
        raise body[height].fault(f"more rows than the {height} that line {head.number} states")
    return board


def write_janko(board: Board) -> str:
    return "\n".join([f"{board.height} {board.width}", *_table(board, "bw-")])


def read_pzprv3(lines: list[Line]) -> Board:
    lines = [Line(number, part) for number, text in lines for part in text.split("/")]
    # The editor's own records, of authorship and of undo, come after the puzzle.
    puzzle = takewhile(lambda line: not line.text.startswith(("info:", "history:")), lines)
    filled = [Line(number, text.strip().lower()) for number, text in puzzle if text.strip()]
    if len(filled) < 5:
        raise filled[-1].fault("cut off: pzprv3 goes on with mashu, height, width and the rows")
    _, kind, rows, columns, *body = filled
    if kind.text not in PZPR_NAMES:
        raise kind.fault(f"this is a {shown(kind.text)} puzzle, not Masyu")
    height, width = side(rows.text, "height", rows), side(columns.text, "width", columns)
    full = body[0].text == "f"
    body = body[full:]
    for line in body[:height]:
        if "-" in _fields(line):
            raise line.fault("question-mark circles ('-') are not supported")
    cells = _cells(columns, body, height, width, _PZPR)
    return Board(cells, full, _pencil(body[height:], height, width))


def write_pzprv3(board: Board) -> str:
    codes = {mark: code for code, mark in _PZPR_EDGES.items()}
    edges = [
        "".join(codes[board.pencil.get(line)] + " " for line in row)
        for row in _edge_rows(board.height, board.width)
    ]
    head = ["pzprv3", "mashu", str(board.height), str(board.width), *["f"] * board.full]
    return "\n".join([*head, *(row + " " for row in _table(board, "21.")), *edges])


def _pencil(lines: list[Line], height: int, width: int) -> dict[Segment, bool]:
    if not lines:
        return {}
    rows = [row for row in _edge_rows(height, width) if row]
    if len(lines) != len(rows):
        line = lines[min(len(rows), len(lines) - 1)]
        raise line.fault(f"{len(lines)} edge rows follow the cells, where {len(rows)} belong")
    pencil = {}
    for line, row in zip(lines, rows, strict=True):
        for segment, field in zip(row, _row(line, len(row), _PZPR_EDGES), strict=True):
            if (mark := _PZPR_EDGES[field]) is not None:
                pencil[segment] = mark
    return pencil


def _edge_rows(height: int, width: int) -> Iterator[list[Segment]]:
    for row in range(height):
        yield [((row, column), (row, column + 1)) for column in range(width - 1)]
    for row in range(height - 1):
        yield [((row, column), (row + 1, column)) for column in range(width)]


def _cells(
    head: Line, body: list[Line], height: int, width: int, letters: Mapping[str, str]
) -> tuple[str, ...]:
    rows = tuple("".join(map(letters.__getitem__, _row(x, width, letters))) for x in body[:height])
    if len(rows) < height:
        raise [head, *body][-1].fault(f"cut off after {len(rows)} of {height} rows")
    return rows


def _row(line: Line, width: int, known: Mapping[str, object]) -> list[str]:
    fields = _fields(line)
    for column, field in enumerate(fields, 1):
        if field not in known:
            raise line.fault(
                f"unknown cell {shown(field)} in column {column}: expected one of {' '.join(known)}"
            )
    if len(fields) != width:
        raise line.fault(f"ragged grid: this row has {len(fields)} cells, not {width}")
    return fields


def _fields(line: Line) -> list[str]:
    return re.findall(r"[^\s,;]+", line.text.lower())


def _table(board: Board, symbols: str) -> list[str]:
    table = str.maketrans(FIRE + ICE + FLOOR, symbols)
    return [" ".join(row.translate(table)) for row in board.rows]
