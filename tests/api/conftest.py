"""Every test of `Game` runs twice: in this process, and through a server."""

import os
from dataclasses import dataclass
from pathlib import Path

import pytest

from echoes import Game


@dataclass
class Engine:
    url: str | None
    home: Path

    def new(self, *arguments, **options):
        if self.url is None:
            return Game(*arguments, **options)
        return Game.connect(self.url, *arguments, **options)

    def load(self, path):
        return Game.load(path, self.url)


@pytest.fixture(scope="session", params=["pyswip", "http"])
def engine(request):
    if request.param == "pyswip":
        return Engine(None, Path(os.environ["ECHOES_HOME"]))
    server = request.getfixturevalue("server")
    return Engine(server.url, Path(server.environment["ECHOES_HOME"]))
