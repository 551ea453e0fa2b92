"""The wizard's circle: draw with the mouse, walk with the keys, and cast spells."""

import json
import re
from collections.abc import Callable, Mapping
from html import escape
from typing import Any

import streamlit as st

from echoes.masyu import svg
from echoes.masyu.board import (
    DIRECTIONS,
    MANA,
    STONE_AFTER,
    WALL,
    Cell,
    Segment,
    place,
    segment,
)
from echoes.masyu.encoding import Encoding
from echoes.masyu.position import Position, as_cell
from echoes.masyu.solver import solution_from
from echoes.web import look
from echoes.web.surface import button, surface

PALETTE = svg.Palette(
    floor=look.PANEL,
    grid=look.EDGE,
    wall="#4d4559",
    label=look.MUTED,
    line=look.GOLD,
    fire=look.BLOOD,
    ice=look.ICE,
    magic=look.ARCANE,
)
KEYS = {
    "ArrowUp": "north",
    "ArrowRight": "east",
    "ArrowDown": "south",
    "ArrowLeft": "west",
    "Backspace": "back",
    "f": "fireball",
    "i": "freeze",
}
_FITTED_ROWS, _FITTED_COLUMNS = 31, 45  # a larger board scrolls
_NUMBERED_ON_A_PHONE = 12  # a longer side has only its even numbers, in larger type
_PIXELS_A_CELL = 24
_TOOLS = ("line", "cross", "scroll")

_strokes = st.components.v2.component("echoes_strokes", js=look.asset("strokes.js"))


def panel(chamber: Mapping[str, Any], send: Callable[[str], None]) -> None:
    """Show the board, and below it the tools, the spells and what is wrong."""
    position = Position.from_view(chamber)
    board = position.board
    fitted = board.height <= _FITTED_ROWS and board.width <= _FITTED_COLUMNS
    tool_key = f"masyu-tool-{fitted}"
    tool = st.session_state.get(tool_key, "line" if fitted else "scroll")

    def receive(message: str) -> None:
        if message.startswith("@tool "):
            st.session_state[tool_key] = message.removeprefix("@tool ")
        else:
            send(message)

    if position.won:
        encoding = Encoding(board)
        loop = encoding.loops(encoding.literals(position.lines))[0]
        picture, drawable = svg.walk_svg(board, solution_from(board, loop), PALETTE), ""
    else:
        picture = svg.frame(board, _in_play(position, chamber), PALETTE)
        drawable = f' data-tool="{tool}" data-strokes="{escape(_chalk(position))}"'
    crowded = " masyu-crowded" * (max(board.height, board.width) > _NUMBERED_ON_A_PHONE)
    floor = (
        f'<div class="masyu-floor masyu-fitted{crowded}"{drawable}>{picture}</div>'
        if fitted
        else f'<div class="masyu-floor"{drawable}>'
        f'<div style="width:{board.width * _PIXELS_A_CELL}px">{picture}</div></div>'
    )
    markup = floor + _note(position, chamber) + _controls(position, chamber, tool)
    surface(markup, receive, key="masyu", keys={} if position.won else KEYS)
    _strokes(key="masyu-strokes")


def _chalk(position: Position) -> str:
    """Return what strokes.js needs, since it paints the lines and crosses."""
    board = position.board
    walls = [
        (row, column)
        for row, letters in enumerate(board.rows)
        for column, letter in enumerate(letters)
        if letter == WALL
    ]
    size = board.height, board.width
    chalk = {"size": size, "walls": walls, "lines": position.lines, "crosses": position.marks}
    return json.dumps(chalk, separators=(",", ":"))


