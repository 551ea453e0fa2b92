"""Boards and solutions as SVG. A cell is one unit wide, with its centre at (column, row)."""

from collections.abc import Iterable
from typing import NamedTuple

from echoes.masyu.board import (
    FIRE,
    ICE,
    STONE_AFTER,
    STONE_NAMES,
    WALL,
    Board,
    Cast,
    Cell,
    Segment,
    place,
    segments_of,
)
from echoes.masyu.solver import Solution

LINE_WIDTH = 0.13
_PIXELS_A_CELL = 40
_FLAME = "M0-.2C.03-.1.13-.05.13.05A.13.13 0 0 1-.13.05C-.13-.01-.09-.04-.07-.09L-.03-.03Z"
_FROST = "M0-.15V.15M-.13-.075L.13.075M-.13.075L.13-.075"
_HAT = "M0-.4L.16.1L.33.16Q0 .32-.33.16L-.16.1Z"


class Palette(NamedTuple):
    floor: str = "#ffffff"
    grid: str = "#d8d4cc"
    wall: str = "#55505c"
    label: str = "#6b6572"
    line: str = "#b9770e"
    fire: str = "#b5281c"
    ice: str = "#1b76a8"
    magic: str = "#6c3fd1"


PAPER = Palette()


def solution_svg(board: Board, solution: Solution | None, palette: Palette = PAPER) -> str:
    """Return a picture of a board and its loop. A ring marks each stone that takes a spell."""
    lines = sorted(segments_of(solution.loop)) if solution else []
    return lines_svg(board, lines, solution.spells if solution else (), palette)


def lines_svg(
    board: Board, lines: Iterable[Segment], spells: Iterable[Cast], palette: Palette = PAPER
) -> str:
    """Return such a picture of any lines, be they a loop or not."""
    body = path(lines, palette.line) + stones(board, spells, palette)
    if board.wizard:
        body += f'<g transform="{at(board.wizard)}">{hat(palette)}</g>'
    return frame(board, body, palette)


def walk_svg(board: Board, solution: Solution, palette: Palette) -> str:
    """Return an animation in which the wizard walks the loop, and each stone changes under him."""
    loop = solution.loop
    seconds = min(0.22 * len(loop), 30.0)
    outline = "M" + "L".join(f"{column} {row}" for row, column in loop) + "Z"
    body = (
        "<style>@keyframes masyu-trace{from{stroke-dashoffset:1}}"
        "@keyframes masyu-walk{to{offset-distance:100%}}"
        "@keyframes masyu-cast{from{opacity:0;transform:scale(2.5)}}</style>"
        f'<path class="masyu-walked" d="{outline}" pathLength="1" stroke-dasharray="1 1" '
        f'stroke="{palette.line}" stroke-width="{LINE_WIDTH}" '
        f'style="animation:masyu-trace {seconds:.2f}s linear"/>' + stones(board, (), palette)
    )
    for cell, spell in solution.spells:
        delay = seconds * loop.index(cell) / len(loop)
        body += (
            f'<g transform="{at(cell)}"><g style="animation:masyu-cast .4s {delay:.2f}s backwards">'
            f"{_stone(STONE_AFTER[spell], palette)}{ring(palette.magic)}</g></g>"
        )
    walker = f"offset-path:path('{outline}');offset-rotate:0deg"
    body += f'<g style="{walker};animation:masyu-walk {seconds:.2f}s linear">{hat(palette)}</g>'
    return frame(board, body, palette, "walk")


def frame(board: Board, body: str, palette: Palette, name: str = "board") -> str:
    """Return an SVG document: floor, walls and numbers, with `body` on top."""
    height, width = board.height, board.width
    grid = "".join(f"M-.5 {row - 0.5}h{width}" for row in range(height + 1))
    grid += "".join(f"M{column - 0.5} -.5v{height}" for column in range(width + 1))
    walls = "".join(
        f"M{column - 0.5} {row - 0.5}h1v1h-1z"
        for row, letters in enumerate(board.rows)
        for column, letter in enumerate(letters)
        if letter == WALL
    )
    # Text is set large and scaled down, since browsers round tiny fonts up.
    size = min(50, 16 + max(height, width))
    across = "".join(f'<text x="{100 * n}" y="-65">{n}</text>' for n in range(width))
    down = "".join(f'<text x="-82" y="{100 * n + size // 3}">{n}</text>' for n in range(height))
    numbers = f'<g class="axis">{across}</g><g class="axis">{down}</g>'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" id="masyu-{name}" '
        f'viewBox="-1.15 -1.15 {width + 0.8} {height + 0.8}" '
        f'width="{(width + 1) * _PIXELS_A_CELL}" fill="none" stroke-linecap="round" '
        f'stroke-linejoin="round" aria-label="Masyu board of {height} rows and {width} columns">'
        f'<rect x="-.5" y="-.5" width="{width}" height="{height}" fill="{palette.floor}"/>'
        f'<path d="{walls}" fill="{palette.wall}"/>'
        f'<path d="{grid}" stroke="{palette.grid}" stroke-width=".03"/>'
        f'<g transform="scale(.01)" fill="{palette.label}" font-size="{size}" '
        f'font-family="sans-serif" text-anchor="middle">{numbers}</g>{body}</svg>'
    )


def path(lines: Iterable[Segment], colour: str, attributes: str = "") -> str:
    steps = "".join(f"M{one[1]} {one[0]}L{other[1]} {other[0]}" for one, other in lines)
    return f'<path d="{steps}" stroke="{colour}" stroke-width="{LINE_WIDTH}" {attributes}/>'


def stones(board: Board, spells: Iterable[Cast], palette: Palette) -> str:
    changed = {cell: STONE_AFTER[spell] for cell, spell in spells}
    return "".join(
        f'<g transform="{at(cell)}"><title>{STONE_NAMES[letter]} at {place(cell)}</title>'
        f"{_stone(letter, palette)}{ring(palette.magic) if cell in changed else ''}</g>"
        for cell, letter in (board.stones | changed).items()
    )


def _stone(letter: str, palette: Palette) -> str:
    """Fire is solid and ice is hollow, as black and white are on paper."""
    if letter == FIRE:
        return f'<circle r=".31" fill="{palette.fire}"/><path d="{_FLAME}" fill="{palette.floor}"/>'
    disc = f'<circle r=".28" fill="{palette.floor}" stroke-width=".06" stroke='
    if letter == ICE:
        return (
            f'{disc}"{palette.ice}"/><path d="{_FROST}" stroke="{palette.ice}" stroke-width=".03"/>'
        )
    return (
        f'{disc}"{palette.label}"/><text transform="scale(.01)" y="13" font-size="36" '
        'font-family="sans-serif" font-weight="bold" text-anchor="middle" '
        f'fill="{palette.label}">?</text>'
    )


def ring(colour: str) -> str:
    return f'<circle r=".39" stroke="{colour}" stroke-width=".04"/>'


def hat(palette: Palette) -> str:
    return f'<path d="{_HAT}" fill="{palette.magic}" stroke="{palette.floor}" stroke-width=".04"/>'


def at(cell: Cell) -> str:
    return f"translate({cell[1]} {cell[0]})"
