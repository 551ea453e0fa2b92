import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from echoes.cli.masyu import app
from echoes.masyu import generate, parse_board
from tests.masyu.support import ADDRESS, FORMATS, ROWS, SPELLS, assert_wins, board_of


def run(*arguments, typed=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=typed, catch_exceptions=False)


def echoes(*arguments, typed=""):
    command = [sys.executable, "-m", "echoes", "masyu", *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8")


def records(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_each_input_gets_its_line_and_the_worst_status_wins():
    inputs = [ADDRESS, "missing.txt", SPELLS / "recolour_8x8.txt", "8x6:bBaWhBdBeWbBjBaBbBWbB"]
    done = echoes("solve", *inputs, "--json", "--unique")
    lines = records(done)
    assert [line["status"] for line in lines] == ["solved", "error", "unsolvable", "solved"]
    assert (lines[0]["unique"], lines[0]["mana"], lines[0]["spells"]) == (True, 0, [])
    assert lines[2]["conflict"]
    assert done.returncode == 2
    assert done.stderr.startswith("echoes: missing.txt: cannot read it")


def test_json_has_the_loop_the_spells_and_moves_that_win():
    (line,) = records(run("solve", "-", "--spells", "--json", typed="WN.\n...\n..F\n"))
    assert line["loop"][0] == [0, 0]
    assert len(set(map(tuple, line["loop"]))) == len(line["loop"]) == 8
    assert (line["spells"], line["mana"]) == ([{"cell": [0, 1], "spell": "freeze"}], 10)
    assert_wins(board_of("WN. ... ..F"), " ".join(line["moves"]), 10)


def test_the_terminal_shows_the_loop_and_each_spell_in_its_place():
    shown = run("solve", "-", "--spells", typed="WN.\n...\n..F\n").stdout
    assert "  0  W───i───┐\n     │       │\n  1  │   ·   │\n" in shown
    assert "Moves from (0,0): e freeze e s2 w2 n2\n" in shown
    assert "Least mana: 10, proved." in shown


@pytest.mark.parametrize(
    ("board", "options", "status", "words"),
    [
        ("F..\n...\n...", ["--unique"], 0, "Not unique. A second loop:"),
        ("F..\n...\n..F", ["--unique", "--solver", "z3"], 0, "Unique: there is no other loop."),
        ("I..\n...\n..F", [], 1, "satisfies these stones: ice at (0,0)."),
        ("W..", [], 1, "no room for a loop through the wizard's start"),
        ("N..\n...\n...", [], 2, "(0,0) is neutral, and only a spell can change it: add --spells"),
        ("N..\n...\n...", ["--spells", "--time-limit", 0], 3, "No least mana is claimed."),
    ],
)
def test_each_verdict_has_its_words_and_exit_status(board, options, status, words):
    done = run("solve", "-", *options, typed=board)
    assert done.exit_code == status
    assert words in done.output


def test_the_svg_has_every_stone_and_line(tmp_path):
    (line,) = records(run("solve", ADDRESS, "--json", "--svg", tmp_path / "loop.svg"))
    picture = ElementTree.parse(tmp_path / "loop.svg")
    assert len(picture.findall(".//{*}title")) == len(parse_board(ADDRESS).stones)
    assert max(p.get("d").count("L") for p in picture.findall(".//{*}path")) == len(line["loop"])


def test_convert_prints_an_address_unless_told_otherwise():
    assert run("convert", FORMATS / "janko.txt").stdout == ADDRESS + "\n"
    assert tuple(run("convert", ADDRESS, "--to", "grid").stdout.split()) == ROWS


def test_convert_drops_drawn_lines_only_when_told_to():
    drawn = (FORMATS / "pzprv3.txt").read_text().replace("0 0", "1 0", 1)
    refused = run("convert", "-", typed=drawn)
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert "cannot hold the lines and crosses" in refused.stderr
    assert run("convert", "-", "--drop-lines", typed=drawn).stdout == ADDRESS + "\n"


def test_a_seed_gives_the_same_puzzle_in_another_process():
    done = echoes("generate", "--size", "6x9", "--seed", 5, "--spells")
    assert parse_board(done.stdout) == generate(6, 9, 5, spells=True)


def test_a_game_in_the_terminal_has_the_least_mana_and_can_be_won(tmp_path):
    (tmp_path / "board.txt").write_text("WN.\n...\n..F\n")
    typed = "east\nfireball\nfreeze\ncheck\nundo\nfreeze e s2 w2 n2\n"
    views = records(echoes("play", tmp_path / "board.txt", "--json", typed=typed))
    assert [view["chamber"]["mana"]["left"] for view in views] == [10, 10, 10, 0, 0, 10, 0]
    assert [view["ok"] for view in views].count(False) == 1
    assert "misses the fire stone at (2,2)" in views[4]["text"]
    assert views[-1]["ending"] == "won"
