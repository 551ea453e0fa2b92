"""The arena, with the real game; and its sums, on made-up results."""

import csv
import json
import shutil
import xml.etree.ElementTree as ElementTree
from dataclasses import replace

import pytest

from echoes import InputError
from echoes.lab.arena import report, tables
from echoes.lab.arena.contest import Arena, contenders
from echoes.lab.arena.games import Result
from echoes.lab.arena.standings import gap, standings
from echoes.lab.cluster import run_on_worker
from echoes.lab.executors import local_processes
from echoes.support.paths import ROOT
from echoes.support.plugins import source_files
from echoes.support.pool import Limits
from tests.lab.support import echoes, own_heuristic

IDLER = "class Idler:\n    def act(self, view):\n        return 'wait'\n"


def test_a_line_replays_in_the_hunt_and_the_same_command_resumes(tmp_path):
    chosen = "--heuristic", "hmax,hff", "--games", 2, "--seed", 5, "--difficulty", "Easy"
    arguments = "lab", "arena", *chosen, "--jobs", 1, "--out", tmp_path
    lines = [json.loads(line) for line in echoes(*arguments, "--json").stdout.splitlines()]
    assert [(each["seed"], each["heuristic"]) for each in lines] == [
        (seed, heuristic) for seed in (5, 6) for heuristic in ("hmax", "hff")
    ]
    line = lines[2]
    options = [f"--{name}={line[name]}" for name in ("seed", "difficulty", "search", "heuristic")]
    replay = echoes("hunt", *options, "--reveal", "--json", input="\n".join(line["commands"]))
    views = [json.loads(each) for each in replay.stdout.splitlines()]
    assert all(view["ok"] for view in views)
    assert (views[-1]["won"], views[-1]["turn"]) == (line["won"], line["turns"])
    assert sum(view["warden"]["thinking"] for view in views) == line["thinking_turns"]
    assert line["expanded"] / line["searches"] > lines[3]["expanded"] / lines[3]["searches"]

    again = echoes(*arguments)
    assert "resuming: 12 of 12 games" in again.stderr
    with (tmp_path / "results.csv").open() as file:
        assert [row["commands"] for row in csv.DictReader(file)][2] == ", ".join(line["commands"])
    marks = ElementTree.parse(tmp_path / "think.svg").findall(".//{*}title")
    assert len(marks) == 2 * 3
    assert set(report.CONTENTS) <= {path.name for path in tmp_path.iterdir()}


def test_students_classes_take_part_and_a_fault_costs_only_its_own_games(tmp_path):
    (tmp_path / "bot.py").write_text(IDLER.replace("'wait'", "view.commands[0]"))
    heuristics = [own_heuristic(tmp_path, "return 0"), own_heuristic(tmp_path, "1 / 0", "bad.py")]
    warden = shutil.copy(ROOT / "examples" / "warden.py", tmp_path)
    (name,) = [
        w[6:-1] for w in (tmp_path / "warden.py").read_text().split("\n") if w[:6] == "class "
    ]
    field = contenders([], heuristics, [f"{tmp_path}/bot.py:Idler"], [f"{warden}:{name}"], [50])
    arena = Arena(field, [3], rooms=12)
    arena.resume(tmp_path / "out")
    arena.run(local_processes(1))
    good, bad = (arena.results[each, 3] for each in field)
    assert (good.status, good.message, bad.status) == ("played", "", "error")
    assert good.searches > 0
    assert "bad.py:6: ZeroDivisionError" in tables.messages(arena)[0]
    assert [record["won"] for record in report.records(arena)] == [False, None]

    def kept():
        again = Arena(field, [3], rooms=12)
        again.resume(tmp_path / "out")
        return list(again.results.values())

    assert kept() == [good]
    (tmp_path / "bot.py").write_text(IDLER)
    assert kept() == []


def test_a_class_that_breaks_a_limit_is_named_and_spared_the_rest(tmp_path):
    hog = own_heuristic(tmp_path, "self.kept = b'x' * 150_000_000\nwhile True: pass")
    arena = Arena(contenders([], [hog]), range(50), rooms=12, limits=Limits(60, 150))
    arena.run(local_processes(1))
    assert {each.status for each in arena.results.values()} == {"memory"}
    counts = [message.partition(" of astar")[0] for message in tables.messages(arena)]
    assert counts[-1] == "in 48 games"
    assert "150 MB was reached in mine.py:" in tables.messages(arena)[0]


