"""The Wumpus page: explore a cave, or watch an agent do it."""

from random import randrange

import streamlit as st

from echoes.support.errors import EchoesError
from echoes.support.textfiles import decode_text
from echoes.web.panels.wumpus import PERFORMER
from echoes.web.puzzle import Spec, play_puzzle, start_puzzle
from echoes.wumpus.agents import AGENTS
from echoes.wumpus.cave import Rules
from echoes.wumpus.caves.formats import World, parse
from echoes.wumpus.caves.generator import playable_cave
from echoes.wumpus.games.watching import BuiltIn, Recording, read_recording

YOU = "You play"
RECORDED = "The recorded game"
RULES = {
    Rules.AIMA: "aima: the textbook's",
    Rules.UCI: "uci: size unknown",
    Rules.BTH: "bth: no way out",
    Rules.SIMPLE: "simple: no arrow",
}


def page() -> None:
    """Show one row of choices, and the game."""
    state = st.session_state
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("New cave", type="primary", on_click=_new_cave)
        with st.popover("Kind of cave"):
            st.radio("Rules", RULES, format_func=RULES.__getitem__, key="wumpus-rules")
            st.slider("Side (aima and simple)", 3, 10, 4, key="wumpus-side")
            st.checkbox("Logic alone can win it", True, key="wumpus-no-guess")
        with st.popover("Open a cave"):
            st.file_uploader(
                "A cave in any format, or a line of `run --json`",
                key="wumpus-file",
                max_upload_size=1,
                on_change=_open_file,
            )
            st.text_area("Or paste it", key="wumpus-text", max_chars=100_000)
            st.button("Open the text", on_click=lambda: _open(state["wumpus-text"], "the text"))
            if trouble := state.get("wumpus-trouble"):
                st.code(trouble, language=None, wrap_lines=True)
        recording: Recording | None = state.get("wumpus-recording")
        performers = {YOU: None} | {f"Watch {name}": BuiltIn(name) for name in AGENTS}
        choices = performers | ({RECORDED: recording} if recording else {})
        who = st.selectbox(
            "Who plays", choices, key="wumpus-who", width=210, label_visibility="collapsed"
        )
    state[PERFORMER] = choices[who]
    play_puzzle("wumpus", _random_spec)


def _random_spec() -> Spec:
    state = st.session_state
    rules, side = Rules(state["wumpus-rules"]), state["wumpus-side"]
    size = (side, side) if rules in (Rules.AIMA, Rules.SIMPLE) else None
    return playable_cave(rules, randrange(10**9), size, state["wumpus-no-guess"]).spec(rules)


def _new_cave() -> None:
    _start(_random_spec())


def _start(spec: Spec, recording: Recording | None = None) -> None:
    state = st.session_state
    state["wumpus-recording"], state["wumpus-trouble"] = recording, None
    if recording or state["wumpus-who"] == RECORDED:
        state["wumpus-who"] = RECORDED if recording else YOU
    start_puzzle("wumpus", spec)


def _open_file() -> None:
    if file := st.session_state["wumpus-file"]:
        _open(file.getvalue(), file.name)


def _open(content: str | bytes, source: str) -> None:
    """Start the first cave in `content`. A grid names no rules, so it takes the chosen ones."""
    try:
        text = content if isinstance(content, str) else decode_text(content, source)
        if text.lstrip().startswith("{"):
            recording = read_recording(text, source)
            _start(recording.spec, recording)
            return
        world = next(parse(text, source))
        if not isinstance(world, World):
            raise world
        chosen = Rules(st.session_state["wumpus-rules"])
        _start(world.cave.spec(chosen if world.rules is Rules.AIMA else world.rules))
    except EchoesError as error:
        st.session_state["wumpus-trouble"] = str(error)
