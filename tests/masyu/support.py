"""Samples, small random boards, a brute-force solver, and the Prolog referee."""

from functools import cache
from pathlib import Path
from random import Random

from echoes import Game
from echoes.masyu import Board

SAMPLES = Path(__file__).parents[1] / "samples" / "masyu"
FORMATS, SPELLS = SAMPLES / "formats", SAMPLES / "spells"
ROWS = ("..F.I...", ".....F..", "..F.....", "I..F....", "......F.", "F..FI..F")
ADDRESS = "https://puzz.link/p?masyu/8/6/230060i09i002672"
LEAST_MANA = {
    name: None if mana == "none" else int(mana)
    for name, mana in map(str.split, (SPELLS / "mana.tsv").read_text().splitlines())
}


def board_of(text, full=False):
    return Board(tuple(text.split()), full)


def game_on(board, mana=0):
    return Game(puzzle={"kind": "masyu", "spec": board.spec(mana)})


def assert_wins(board, route, mana):
    """The referee must accept the walk, and take exactly the mana that was claimed."""
    view = game_on(board, mana).send(route)
    assert view.ok, view.text
    assert view.ending == "won", view.text
    assert view.chamber.mana["spent"] == mana


def lines_of(loop):
    return frozenset(frozenset((loop[index - 1], cell)) for index, cell in enumerate(loop))


@cache
def every_loop(height, width):
    """Return each loop of an empty board, with the one stone that each of its cells allows."""
    loops = []

    def extend(path):
        row, column = path[-1]
        for cell in ((row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)):
            if cell == path[0] and path[1:] and path[1] < path[-1]:
                loops.append((tuple(path), _allowed_stones(path)))
            elif cell > path[0] and cell[0] < height and 0 <= cell[1] < width and cell not in path:
                extend([*path, cell])

    for row in range(height):
        for column in range(width):
            extend([(row, column)])
    return loops


def _allowed_stones(loop):
    def turns(index):
        before, after = loop[index - 1], loop[(index + 1) % len(loop)]
        return abs(before[0] - after[0]) == 1

    stones = {}
    for index, cell in enumerate(loop):
        beside = turns(index - 1) or turns((index + 1) % len(loop))
        stones[cell] = {(True, False): "F", (False, True): "I"}.get((turns(index), beside))
    return stones


def brute_force(board, spells):
    """Return the mana of every solution, by its lines."""
    needed = {cell for cell, letter in board.cells.items() if board.full or letter != "."}
    prices = {}
    for loop, allowed in every_loop(board.height, board.width):
        if needed <= allowed.keys() <= board.cells.keys():
            changed = [allowed[c] for c, stone in board.stones.items() if allowed[c] != stone]
            if None not in changed and (spells or not changed):
                prices[lines_of(loop)] = 15 * changed.count("F") + 10 * changed.count("I")
    return prices


def small_board(seed, spells):
    """Lay stones along a random loop, then spoil a little, so that all verdicts are common."""
    random = Random(seed)
    height, width = random.choice([(4, 5), (5, 4), (3, 6), (4, 4)])
    loop, allowed = random.choice(every_loop(height, width))
    letters = {cell: stone for cell, stone in allowed.items() if stone and random.random() < 0.7}
    cells = [(row, column) for row in range(height) for column in range(width)]
    for cell in random.sample(cells, random.randint(0, 2)):
        letters[cell] = random.choice("FI##")
    if spells:
        letters |= {cell: random.choice("FIN") for cell in letters if random.random() < 0.5}
    if random.random() < 0.5 or set(letters.values()) <= {"#"}:
        letters[random.choice(loop)] = "W"
    return Board(("." * width,) * height, random.random() < 0.1).with_letters(letters)