def test_classes_that_draw_lots_play_the_same_game_again(tmp_path):
    lots = "__import__('random')"
    (tmp_path / "bot.py").write_text(IDLER.replace("'wait'", f"{lots}.choice(view.commands)"))
    heuristic = own_heuristic(tmp_path, f"return {lots}.random()")
    (contender,) = contenders(["gbf"], [heuristic], [f"{tmp_path}/bot.py:Idler"], [], [10**6])
    job = Arena([contender], rooms=12).job(contender, 1)
    (_, first), (_, second) = local_processes(1)([job, job])
    assert first.expanded and len(set(first.commands)) > 2
    assert (first.commands, first.expanded) == (second.commands, second.expanded)


def test_a_worker_of_a_cluster_gets_a_copy_of_the_bot(tmp_path):
    (tmp_path / "bot.py").write_text(IDLER.replace("'wait'", "'wait' if view.turn < 2 else 1 / 0"))
    (contender,) = contenders([], ["hff"], [bot := f"{tmp_path}/bot.py:Idler"])
    job, files = Arena([contender]).job(contender, 1), {bot: source_files(bot)}
    shutil.rmtree(tmp_path)
    (result,) = run_on_worker([job], files)
    assert result.message.startswith(f"{tmp_path}/bot.py:3: ZeroDivisionError")


def made_up(*catches):
    """Each text has an x for each dungeon in which a contender caught the player."""
    field = contenders([], ["blind", "hmax", "hadd", "hff"][: len(catches)])
    arena = Arena(field, range(len(catches[0])))
    for number, (each, text) in enumerate(zip(field, catches, strict=True)):
        for seed, mark in enumerate(text):
            arena.results[each, seed] = Result("played", won=mark != "x", turns=20 - number)
    return arena


def test_differences_are_paired_and_tiers_are_those_that_chance_would_not_give():
    arena = made_up(*(("x" * count).ljust(20, ".") for count in (2, 10, 16, 17)))
    ranked = standings(arena)
    assert [(each.contender.planner.heuristic, each.tier) for each in ranked] == [
        *[("hff", 1), ("hadd", 1), ("hmax", 2), ("blind", 3)]
    ]
    assert ranked[2].caught.error == pytest.approx((0.5 * 0.5 / 19) ** 0.5)
    between = gap(arena, ranked[1].contender, ranked[2].contender)
    assert between.caught[:2] == pytest.approx((0.3, (0.3 * 0.7 / 19) ** 0.5))
    assert (between.only_first, between.only_second, between.turns) == (6, 0, (-1, 0, 10))
    assert tables.summary(arena).rows[2][3:] == ["50 ± 11", "-35 ± 11", "19.0 ± 0.0"]
    assert [each.tier for each in standings(made_up("xxx", "..."))] == [1, 1]


def test_a_report_stands_with_games_missing_and_keeps_names_as_text():
    arena = made_up("x", ".")
    odd = replace(arena.contenders[0], warden="w", warden_name="<b>&_")
    arena.contenders = [*arena.contenders, odd]
    files = report.report_files(arena)
    assert "Unfinished: only 2 of 3" in files["tables.md"]
    assert "<b>" not in files["report.html"]
    assert files["tables.tex"].isascii()
    for name in ("think.svg", "turns.svg"):
        ElementTree.fromstring(files[name])
    arena.results.clear()
    assert report.report_files(arena)["results.csv"].count("\n") == 1


@pytest.mark.parametrize(
    ("choice", "words"),
    [
        ({"players": ["timid"]}, "no player called 'timid'.*reckless"),
        ({"wardens": ["classic"]}, "no warden called 'classic'.*listener"),
        ({"players": ["gone.py:Bot"]}, "no such file"),
        ({"thinks": [0]}, "number of nodes"),
    ],
)
def test_a_bad_choice_is_refused_before_any_game(choice, words):
    with pytest.raises(InputError, match=words):
        contenders(**choice)
