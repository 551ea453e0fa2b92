"""Every fault of a world is told at once, on its own line, and brings no false ones with it."""

import random
import re

import pytest

from echoes import Game
from echoes.support.errors import InputError
from tests.worlds.building import MILL, SAMPLE, faults, play, world

FAULTS = [
    ('item(a1, "a", hall, "x")', "no full stop"),
    ('item(a2, "a", hall, "x).', "quote is never closed"),
    ('item(a3, "a" hall, "x").', "syntax error"),
    ('item(a4, "a", hall, "x".', "syntax error"),
    ("item(a5, “a”, hall, “x”).", "straight double quotes"),
    ('item(jo\'s, "a", hall, "x").', "'king''s_key'"),
    ('item(st.mary, "a", hall, "x").', "single quotes"),
    ('item(Sword, "a", hall, "x").', "Sword: a word with a capital letter is a variable"),
    ("# things", "a comment begins with %"),
    ("dark(hall).dark(den).", "needs a space"),
    ('item(a6, "a", hal, "x").', "no room is called hal; did you mean hall?"),
    ('itme(a7, "a", hall, "x").', "unknown fact itme; did you mean item?"),
    ('item(a8, "a", hall).', "write item(id, name, room, text)"),
    ('item(a9, a, hall, "x").', "in double quotes"),
    ('item(warden, "a", hall, "x").', "reserved"),
    ('scenery(den, "a", hall, "x").', "the name den is already used on line 1"),
    ("turn_limit(3).", "turn_limit is already given on line 1"),
    ("health(-4).", "whole number from 1"),
    ("light(hall).", "hall is a room, but an item belongs here"),
    ("passage(hall, esat, den).", "did you mean east?"),
    ("one_way(hall, east, pit).", "hall already has an exit east on line 2"),
    ("passage(den, up, den).", "to itself"),
    ('room(island, "Island", "x").', "island is unreachable"),
    ('portcullis(bars, "bars", den, pit).', "no passage joins den and pit"),
    ("patrol([den, pit]).", "broken patrol: the Warden has no way from pit to den"),
    ("posts([]).", "one or more rooms"),
    ("hunts([carying(hall)]).", "did you mean carrying?"),
    ('ending(slain, loss, "x", [in(den)], "x").', "built in"),
    ("par(glory, 3).", "no ending is called glory"),
    (":- initialization(halt).", "never run"),
    ("dark(den) :- halt.", "never run"),
    ("end_of_file.", "unknown fact"),
    (f"hunts([{'not(' * 20}ritual_done{')' * 20}]).", "nested more than 12"),
    ('chamber(c1, "c", hall, chess, [], "x").', "no kind of chamber is called chess"),
    ('chamber(c2, "c", hall, wumpus, [rows = 3], "x").', "bad puzzle"),
]
MAP = "passage(hall, east, den). one_way(hall, down, pit). warden(den, 5).\n"


def faulty(lines):
    # The sound fact after each line shows whether its fault swallows the next.
    body = "".join(f'{line}\nprose(wait, "x").\n' for line in lines)
    return world("hall den pit", MAP + body)


@pytest.mark.parametrize(("line", "cause"), FAULTS)
def test_one_slip_is_one_fault(line, cause):
    [(number, said)] = faults(faulty([line]))
    assert number == 3 and cause in said


def test_all_faults_are_told_at_once():
    found = faults(faulty(line for line, _ in FAULTS))
    assert [number for number, _ in found] == list(range(3, 3 + 2 * len(FAULTS), 2))
    assert all(cause in said for (_, cause), (_, said) in zip(FAULTS, found, strict=True))


