"""The Masyu page: paste or generate a board, play it, and watch the wizard solve it."""

from random import randrange

import streamlit as st

from echoes import masyu
from echoes.masyu import report, svg
from echoes.masyu.drawing import route
from echoes.masyu.formats import FORMATS
from echoes.masyu.generator import SHORTEST_SIDE, Difficulty
from echoes.masyu.position import Position
from echoes.masyu.solver import fair_budget
from echoes.support.errors import EchoesError, InputError
from echoes.support.textfiles import decode_text
from echoes.web.api import errors_shown
from echoes.web.panels.masyu import PALETTE
from echoes.web.puzzle import Spec, play_puzzle, start_puzzle
from echoes.web.seat import seat_at
from echoes.web.surface import surface

LONGEST_GENERATED_SIDE = 25  # a larger one takes too long to wait for
SOLVING_SECONDS = 20


def page() -> None:
    """Show one row of choices, and the game."""
    state = st.session_state
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("New board", type="primary", on_click=lambda: start_puzzle("masyu", _generated()))
        with st.popover("Kind of board"):
            for side in ("Rows", "Columns"):
                st.slider(side, SHORTEST_SIDE, LONGEST_GENERATED_SIDE, 7, key=f"masyu-{side}")
            levels = [level.value for level in Difficulty]
            st.radio("Difficulty", levels, 1, horizontal=True, key="masyu-difficulty")
            st.checkbox("With spells", True, key="masyu-spells")
            st.number_input("Seed", 0, 10**9, None, placeholder="random", key="masyu-seed")
        st.text_input(
            "Address",
            key="masyu-address",
            placeholder="Paste a puzz.link address or a Pearl id",
            label_visibility="collapsed",
            width=320,
            on_change=_open_address,
        )
        with st.popover("Open a board"):
            st.file_uploader(
                "A board in any format", key="masyu-file", max_upload_size=1, on_change=_open_file
            )
            st.text_area("Or paste it", key="masyu-text", max_chars=200_000)
            st.button("Open the text", on_click=lambda: _open(state["masyu-text"], "the text"))
        watch, export = st.button("Watch the solution"), st.button("Export")
    with st.container():
        if trouble := state.pop("masyu-trouble", None):
            st.code(trouble, language=None, wrap_lines=True)
    play_puzzle("masyu", _generated)
    if watch:
        _watch()
    elif export:
        _export()


def _generated() -> Spec:
    state = st.session_state
    seed = randrange(10**9) if state["masyu-seed"] is None else state["masyu-seed"]
    board = masyu.generate(
        state["masyu-Rows"],
        state["masyu-Columns"],
        seed,
        spells=state["masyu-spells"],
        difficulty=state["masyu-difficulty"],
    )
    return board.spec(fair_budget(board))


def _open_address() -> None:
    _open(st.session_state["masyu-address"], "the address")
    if "masyu-trouble" not in st.session_state:
        st.session_state["masyu-address"] = ""  # or the same address could not be pasted again


def _open_file() -> None:
    if file := st.session_state["masyu-file"]:
        _open(file.getvalue(), file.name)


def _open(content: str | bytes, source: str) -> None:
    if not content.strip():
        return
    try:
        text = content if isinstance(content, str) else decode_text(content, source)
        board = masyu.parse_board(text, source)
        mana = fair_budget(board)
        start_puzzle("masyu", board.spec(mana))
        if mana and not board.neutral_stones:
            st.toast(f"No loop fits these stones as they lie, so you have {mana} mana for spells.")
        if board.pencil:
            st.toast("The game starts from the stones alone, without the file's drawn lines.")
    except EchoesError as error:
        st.session_state["masyu-trouble"] = str(error)


def _position() -> Position:
    return Position.from_view(seat_at("masyu").fetch("view")["chamber"])


@st.dialog("The wizard walks the circle", width="medium")
def _watch() -> None:
    with errors_shown():
        position = _position()
        board, spells = position.board, position.budget > 0
        result = masyu.solve(board, spells=spells, time_limit=SOLVING_SECONDS)
        if result.solution is None:
            text = report.describe(board, result, spells=spells, unique=False, colour=False)
            st.code(text, language=None)
            return
        surface(svg.walk_svg(board, result.solution, PALETTE), key="masyu-walk")
        if spells:
            st.caption(f"Least mana: {result.solution.mana}, proved.")
        st.code(route(result.solution), language=None, wrap_lines=True)
        picture = svg.solution_svg(board, result.solution)
        st.download_button("Save as SVG", picture, "solution.svg", on_click="ignore")


@st.dialog("Export this board", width="medium")
def _export() -> None:
    with errors_shown():
        board = _position().board
        names = sorted(FORMATS, key=lambda name: (name != "puzzlink", name))
        for name, tab in zip(names, st.tabs(names), strict=True):
            try:
                tab.code(masyu.write_board(board, name), language=None)
            except InputError as refusal:
                tab.text(f"Not possible: {refusal}.")
        picture = svg.solution_svg(board, None)
        st.download_button("Save as SVG, to print", picture, "masyu.svg", on_click="ignore")
