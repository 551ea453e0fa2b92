import csv
import json
import os
import subprocess
import sys
from statistics import fmean, stdev

import pytest

from echoes.wumpus.cave import Rules
from echoes.wumpus.games.matches import play_all
from echoes.wumpus.games.runs import Entrant, play
from tests.wumpus.support import EXAMPLES, NINE_MOVES, SAMPLES, drawn, random_worlds

STUDENT = """\
import os

class Moody:
    '''Its mistake depends on the width of the cave.'''

    def act(self, percept):
        print("thinking aloud")
        width = percept.briefing.widths[0]
        if width == 2:
            return {}["gold"]
        if width == 3:
            return "left"
        if width == 4:
            return "halt(1)"
        if width == 5:
            os._exit(3)
        while width == 6:
            pass
        return "climb"
"""


def test_whatever_a_student_does_wrong_costs_that_world_only(tmp_path):
    (tmp_path / "mine.py").write_text(STUDENT)
    for width in range(2, 8):
        rest = " -" * (width - 2)
        (tmp_path / f"{width}.txt").write_text(f"W G{rest}\nA -{rest}\n")
    files = [f"{width}.txt" for width in (2, 3, 4, 5, 7)]
    command = [sys.executable, "-m", "echoes", "wumpus", "run", "--agent", "mine.py:Moody"]
    done = subprocess.run(
        [*command, *files, "--json"], cwd=tmp_path, capture_output=True, text=True
    )
    crash, walk, nonsense, death, fine = map(json.loads, done.stdout.splitlines())
    assert done.returncode == 0
    assert "mine.py:10: KeyError: 'gold'" in crash["fault"]
    assert "still walking" in walk["fault"]
    assert "act returned 'halt(1)'" in nonsense["fault"]
    assert "process died" in death["fault"]
    assert (crash["score"], fine["score"], fine["fault"]) == (-1000, -1, None)


def test_an_agent_that_never_answers_runs_out_of_time(tmp_path):
    (tmp_path / "mine.py").write_text(STUDENT)
    entrant = Entrant(f"{tmp_path}/mine.py:Moody", time_limit=0.05)
    (result,) = play_all([(entrant, drawn("W G - - - - / A - - - - -"))])
    assert "still thinking" in result.fault


def test_games_in_parallel_are_the_games_in_a_row(monkeypatch):
    monkeypatch.setitem(os.environ, "PYTHONHASHSEED", "7")
    entrants = [Entrant("best"), Entrant(f"{EXAMPLES}/timid.py:Timid")]
    matches = [(each, world) for world in random_worlds(Rules.UCI, 12) for each in entrants]
    results = list(play_all(matches, jobs=2))
    assert results[::2] == [play(*match) for match in matches[::2]]
    assert {result.fate for result in results[1::2]} <= {"won", "left"}


def test_a_tournament_reports_what_its_csv_adds_up_to(wumpus, tmp_path):
    file = tmp_path / "games.csv"
    status, (first, second, pair), _ = wumpus(
        "tournament", "--random", 60, "--agent", "logic,probability", "--csv", file, "--json"
    )
    rows = list(csv.DictReader(file.read_text().splitlines()))
    assert (status, len(rows)) == (0, 120)
    scores = {}
    for standing in (first, second):
        own = [row for row in rows if row["agent"] == standing["agent"]]
        points = scores[standing["agent"]] = [int(row["score"]) for row in own]
        assert standing["mean"] == pytest.approx(fmean(points))
        assert standing["standard_error"] == pytest.approx(stdev(points) / 60**0.5)
        assert standing["gold_rate"] == fmean(row["gold"] == "1" for row in own)
        assert standing["death_rate"] == fmean(row["dead"] == "1" for row in own)
    gaps = [a - b for a, b in zip(scores[pair["agent"]], scores[pair["versus"]], strict=True)]
    assert pair["difference"] == pytest.approx(fmean(gaps))
    assert pair["standard_error"] == pytest.approx(stdev(gaps) / 60**0.5)


def test_the_csv_keeps_its_stored_format(wumpus, tmp_path, monkeypatch):
    monkeypatch.chdir(SAMPLES)
    _, text, _ = wumpus("tournament", "grid.txt", "--agent", "logic", "--csv", tmp_path / "new.csv")
    assert (tmp_path / "new.csv").read_text() == (SAMPLES / "tournament-1.csv").read_text()
    assert "Mean score" in text


def test_a_bad_file_gets_its_line_and_the_rest_go_on(wumpus, tmp_path):
    (tmp_path / "two.txt").write_text("# two of them\nW W\nA G\n")
    files = [tmp_path / "absent.txt", tmp_path / "two.txt", NINE_MOVES]
    status, lines, err = wumpus("run", *files, "--json")
    assert status == 2
    assert [line["file"] for line in lines] == list(map(str, files))
    assert "two.txt:2: the aima rules need exactly one Wumpus" in err
    assert lines[2]["gold"] in (True, False)


def test_generated_caves_follow_their_seed_and_can_be_played(wumpus, tmp_path):
    assert wumpus("generate", "--seed", 4) == wumpus("generate", "--seed", 4) != wumpus("generate")
    wumpus("generate", "--rules", "uci", "--count", 5, "--no-guess", "--out", tmp_path)
    _, games, _ = wumpus("run", tmp_path, "--json")
    assert [(game["rules"], game["gold"]) for game in games] == [("uci", True)] * 5


def test_generate_gives_a_json_line_for_each_cave(wumpus, tmp_path):
    _, (first, second), _ = wumpus("generate", "--count", 2, "--json")
    assert (first["text"], second["map"]) == (wumpus("generate")[1], 2)
    _, (saved,), _ = wumpus("generate", "--out", tmp_path, "--json")
    assert (tmp_path / saved["file"]).read_text() == first["text"]


def test_agents_that_tie_everywhere_have_no_leader(wumpus, tmp_path):
    (tmp_path / "cave.txt").write_text("W G\nA P\n")
    _, table, _ = wumpus("tournament", tmp_path, "--agent", "logic,probability", "--rules", "uci")
    assert "score the same" in table


def test_random_caves_are_drawn_as_their_rules_say():
    assert {len(world.cave.pits) for world in random_worlds(Rules.BTH, 50)} == {3}
    pits = [len(world.cave.pits) for world in random_worlds(Rules.AIMA, 1000)]
    assert fmean(pits) == pytest.approx(0.2 * 15, abs=0.15)
    assert len({world.cave.size for world in random_worlds(Rules.UCI, 300)}) == 16


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", NINE_MOVES, "--agent", "clever"], "Choose logic, probability, best"),
        (["run", NINE_MOVES, "--agent", f"{EXAMPLES}/timid.py:Bold"], "It defines: Timid"),
        (["odds", NINE_MOVES, "--visited", "1,1 9,9"], "outside the 4×4 cave"),
        (["odds", NINE_MOVES, "--visited", "one"], "expected cells"),
        (["odds", NINE_MOVES, "--map", 2], "has no map 2"),
        (["generate", "--size", "900x2"], "sides of 2 to 50"),
        (["tournament", "--csv", NINE_MOVES / "x.csv"], "cannot write"),
    ],
)
def test_bad_usage_is_explained(wumpus, arguments, message):
    status, _, err = wumpus(*arguments)
    assert status == 2
    assert message in err


def test_a_cave_too_large_for_panels_gets_its_line_alone(wumpus, tmp_path):
    wumpus("generate", "--size", 50, "--out", tmp_path)
    status, text, _ = wumpus("run", tmp_path)
    assert (status, len(text.splitlines())) == (0, 1)
