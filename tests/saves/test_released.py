"""A data folder that the first release wrote opens whole. The sample is never regenerated."""

import json
import shutil

import pytest

from tests.api.playing import SAMPLES
from tests.server.talking import call, new_game, send
from tests.web.servers import game_server

FOLDER = SAMPLES / "data-folder-1"
EXPECTED = json.loads((FOLDER / "expected.json").read_text())


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = shutil.copytree(FOLDER, tmp_path_factory.mktemp("released") / "home")
    with game_server(home) as service:
        yield service


def position(view):
    fields = [view[name] for name in ("room", "turn", "health", "inventory", "ending")]
    return [*fields, view["warden"].get("room"), (view["chamber"] or {}).get("status")]


def history(server, game):
    """Every position of the game, from the first to the last that can be redone."""
    while (view := send(server, game, "redo"))["ok"]:
        pass
    positions = [position(view)]
    while (view := send(server, game, "undo"))["ok"]:
        positions.append(position(view))
    return positions[::-1]


@pytest.mark.parametrize("name", EXPECTED["games"])
def test_a_journal_opens_with_its_history_and_goes_on(server, name):
    expected = EXPECTED["games"][name]
    game = f"/games/{expected['id']}"
    status, view = call(server, "GET", game)
    assert status == 200, view
    assert (position(view), view["text"]) == (expected["now"], expected["text"])
    assert history(server, game) == expected["history"]
    server.kill()
    server.start()
    assert position(send(server, game, "redo")) == expected["history"][1]


@pytest.mark.parametrize("name", EXPECTED["saves"])
def test_a_named_save_or_autosave_opens_with_its_history(server, name):
    game = new_game(server, reveal=True)
    view = send(server, game, f"restore {name}")
    assert position(view) == EXPECTED["saves"][name]["now"], view["text"]
    assert history(server, game) == EXPECTED["saves"][name]["history"]
