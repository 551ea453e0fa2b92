"""What the Lab's two benches share: messages, widgets, progress and downloads."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from html import escape
from pathlib import Path
from typing import TypeVar

import streamlit as st

from echoes.lab.background import OWN_HEURISTICS, Background, offered_heuristics
from echoes.lab.tables import markdown_text
from echoes.planning import catalogue
from echoes.support.errors import EchoesError, InputError
from echoes.web.surface import surface

REFRESH_SECONDS = 0.5
MAX_SQUARES = 1500
_NAMED = 5  # domains or configurations, in the list of studies
_Study = TypeVar("_Study", bound=Background)


@contextmanager
def troubles_kept() -> Iterator[None]:
    """Keep an `EchoesError` for the page to show. A callback cannot show it."""
    try:
        yield
    except EchoesError as error:
        st.session_state["lab-trouble"] = str(error)


def say_trouble(messages: Iterable[str], key: str) -> None:
    """Show the messages that are not empty."""
    if text := escape("\n".join(filter(None, messages))):
        surface(f'<div class="card trouble lab-messages" role="alert">{text}</div>', key=key)


def planner_pills(name: str, searches: Sequence[str], heuristics: Sequence[str]) -> None:
    """Offer searches and heuristics, under the keys `NAME-searches` and `NAME-heuristics`."""
    pills("Searches", catalogue.SEARCHES, searches, f"{name}-searches")
    pills("Heuristics", offered_heuristics(), heuristics, f"{name}-heuristics")


def pills(label: str, offered: Sequence[str], chosen: Sequence[str], key: str) -> None:
    """Offer any number of names."""
    st.pills(
        label,
        offered,
        selection_mode="multi",
        default=[each for each in chosen if each in offered],
        format_func=lambda each: markdown_text(Path(each).name),
        key=key,
        wrap=True,
    )


def heuristics_in_use(searches: Sequence[str], heuristics: Sequence[str]) -> Sequence[str]:
    """Return the heuristics, or none if no search takes one. Refuse a choice that runs nothing."""
    informed = set(searches) & set(catalogue.INFORMED)
    if not searches or (informed and not heuristics):
        raise InputError(f"Choose a {'heuristic' if searches else 'search'} first.")
    return heuristics if informed else []


def run_button(name: str, run: Callable[[], None]) -> None:
    """Show the foot of a form."""
    st.button("Run", f"{name}-run", on_click=run, type="primary", width="stretch")
    st.caption(f"To add your own heuristic, start with `{OWN_HEURISTICS}=mine.py:Mine echoes web`.")


def show_stage(
    study: _Study | None,
    welcome: str,
    progress: Callable[[_Study], None],
    results: Callable[[_Study], None],
) -> None:
    """Show a bench's welcome before there is a study, then its progress, then its results."""
    if not study:
        surface(welcome, key="lab-welcome")
    elif study.running:
        progress(study)
    else:
        results(study)


def progress_bar(study: Background, share: float, words: str) -> None:
    """Show how far a study is, in a fragment that is drawn again until it ends."""
    if not study.running:
        st.rerun()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.progress(share, words)
        st.button("Stop", on_click=study.stop)


def squares(rows: Mapping[str, Iterable[str]]) -> str:
    """Return a row of `square`s for each name."""
    cells = "".join(
        f'<div class="muted">{escape(name)}</div><div>{"".join(row)}</div>'
        for name, row in rows.items()
    )
    return f'<div class="lab-squares">{cells}</div>'


def square(title: str, look: str = "", mark: str = "", command: str = "") -> str:
    """Return one run or game, which is waiting if it has no `look`."""
    sends = f' data-command="{command}" tabindex="-1"' if command else ""
    return f'<i class="{look}" title="{escape(title)}"{sends}>{mark}</i>'


def plot_for_any_width(plot: Callable[[bool], str]) -> str:
    """Return the plot for a desk and, as `plot(True)`, for a phone. The style sheet shows one."""
    return f'<div class="lab-wide">{plot(False)}</div><div class="lab-narrow">{plot(True)}</div>'


def downloads(files: Mapping[str, str], contents: Mapping[str, str]) -> None:
    """Offer each file, and say what it holds."""
    for name, text in files.items():
        with st.container(horizontal=True, vertical_alignment="center"):
            st.download_button(name, text, name, on_click="ignore", width=150)
            st.caption(contents[name])


def some(names: Sequence[str]) -> str:
    """Return the first few names."""
    more = len(names) - _NAMED
    return ", ".join(names[:_NAMED]) + (f" and {more} more" if more > 0 else "")
