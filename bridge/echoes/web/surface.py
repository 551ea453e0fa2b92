"""Shows HTML or SVG, and turns clicks and keys on it into commands. The other half is surface.js.

Attributes in the markup say what is sent:

    data-command="go east"   on a click, or on Enter when the element has the focus. On a form or a
                             select, `{}` in it stands for what was typed or chosen
    data-alt-command="..."   on a right click
    data-rapid               however soon after the last click: for what is harmless twice
    data-after="700"         by itself, after that many ms. If it is rapid too, it voids no click

An element with `data-preview="go east"` gets `data-shown` while that command is pointed at.

A click means what was on the screen, so it does nothing while an earlier command waits for its
answer, or within a double-click's time. Keys and typed lines queue.

A link with `data-page` opens another page in the same session, as this tab last left it; one with
`data-follow` is followed at once. An element with `data-cookie` stores that cookie. In a
`role="log"`, a last entry with `data-from-top` is scrolled to its first line. One with
`data-sought` brings the log into view. When a `data-scene` changes, the page scrolls to its top.

The browser numbers every command and repeats it until it is acknowledged, and `_Inbox` applies
each number once. So commands keep their order, and none is lost or applied twice.
"""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from html import escape

import streamlit as st

from echoes.web.look import asset

Send = Callable[[str], None]

_component = st.components.v2.component(
    "echoes_surface", js=asset("surface.js"), isolate_styles=False
)


class StaleError(Exception):
    """Raised by a receiver whose picture was out of date: what is queued behind it is dropped."""


@dataclass
class _Inbox:
    """What one browser tab has sent, over all its surfaces."""

    applied: int = 0
    # Commands carry the era that they were given in. It ends with a restart or a `StaleError`.
    era: str = field(default_factory=lambda: secrets.token_hex(4))
    receivers: dict[str, Send] = field(default_factory=dict)


def surface(
    markup: str, send: Send | None = None, *, key: str, keys: Mapping[str, str] | None = None
) -> None:
    """Show `markup`, in which the caller has escaped all text that users wrote.

    `send` is called with each command before the page is drawn again. `keys` maps the browser's
    names of keys, such as "ArrowUp", "Shift+ArrowUp" or "g", to commands.
    """
    inbox: _Inbox = st.session_state.setdefault("surface-inbox", _Inbox())
    if send:
        inbox.receivers[key] = send
    _component(
        key=key,
        data={
            "name": key,
            "markup": markup,
            "keys": dict(keys or {}),
            "applied": inbox.applied,
            "era": inbox.era,
        },
        on_commands_change=partial(_deliver, inbox, key),
    )


def button(
    label: str, command: str, *, enabled: bool = True, style: str = "", rapid: bool = False
) -> str:
    """Return the markup of a button. `style` may be "primary", "danger" or "quiet"."""
    return (
        f'<button class="chip {style}" data-command="{escape(command)}"'
        f"{'' if enabled else ' disabled'}{' data-rapid' * rapid}>{escape(label)}</button>"
    )


def _deliver(inbox: _Inbox, key: str) -> None:
    for number, name, command, era in st.session_state[key].get("commands") or ():
        if number > inbox.applied:
            inbox.applied = number
            if era == inbox.era and name in inbox.receivers:
                try:
                    inbox.receivers[name](command)
                except StaleError:
                    inbox.era = secrets.token_hex(4)
