import json
import os
import subprocess
import sys

import pytest

from echoes.support.paths import PROLOG, ROOT
from tests.clue.test_log import HEAD, SAMPLES

SET_UP = ["", "Ann, Bo, Cy, Di", "bo", "", "", "white, rope, knive", "white rope knife hall study"]


@pytest.fixture
def run(tmp_path):
    def run(*arguments, typed=(), program=(sys.executable, "-m", "echoes", "clue"), **settings):
        return subprocess.run(
            [*program, *map(str, arguments)],
            input="".join(f"{line}\n" for line in typed),
            env=os.environ | {"ECHOES_HOME": str(tmp_path), **settings},
            cwd=PROLOG,
            capture_output=True,
            text=True,
        )

    return run


def records(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_analyse_gives_the_known_answers(run):
    answers = sorted(SAMPLES.glob("*.json"))
    typed = [SAMPLES / "as-typed.txt", SAMPLES / "as-typed.clean.txt"]
    done = run("analyse", "--json", *(path.with_suffix(".txt") for path in answers), *typed)
    *found, messy, clean = records(done)
    assert (done.returncode, len(found)) == (0, 6)
    for record, path in zip(found, answers, strict=True):
        known = json.loads(path.read_text())
        assert (record["deals"], record["solution"]) == (known["deals"], known["solution"])
        assert record["probabilities"] == {
            card: pytest.approx(row, abs=1e-8) for card, row in known["probabilities"].items()
        }
    assert messy | {"file": ""} == clean | {"file": ""}


def test_analyse_goes_on_past_bad_logs_and_exits_with_the_worst(run, tmp_path):
    typo = tmp_path / "typo.txt"
    typo.write_text(HEAD + "East has plumb")
    done = run("analyse", "--json", SAMPLES / "contradiction.txt", typo, SAMPLES / "format-1.txt")
    conflict, error, good = records(done)
    assert done.returncode == 2
    assert (conflict["lines"], conflict["deals"]) == ([5, 9], 0)
    assert error["error"].startswith(f"{typo}:4: no card")
    assert "gate" not in good["probabilities"]


def test_analyse_prints_a_notebook_and_names_both_lines_of_a_conflict(run):
    friday = ROOT / "examples" / "clue" / "friday.txt"
    done = run("analyse", "--estimate", friday, SAMPLES / "contradiction.txt")
    assert done.returncode == 1
    assert "lines 5 and 9 conflict" in done.stderr
    for part in ("Exact odds", "Estimate, from", "Bo has seen none of your cards", "Suggest "):
        assert part in done.stdout


def test_the_menu_records_every_event_and_the_next_run_resumes(run, tmp_path):
    moved, mine = ["1", "loung"], ["2", "plum wrench", "cy", "wre"]
    theirs, failed = ["3", "ann", "white rope kit", "me", ""], ["4", "di", "plum rope hall"]
    first = run(typed=[*SET_UP, *moved, *mine, *theirs, *failed, "5", "ann", "green", "6"])
    assert "Did you mean Knife?" in first.stdout
    assert "If it comes to you, show" in first.stdout
    assert "Exact odds" in first.stdout
    (log,) = tmp_path.glob("clue/*.txt")
    assert log.read_text().splitlines()[2:] == [
        "players: Ann 5, Bo 5, Cy 4, Di 4",
        "me: Bo",
        "hand: white, rope, knife, hall, study",
        "Bo moves to lounge",
        "Bo suggests plum, wrench, lounge: Cy shows wrench",
        "Ann suggests white, rope, kitchen: Bo shows white",
        "Di accuses plum, rope, hall: wrong",
        "Ann has green",
    ]
    clash, mend = ["di has wrench", "7", "bo asks plum wrench lounge: di wre"], ["delete 9", "u"]
    second = run(typed=["yes", "undo", *clash, "why cy plum", *mend, "q"])
    assert "lines 7 and 10 conflict" in second.stdout
    assert "Line 7 is changed." in second.stdout
    assert "So Cy does not have Professor Plum." in second.stdout
    assert log.read_text().splitlines()[6::2] == [
        "Bo suggests plum, wrench, lounge: Di shows wrench",
        "Di accuses plum, rope, hall: wrong",
    ]
    assert (first.returncode, second.returncode, first.stderr + second.stderr) == (0, 0, "")


def test_a_turn_typed_in_haste_is_completed_and_saved_in_full(run, tmp_path):
    log = tmp_path / "log.txt"
    log.write_text(HEAD)
    haste = ["kitchen", "I'm in the library", "ask plum wrench lounge", "e", "plum"]
    haste += ["e plum rope hall", "me", "", "s scar cand ball e", "s accuses plum rope hall", ""]
    done = run("open", log, typed=[*haste, "e accuses peacock wrench lounge: right"])
    assert log.read_text().splitlines()[3:-1] == [
        "North moves to kitchen",
        "North moves to library",
        "North moves to lounge",
        "North suggests plum, wrench, lounge: East shows plum",
        "East suggests plum, rope, hall: North shows hall",
        "South suggests scarlet, candlestick, ballroom: East shows a card",
        "South accuses plum, rope, hall: wrong",
    ]
    assert "The game is over: East won." in done.stdout


def test_my_suggestion_typed_whole_moves_me_to_its_room(run, tmp_path):
    log = tmp_path / "log.txt"
    log.write_text(HEAD + "North moves to hall\n")
    run("open", log, typed=["me plum wrench lounge: e shows plum"])
    assert log.read_text().splitlines()[-2] == "North moves to lounge"


def test_help_describes_the_assistant(run):
    assert "Example: echoes clue\n" in run("--help").stdout


def test_prolog_alone_assists_with_a_custom_deck_and_says_so(run):
    deck = ["custom", "Abbot, Mason", "Bell, Key", "Crypt, Well, Gate", "", "A, B", "", ""]
    typed = ["[clue].", "clue.", *deck, "bell crypt", "6", "a asks abbot bell well: none", "quit"]
    done = run(program=["swipl", "-q"], typed=typed, ECHOES_PYTHON="/no/python")
    assert "deductions alone" in done.stdout
    assert "? may have" in done.stdout
    assert "Accuse Abbot, Key, Well." in done.stdout


def test_a_file_that_is_no_log_is_refused_and_left_alone(run, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("milk\n")
    done = run("open", notes)
    assert (done.returncode, notes.read_text()) == (2, "milk\n")
    assert str(notes) in done.stderr


def test_the_table_plays_in_the_terminal(run):
    done = run("play", "--players", 4, "--seed", 1, "--json", typed=["suggest plum rope hall"])
    opening, after = records(done)
    assert [player["size"] for player in opening["chamber"]["sheet"]["players"]] == [5, 5, 4, 4]
    assert "You suggest Professor Plum, Rope, Hall" in after["text"]


def test_the_arena_reports_win_rates_with_standard_errors(run):
    rows = records(run("arena", "advised,original", "random", "--games", 8, "--json"))
    assert [row["strategy"] for row in rows] == ["advised", "original", "random"]
    assert sum(row["wins"] for row in rows) == 8
    rate = rows[0]["win_rate"]
    assert rows[0]["standard_error"] == pytest.approx((rate * (1 - rate) / 8) ** 0.5)
