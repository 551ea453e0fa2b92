"""The Wumpus page: explore a cave, or watch an agent do it."""

from dataclasses import asdict
from random import randrange

import streamlit as st

from echoes.support.errors import EchoesError, InputError
from echoes.support.plurals import counted
from echoes.support.textfiles import decode_text
from echoes.web.choices import remember_choices
from echoes.web.panels.wumpus import AGENT
from echoes.web.puzzle import Spec, play_puzzle, start_puzzle
from echoes.wumpus.agents import AGENTS
from echoes.wumpus.cave import Rules
from echoes.wumpus.caves.formats import World, parse
from echoes.wumpus.caves.generator import playable_cave
from echoes.wumpus.games.watching import Recording, read_recordings

YOU = "You play"
RULES = {
    Rules.AIMA.value: "aima: the textbook's",
    Rules.UCI.value: "uci: size unknown",
    Rules.BTH.value: "bth: no way out",
    Rules.SIMPLE.value: "simple: no arrow",
}
_FIRST_CHOICES = {"wumpus-rules": "aima", "wumpus-side": 4, "wumpus-no-guess": True}

Found = World | Recording | InputError


def page() -> None:
    """Show one row of choices, and the game."""
    state = st.session_state
    chosen = remember_choices("wumpus", _FIRST_CHOICES)
    with st.container(horizontal=True, vertical_alignment="center", key="choices"):
        st.button("New cave", type="primary", on_click=lambda: _start(_random_spec()))
        with st.popover("Kind of cave"):
            rules = list(RULES).index(chosen["wumpus-rules"])
            st.radio("Rules", RULES, rules, format_func=RULES.__getitem__, key="wumpus-rules")
            st.slider("Side (aima and simple)", 3, 10, chosen["wumpus-side"], key="wumpus-side")
            st.checkbox("Logic alone can win it", chosen["wumpus-no-guess"], key="wumpus-no-guess")
        with st.popover("Open a cave"):
            _opener()
        agents = {YOU: None} | {f"Watch {name}": name for name in AGENTS}
        who = st.selectbox(
            "Who plays", agents, key="wumpus-who", width=210, label_visibility="collapsed"
        )
    state[AGENT] = agents[who]
    play_puzzle("wumpus", _random_spec)


def _opener() -> None:
    state = st.session_state
    st.file_uploader(
        "A cave in any format, or lines of `run --json`",
        key="wumpus-file",
        max_upload_size=1,
        on_change=_open_file,
    )
    if (count := len(state.get("wumpus-found", ()))) > 1:
        st.number_input(
            f"Which of its {count:,} caves", 1, count, key="wumpus-number", on_change=_choose
        )
    st.text_area("Or paste it", key="wumpus-text", max_chars=100_000)
    st.button("Open the text", on_click=lambda: _open(state["wumpus-text"], "the text"))
    if trouble := state.get("wumpus-trouble"):
        st.code(trouble, language=None, wrap_lines=True)


def _random_spec() -> Spec:
    state = st.session_state
    rules, side = Rules(state["wumpus-rules"]), state["wumpus-side"]
    size = (side, side) if rules in (Rules.AIMA, Rules.SIMPLE) else None
    return playable_cave(rules, randrange(10**9), size, state["wumpus-no-guess"]).spec(rules)


def _start(spec: Spec, **notes: object) -> None:
    st.session_state["wumpus-trouble"] = None
    start_puzzle("wumpus", spec, **notes)


def _open_file() -> None:
    if file := st.session_state["wumpus-file"]:
        _open(file.getvalue(), file.name)


def _open(content: str | bytes, source: str) -> None:
    """Start the first cave in `content`, and keep the others to choose from."""
    found: list[Found]
    try:
        text = content if isinstance(content, str) else decode_text(content, source)
        found = list((read_recordings if text.lstrip().startswith("{") else parse)(text, source))
    except InputError as error:
        found = [error]
    st.session_state.update({"wumpus-found": found, "wumpus-source": source, "wumpus-number": 1})
    _choose()


def _choose() -> None:
    state = st.session_state
    found: list[Found] = state["wumpus-found"]
    number, name, remarks = state["wumpus-number"], state["wumpus-source"], []
    if len(found) > 1:
        remarks.append(f"Cave {number:,} of {len(found):,} in {name}. Open a cave has the others.")
        name += f", cave {number:,}"
    try:
        match found[number - 1]:
            case Recording() as recording:
                name = f"{recording.name} in {name}"
                _start(recording.spec, name=name, remarks=remarks, recording=asdict(recording))
            case World() as world:
                if world.dropped_pits:
                    remarks.append(f"Left out: {counted(world.dropped_pits, 'pit')} off the board.")
                # A grid names no rules, so it takes the chosen ones.
                rules = Rules(state["wumpus-rules"]) if world.rules is Rules.AIMA else world.rules
                _start(world.cave.spec(rules), name=name, remarks=remarks)
            case error:
                raise error
    except EchoesError as error:
        state["wumpus-trouble"] = str(error)
