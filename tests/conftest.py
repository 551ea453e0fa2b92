import os
import shutil
import tempfile

import pytest
from hypothesis import settings

pytest_plugins = ["tests.web.fixtures"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")

HOME = tempfile.mkdtemp(prefix="echoes-tests-")


def pytest_configure():
    # Set before Prolog is embedded, so that no test can touch a real player's saves.
    os.environ["ECHOES_HOME"] = HOME


def pytest_unconfigure():
    shutil.rmtree(HOME, ignore_errors=True)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    # Browser tests go to one xdist worker, and first, so that Chromium and the site start once.
    items.sort(key=lambda item: "window" not in item.fixturenames)
    for item in items:
        if "window" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("browser"))
