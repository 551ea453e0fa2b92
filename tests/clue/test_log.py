import random
from pathlib import Path

import pytest

from echoes.support.errors import InputError

SAMPLES = Path(__file__).parents[1] / "samples" / "clue"
HEAD = "players: North, East, South\nme: North\nhand: white, green, rope, knife, hall, study\n"
USUAL = "East suggests plum, lead_pipe, dining_room: South shows a card"


@pytest.mark.parametrize(
    "typed",
    [
        "EAST SUGGESTS Dining Room; Professor Plum; Lead Piping : south shows a card.",
        "e asks pl lead din: s",
        "east suggested Prof. Plum with the lead pipe in the dining room - South showed a card",
        "e sug diningroom pipe plum s",
        "East suggests plum, lead-pipe, dining room, South shows a card  # so he says",
        "Date: 3 May\nRound 1\n1. East: guesses plum, pipe, dining room: South disproves it",
        "Turn 2: East suggests that Plum did it with the pipe in the dining room: shown by South",
        "East suggests plum, pipe, dining: South shows East a card",
        "East suggests plum, pipe, dining: South shows one to her",
    ],
)
def test_names_are_taken_in_any_case_and_order_and_by_prefix(sheet_of, typed):
    assert sheet_of(HEAD + typed) == sheet_of(HEAD + USUAL)


