"""The three file formats of a cave, which are told apart by content."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from echoes.support.errors import InputError
from echoes.wumpus.cave import LONGEST_SIDE, START, Cave, Cell, Rules, Size, board

_EMPTY = {"-", "–", "—", "."}  # editors turn a lone hyphen into a dash
_THINGS = {"P": "pit", "W": "Wumpus", "G": "gold"}
_LETTERS = re.compile("[APWG]{1,4}")
_NUMBER = re.compile("-?[0-9]{1,9}")
_RULE = re.compile("[-–—=]{2,}")
_THE_FORMATS = """\
the three formats (a grid, a BTH map or a UCI world). A grid looks like this:
    - - - P
    W G P -
    - - - -
    A - P -"""


class Format(StrEnum):
    """A file format."""

    GRID = "grid"
    BTH = "bth"
    UCI = "uci"

    @property
    def rules(self) -> Rules:
        """The rules that such a file is played under, unless others are asked for."""
        return Rules.AIMA if self is Format.GRID else Rules(self.value)


@dataclass(frozen=True)
class World:
    """A cave, and where it came from."""

    cave: Cave
    rules: Rules
    file: str
    line: int | None = None  # where it starts
    number: int = 1  # within its file
    dropped_pits: int = 0  # listed off the board


class _Line(NamedTuple):
    file: str
    number: int
    words: list[str]

    def error(self, cause: str) -> InputError:
        return InputError(cause, self.file, self.number)

    def expected(self, what: str) -> InputError:
        return self.error(f"expected {what}, but found {' '.join(self.words)[:40]!r}")

    def numbers(self, count: int, what: str, skip: int = 0) -> list[int]:
        words = self.words[skip:]
        if len(words) != count or not all(map(_NUMBER.fullmatch, words)):
            raise self.expected(what)
        return [int(word) for word in words]

    def size(self, width: int, height: int) -> Size:
        if min(width, height) < 1 or max(width, height) > LONGEST_SIDE:
            raise self.error(f"a cave's sides are 1 to {LONGEST_SIDE} cells, not {width}×{height}")
        return width, height

    def place(self, letter: str, cell: Cell, size: Size) -> Cell:
        if cell not in board(size):
            raise self.error(f"the {_THINGS[letter]} lies outside the {size[0]}×{size[1]} cave")
        if cell == START:
            raise self.error(f"the {_THINGS[letter]} lies on the start, the bottom left cell")
        return cell


def parse(text: str, file: str) -> Iterator[World | InputError]:
    """Yield each world of a file, or what is wrong with it. One bad map spoils no other."""
    lines = _meaningful_lines(text, file)
    if not lines:
        yield InputError(f"found no cave in any of {_THE_FORMATS}", file, 1)
    elif any(line.words[0].upper() in ("NEW", "END") for line in lines):
        starts = [n for n, line in enumerate(lines) if not n or line.words[0].upper() == "NEW"]
        for number, (first, last) in enumerate(zip(starts, [*starts[1:], None], strict=True), 1):
            try:
                yield World(_bth(lines[first:last]), Rules.BTH, file, lines[first].number, number)
            except InputError as error:
                yield error
    else:
        try:
            yield _only_world(lines)
        except InputError as error:
            yield error


def _only_world(lines: list[_Line]) -> World:
    """Most of a damaged file is still in its format. Another course's file is not."""
    if _NUMBER.fullmatch(lines[0].words[0]):
        fits = [len(line.words) <= 2 and all(map(_NUMBER.fullmatch, line.words)) for line in lines]
        read = _uci
    else:
        fits, read = [_is_cell(word) for line in lines for word in line.words], _grid
    if 2 * sum(fits) < len(fits):
        raise lines[0].error(f"this is none of {_THE_FORMATS}")
    return read(lines)


def _meaningful_lines(text: str, file: str) -> list[_Line]:
    """Drop comments, blank lines, rules of dashes, and a title on top."""
    lines: list[_Line] = []
    for number, line in enumerate(text.split("\n"), 1):
        words = re.sub("[,;|\ufeff\x1a]", " ", line.partition("#")[0]).split()
        if not all(map(_RULE.fullmatch, words)) and (lines or not _is_title(words)):
            lines.append(_Line(file, number, words))
    return lines


