"""Carries out "Add a kind of chamber" on a copy of the product, reading its steps from the doc."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from echoes.support.paths import ROOT
from tests.base.recipes import code_blocks, copy_product, recipe
from tests.web.servers import Service, free_port, streamlit

COPY = r"\[`[^`]+`\]\(\.\./(examples/chamber/[\w.]+)\)\s+to\s+`([^`]+)`"
ADD = r"add\s+`([^`]+)`\s+after\s+`([^`]+)`\s+in\s+`([^`]+)`"
RECIPE = recipe("Add a kind of chamber")


@pytest.fixture(scope="module")
def product(tmp_path_factory):
    copy = tmp_path_factory.mktemp("product")
    copy_product(copy)
    for example, place in re.findall(COPY, RECIPE):
        (copy / place).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / example, copy / place)
    for new, old, place in re.findall(ADD, RECIPE):
        text = (copy / place).read_text(encoding="utf-8")
        assert text.count(old) == 1
        gap = "\n" if place.endswith(".pl") else ""
        (copy / place).write_text(text.replace(old, old + gap + new), encoding="utf-8")
    return copy


@pytest.fixture
def python(product, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(product / "bridge"))
    monkeypatch.setenv("ECHOES_HOME", str(tmp_path))

    def run(*arguments):
        command = [sys.executable, *arguments]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_it_is_played_alone_with_hints_undo_and_saves(python):
    program = """
from echoes import Game
game = Game(puzzle={"kind": "nim", "spec": {"stones": 7}})
assert game.send("take 2").chamber["stones"] == 3
assert game.send("undo").chamber["stones"] == 7
game.send(game.send("hint").hint)
game.save("nim.json")
game = Game.load("nim.json")
game.send(game.send("hint").hint)
print(game.send(game.send("hint").hint).text)
"""
    assert "You have won" in python("-c", program)


def test_a_world_holds_it_and_the_prover_walks_through_it(python, tmp_path):
    (tmp_path / "hall.pl").write_text(code_blocks(RECIPE)[0])
    assert "take 2" in python("-m", "echoes", "world", "prove", "hall.pl", "--json")


def test_it_has_a_page_and_a_panel(product, python, window, tmp_path):
    port = free_port()
    serve = [sys.executable, "-m", "echoes", "serve", "--port", str(port)]
    with (
        Service(serve, port, dict(os.environ)) as server,
        streamlit(server.url, tmp_path, product / "app.py") as site,
        window.new_page() as tab,
    ):
        tab.goto(f"{site.url}/nim")
        tab.get_by_role("button", name="Take 1").first.click()
        expect(tab.get_by_text("Stones between you and the statue: 5")).to_be_visible()
