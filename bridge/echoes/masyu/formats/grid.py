"""The wizard's own format: rows of `F I N W #`, with `.` or a space for floor."""

from collections import Counter

from echoes.masyu.board import FIRE, FLOOR, ICE, NEUTRAL, WALL, WIZARD, Board
from echoes.masyu.formats.lines import Line, shown, side

_LETTERS = FIRE + ICE + NEUTRAL + WIZARD + WALL + FLOOR
CHARACTERS = frozenset(_LETTERS + _LETTERS.lower() + " ")


def read(lines: list[Line]) -> Board:
    rows = _rows(lines)
    side(str(len(rows)), "height", rows[-1])
    width = Counter(len(row.text) for row in rows).most_common(1)[0][0]
    wizards: list[str] = []
    for row in rows:
        side(str(len(row.text) or 1), "width", row)
        for column, character in enumerate(row.text, 1):
            if character not in CHARACTERS:
                raise row.fault(
                    f"unknown character {shown(character)} in column {column}: "
                    "a grid has F, I, N, W, #, and . or a space"
                )
            if character.upper() == WIZARD:
                if wizards:
                    raise row.fault(f"a second wizard in column {column}; one is on {wizards[0]}")
                wizards.append(f"line {row.number}, column {column}")
        if len(row.text) != width:
            raise row.fault(f"ragged grid: this row has {len(row.text)} cells, others {width}")
    return Board(tuple(row.text.upper().replace(" ", FLOOR) for row in rows))


def _rows(lines: list[Line]) -> list[Line]:
    """Tell margins and blank lines from floor, which may be made of spaces too."""
    inked = [Line(number, text.strip()) for number, text in lines if text.strip()]
    texts = [row.text for row in inked]
    dotted = any(FLOOR in text for text in texts)
    if dotted and not any(" " in text for text in texts):
        return inked if len(set(map(len, texts))) == 1 else [row for row in lines if row.text]
    if dotted and all(not text[1::2].strip() and " " not in text[::2] for text in texts):
        return [Line(number, text[::2]) for number, text in inked]  # a blank between cells
    if not texts[0].strip(WALL) and all(text[0] == text[-1] == WALL for text in texts):
        return inked
    # At the top and bottom, a blank line is a row of floor only if it is as wide as a row.
    first, last = inked[0].number, inked[-1].number
    width = next(len(row.text) for row in lines if row.number == first)
    return [row for row in lines if first <= row.number <= last or len(row.text) == width]


def write(board: Board) -> str:
    return "\n".join(board.rows)
