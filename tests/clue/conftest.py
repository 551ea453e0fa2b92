import pytest

from echoes.clue.sheet import read_sheet
from echoes.link.pipe import Pipe


@pytest.fixture(scope="session")
def link():
    with Pipe("clue") as opened:
        yield opened


@pytest.fixture(scope="session")
def reply_to(link):
    return lambda log, rivals=False: link.ask("clue_read", text=log, rivals=rivals)


@pytest.fixture(scope="session")
def sheet_of(reply_to):
    return lambda log: read_sheet(reply_to(log)["sheet"])
