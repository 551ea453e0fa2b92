import json
import sys

import pytest

from echoes.cli import main


@pytest.fixture
def wumpus(monkeypatch, capsys):
    """Run `echoes wumpus ...` in this process. With --json, the output comes back parsed."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["echoes", "wumpus", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        if "--json" in arguments:
            out = [json.loads(line) for line in out.splitlines()]
        return stop.value.code, out, err

    return run
