"""Slow plans in some games must not touch the others."""

import shlex
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from echoes import Game
from echoes.support.paths import PROLOG
from tests.base.test_worker import wait_until
from tests.server.talking import call
from tests.web.servers import game_server

CLASSIC = (PROLOG / "worlds/classic.pl").read_text(encoding="utf-8")
# A Python that, while the file `hold` exists, starts only when `release` does.
PYTHON = """#!/bin/sh
cd "$(dirname "$0")"
if [ -e hold ]; then echo >> held; until [ -e release ]; do sleep 0.1; done; fi
exec {python} "$@"
"""


@pytest.mark.parametrize(("worlds", "at_once"), [(10, 10), (1, 4)])
def test_slow_plans_leave_another_warden_its_planner(tmp_path, monkeypatch, worlds, at_once):
    python, held = tmp_path / "python", tmp_path / "held"
    python.write_text(PYTHON.format(python=shlex.quote(sys.executable)))
    python.chmod(0o755)
    held.touch()
    (tmp_path / "hold").touch()
    monkeypatch.setenv("ECHOES_PYTHON", str(python))
    texts = [CLASSIC.replace("Armory", f"Armory {n % worlds}") for n in range(10)]
    with game_server(tmp_path) as server, ThreadPoolExecutor(10) as threads:
        slow = [Game.connect(server.url, world_text=text) for text in texts]
        replies = [threads.submit(game.send, "wait") for game in slow]
        wait_until(lambda: len(held.read_text()) == at_once)
        (tmp_path / "hold").unlink()
        assert call(server, "GET", "/health")[0] == 200
        assert Game.connect(server.url, reveal=True).send("wait").warden.source == "planner"
        assert not any(reply.done() for reply in replies)
        (tmp_path / "release").touch()
        assert [reply.result().turn for reply in replies] == [1] * 10
