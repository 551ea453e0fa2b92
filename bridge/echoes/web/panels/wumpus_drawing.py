"""The Wumpus cave as SVG: what was sensed, what is proved, and the odds as a heat map."""

from collections.abc import Collection
from dataclasses import dataclass

from echoes.wumpus.adviser import Position
from echoes.wumpus.cave import START, Cave, Cell, Rules, board, grid, name
from echoes.wumpus.reasoning.evidence import Layer
from echoes.wumpus.reasoning.knowledge import Known
from echoes.wumpus.reasoning.odds import Odds
from echoes.wumpus.reasoning.panels import percent

SIDE = 100
TILE = 'x="2" y="2" width="96" height="96" rx="10"'
ANGLES = {"east": 0, "south": 90, "west": 180, "north": 270}

# Each icon is drawn about its own centre, within 50 units.
ICONS = {
    "pit": '<ellipse rx="24" ry="17" fill="#000" stroke="var(--ice)" stroke-width="2.5"/>'
    '<path d="M-17-4q17-14 34 0" fill="none" stroke="var(--edge)" stroke-width="3"/>',
    "wumpus": '<path d="M-21 20q-6-24 4-32l-5-12 13 7q9-3 18 0l13-7-5 12q10 8 4 32z" '
    'fill="var(--blood)"/><path d="M-13-6l9 4-8 3zM13-6l-9 4 8 3zM-12 8h24l-4 8-4-6-4 6-4-6-4 6z" '
    'fill="var(--night)"/>',
    "gold": '<path d="M-23 17l4-14h14l4 14zM1 17l4-14h14l4 14zM-11 1l4-14h14l4 14z" '
    'fill="var(--gold)"/><path d="M16-24l2 6 6 2-6 2-2 6-2-6-6-2 6-2z" fill="var(--ink)"/>',
    "breeze": '<path d="M-22-8h26a7 7 0 1 0-7-8M-22 2h37a7 7 0 1 1-7 8M-22 12h18" fill="none" '
    'stroke="var(--ice)" stroke-width="4" stroke-linecap="round"/>',
    "stench": '<path d="M-13 19q-8-9 0-19t0-19M1 19q-8-9 0-19t0-19M15 19q-8-9 0-19t0-19" '
    'fill="none" stroke="var(--blood)" stroke-width="4" stroke-linecap="round"/>',
    "glitter": '<path d="M0-21l5 16 16 5-16 5-5 16-5-16-16-5 16-5z" fill="var(--gold)"/>',
    "rope": '<path d="M-9-22v44M9-22v44M-9-14h18M-9-2h18M-9 10h18" fill="none" '
    'stroke="var(--muted)" stroke-width="3" stroke-linecap="round"/>',
}
LAYER_ICONS = {Layer.PIT: "pit", Layer.WUMPUS: "wumpus", Layer.GOLD: "gold"}


