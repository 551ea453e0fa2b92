"""A Masyu wizard: on each board, half the points for a circle, and half by its mana."""

from echoes.grading.marks import Mark, Note, table
from echoes.grading.part import Part
from echoes.grading.settings import Settings
from echoes.masyu import generate, load_board, solve, write_board
from echoes.masyu.drawing import draw_lines
from echoes.masyu.report import mana_verdict
from echoes.masyu.svg import lines_svg
from echoes.masyu.wizards import Walk, referee, wizard_moves
from echoes.support.errors import InputError
from echoes.support.plugins import PluginFault
from echoes.support.plurals import counted

_PICTURES = 2


class MasyuPart(Part):
    FACTS = ("circles", "least")

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        for place in settings.paths("boards"):
            self.inputs += sorted(place.glob("[!.]*")) if place.is_dir() else [place]
        if not self.inputs:
            raise settings.mistake("boards", "no board is there")
        self._boards = {file: load_board(file) for file in self.inputs}

    @classmethod
    def samples(cls) -> dict[str, str]:
        return {
            f"boards/{kind}-{side}.txt": f"{write_board(board, 'grid')}\n"
            for kind in ("plain", "spells")
            for side in (5, 6, 8)
            for board in [generate(side, side, side, spells=kind == "spells")]
        }

    def prepare(self) -> None:
        self._best = {}
        for file, board in self._boards.items():
            if not (best := solve(board, spells=True).solution):
                raise InputError("no loop fits this board, whatever spells are cast", file)
            self._best[file] = best

    def mark(self, spec: str) -> Mark:
        rows, shares, faults, pictures = [], [], [], []
        for file, board in self._boards.items():
            try:
                walk = referee(board, wizard_moves(spec, board))
            except PluginFault as fault:
                faults.append(str(fault))
                walk = Walk()
            circle, best = walk.circle, self._best[file]
            thrift = best.mana / circle.mana if circle and circle.mana else 1
            shares.append((1 + thrift) / 2 if circle else 0)
            result = "a circle" if circle else "no circle" if walk.flaw else "a fault"
            mana = circle.mana if circle else "–"
            rows.append([file.name, result, mana, best.mana, f"{shares[-1]:.0%}"])
            if walk.flaw or (circle and thrift < 1):
                words = mana_verdict(circle, best) if circle else walk.flaw
                drawn = draw_lines(board, set(walk.lines), walk.casts)
                svg = lines_svg(board, walk.lines, walk.casts)
                pictures.append(Note(f"{file.name}. {words}", drawn, svg=svg))
        if len(faults) == len(rows):
            return Mark(error=faults[0])
        circles, least = len(shares) - shares.count(0), shares.count(1)
        scale = "A circle earns half of a board's share, and the least mana the other half."
        head = "board", "result", "your mana", "least mana", "earns"
        return Mark(
            self.points * sum(shares) / len(shares),
            f"Circles: {circles} of {counted(len(rows), 'board')}. With the least mana: {least}.",
            {"circles": circles, "least": least},
            next(iter(faults), None),
            [Note(scale, table=table(head, rows)), *pictures[:_PICTURES]],
        )

    SETTINGS = """\
class = "wizard.py:Wizard"
points = 50
boards = "boards"   # files or folders, in any format; `echoes masyu generate` makes more
seconds = 60
call_seconds = 15   # for one board
"""

    STARTER = '''\
"""Walk a circle through every stone of a Masyu board, for the least mana."""


class Wizard:
    def solve(self, board):  # return a list of north, east, south, west, fireball and freeze
        return ["east", "south", "west", "north"]
'''

    HANDOUT = """\
In `wizard.py`, walk from `board.start` through every stone and back, entering no cell twice.

| Stone | Your path |
|---|---|
| `F`, fire | turns on it, and goes straight through the cells before and after |
| `I`, ice | goes straight through it, and turns in the cell before, the cell after, or both |
| `N`, neutral | needs a spell on it |

`board.stones` maps each stone's `(row, column)`, from 0 at the top left, to its letter.
`board.cells` has every cell that is no wall, and `board.height` and `board.width` are the size.
`solve` returns a list of `"north"`, `"east"`, `"south"` and `"west"`, and of spells on the stone
under your feet: `"fireball"` makes it fire for 15 mana, and `"freeze"` makes it ice for 10.

A circle earns half of a board's points. The other half is multiplied by the least mana, divided by
yours. You may `import z3`. To look closer:

    echoes masyu solve boards/spells-6.txt --agent starter/wizard.py:Wizard
"""
