"""One game server, one Streamlit and one Chromium for all tests of a run."""

import pytest

from tests.web.browser import find_browser
from tests.web.servers import game_server, streamlit


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with game_server(tmp_path_factory.mktemp("server-home")) as service:
        yield service


@pytest.fixture(scope="session")
def front(server):
    with streamlit(server.url, server.environment["ECHOES_HOME"]) as service:
        yield service


@pytest.fixture(scope="session")
def site(front):
    return front.url


@pytest.fixture(scope="session")
def window(site):
    """A browser window. Its tabs share a cache, which saves most of the time to load a page."""
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        yield browser.new_context(
            base_url=site, viewport={"width": 1366, "height": 768}, reduced_motion="reduce"
        )
        browser.close()


@pytest.fixture
def page(window, site):
    """A fresh tab. The test fails if it shows an exception or loads from another host."""
    window.clear_cookies()  # so that its lists of games are empty
    tab = window.new_page()
    addresses = []
    tab.on("request", lambda request: addresses.append(request.url))
    yield tab
    exceptions = tab.get_by_test_id("stException").count()
    tab.close()
    assert exceptions == 0
    assert [url for url in addresses if not url.startswith((site, "data:", "blob:"))] == []


@pytest.fixture
def phone(window, site):
    """A tab of another browser, with a small touch screen."""
    size = {"width": 390, "height": 740}
    with window.browser.new_context(
        base_url=site, viewport=size, has_touch=True, is_mobile=True, reduced_motion="reduce"
    ) as context:
        yield context.new_page()
