"""One game server, one Streamlit and one Chromium for all tests of a run."""

import pytest

from tests.web.browser import find_browser
from tests.web.servers import game_server, streamlit

DESK = {"width": 1366, "height": 768}
PHONE = {"width": 390, "height": 740}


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
    """A browser window, for a test that needs a second tab."""
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        yield browser.new_context(base_url=site, viewport=DESK, reduced_motion="reduce")
        browser.close()


# Tests share these two tabs. One that has compiled Streamlit's scripts loads in half the time.
@pytest.fixture(scope="session")
def desk_tab(window):
    return window.new_page()


@pytest.fixture(scope="session")
def phone_tab(window, site):
    return window.browser.new_page(
        base_url=site, viewport=PHONE, has_touch=True, is_mobile=True, reduced_motion="reduce"
    )


@pytest.fixture
def page(desk_tab, site):
    """A tab that has no games yet."""
    yield from lent(desk_tab, DESK, site)


@pytest.fixture
def phone(phone_tab, site):
    """A tab of another browser, with a small touch screen."""
    yield from lent(phone_tab, PHONE, site)


def lent(tab, size, site):
    """Yield the tab, and wipe it. The test fails if it shows an exception or asks another host."""
    addresses = []

    def note(request):
        addresses.append(request.url)

    tab.set_viewport_size(size)
    tab.on("request", note)
    yield tab
    tab.remove_listener("request", note)
    exceptions = tab.get_by_test_id("stException").count()
    tab.goto("/_stcore/health")  # of the same origin, but with no script to store anything anew
    tab.evaluate("sessionStorage.clear()")
    tab.context.clear_cookies()
    assert exceptions == 0
    assert [url for url in addresses if not url.startswith((site, "data:", "blob:"))] == []
