"""Boards as plain text: what is known, the odds, and the four panels of a move."""

from collections.abc import Callable, Mapping, Sequence

from echoes.wumpus.cave import Cave, Cell, Size, grid
from echoes.wumpus.reasoning.knowledge import KnowledgeBase
from echoes.wumpus.reasoning.odds import Odds
from echoes.wumpus.senses import Percept

Panels = Mapping[str, Callable[[Cell], str]]  # a title, and the text of each cell

KEY = "Each cell shows pit, Wumpus, gold: 0 no, 1 maybe, 2 yes."


def side_by_side(panels: Panels, size: Size, axes: bool = False) -> str:
    """Return several boards in a row, each under its title."""
    blocks = [_block(title, text, size, axes) for title, text in panels.items()]
    return "\n".join("    ".join(parts).rstrip() for parts in zip(*blocks, strict=True))


def _block(title: str, text: Callable[[Cell], str], size: Size, axes: bool) -> list[str]:
    rows = [[text(cell) for cell in row] for row in grid(size)]
    if axes:
        rows.append([str(x) for x, _ in grid(size)[0]])
    width = max(len(word) for row in rows for word in row)
    lines = [" ".join(word.rjust(width) for word in row) for row in rows]
    if axes:
        labels = [*(str(row[0][1]) for row in grid(size)), ""]
        lines = [f"{label:>2}  {line}" for label, line in zip(labels, lines, strict=True)]
    return [line.ljust(max(len(title), len(lines[0]))) for line in (title, *lines)]


def percent(chance: float) -> str:
    """Return a chance in percent, where 0 and 100 mean certainty and nothing less."""
    return f"{chance:.0%}" if chance in (0, 1) else f"{min(max(chance, 0.01), 0.99):.0%}"


def odds_text(odds: Odds, size: Size) -> str:
    """Return the chances of a pit and of the Wumpus. A visited cell without one is a dot."""

    def shown(chance: Callable[[Cell], float]) -> Callable[[Cell], str]:
        return lambda cell: (
            "·" if cell in odds.evidence.visited and not chance(cell) else percent(chance(cell))
        )

    return side_by_side({"Pit": shown(odds.pit), "Wumpus": shown(odds.wumpus)}, size, axes=True)


def knowledge_text(base: KnowledgeBase, size: Size) -> str:
    """Return what is proved of each cell."""
    return f"{side_by_side({'Determinations': base.digits}, size, axes=True)}\n{KEY}"


def four_panels(base: KnowledgeBase, percepts: Sequence[Percept], cave: Cave) -> str:
    """Return the position after `percepts`, which `base` has been told."""
    first = {percept.cell: percept for percept in reversed(percepts)}
    order = {cell: number for number, cell in enumerate(dict.fromkeys(p.cell for p in percepts), 1)}
    here = percepts[-1].cell if percepts else None

    def sensed(cell: Cell) -> str:
        if cell not in first:
            return "---"
        signs = {"B": first[cell].breeze, "S": first[cell].stench, "G": first[cell].glitter}
        return "".join(letter if felt else "-" for letter, felt in signs.items())

    panels: Panels = {
        "Determinations": base.digits,
        "Sensor Data": sensed,
        "Move Order": lambda cell: str(order.get(cell, 0)),
        "Hidden View": lambda cell: "A" if cell == here else cave.letters(cell) or "-",
    }
    return side_by_side(panels, cave.size)
