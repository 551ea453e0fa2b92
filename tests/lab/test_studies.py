"""What the Lab page rests on: uploads, and studies on disk."""

import gc
import shutil
import time

import pytest

from echoes.game import Game
from echoes.lab.arena.contest import Arena, contenders
from echoes.lab.arena.study import ArenaStudy
from echoes.lab.background import OWN_HEURISTICS, Study, offered_heuristics
from echoes.lab.experiment import Experiment, configurations
from echoes.lab.report import report_files
from echoes.lab.solving import SolveJob
from echoes.lab.tasks import built_in_suite
from echoes.lab.uploads import uploaded_tasks
from echoes.support.errors import InputError
from echoes.support.paths import data_folder
from echoes.support.pool import Limits
from tests.base.test_archives import zipped
from tests.lab.support import DOMAIN, EXAMPLE, PROBLEM, SAMPLES, own_heuristic

CELLAR = DOMAIN.replace("crypt", "cellar"), PROBLEM.replace("crypt", "cellar")


def upload(*files):
    encoded = [(name, text.encode() if isinstance(text, str) else text) for name, text in files]
    tasks, faults = uploaded_tasks(encoded)
    return {t.name: (t.domain.text, t.problem.text) for t in tasks}, list(map(str, faults))


def finish(study):
    study.go_on()
    while study.running:
        time.sleep(0.01)
    return study


def test_files_of_one_name_are_paired_by_the_domain_that_they_name():
    assert upload(
        ("p.pddl", CELLAR[1]),
        ("domain.pddl", DOMAIN),
        ("domain.pddl", CELLAR[0]),
        ("p.pddl", PROBLEM),
        ("p.pddl", PROBLEM),
        ("q.pddl", PROBLEM.replace("crypt", "attic")),
    ) == (
        {"cellar/p.pddl": CELLAR, "crypt/p.pddl": (DOMAIN, PROBLEM)},
        ["q.pddl: none of the domains is called attic"],
    )


def test_two_problems_of_one_name_are_both_kept():
    other = PROBLEM.replace("(at vault)", "(at well)")
    tasks, _ = upload(("domain.pddl", DOMAIN), ("p.pddl", PROBLEM), ("p.pddl", other))
    assert tasks == {"p.pddl": (DOMAIN, PROBLEM), "p.pddl (2)": (DOMAIN, other)}


def test_domains_of_one_name_are_told_apart_by_their_words_or_not_guessed_at():
    roads = DOMAIN.replace("link", "road"), PROBLEM.replace("link", "road")
    tasks, faults = upload(
        ("domain.pddl", DOMAIN), ("domain.pddl", roads[0]), ("a", roads[1]), ("b", PROBLEM)
    )
    assert (sorted(tasks.values()), faults) == ([(DOMAIN, PROBLEM), roads], [])
    twin = DOMAIN.replace("(not (at ?a))", "")
    tasks, faults = upload(("domain.pddl", DOMAIN), ("domain.pddl", twin), ("b", PROBLEM))
    assert not tasks
    assert "two domains are called crypt" in faults[0]


def test_a_zip_keeps_its_folders_and_a_bad_file_stops_no_other():
    members = {
        "a/domain.pddl": DOMAIN,
        "a/p.pddl": PROBLEM,
        "a/empty.pddl": "",
        "b/domain.pddl": CELLAR[0],
        "b/easy/p.pddl": CELLAR[1],
        "__MACOSX/a/._p.pddl": "\0",
        "README.md": "Two domains",
    }
    tasks, faults = upload(("z.zip", zipped(members)), ("bad.zip", b"PK"), ("notes.txt", "\nhello"))
    assert tasks == {"z.zip/a/p.pddl": (DOMAIN, PROBLEM), "z.zip/b/easy/p.pddl": CELLAR}
    places = [fault.partition(": ")[0] for fault in faults]
    assert places == ["z.zip/a/empty.pddl:1", "bad.zip", "notes.txt:2"]


@pytest.mark.parametrize("top", ["; a comment\n\n", "My homework\n\n"])
@pytest.mark.parametrize("misspelt", ["crypt.pddl", "raid.pddl"])
def test_a_misspelt_define_gets_its_line(misspelt, top):
    files = {"crypt.pddl": DOMAIN, "raid.pddl": PROBLEM}
    files[misspelt] = top + files[misspelt].replace("define", "defnie")
    (task,), _ = uploaded_tasks([(name, text.encode()) for name, text in files.items()])
    with pytest.raises(InputError, match=f"{misspelt}:3: .*defnie"):
        SolveJob(task.domain, task.problem, "bfs", None, Limits()).perform()


