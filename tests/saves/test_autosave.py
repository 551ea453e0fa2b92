"""However the terminal is left, the game is kept, and no other game is lost by it."""

import json
import os
import re
import shutil
import signal
import subprocess

import pexpect
import pytest

from tests.api.playing import CELLAR, SAMPLES
from tests.game.support import ECHOES


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ECHOES_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("NO_COLOR", "1")
    return tmp_path / "home"


def playing(world, *lines):
    """Return a terminal that has played the lines and waits for more, and all that it showed."""
    arguments = [*ECHOES[1:], "play", str(world), "--planner", "none"]
    child = pexpect.spawn(ECHOES[0], arguments, encoding="utf-8", timeout=60)
    shown = ""
    for line in (None, *lines):
        if line:
            child.sendline(line)
        child.expect(r"Turn \d+/\d+ [^\n]*\n.*> ")
        shown += child.before + child.after
        assert child.waitnoecho()
    return child, " ".join(shown.split())


def leave(world, *lines):
    """Play and quit. Return all that was shown, and the name under which the game was kept."""
    child, shown = playing(world, *lines)
    with child:
        child.sendline("quit")
        parting = " ".join(child.read().split())
    return shown, re.search("Your game is kept.*type: restore (.*)", parting)[1]


def kept(home):
    saves = {file.stem: json.loads(file.read_text()) for file in (home / "saves").iterdir()}
    return {name: len(save["moves"]) for name, save in saves.items()}


ENDS = {
    "closed": lambda child: child.ptyproc.fileobj.close(),
    "hup": lambda child: child.kill(signal.SIGHUP),
    "term": lambda child: child.kill(signal.SIGTERM),
    "ctrl-d": lambda child: child.sendeof(),
}


@pytest.mark.parametrize("end", ENDS)
def test_any_end_keeps_the_game(home, end):
    child, _ = playing("classic", "take candle. east")
    with child:
        ENDS[end](child)
        if end != "closed":
            assert "restore autosave classic" in child.read()
        child.wait()
    assert kept(home) == {"autosave classic": 2}


def test_a_script_is_kept_only_if_it_is_cut_short(home):
    subprocess.run(ECHOES, input=b"take candle\n", capture_output=True, check=True)
    assert not home.exists()
    with subprocess.Popen(ECHOES, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        os.write(game.stdin.fileno(), b"take candle\nxyzzy\n")
        assert b"> xyzzy\n" in game.stdout
        game.terminate()
        assert game.wait() == 143
    assert kept(home) == {"autosave classic": 1}


@pytest.mark.parametrize("name", ["Tom & Jerry", "длинное имя " * 10, "now then (v1.2)", "🐉"])
def test_a_world_of_any_name_is_kept_and_restored(home, tmp_path, name):
    (world := tmp_path / f"{name}.pl").write_text(CELLAR)
    _, slot = leave(world, "down")
    shown, again = leave(world, f"restore {slot}", "up")
    assert f"An earlier game is kept. To pick it up, type: restore {slot}" in shown
    assert (again, kept(home)) == (slot, {slot: 2})


def test_two_worlds_of_one_file_name_are_kept_apart(home, tmp_path):
    for folder in "ab":
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "w.pl").write_text(CELLAR.replace("Damp", folder))
        assert "earlier game" not in leave(tmp_path / folder / "w.pl", "down")[0]
    assert kept(home) == {"autosave w": 1, "autosave w 2": 1}


def test_a_released_autosave_is_offered_and_outlives_a_new_game(home):
    shutil.copytree(SAMPLES / "data-folder-1/saves", home / "saves")
    shown, slot = leave("classic", "wait")
    assert "type: restore autosave classic " in shown
    shown, restarted = leave("classic", "restore autosave classic", "undo. undo. east")
    assert "type: restore autosave classic 2 So is a longer one, of 2 moves" in shown
    assert (slot, restarted) == ("autosave classic 2", "autosave classic 3")
    assert kept(home)["autosave classic"] == 2