def _is_title(words: list[str]) -> bool:
    """A damaged first row must not pass for a title, so a title is mostly real words."""
    prose = [word for word in words if not _is_cell(word) and word.upper() not in ("NEW", "END")]
    wordy = any(re.search(r"[^\W\d]{3}", word) for word in prose)
    keyword = words[0].upper() == "NEW" and len(words) <= 2
    return wordy and not keyword and 2 * len(prose) >= len(words)


def _is_cell(word: str) -> bool:
    return word in _EMPTY or bool(_LETTERS.fullmatch(word.upper()))


def _cave(size: Size, things: list[tuple[str, Cell]]) -> Cave:
    layers = (frozenset(cell for kind, cell in things if kind == letter) for letter in _THINGS)
    return Cave(size, *layers)


def _grid(lines: list[_Line]) -> World:
    size = lines[0].size(len(lines[0].words), len(lines))
    things = []
    for y, line in zip(range(size[1], 0, -1), lines, strict=True):
        for word in line.words:
            if not _is_cell(word):
                raise line.error(f"{word[:20]!r} is no cell: write - or letters from A, P, W and G")
        if len(line.words) != size[0]:
            raise line.error(f"this row has {len(line.words)} cells, but the first has {size[0]}")
        for x, word in enumerate(line.words, 1):
            if "A" in word.upper() and (x, y) != START:
                raise line.error("the agent (A) must start in the bottom left cell")
            letters = (letter for letter in word.upper() if letter in _THINGS)
            things += [(letter, line.place(letter, (x, y), size)) for letter in letters]
    return World(_cave(size, things), Format.GRID.rules, lines[0].file, lines[0].number)


def _bth(lines: list[_Line]) -> Cave:
    head, *body = lines
    if head.words[0].upper() != "NEW":
        raise head.expected("NEW 4")
    (side,) = head.numbers(1, "NEW and the cave's side", skip=1)
    size = head.size(side, side)
    things: list[tuple[str, Cell]] = []
    for line in body:
        letter = line.words[0].upper()
        if letter == "END":
            if line is not body[-1]:
                raise body[body.index(line) + 1].expected("NEW 4 after END")
            return _cave(size, things)
        if letter not in _THINGS:
            raise line.expected("W x y, G x y, P x y or END")
        x, y = line.numbers(2, f"{letter} x y", skip=1)
        things.append((letter, line.place(letter, (x, y), size)))
    raise lines[-1].error(f"the map that starts on line {head.number} has no END")


def _uci(lines: list[_Line]) -> World:
    def numbers(index: int, count: int, what: str) -> list[int]:
        if index >= len(lines):
            raise lines[-1].error(f"the file ends here, before {what}")
        return lines[index].numbers(count, what)

    def cell(index: int, letter: str) -> Cell:
        x, y = numbers(index, 2, f"the {_THINGS[letter]}'s x and y")
        return x + 1, y + 1

    size = lines[0].size(*numbers(0, 2, "the numbers of columns and rows"))
    wumpus, gold = cell(1, "W"), cell(2, "G")
    things = [("W", lines[1].place("W", wumpus, size)), ("G", lines[2].place("G", gold, size))]
    (count,) = numbers(3, 1, "the number of pits")
    pits = {index: cell(index, "P") for index in range(4, len(lines))}
    if len(pits) != count:
        raise lines[3].error(f"this says {count} pits, but {len(pits)} follow")
    # The course's own generator lists pits past the far walls, and its loader drops them.
    kept = {n: (x, y) for n, (x, y) in pits.items() if x <= size[0] and y <= size[1]}
    things += [("P", lines[index].place("P", pit, size)) for index, pit in kept.items()]
    first = lines[0]
    return World(_cave(size, things), Rules.UCI, first.file, first.number, 1, count - len(kept))


def write(cave: Cave, form: Format) -> str:
    """Return the text of a file that holds a cave with one Wumpus and one gold."""
    (width, height), pits = cave.size, sorted(cave.pits)
    if form is Format.GRID:
        return "".join(f"{row}\n" for row in cave.rows())
    wumpus, gold = min(cave.wumpuses), min(cave.golds)
    if form is Format.UCI:
        first, second, *rest = (f"{x - 1}\t{y - 1}" for x, y in (wumpus, gold, *pits))
        return "\n".join([f"{width}\t{height}", first, second, str(len(pits)), *rest, ""])
    if width != height:
        raise InputError(f"the bth format holds square caves only, not {width}×{height}")
    things = [("W", wumpus), ("G", gold), *(("P", pit) for pit in pits)]
    return "\n".join([f"NEW {width}", *(f"{kind} {x} {y}" for kind, (x, y) in things), "END", ""])