def test_a_broken_domain_that_no_problem_uses_is_named_too():
    broken = "\n\n" + CELLAR[0].lstrip().replace("define", "defnie")
    tasks, (fault,) = upload(("d.pddl", DOMAIN), ("p.pddl", PROBLEM), ("e.pddl", broken))
    assert list(tasks) == ["p.pddl"]
    assert fault.startswith("e.pddl:3: ")


def test_a_study_comes_back_from_disk_with_its_failures_and_its_form():
    tasks, _ = uploaded_tasks(
        [("d", DOMAIN.encode()), ("p", PROBLEM.encode()), ("q", PROBLEM[:-3].encode())]
    )
    study = finish(
        Study.new(Experiment(tasks, configurations(["gbf"], ["hff"]), Limits()), {"a": 1})
    )
    study_id, report = study.id, report_files(study.experiment)
    assert ",solved,2,2," in report["results.csv"]
    assert ",error," in report["results.csv"]
    del study
    gc.collect()
    found = Study.find(study_id)
    assert (report_files(found.experiment), found.form) == (report, {"a": 1})


def test_a_study_of_format_1_opens_and_goes_on_after_a_crash():
    folder = shutil.copytree(SAMPLES / "study-1", data_folder("studies") / ("1" * 16))
    runs = folder / "runs.jsonl"
    runs.write_bytes(runs.read_bytes()[:-20])
    study = Study.find(folder.name)
    (first,) = study.experiment.finished()
    assert (first[2].length, study.form["seconds"]) == (2, 60)
    finished = finish(study).experiment.finished()
    assert len(finished) == 2
    assert first in finished


@pytest.mark.parametrize("study_id", ["", "0" * 16, "../studies"])
def test_an_unknown_study_is_refused(study_id):
    with pytest.raises(InputError, match="not on this computer"):
        Study.find(study_id)


def test_the_page_runs_only_the_files_that_its_owner_named(tmp_path, monkeypatch):
    monkeypatch.setenv(OWN_HEURISTICS, EXAMPLE)
    assert offered_heuristics()[-1] == EXAMPLE
    other = own_heuristic(tmp_path, "return 0")
    with pytest.raises(InputError, match="only the heuristics"):
        Study.new(Experiment(built_in_suite(), configurations([], [other]), Limits()), {}).go_on()


def test_a_study_can_be_stopped(tmp_path, monkeypatch):
    slow = own_heuristic(tmp_path, "__import__('time').sleep(99)")
    monkeypatch.setenv(OWN_HEURISTICS, slow)
    study = Study.new(Experiment(built_in_suite(), configurations([], [slow]), Limits(600)), {})
    study.go_on()
    assert Study.find(study.id).running
    study.stop()
    assert not study.running
    assert study.experiment.finished() == []


def test_an_arena_outlives_its_heuristic_and_never_mixes_two_versions(tmp_path, monkeypatch):
    mine = own_heuristic(tmp_path, "return 1")
    monkeypatch.setenv(OWN_HEURISTICS, mine)
    arena = Arena(contenders(heuristics=[mine], thinks=[9]), [3], "easy", 12)
    study_id = finish(ArenaStudy.new(arena, {})).id
    own_heuristic(tmp_path, "return 2")
    with pytest.raises(InputError, match="has been edited since"):
        ArenaStudy.find(study_id).go_on()
    (tmp_path / "mine.py").unlink()
    gc.collect()
    found = ArenaStudy.find(study_id)
    assert found.arena is not arena
    assert found.arena.results == arena.results
    ((game, result),) = found.arena.results.items()
    (tmp_path / "save.json").write_text(found.save_of(*game))
    view = Game.load(tmp_path / "save.json").view
    assert (view.turn, view.ending) == (result.turns, result.ending)


def test_an_arena_of_format_1_opens():
    folder = shutil.copytree(SAMPLES / "arena-1", data_folder("studies") / ("2" * 16))
    arena = ArenaStudy.find(folder.name).arena
    (rival,) = arena.contenders
    assert (arena.label(rival), list(arena.played(rival))) == ("astar+hff", [3])
