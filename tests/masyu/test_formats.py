import re
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from echoes.masyu import Board, load_board, parse_board, write_board
from echoes.support.errors import InputError
from tests.masyu.support import ADDRESS, FORMATS, ROWS, board_of

FILES = {
    "grid": "grid.txt",
    "janko": "janko.txt",
    "puzzlink": "puzz-link.txt",
    "pzprv3": "pzprv3.txt",
    "pearl": "pearl-id.txt",
}
TEXTS = {name: (FORMATS / file).read_text() for name, file in FILES.items()}
WALLED = (FORMATS / "walled-grid-with-wizard.txt").read_text()
AS_SAVED = {
    "bom and crlf": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "no last newline": lambda text: text.rstrip("\n").encode(),
    "blank lines": lambda text: f"\n\n{text}\n\n".encode(),
    "title": lambda text: f"Sunday's puzzle, café edition\n\n{text}".encode("cp1252"),
    "comment": lambda text: f"# copied from a book\n{text}".encode(),
    "indented": lambda text: re.sub("(?m)^(?=.)", "    ", text).encode(),
    "trailing blanks": lambda text: text.replace("\n", "  \n").encode(),
}


def boards(letters):
    def rows(width):
        return st.lists(st.text(letters, min_size=width, max_size=width), min_size=1, max_size=9)

    return st.integers(1, 30).flatmap(rows).map(lambda found: Board(tuple(found)))


@pytest.mark.parametrize("name", FILES)
def test_each_sample_is_read_and_written_exactly(name):
    assert load_board(FORMATS / FILES[name]) == Board(ROWS)
    assert write_board(Board(ROWS), name) + "\n" == TEXTS[name]


def test_walls_count_in_coordinates():
    board = parse_board(WALLED)
    assert (board.height, board.width, board.wizard, board.stones[1, 3]) == (8, 10, (1, 1), "F")


@pytest.mark.parametrize("saved", AS_SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(saved, tmp_path):
    for text in [*TEXTS.values(), WALLED]:
        (tmp_path / "board").write_bytes(AS_SAVED[saved](text))
        assert load_board(tmp_path / "board") == parse_board(text)


@pytest.mark.parametrize(
    "text",
    [
        ADDRESS.replace("masyu", "mashu"),
        ADDRESS.replace("masyu", "pearl"),
        ADDRESS.replace("masyu", "masyu_edit"),
        ADDRESS.replace("https://puzz.link/p", "http://pzv.jp/p.html"),
        ADDRESS.removeprefix("https://"),
        f"<{ADDRESS}&from=mail>",
        "8x6dt:bBaWhBdBeWbBjBaBbBWbB",
        TEXTS["grid"].lower(),
        TEXTS["grid"].replace(".", " "),
        "\n".join(map(" ".join, ROWS)),
        TEXTS["janko"].upper(),
        TEXTS["janko"].replace("b", "2").replace("w", "1").replace(" ", "\t"),
        TEXTS["pzprv3"] + 'info:{\n "metadata": {}\n}\n',
    ],
)
def test_other_spellings_give_the_same_board(text):
    assert parse_board(text) == Board(ROWS)


@pytest.mark.parametrize("name", FILES)
@given(board=boards("....FI"))
def test_any_plain_board_survives_any_format(name, board):
    if name != "pearl" or min(board.height, board.width) >= 5:
        assert parse_board(write_board(board, name)) == board


@given(boards("..FIN##"))
def test_any_dungeon_survives_the_grid(board):
    board = board.with_letters({(0, board.width - 1): "W"})
    assert parse_board(write_board(board, "grid")) == board


@pytest.mark.parametrize(
    ("board", "feature", "holders"),
    [
        (board_of("#.. ..."), "walls", ["grid"]),
        (board_of("W.. ..."), "a wizard", ["grid"]),
        (board_of("N.. ..."), "neutral stones", ["grid"]),
        (board_of("F.. ...", full=True), "every cell is visited", ["puzzlink", "pzprv3"]),
        (
            replace(board_of("F.. ..."), pencil={((0, 0), (0, 1)): True, ((0, 2), (1, 2)): False}),
            "lines and crosses",
            ["pzprv3"],
        ),
    ],
)
def test_a_feature_is_kept_or_refused_by_name(board, feature, holders):
    for name in FILES:
        if name in holders:
            assert parse_board(write_board(board, name)) == board
        else:
            with pytest.raises(InputError, match=f"{name} format cannot hold .*{feature}"):
                write_board(board, name)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("....\n...\n....", ":2: ragged grid: this row has 3 cells"),
        ("....\n..X.", ":2: unknown character 'X' in column 3"),
        ("W...\n\n...W", ":3: a second wizard in column 4; one is on line 1, column 1"),
        ("##\n##", "all wall"),
        ("", ":1: no Masyu puzzle is here"),
        ("2 3\n- b -\n- x -", ":3: unknown cell 'x' in column 2"),
        ("3 3\n- b -\n- - -", ":3: cut off after 2 of 3 rows"),
        ("1 3\n- b -\n- - -", ":3: more rows than the 1"),
        (ADDRESS[:-3], "cut off after character 13 of its data, in row 4"),
        (ADDRESS + "0", "runs past the board at character 17"),
        (ADDRESS[:-1] + "z", "unknown character 'z' at 16"),
        ("https://puzz.link/p?masyu/8", "cut off in its size"),
        ("https://puzz.link/p?slither/5/5/cbcbc", "'slither' puzzle, not Masyu"),
        (ADDRESS.replace("masyu/", "masyu/v:/"), "custom rules"),
        ("pzprv3\nmashu\n1\n2\n. -", ":5: question-mark circles"),
        ("8x6:bBaW", "cut off: its 4 characters of data give 5 cells"),
        ("8x6#12345", "random seed is not supported"),
        ("201x5:a", "width 201 is over the limit of 200"),
        (f"{'9' * 5000} 5", "no Masyu puzzle|over the limit"),
        ("." * 201, "width 201 is over the limit"),
        ("..\n" * 201, "height 201 is over the limit"),
        ("." * 1_000_001, "larger than the limit"),
    ],
    ids=lambda text: text[:30],
)
def test_bad_input_gets_its_place_and_cause(text, message):
    with pytest.raises(InputError, match=f"^board.txt.*({message})"):
        parse_board(text, "board.txt")


def test_a_mutated_file_is_a_sound_board_or_a_short_message():
    random, read = Random(0), 0
    for _ in range(4000):
        letters = list(random.choice([*TEXTS.values(), WALLED]))
        for _ in range(random.randint(1, 3)):
            start = random.randrange(len(letters) + 1)
            new = random.choices("FINW#. \n\t-0129/:x%?bwß²\ufb01\x0c", k=random.randint(0, 2))
            letters[start : start + random.choice((0, 1, 1, 9, 999))] = new
        try:
            board = parse_board("".join(letters))
        except InputError as error:
            assert len(str(error)) < 200
        else:
            read += 1
            assert all(re.fullmatch(f"[FINW#.]{{{board.width}}}", row) for row in board.rows)
    assert 100 < read < 3000