def _faults(position: Position, chamber: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    """Return the mistakes. Once the line is closed, what is left undone is one too."""
    faults = chamber["faults"]
    closed = position.lines and all(fault["rule"] != "loose_end" for fault in faults)
    undone = [fault for fault in faults if closed and not fault["mistake"]]
    return [fault for fault in faults if fault["mistake"]] + undone


def _in_play(position: Position, chamber: Mapping[str, Any]) -> str:
    board = position.board
    wrong = {as_cell(fault["cell"]) for fault in _faults(position, chamber)}
    signs = "".join(
        f'<g transform="{svg.at(cell)}"><rect x="-.46" y="-.46" width=".92" height=".92" rx=".1" '
        f'stroke="{look.BLOOD}" stroke-width=".06" stroke-dasharray=".14 .12"/></g>'
        for cell in sorted(wrong)
    )
    if board.wizard:
        signs += f'<circle transform="{svg.at(board.wizard)}" r=".14" fill="{look.ARCANE}"/>'
    # Beside a stone he stands aside, so that it can still be seen.
    aside = " translate(.27px,-.2px) scale(.65)" if position.here in board.stones else ""
    row, column = position.here
    wizard = (
        f'<g class="masyu-wizard" style="transform:translate({column}px,{row}px){aside}">'
        f"{svg.hat(PALETTE)}</g>"
    )
    return (
        f'<g class="masyu-chalk"><path class="masyu-lines" stroke-width="{svg.LINE_WIDTH}"/>'
        '<path class="masyu-crosses"/>'
        f"<g>{_hinted(position, chamber.get('hint') or '')}</g>"
        f"<g>{svg.stones(board, position.casts + position.plans, PALETTE)}</g>"
        f"<g>{signs}</g>{wizard}</g><g>{_stone_buttons(position, chamber)}</g>"
    )


def _stone_buttons(position: Position, chamber: Mapping[str, Any]) -> str:
    """A click on a stone moves on through the spells that would change it, and then to none."""
    if not position.budget:
        return ""
    plans = dict(position.plans)
    buttons = []
    for cell, stone in position.board.after(position.casts).stones.items():
        planned = plans.get(cell, "")
        spare = chamber["mana"]["left"] + MANA.get(planned, 0)
        spells = [spell for spell in ("freeze", "fireball") if STONE_AFTER[spell] != stone]
        later = spells[spells.index(planned) + 1 :] if planned else spells
        word = later[0] if later and (MANA[later[0]] <= spare or not planned) else "unplan"
        buttons.append(
            f'<circle transform="{svg.at(cell)}" r=".34" fill="transparent" '
            f'aria-label="{word} {place(cell)}" data-command="{word} {cell[0]} {cell[1]}"/>'
        )
    return "".join(buttons)


def _hinted(position: Position, command: str) -> str:
    """Light up what the hinted command is about."""
    subject = _subject(position, command)
    if subject is None:
        return ""
    colour = look.BLOOD if command.startswith(("erase", "back", "unplan")) else look.ARCANE
    (row, column), (other_row, other_column) = subject
    width = 0.95 if subject[0] == subject[1] else 0.3
    return (
        f'<path class="masyu-hint" d="M{column} {row}L{other_column} {other_row}" '
        f'stroke="{colour}" stroke-width="{width}"/>'
    )


def _subject(position: Position, command: str) -> Segment | None:
    """Return the segment that a command is about. For a spell, it runs from a stone to itself."""
    words = command.split()
    numbers = [int(number) for number in re.findall(r"\d+", command)]
    if words[:1] == ["back"]:
        return position.trail[-numbers[0] - 1], position.trail[-numbers[0]]
    cell: Cell = as_cell(numbers) if numbers else position.here
    if words and words[-1] in DIRECTIONS:
        down, right = DIRECTIONS[words[-1]]
        return segment(cell, (cell[0] + down, cell[1] + right))
    return (cell, cell) if words and words[0] in (*MANA, "unplan") else None


def _controls(position: Position, chamber: Mapping[str, Any], tool: str) -> str:
    offered, mana = chamber["commands"], chamber["mana"]
    tools = "".join(
        f'<button class="chip" data-command="@tool {each}" data-rapid '
        f'aria-pressed="{str(each == tool).lower()}">{each.title()}</button>'
        for each in _TOOLS
    )
    chips = [
        f'<span class="masyu-tools" role="group" aria-label="A finger on the board">{tools}</span>',
        button("Check", "check", enabled=not position.won, style="primary"),
        button("Step back", "back", enabled="back" in offered),
    ]
    if position.budget:
        chips += [
            button(f"{spell.title()} {cost}", spell, enabled=spell in offered)
            for spell, cost in MANA.items()
        ]
        planned = f", {mana['planned']} set aside" if mana["planned"] else ""
        chips.append(
            f'<span role="status" style="color:var(--arcane);margin-left:8px">'
            f"Mana {mana['left']} of {position.budget}{planned}</span>"
        )
    return f'<div class="row" style="margin-top:6px">{"".join(chips)}</div>'


def _note(position: Position, chamber: Mapping[str, Any]) -> str:
    mistakes = [fault["text"] for fault in _faults(position, chamber)]
    keys = ""
    if position.won:
        colour, text = "moss", "The circle is complete."
    elif mistakes:
        more = f" Check names {len(mistakes) - 1} more." if mistakes[1:] else ""
        colour, text = "blood", mistakes[0] + more
    else:
        colour = "muted"
        text = "Drag to draw or erase." + " Tap a stone to plan its spell." * bool(position.budget)
        keys = " The right button marks crosses. Arrow keys walk"
        keys += ", and F or I casts." if position.budget else "."
    return (
        f'<div class="masyu-note" role="status" style="color:var(--{colour})">{escape(text)}'
        f'<span class="desk">{keys}</span></div>'
    )