@pytest.mark.parametrize(
    ("sound", "broken"),
    [
        ("passage(wheel_room, east, jetty)", "passage(wheel_room, east, jety)"),
        ("passage(mill_floor, east, office)", "pasage(mill_floor, east, office)"),
        ("passage(mill_floor, east, office)", "passage(mill_floor east, office)"),
        ("passage(wheel_room, down, cellar)", "passage(wheel_room, below, cellar)"),
        ("room(office,", "room(Office,"),
        ("room(office,", "rom(office,"),
        ('room(office, "Office",', 'room(office, "Office,'),
        ('room(office, "Office",', 'room(office "Office",'),
        ("warden(wheel_room, 60).", "warden(wheel_room, 60)"),
        ("start(yard).", "start(yard"),
    ],
)
def test_a_slip_in_a_declaration_does_not_spread_to_its_uses(sound, broken):
    text = MILL.read_text()
    line = text[: text.index(sound)].count("\n") + 1
    assert [number for number, _ in faults(text.replace(sound, broken))] == [line]


def test_an_empty_file_is_told_what_a_world_needs():
    needs = " ".join(cause for _, cause in faults(" "))
    assert all(fact in needs for fact in ("format(2)", "start(", "turn_limit("))


def test_a_newer_format_is_the_only_fault():
    [(line, cause)] = faults("\nformat(3).\nteleporter(a, b).")
    assert line == 2 and "update the game" in cause


def test_a_world_is_never_run(tmp_path):
    goal = f"open('{tmp_path}/ran', write, _)"
    lines = [f":- {goal}.", f"?- {goal}.", f"hunts([{goal}]).", f"term_expansion(_, _) :- {goal}."]
    assert len(faults(faulty(lines))) == len(lines)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("text", "limit"),
    [("f(a).\n" * 200_001, "at most 200000 facts"), ("%" * 8_000_001, "8,000,000 bytes")],
    ids=["facts", "bytes"],
)
def test_a_world_past_a_limit_is_refused(text, limit, tmp_path):
    (tmp_path / "huge.pl").write_text(text)
    with pytest.raises(InputError, match=limit):
        Game(tmp_path / "huge.pl")


@pytest.mark.parametrize(
    ("encoding", "newline", "top"),
    [
        ("utf-8-sig", "\n", ""),
        ("utf-16", "\r\n", ""),
        ("latin-1", "\r", ""),
        ("utf-8", "\n", "My first world\n==============\n\n"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(encoding, newline, top, tmp_path):
    file = tmp_path / "saved.pl"
    file.write_text(top + SAMPLE.read_text(encoding="utf-8"), encoding=encoding, newline=newline)
    assert play(Game(file), "look", "south") == play(Game(SAMPLE), "look", "south")


def mutated(text, chance):
    """Drop, repeat or replace a few tokens."""
    tokens = re.findall(r'"[^"]*"|\w+|\s+|.', text)
    odd = [
        "[]",
        "_",
        "X",
        "0",
        "-1",
        "1.5",
        "''",
        '""',
        "f()",
        "a{b:1}",
        "[a|b]",
        "/*",
        "\0",
        "`a`",
    ]
    for _ in range(chance.randint(1, 3)):
        place = chance.choice([n for n, token in enumerate(tokens) if not token.isspace()])
        alike = [token for token in tokens if token[:1].isalpha() == tokens[place][:1].isalpha()]
        tokens[place] = chance.choice(
            ["", tokens[place] * 2, *map(chance.choice, [odd, alike, alike])]
        )
    return "".join(tokens)


def test_a_mutated_world_is_refused_by_line_or_can_be_played():
    chance, played = random.Random(1), 0
    originals = [path.read_text(encoding="utf-8") for path in (SAMPLE, MILL)]
    for round_ in range(400):
        text = mutated(originals[round_ % 2], chance)
        try:
            game = Game(world_text=text)
        except InputError as error:
            assert all(re.match(r"world:\d+: ", line) for line in str(error).splitlines()), text
            continue
        played += 1
        for _ in range(15):
            if game.view.commands:
                assert "out of action" not in play(game, chance.choice(game.view.commands)).text
    assert played > 20
