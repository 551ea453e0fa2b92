"""One navigation and one look around all pages."""

from functools import partial
from importlib import import_module

import streamlit as st

from echoes.web import look
from echoes.web.api import errors_shown

# Each is a module in `pages/`, with the name of its Material icon. The first is the home page.
PAGES = {
    "play": "swords",
    "lab": "science",
    "wumpus": "explore",
    "masyu": "local_fire_department",
    "clue": "search",
}


def main() -> None:
    """Draw the page that the address names."""
    logo = look.asset("logo.svg")
    st.set_page_config(page_title="Echoes of the Labyrinth", page_icon=logo, layout="wide")
    st.logo(logo, size="large")
    st.html(look.style())
    pages = [
        st.Page(
            partial(_show, name),
            title=name.title(),
            icon=f":material/{icon}:",
            url_path=name,
            default=index == 0,
        )
        for index, (name, icon) in enumerate(PAGES.items())
    ]
    st.navigation(pages, position="top").run()


def _show(name: str) -> None:
    # Imported on first use: the solvers behind the other pages would slow down the first screen.
    with errors_shown():
        import_module(f"echoes.web.pages.{name}").page()
