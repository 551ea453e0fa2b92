"""The form that sets up a game for the Clue assistant. Prolog judges what it says."""

import re
from collections.abc import Callable

import streamlit as st

from echoes.clue.seats import EDITIONS
from echoes.support.errors import EchoesError
from echoes.support.textfiles import decode_text
from echoes.web.api import post, trouble
from echoes.web.pages.clue_desk import log_label
from echoes.web.panels import clue_parts as parts
from echoes.web.shelf import Shelf, line, listing, shelf_at, shelved_anywhere
from echoes.web.surface import button, surface

CUSTOM_KINDS = ("suspects", "weapons", "rooms")
_SHELF = "clue-logs"
_LISTED_AT_ONCE = 3


def log_shelf() -> Shelf:
    """Return this browser's list of logs."""
    return shelf_at(_SHELF)


def setup() -> None:
    """Show this browser's games, and the form for a new one."""
    with st.container(horizontal_alignment="center"), st.container(width=620, key="clue-setup"):
        surface(_stored_games(), _obey, key="clue-games")
        text = _head()
        if st.button("Start the game", type="primary", width="stretch", disabled=text is None):
            _start(lambda: text or "")
        with st.expander("Or bring a log"):
            upload = st.file_uploader("A log file, up to 100 KB", ["txt", "log"], max_upload_size=1)
            if upload and st.button("Go on with it"):
                _start(lambda: decode_text(upload.getvalue()))
            surface(_unshelved_games(), _obey, key="clue-other-games")


def _stored_games() -> str:
    labels = log_shelf().labels()
    if not labels:
        return ""
    latest, older = labels[:_LISTED_AT_ONCE], labels[_LISTED_AT_ONCE:]
    more = f"<details><summary>{len(older)} more</summary>{listing(older, 'resume')}</details>"
    return (
        f'<div role="group" aria-label="Resume">{parts.label("Resume a game of this browser")}'
        f"{listing(latest, 'resume')}{more if older else ''}</div>"
        f"{parts.label('Or start a new one')}"
    )


def _unshelved_games() -> str:
    """List the logs that no browser has opened. Only on request, since each shows a hand."""
    if not st.session_state.get("clue-unshelved"):
        return button("Find games of the terminal or an earlier release", "unshelved")
    logs = post("/clue", {"op": "list", "except": shelved_anywhere(_SHELF)})["logs"]
    lines = (line(*log_label(log), log["changed"], f"resume {log['id']}") for log in logs)
    note = "Open only your own: it shows a hand, and joins this browser's games."
    return (
        f'<div class="shelf"><i class="muted">{note if logs else "There are none."}</i>'
        f"{''.join(lines)}</div>"
    )


def _obey(command: str) -> None:
    verb, _, log_id = command.partition(" ")
    st.session_state["clue-unshelved"] = verb == "unshelved"
    if verb == "resume":
        st.query_params["log"] = log_id


def _start(text: Callable[[], str]) -> None:
    try:
        st.query_params["log"] = post("/clue", {"op": "start", "text": text()})["id"]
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
    me = _me(players)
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


def _me(players: list[str]) -> str | None:
    """Ask who I am. The answer keeps its seat while the names are corrected."""
    name, seat = st.session_state.get("clue-me", (None, 0))
    first = players.index(name) if name in players else seat if seat < len(players) else 0
    me = st.selectbox("Which of them are you?", players, first, key=f"clue-me-of-{players}")
    if me:
        st.session_state["clue-me"] = me, players.index(me)
    return me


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
    items = re.split("[,;]", text) if re.search("[,;]", text) else text.split()
    return [item.strip() for item in items if item.strip()]


def _plain(text: str) -> str:
    """Streamlit reads labels as Markdown."""
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", text)
