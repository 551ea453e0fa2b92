import os
import sys

import pytest
from pyperplan.heuristics.heuristic_base import Heuristic

from echoes import Game
from echoes.planning.student_imports import load_heuristic
from echoes.support.plugins import PluginFault, load_class, source_files

IMPORTS = {
    "plain": "import util",
    "relative": "from . import util",
    "by name": "import importlib; util = importlib.import_module('util')",
    "from a package": "from kit import util",
    "from an added path": "import sys; sys.path.insert(0, __file__[:-7] + 'kit'); import util",
}


def student(folder, answer, line="import util"):
    (folder / "kit").mkdir(parents=True, exist_ok=True)
    for helper in ("util.py", "kit/util.py"):
        (folder / helper).write_text(f"ANSWER = {answer}")
        os.utime(folder / helper, (0, 0))  # so that only the text tells two versions apart
    (folder / "mine.py").write_text(
        f"class Mine:\n    def answer(self):\n        {line}\n        return util.ANSWER"
    )
    return f"{folder}/mine.py:Mine"


@pytest.mark.parametrize("line", IMPORTS.values(), ids=IMPORTS)
def test_helpers_of_one_name_stay_apart_and_are_read_again_once_edited(tmp_path, line):
    ann, bob = student(tmp_path / "ann", 1, line), student(tmp_path / "bob", 2, line)
    first = load_class(ann)
    assert [load_class(spec)().answer() for spec in (bob, ann, bob, ann)] == [2, 1, 2, 1]
    assert load_class(ann) is first
    student(tmp_path / "ann", 3, line)
    assert [load_class(spec)().answer() for spec in (ann, bob)] == [3, 2]


def test_a_file_saved_as_utf_16_is_told_so(tmp_path):
    (tmp_path / "mine.py").write_text("class Mine: pass", encoding="utf-16")
    with pytest.raises(PluginFault, match=r"mine\.py: .*UTF-16; save it as UTF-8"):
        load_class(f"{tmp_path}/mine.py:Mine")


def test_a_missing_helper_is_not_made_up_for_by_someone_elses(tmp_path):
    assert load_class(student(tmp_path / "ann", 1))().answer() == 1
    (tmp_path / "alone.py").write_text("import util")
    with pytest.raises(PluginFault, match=r"alone\.py:1: ModuleNotFoundError"):
        load_class(f"{tmp_path}/alone.py:Mine")
    assert str(tmp_path / "ann") not in sys.path


@pytest.mark.parametrize("file", ["mine.py", "heuristics.py"])
@pytest.mark.parametrize(
    "imports",
    [
        "from .heuristic_base import Heuristic; from ..task import Operator, Task",
        "from heuristics.heuristic_base import Heuristic; from task import Operator, Task",
        "from heuristic_base import Heuristic; import tools; from search import searchspace",
        "from . import heuristic_base; from .. import task; Heuristic = heuristic_base.Heuristic",
        "from src.heuristics.relaxation import hFFHeuristic as Heuristic",
        "from .lm_cut import *; from ..search.a_star import astar_search",
    ],
)
def test_a_heuristic_from_any_pyperplan_loads(tmp_path, file, imports):
    (tmp_path / file).write_text(f"{imports}\nclass Mine(Heuristic): pass")
    assert issubclass(load_heuristic(f"{tmp_path / file}:Mine"), Heuristic)


def test_a_students_own_module_comes_before_pyperplans(tmp_path):
    (tmp_path / "task.py").write_text("OWN = 1")
    (tmp_path / "relaxation.py").write_text("OWN = 2")
    (tmp_path / "mine.py").write_text(
        "from .heuristic_base import Heuristic\nimport task\nfrom .relaxation import OWN\n"
        "class Mine: own = task.OWN, OWN"
    )
    assert load_heuristic(f"{tmp_path}/mine.py:Mine").own == (1, 2)
    assert list(source_files(f"{tmp_path}/mine.py:Mine")) == ["mine.py", "relaxation.py", "task.py"]


def test_games_that_share_a_planner_each_get_their_own_helper_as_it_now_is(tmp_path):
    def helper_seen(name, answer):
        folder = tmp_path / name
        student(folder, answer)
        (folder / "mine.py").write_text(
            "from .heuristic_base import Heuristic\n"
            "class Mine(Heuristic):\n"
            "    def __init__(self, task):\n"
            "        import util\n"
            "        with open(__file__ + '.seen', 'w') as note: note.write(str(util.ANSWER))\n"
            "    def __call__(self, node): return 0"
        )
        Game(search="astar", heuristic=f"{folder}/mine.py:Mine").send("wait")
        return int((folder / "mine.py.seen").read_text())

    assert [helper_seen("ann", 1), helper_seen("bob", 2), helper_seen("ann", 3)] == [1, 2, 3]