@dataclass(frozen=True)
class Drawing:
    """`overlay` is "odds", "proved" or "bare". With `cave`, everything is shown."""

    position: Position
    odds: Odds
    overlay: str
    chosen: Cell | None = None
    cited: Collection[Cell] = ()  # by the chosen cell's proofs
    cave: Cave | None = None
    walkable: bool = True

    def svg(self) -> str:
        """Return the picture. A click on a cell sends `@choose x y`, or a move."""
        width, height = self._size
        cells = "".join(self._cell(cell) for row in grid(self._size) for cell in row)
        font, margin = self._font, self._font + 8
        axes = [(x * SIDE - 50, height * SIDE + font, x) for x in range(1, width + 1)]
        axes += [(-margin // 2, (height - y) * SIDE + 57, y) for y in range(1, height + 1)]
        labels = "".join(f'<text class="axis" x="{x}" y="{y}">{n}</text>' for x, y, n in axes)
        box = f"{-margin} -2 {width * SIDE + margin + 2} {height * SIDE + margin}"
        return (
            f'<svg class="wu-map" viewBox="{box}" font-size="{font}" role="group" '
            'aria-label="The cave">'
            f"<g>{cells}</g><g>{labels}</g>{self._explorer()}</svg>"
        )

    @property
    def _size(self) -> tuple[int, int]:
        return self.cave.size if self.cave else self.position.shown

    @property
    def _font(self) -> int:
        """Text grows with the cave, so that on the screen it shrinks less than the cells do."""
        return min(max(19, round(3.6 * max(self._size))), 36)

    def _corner(self, cell: Cell) -> tuple[int, int]:
        return (cell[0] - 1) * SIDE, (self._size[1] - cell[1]) * SIDE

    def _cell(self, cell: Cell) -> str:
        evidence, (x, y) = self.position.evidence, cell
        visited, near = cell in evidence.visited, cell in evidence.frontier
        states = {
            "seen": visited,
            "near": near,
            "unsure": not self.cave and cell not in board(evidence.sizes[0]),
            "chosen": cell == self.chosen,
            "cited": cell in self.cited,
        }
        classes = " ".join(state for state, holds in states.items() if holds)
        inside = self._signs(cell) if visited else "" if self.cave else self._overlay(cell, near)
        walk = f"go to {x} {y}"
        right_click = f'data-alt-command="{walk}" ' * self.walkable
        step = (
            f'<g class="step" data-command="{walk}" aria-label="Walk to {name(cell)}">'
            f"<title>Walk to {name(cell)}</title>"
            '<rect x="26" y="73" width="48" height="20" rx="10"/>'
            '<text x="50" y="87.5">walk</text></g>'
        )
        return (
            '<g transform="translate({} {})">'.format(*self._corner(cell))
            + f'<g class="cell {classes}" data-command="@choose {x} {y}" {right_click}'
            f'aria-label="Cell {name(cell)}"><rect class="tile" {TILE}/>'
            f"{inside}{self._things(cell)}</g>"
            f"{step if near and self.walkable else ''}</g>"
        )

    def _signs(self, cell: Cell) -> str:
        percept = self.position.percepts[cell]
        signs = (("breeze", 20, 20), ("stench", 80, 20), ("glitter", 80, 80))
        gone = ("glitter",) if self.position.now.gold else ()
        icons = (
            icon(*sign, 0.55) for sign in signs if getattr(percept, sign[0]) and sign[0] not in gone
        )
        rope = cell == START and self.position.evidence.rules in (Rules.AIMA, Rules.UCI)
        return "".join(icons) + (icon("rope", 18, 79, 0.55) if rope else "")

    def _things(self, cell: Cell) -> str:
        """Draw what was met in person, or all that a cell holds once the cave is shown."""
        evidence = self.position.evidence
        met = (layer for layer in Layer if cell in evidence.clues(layer).present)
        layers = list(map(Layer, self.cave.letters(cell)) if self.cave else met)
        if self.position.now.gold and Layer.GOLD in layers:
            layers.remove(Layer.GOLD)
        return _in_a_row([LAYER_ICONS[layer] for layer in layers], 50)

    def _overlay(self, cell: Cell, near: bool) -> str:
        if self.overlay == "bare":
            return ""
        known = {layer: self.position.knowledge.ask(layer, cell) for layer in Layer}
        if sure := [LAYER_ICONS[layer] for layer in Layer if known[layer] == Known.YES]:
            return _heat(self.odds.danger(cell)) + _in_a_row(sure, 40)
        if self.position.knowledge.safe(cell):
            return f'<text class="safe" x="50" y="54">✓{" safe" * (self._font < 30)}</text>'
        if self.overlay == "proved":
            open_ = [layer for layer in (Layer.PIT, Layer.WUMPUS) if known[layer] == Known.MAYBE]
            return (
                _lines([(LAYER_ICONS[layer], "?") for layer in open_], self._font) if near else ""
            )
        chances = {"pit": self.odds.pit(cell), "wumpus": self.odds.wumpus(cell)}
        lines = [(thing, percent(chance)) for thing, chance in chances.items() if chance]
        return _heat(self.odds.danger(cell)) + _lines(lines, self._font)

    def _explorer(self) -> str:
        now, (x, y) = self.position.now, self._corner(self.position.now.cell)
        nose = "" if now.briefing.rules is Rules.SIMPLE else '<path d="M17-9l13 9-13 9z"/>'
        return (
            f'<g id="wu-explorer" class="explorer{" fallen" * (now.pit or now.wumpus)}" '
            f'style="transform:translate({x + 50}px,{y + 50}px)"><circle class="glow" r="34"/>'
            f'<g transform="rotate({ANGLES[now.facing]})">{nose}</g><circle r="14"/></g>'
        )


def icon(thing: str, x: float, y: float, scale: float) -> str:
    """Return an icon centred on a point."""
    return f'<g transform="translate({x} {y}) scale({scale})">{ICONS[thing]}</g>'


def _in_a_row(things: list[str], y: int) -> str:
    gap = 90 / max(1, len(things))
    scale = min(1.15, gap / 52)
    return "".join(icon(thing, 5 + gap * (n + 0.5), y, scale) for n, thing in enumerate(things))


def _heat(danger: float) -> str:
    return f'<rect class="heat" {TILE} opacity="{danger * 0.6:.2f}"/>'


def _lines(lines: list[tuple[str, str]], font: int) -> str:
    pitch, left = font + 7, 62 - 0.85 * font
    top = 40 + font / 4 - pitch * (len(lines) - 1) / 2
    return "".join(
        f'<g class="chance">{icon(thing, left - 15, top + pitch * n, 0.45)}'
        f'<text x="{left:.0f}" y="{top + pitch * n + font / 3:.0f}">{text}</text></g>'
        for n, (thing, text) in enumerate(lines)
    )
