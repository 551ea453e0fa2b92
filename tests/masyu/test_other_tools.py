"""The shapes in which other people's tools hand a puzzle over."""

from urllib.parse import quote

import pytest

from echoes import InputError
from echoes.masyu import load_board, parse_board, solve, write_board

PUZZLE = "mashu/5/5/00d90a300"
BOARD = parse_board(PUZZLE)
ONE_LINE = write_board(BOARD, "pzprv3").replace("\n", "/") + "/"
PENPA = "https://swaroopg92.github.io/penpa-edit/"
SAVE = """\
SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
VERSION :1:1
GAME    :5:Pearl
PARAMS  :5:8x8dt
CPARAMS :5:5x5de
DESC    :13:eWaWWaWaBWcWg
NSTATES :1:2
STATEPOS:1:2
MOVE    :13:F1,0,0;F4,1,0
"""


@pytest.mark.parametrize(
    "text",
    [
        ONE_LINE,
        ONE_LINE.replace("pzprv3", "pzprv3.1") + 'info:{/ "metadata": {}/}/',
        f"https://puzz.link/p?{ONE_LINE}",
        f"https://puzz.link/p?{quote(ONE_LINE, safe='')}",
        f"http://pzv.jp/p.html?{ONE_LINE.replace(' ', '_')}",
        f"https://puzz.link/p?type=editor&{PUZZLE}",
        f"https://puzz.link/p?type=player&{PUZZLE}&from=mail",
        f"https://puzz.link/p?type=editor&{quote(ONE_LINE)}",
        f"{PENPA}?m=solve&p=https://puzz.link/p?{PUZZLE}",
        f"{PENPA}#m=edit&p=https://puzz.link/p?type=player&{PUZZLE}",
        f"{PENPA}?p={quote(f'http://pzv.jp/p.html?{PUZZLE}', safe='')}&m=solve",
    ],
)
def test_one_line_reads_alike_as_an_argument_and_in_a_file(text, tmp_path):
    (tmp_path / "board.txt").write_text(f"My favourite\r\n{text}\r\n")
    assert load_board(text) == load_board(tmp_path / "board.txt") == BOARD


def test_a_game_saved_by_pearl_gives_its_puzzle():
    result = solve(parse_board(SAVE), unique=True)
    assert (len(result.solution.loop), result.unique) == (16, True)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SAVE.replace("5:Pearl", "5:Loopy"), "line 3: this is a saved game of 'Loopy'"),
        (SAVE[: SAVE.index("DESC")], "line 5: the saved game is cut off before its DESC"),
        (SAVE.replace("WcWg", ""), "line 6: the game id is cut off"),
        ("https://puzz.link/p?type=editor", "cut off before its puzzle"),
    ],
)
def test_what_is_wrong_with_one_is_named(text, message):
    with pytest.raises(InputError, match=message):
        parse_board(text)


@pytest.mark.parametrize(
    "address",
    [f"{PENPA}#m=solve&p=lPe2CHDiQCwj/SYx+pcMF", "www.janko.at/Raetsel/Masyu/001.a.htm", "x.com/1"],
)
def test_another_sites_address_is_no_file_name_but_may_stand_above_a_puzzle(address):
    with pytest.raises(InputError, match=r"addresses are not supported.*puzz\.link"):
        load_board(address)
    assert parse_board(f"{address}\n{PUZZLE}") == BOARD


def test_no_game_id_is_written_that_pearl_would_refuse():
    with pytest.raises(InputError, match="a side under 5"):
        write_board(parse_board("F....\n.....\n.....\n....F"), "pearl")
