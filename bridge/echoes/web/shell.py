"""One navigation and one look around all pages."""

from functools import partial
from importlib import import_module

import streamlit as st

from echoes.web import look
from echoes.web.api import errors_shown
from echoes.web.icons import icon
from echoes.web.shelf import COOKIE, browser_id
from echoes.web.surface import surface

# Each is a module in `pages/`, with the name of its icon. The first is the home page.
PAGES = {"play": "weapon", "lab": "flask", "wumpus": "compass", "masyu": "flame", "clue": "lens"}
_HOME = next(iter(PAGES))
_TITLE = "Echoes of the Labyrinth"
_COOKIE_SECONDS = 400 * 86_400  # the most that browsers allow. Every visit renews it


def main() -> None:
    """Draw the page that the address names."""
    st.set_page_config(page_title=_TITLE, page_icon=look.asset("logo.svg"), layout="wide")
    st.html(look.style())
    pages = [
        st.Page(
            partial(_show, name),
            title=_TITLE if name == _HOME else f"{name.title()} · {_TITLE}",
            url_path=name,
            default=name == _HOME,
        )
        for name in PAGES
    ]
    # Streamlit's own bar is drawn again on every click, and hides in a menu on a phone.
    st.navigation(pages, position="hidden").run()


def _show(name: str) -> None:
    surface(_navigation(name), key="navigation")
    # Imported on first use: the solvers behind the other pages would slow down the first screen.
    with errors_shown():
        import_module(f"echoes.web.pages.{name}").page()


def _navigation(current: str) -> str:
    links = "".join(
        f'<a href="./{"" if name == _HOME else name}" data-page '
        f'aria-current="{"page" if name == current else "false"}">'
        f"{icon(picture)}{name.title()}</a>"
        for name, picture in PAGES.items()
    )
    cookie = f"{COOKIE}={browser_id()}; path=/; max-age={_COOKIE_SECONDS}; samesite=lax"
    return (
        f'<nav class="pages" data-cookie="{cookie}">{look.asset("logo.svg")}'
        f'<b class="brand">{_TITLE}</b>{links}</nav>'
    )
