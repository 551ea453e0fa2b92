"""The wheel must play on its own, far from the checkout."""

import json
import os
import subprocess
import sys
import sysconfig
import venv
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder

from echoes.link.swipl import find_swipl
from echoes.support.paths import ROOT


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A Python with the wheel, which borrows the libraries of this one but not its `echoes`."""
    home = tmp_path_factory.mktemp("far away")
    venv.create(home / "venv", symlinks=True)
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(home), versions=["standard"])
    install = ["install", "--no-deps", "--no-index", "--no-compile", "-q", wheel]
    pip = [sys.executable, "-m", "pip", "--python", home / "venv/bin/python"]
    subprocess.run([*pip, *install], check=True)
    (packages,) = home.glob("venv/lib/*/site-packages")
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    return home


def run(home, program, *arguments, text=""):
    return subprocess.run(
        [home / "venv/bin" / program, *arguments],
        input=text,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        cwd=home,
        env={"PATH": str(find_swipl().parent), "ECHOES_HOME": os.environ["ECHOES_HOME"]},
        check=True,
    ).stdout


def test_the_command_plays_against_the_planner(home):
    views = run(home, "echoes", "--json", "--reveal", text="wait\n").splitlines()
    assert json.loads(views[1])["warden"]["source"] == "planner"


def test_the_library_plays_against_the_planner(home):
    code = """
import echoes
print(echoes.__file__, echoes.Game(reveal=True).send("wait").warden["source"])
"""
    file, source = run(home, "python", "-c", code).rsplit(maxsplit=1)
    assert file.startswith(str(home))
    assert source == "planner"


def test_every_file_of_the_product_is_in_the_wheel(home):
    with zipfile.ZipFile(next(home.glob("*.whl"))) as wheel:
        packed = {name.replace("echoes/bundled/", "") for name in wheel.namelist()}
    for base, folder in [(ROOT, "prolog"), (ROOT, "pddl"), (ROOT / "bridge", "echoes")]:
        files = [file for file in (base / folder).rglob("*.*") if file.suffix != ".pyc"]
        assert {str(file.relative_to(base)) for file in files} <= packed
    assert {"app.py", ".streamlit/config.toml"} <= packed
