"""The recipe "Add a heuristic" of docs/architecture.md, carried out on a copy of the product."""

import json
import os
import re
import shutil
from textwrap import dedent

from echoes.lab.tasks import SUITE
from echoes.support.paths import ROOT
from tests.lab.support import WARDEN, echoes


def test_the_recipe_builds_a_heuristic_into_the_game_and_the_lab(tmp_path):
    for folder in ("bridge", "prolog", "pddl"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    architecture = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    recipe = architecture.partition("### Add a heuristic")[2].partition("\n#")[0]
    module, catalogue = (tmp_path / name for name in re.findall(r"`(\S+/\S+)`", recipe))
    code, entry = map(dedent, re.findall(r"```\w+\n(.*?) *```", recipe, re.DOTALL))
    module.write_text(code)
    catalogue.write_text(
        catalogue.read_text().replace('"heuristics": {', '"heuristics": {' + entry)
    )

    def last_answer(*arguments, **options):
        copy = {"PYTHONPATH": str(tmp_path / "bridge"), "ECHOES_HOME": str(tmp_path / "home")}
        done = echoes(*arguments, "--heuristic=unmet", "--json", env=os.environ | copy, **options)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout.splitlines()[-1])

    run = last_answer("lab", "solve", WARDEN, SUITE / "task01.pddl")
    assert (run["status"], run["heuristic"]) == ("solved", "unmet")
    view = last_answer("play", "--reveal", input="wait\nplan\n")
    assert view["warden"]["source"] == "planner"
    assert "unmet" in view["text"]
