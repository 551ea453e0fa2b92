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
from echoes.web.choices import remember_choices
from echoes.web.panels.masyu import PALETTE
from echoes.web.puzzle import Spec, play_puzzle, start_puzzle
from echoes.web.seat import seat_at
from echoes.web.surface import surface

LONGEST_GENERATED_SIDE = 25  # a larger one takes too long to wait for
SOLVING_SECONDS = 20
# Those of `echoes masyu generate`, so that a size and a seed give the same board there.
_FIRST_CHOICES = {
    "masyu-Rows": 7,
    "masyu-Columns": 7,
    "masyu-difficulty": Difficulty.HARD.value,
    "masyu-spells": False,
}


def page() -> None:
    """Show one row of choices, and the game."""
    state = st.session_state
    chosen = remember_choices("masyu", _FIRST_CHOICES)
    with st.container(horizontal=True, vertical_alignment="center", key="choices"):
        st.button("New board", type="primary", on_click=_new_board)
        with st.popover("Kind of board"):
            for side in ("Rows", "Columns"):
                key = f"masyu-{side}"
                st.slider(side, SHORTEST_SIDE, LONGEST_GENERATED_SIDE, chosen[key], key=key)
            levels = [level.value for level in Difficulty]
            level = levels.index(chosen["masyu-difficulty"])
            st.radio("Difficulty", levels, level, horizontal=True, key="masyu-difficulty")
            st.checkbox("With spells", chosen["masyu-spells"], key="masyu-spells")
            st.number_input("Seed", 0, 10**9, None, placeholder="random", key="masyu-seed")
            if state["masyu-seed"] is not None:
                st.caption("The same board on the command line:")
                st.code(
                    f"echoes masyu generate {_flags(state['masyu-seed'])}", None, wrap_lines=True
                )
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
    play_puzzle("masyu", lambda: _generated(_seed()))
    if watch:
        _watch()
    elif export:
        _export()


def _seed() -> int:
    chosen: int | None = st.session_state["masyu-seed"]
    return randrange(10**6) if chosen is None else chosen


def _flags(seed: int) -> str:
    state = st.session_state
    return (
        f"--size {state['masyu-Rows']}x{state['masyu-Columns']} --seed {seed} "
        f"--difficulty {state['masyu-difficulty']}{' --spells' * state['masyu-spells']}"
    )


def _new_board() -> None:
    state, seed = st.session_state, _seed()
    name = f"seed {seed}, {state['masyu-difficulty']}{', spells' * state['masyu-spells']}"
    start_puzzle("masyu", _generated(seed), name=name)


def _generated(seed: int) -> Spec:
    state = st.session_state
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
        start_puzzle("masyu", board.spec(mana), name=source)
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
        texts, refusals = {}, []
        for name in sorted(FORMATS, key=lambda name: (name != "puzzlink", name)):
            try:
                texts[name] = masyu.write_board(board, name)
            except InputError as refusal:
                refusals.append(f"No {name}: {refusal}.")
        for text, tab in zip(texts.values(), st.tabs(list(texts)), strict=True):
            tab.code(text, language=None)
        if refusals:
            with st.expander("Formats that cannot hold this board"):
                st.text("\n".join(refusals))
        picture = svg.solution_svg(board, None)
        st.download_button("Save as SVG, to print", picture, "masyu.svg", on_click="ignore")
