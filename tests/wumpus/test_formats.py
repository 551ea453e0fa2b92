import tarfile
from random import Random

import pytest

from echoes.support.errors import InputError
from echoes.wumpus.cave import Rules
from echoes.wumpus.caves.formats import Format, World, parse, write
from echoes.wumpus.caves.sources import read_world, read_worlds
from echoes.wumpus.games.watching import read_recording
from echoes.wumpus.referee import Referee
from tests.wumpus.support import NINE_MOVES, SAMPLES, random_worlds

CAVE = read_world(NINE_MOVES, 1).cave
HABITS = {
    "as is": lambda text: text.encode(),
    "Windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "lower case": lambda text: text.lower().encode(),
    "titled": lambda text: f"My new cave\n\n{text}\n\n".encode(),
    "tabs": lambda text: text.replace(" ", "\t").rstrip().encode(),
}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("form", Format)
def test_each_format_is_known_by_its_content(tmp_path, form, habit):
    file = tmp_path / "cave"
    file.write_bytes(HABITS[habit]((SAMPLES / f"{form}.txt").read_text()))
    world = read_world(file, 1)
    assert (world.cave, world.rules) == (CAVE, form.rules)


@pytest.mark.parametrize("form", Format)
def test_what_is_written_is_read_back(form):
    for world in random_worlds(form.rules, 30):
        assert [each.cave for each in parse(write(world.cave, form), "file")] == [world.cave]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "1: found no cave"),
        ("- G\nW X\nA -", "2: 'X' is no cell"),
        ("- G\nW - -\nA -", "2: this row has 3 cells"),
        ("A G\nW -", "1: the agent (A) must start"),
        ("W G\nP -", "2: the pit lies on the start"),
        ("NEW 4\nW 5 1\nEND", "2: the Wumpus lies outside"),
        ("NEW 4\nW 2\nEND", "2: expected W x y"),
        ("NEW 4\nW 2 1", "2: the map that starts on line 1 has no END"),
        ("NEW 4000\nEND", "1: a cave's sides are 1 to 50"),
        ("4 4\n1 1\n2 2\n2\n3 3", "4: this says 2 pits, but 1 follow"),
        ("4 4\n1 1", "2: the file ends here"),
    ],
)
def test_a_bad_file_names_its_line(text, message):
    (error,) = parse(text, "cave.txt")
    assert str(error).startswith(f"cave.txt:{message}")


def test_one_bad_map_spoils_no_other():
    good = write(CAVE, Format.BTH)
    found = list(parse(f"{good}NEW 4\nQ 1 2\nEND\n{good}", "maps"))
    assert [type(each) for each in found] == [World, InputError, World]
    assert found[2].number == 3


def test_pits_off_the_board_are_dropped_with_one_warning(wumpus, tmp_path):
    for name in "ab":
        (tmp_path / name).write_text("4\t5\r\n1\t1\r\n2\t2\r\n2\r\n4\t0\r\n3\t3\r\n")
    status, games, err = wumpus("run", tmp_path, "--json")
    assert (status, err.count("dropped")) == (0, 1)
    assert ["".join(game["rows"]).count("P") for game in games] == [1, 1]


def test_folders_and_archives_are_read_in_natural_order(tmp_path):
    folder = tmp_path / "caves"
    folder.mkdir()
    for name in ("w10.txt", "w9.txt", ".DS_Store", "README.md"):
        (folder / name).write_text(NINE_MOVES.read_text())
    with tarfile.open(tmp_path / "caves.tar.xz", "w:xz") as archive:
        archive.add(folder, "caves")
    for source in (folder, tmp_path / "caves.tar.xz"):
        assert [w.file.rpartition("/")[2] for w in read_worlds([source])] == ["w9.txt", "w10.txt"]


def test_a_damaged_archive_is_refused(tmp_path):
    (tmp_path / "caves.tar.xz").write_bytes(b"\xfd7zXZ\0 and no more")
    (error,) = read_worlds([tmp_path / "caves.tar.xz"])
    assert "damaged" in str(error)


def mutants(text, count):
    random = Random(text)
    pieces = ["", "\n", " ", "-", "0", "9" * 12, "P", "A", "END", "NEW", '"', "é", "[", "٣", "}"]
    for _ in range(count):
        mutant = text
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(mutant))
            mutant = mutant[:at] + random.choice(pieces) + mutant[at + random.randrange(3) :]
        yield mutant


@pytest.mark.parametrize("form", Format)
def test_a_damaged_cave_is_refused_by_line_or_fit_for_the_referee(form):
    kinds = set()
    for text in mutants((SAMPLES / f"{form}.txt").read_text(), 300):
        for found in parse(text, "mutant"):
            kinds.add(type(found))
            if isinstance(found, World):
                assert Referee(found.cave, Rules.SIMPLE).fate == "playing"
            else:
                assert found.line
    assert kinds == {World, InputError}


def test_a_damaged_record_is_refused_or_read():
    refused = 0
    for text in mutants((SAMPLES / "game-1.jsonl").read_text(), 300):
        try:
            read_recording(text, "mutant")
        except InputError:
            refused += 1
    assert 0 < refused < 300


@pytest.mark.parametrize(
    "text",
    [
        "4\n-.-.G.-\n-.W.-.-\n-.-.-.P\nA.-.-.-",
        "3 2\n- W G\nA - P",
        "0 0 1 0\n2 3 1 0\n0 0 0 0\n0 0 1 0",
        "M44\nA11\nW13\nP31\nG23",
        "size 4\nwumpus 1 3\ngold 2 3\npit 3 1",
        "...P\nWGP.\n....\nA.P.",
        '{"size": 4, "pits": [[3, 1]]}',
    ],
)
def test_another_courses_format_is_named_as_such_and_a_grid_is_shown(text):
    (error,) = parse(text, "cave.txt")
    cause, example = str(error).split("\n", 1)
    assert "of the three formats" in cause
    assert next(parse(example, "example")).cave.size == (4, 4)