@pytest.mark.parametrize(
    ("turn", "cause"),
    [
        ("East suggests plumb, rope, hall: nobody", "Did you mean Professor Plum?"),
        ("Eats suggests plum, rope, hall: nobody", "Did you mean East?"),
        ("East suggests plum, rope, l: nobody", "could be Lead Pipe, Lounge or Library"),
        ("East suggests plum, green, hall: nobody", "the weapon is missing"),
        ("East suggests plum, rope, hall", "the result is missing"),
        ("East suggests plum, rope, hall: East shows a card", "cannot answer"),
        ("East suggests plum, rope, hall: North shows knife", "not one of the three"),
        ("East suggests plum, rope, hall: South, North", "only one player shows"),
        ("East suggests plum, rope, hall: no", "could be nobody or North"),
        ("East suggests plum, rope, hall: South passes", "say what North did"),
        ("East suggests plum, rope, hall: North passes, South shows", "North cannot have passed"),
        ("East accuses plum, rope, hall: maybe", "ends in ': wrong'"),
        ("North moves to rope", "Rope is not a room"),
        ("East sneezes", "expected a player"),
        ("me: East", "already given on line 2"),
        ("# Clue log, format 2", "newer release"),
        ("x" * 1001, "limited to 1,000"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(sheet_of, turn, cause):
    with pytest.raises(InputError) as caught:
        sheet_of(HEAD + turn)
    assert caught.value.line == 4
    assert cause in caught.value.cause


@pytest.mark.parametrize(
    ("log", "line", "cause"),
    [
        ("", None, "'players:'"),
        ("players: A, B, C, D\nme: A\nhand: rope", 1, "do not split evenly"),
        ("players: A 6, B 6, C 5\nme: A\nhand: rope", 1, "add up to 17"),
        ("players: A, B, C\nme: A\nhand: rope", 3, "this hand has 1"),
        ("players: A, B, C\nme: A\nhand: rope, rope", 3, "listed twice"),
        ("players: A, B, a\nme: A\nhand: rope", 1, "two players"),
        ("players: A, B, C, D, E, F, G, H, I\nme: A\nhand: rope, hall", 1, "2 to 6 players"),
        ("players: A, envelope\nme: A\nhand: rope", 1, "cannot be called"),
        ("edition: orchid\n" + HEAD, 4, "no card is called 'white'"),
        ("edition: clasic\n" + HEAD, 1, "Did you mean classic"),
        ("edition: classic\nrooms: a, b\n" + HEAD, 2, "needs 'edition: custom'"),
        (HEAD + "#\n" * 60_000, None, "limited to 100,000"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_head_is_named_with_its_cause(sheet_of, log, line, cause):
    with pytest.raises(InputError) as caught:
        sheet_of(log)
    assert caught.value.line == line
    assert cause in caught.value.cause


@pytest.mark.parametrize(
    ("players", "names", "sizes"),
    [
        ("Player 1, Player 2, Player 3", ("Player 1", "Player 2", "Player 3"), (6, 6, 6)),
        ("Player 1 (6); Zoë: 7; O'Neil 5 cards", ("Player 1", "Zoë", "O'Neil"), (6, 7, 5)),
        ("Player 1 6, Plum, Tom and Jo 6", ("Player 1", "Plum", "Tom and Jo"), (6, 6, 6)),
        ("Ann, Bo and Cy", ("Ann", "Bo", "Cy"), (6, 6, 6)),
        ("Ann 6, Bo 7, and Cy 5", ("Ann", "Bo", "Cy"), (6, 7, 5)),
        ("Player 6 Bo 7 Cy 5", ("Player", "Bo", "Cy"), (6, 7, 5)),
    ],
)
def test_players_keep_their_spelling(sheet_of, players, names, sizes):
    head = HEAD.replace("North, East, South", players).replace("North", names[0])
    sheet = sheet_of(f"{head}{names[1]} suggests plum, rope, hall: {names[2]} shows a card")
    assert (sheet.players, sheet.sizes, sheet.some[0][0]) == (names, sizes, 2)


@pytest.mark.parametrize(
    ("typed", "usual"),
    [
        ("South passes, North shows the hall", "North shows hall"),
        ("South passes and North passes", "nobody shows"),
        ("no one could disprove it", "nobody shows"),
    ],
)
def test_passes_may_be_written_out(sheet_of, typed, usual):
    asked = HEAD + "East suggests plum, wrench, " + ("hall: " if "hall" in usual else "lounge: ")
    assert sheet_of(asked + typed) == sheet_of(asked + usual)


def test_editions_print_their_own_names(sheet_of):
    british = {card.id: card.name for card in sheet_of("edition: UK\n" + HEAD).cards}
    assert (british["wrench"], british["green"]) == ("Spanner", "Reverend Green")
    modern = sheet_of("edition: Dr Orchid\n" + HEAD.replace("white", "Dr. Orchid"))
    assert modern.cards[modern.numbers(["orchid"])[0]].holders == (0,)


def test_in_master_detective_everyone_who_does_not_show_has_none(sheet_of):
    sheet = sheet_of(
        "edition: Master Detective\nplayers: A 3, B 3, C 3, D 3, E 3, F 3, G 3, H 2, I 2, J 2\n"
        "me: A\nhand: Sgt. Gray, horseshoe, gazebo\n"
        "B suggests rose, poison, studio: C and E show a card\n"
    )
    assert len(sheet.cards) == 30
    assert sheet.cards[sheet.numbers(["rose"])[0]].holders == (1, 2, 4, sheet.envelope)


def test_a_log_of_format_1_still_opens(sheet_of):
    sheet = sheet_of((SAMPLES / "format-1.txt").read_text())
    assert sheet.names(sheet.solution) == "The Herald, False Key, Hall of the Dead"


def test_a_damaged_log_is_read_or_refused_but_breaks_nothing(reply_to):
    dice = random.Random(0)
    logs = [(SAMPLES / name).read_text() for name in ("format-1.txt", "as-typed.txt")]
    scraps = [*",:;#\n'\"\\~()0 9é\0🐉", "and ", " shows ", "has ", "nobody", "me", "", "", ""]
    verdicts = set()
    for _ in range(300):
        text = dice.choice(logs)
        for _ in range(dice.randint(1, 2)):
            start = dice.randrange(len(text))
            text = text[:start] + dice.choice(scraps) + text[start + dice.choice([0, 1, 1, 6]) :]
        try:
            verdicts.update(reply_to(text))
        except InputError:
            verdicts.add("refused")
    assert verdicts >= {"sheet", "refused"}
