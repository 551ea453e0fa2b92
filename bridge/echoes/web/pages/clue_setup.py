"""The form that sets up a game for the Clue assistant. Prolog judges what it says."""

import re
from collections.abc import Callable

import streamlit as st

from echoes.clue.seats import EDITIONS
from echoes.support.errors import EchoesError
from echoes.support.textfiles import decode_text
from echoes.web.api import post, trouble
from echoes.web.surface import surface

CUSTOM_KINDS = ("suspects", "weapons", "rooms")


def setup(resume: Callable[[str], None]) -> None:
    """Show the form. `resume` is given the id of the log to go on with."""
    with st.container(horizontal_alignment="center"), st.container(width=620):
        _stored_games(resume)
        text = _head()
        if st.button("Start the game", type="primary", width="stretch", disabled=text is None):
            _start(lambda: text or "", resume)
        with st.expander("Or bring a log"):
            upload = st.file_uploader("A log file", type=["txt", "log"], max_upload_size=1)
            if upload and st.button("Go on with it"):
                _start(lambda: decode_text(upload.getvalue()), resume)


def _stored_games(resume: Callable[[str], None]) -> None:
    if logs := post("/clue", {"op": "list"})["logs"]:
        # An id starts with its date. Streamlit tells options apart by title, hence the numbers.
        titles = {
            log["id"]: f"{place}. {', '.join(log['players'])} ({log['id'][:10]})"
            for place, log in enumerate(logs, 1)
        }
        with st.container(horizontal=True, vertical_alignment="bottom"):
            chosen = st.selectbox(
                "Earlier games, latest first", list(titles), format_func=titles.__getitem__
            )
            if st.button("Resume"):
                resume(chosen)
                st.rerun()


def _start(text: Callable[[], str], resume: Callable[[str], None]) -> None:
    try:
        resume(post("/clue", {"op": "start", "text": text()})["id"])
    except EchoesError as error:
        surface(trouble(str(error)), key="clue-setup-error")
    else:
        st.rerun()


def _head() -> str | None:
    """Return the head of the log, or None while the form lacks something."""
    editions = {**EDITIONS, "custom": "A deck of my own"}
    edition = st.selectbox("Edition", list(editions), format_func=editions.__getitem__)
    fields = {"edition": [edition]}
    if edition == "custom":
        for kind in CUSTOM_KINDS:
            fields[kind] = _listed(st.text_input(f"The {kind}, with commas between"))
        fields["showing"] = ["all" if st.toggle("Everyone who can shows a card") else "first"]
        cards = [card for kind in CUSTOM_KINDS for card in fields[kind]]
    else:
        cards = _printed_cards()[edition]
    typed = st.text_input("Players in turn order, with commas between", placeholder="Ann, Bo, Cy")
    players = _listed(re.sub(r",? and (?=[^,]*$)", ", ", typed))
    me = st.selectbox("Which of them are you?", players)
    cards = list(dict.fromkeys(cards))
    hand = (
        st.pills("Your cards", cards, selection_mode="multi", format_func=_plain) if cards else []
    )
    face_up = st.multiselect("Cards face up, if any", cards)
    if not (players and me and cards):
        return None
    sizes = _sizes(players, len(cards) - len(CUSTOM_KINDS) - len(face_up))
    fields["players"] = [f"{name} {size}" for name, size in zip(players, sizes, strict=True)]
    fields |= {"me": [me], "hand": hand, **({"face up": face_up} if face_up else {})}
    return "".join(f"{key}: {', '.join(items)}\n" for key, items in fields.items())


def _sizes(players: list[str], dealt: int) -> list[int]:
    each, odd = divmod(max(dealt, 0), len(players))
    if not odd:
        return [each] * len(players)
    with st.container(horizontal=True):
        return [
            st.number_input(
                f"Cards of {_plain(name)}",
                min_value=0,
                value=each + (seat < odd),
                key=f"clue-size-{seat}-{len(players)}-{dealt}",
                width=150,
            )
            for seat, name in enumerate(players)
        ]


@st.cache_data
def _printed_cards() -> dict[str, list[str]]:
    decks = post("/clue", {"op": "decks"})["decks"]
    return {deck["edition"]: [card for kind in deck["kinds"] for card in kind] for deck in decks}


def _listed(text: str) -> list[str]:
    parts = re.split("[,;]", text) if re.search("[,;]", text) else text.split()
    return [part.strip() for part in parts if part.strip()]


def _plain(text: str) -> str:
    """Streamlit reads labels as Markdown."""
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", text)
