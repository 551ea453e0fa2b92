"""The Wumpus cave's panel: the map, the odds, the proof for a chosen cell, and the moves."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from html import escape
from typing import Any

import streamlit as st

from echoes.web.panels.wumpus_drawing import Drawing, icon
from echoes.web.surface import button, surface
from echoes.wumpus.adviser import Position
from echoes.wumpus.cave import Cell, board, name
from echoes.wumpus.games.watching import Performer
from echoes.wumpus.reasoning.odds import Odds
from echoes.wumpus.reasoning.panels import percent
from echoes.wumpus.reasoning.proofs import Proof, explain

PERFORMER = "wumpus-performer"  # the cave's own page puts an agent to watch under this key
PAUSE_MS = 700
ARROWS = {"west": "←", "north": "↑", "south": "↓", "east": "→"}
KEYS = {"ArrowUp": "north", "ArrowRight": "east", "ArrowDown": "south", "ArrowLeft": "west"}
OVERLAYS = {"odds": "Odds", "proved": "Proved", "bare": "No help"}
SIGNS = {"breeze": "a pit is next door", "stench": "the Wumpus is near", "glitter": "gold!"}
ENDINGS = {"won": "You won the gold", "died": "You died", "left": "You left with nothing"}


@dataclass
class _Settings:
    """What this tab has chosen to look at. Messages that start with @ change it."""

    overlay: str
    chosen: Cell | None = None
    laid_bare: bool = False
    running: bool = False

    def receive(self, send: Callable[[str], None], message: str) -> None:
        match message.split():
            case ["@choose", x, y]:
                cell = int(x), int(y)
                self.chosen = None if cell == self.chosen else cell
            case ["@overlay", overlay]:
                self.overlay = overlay
            case ["@reveal"]:
                self.laid_bare = not self.laid_bare
            case ["@run"]:
                self.running = not self.running
            case _:
                send(message)


def panel(chamber: Mapping[str, Any], send: Callable[[str], None]) -> None:
    """Show the cave."""
    # In an adventure, working out the odds is the puzzle.
    first = "bare" if chamber["in_adventure"] else "odds"
    settings: _Settings = st.session_state.setdefault(f"wumpus-settings-{first}", _Settings(first))
    position = Position.of(chamber)
    settings.laid_bare &= position.over
    settings.running &= not position.over
    odds = Odds(position.evidence)
    chosen = settings.chosen if settings.chosen in board(position.shown) else None
    proofs = explain(position.knowledge, chosen) if chosen else []
    cited = {each.cell for proof in proofs for line in proof.lines for each in line.literals}
    cave = position.cave if settings.laid_bare else None
    picture = Drawing(position, odds, settings.overlay, chosen, cited, cave).svg()
    performer = st.session_state.get(PERFORMER)
    notes = (
        (_ending(chamber, settings) if position.over else _senses(position))
        + (_performance(performer, position, settings) if performer and not position.over else "")
        + (_verdict(chosen, odds, proofs) if chosen else _key())
    )
    surface(
        f'<div class="wu">{_header(chamber, position, settings)}{picture}'
        f'<div class="wu-notes">{notes}</div>{_moves(chamber["commands"])}</div>',
        partial(settings.receive, send),
        key="wumpus",
        keys=KEYS,
    )


def _header(chamber: Mapping[str, Any], position: Position, settings: _Settings) -> str:
    overlays = "".join(
        button(label, f"@overlay {each}", style="primary" if each == settings.overlay else "quiet")
        for each, label in OVERLAYS.items()
    )
    carried = {"one arrow": position.now.arrow, "the gold": position.now.gold}
    pack = " and ".join(thing for thing, held in carried.items() if held) or "nothing"
    rules = "" if chamber["in_adventure"] else f"{escape(chamber['rules'])} rules · "
    return (
        f'<div class="row">{overlays}<span class="push muted">{rules}'
        f"carrying {pack} ·</span><b>Score {chamber['score']:d}</b></div>"
    )


def _moves(allowed: list[str]) -> str:
    def offer(label: str, command: str, style: str = "") -> str:
        return button(label, command, enabled=command in allowed, style=style)

    steps = '<span class="label">Walk</span>'
    steps += "".join(offer(arrow, way) for way, arrow in ARROWS.items())
    if "stop" in allowed:
        return f'<div class="row">{steps}{offer("Give up", "stop")}</div>'
    shots = "".join(offer(arrow, f"shoot {way}", "danger") for way, arrow in ARROWS.items())
    return (
        f'<div class="row">{steps}{offer("Home", "go home")}'
        f'<span class="label push">Shoot</span>{shots}<span class="push"></span>'
        f"{offer('Take the gold', 'take gold', 'primary')}{offer('Climb', 'climb')}</div>"
    )


def _small(thing: str) -> str:
    return f'<svg viewBox="-26 -26 52 52" aria-hidden="true">{icon(thing, 0, 0, 1)}</svg>'


def _senses(position: Position) -> str:
    now = position.now
    lines = [
        f"{_small(sign)}<b>{sign.title()}</b>: {meaning}"
        for sign, meaning in SIGNS.items()
        if getattr(now, sign)
    ]
    events = {
        "A scream: the Wumpus is dead.": now.scream,
        "Bump: a wall.": now.bump,
        "You are in a pit. Climb.": now.trapped,
    }
    lines += [text for text, happened in events.items() if happened]
    said = "".join(f"<p>{line}</p>" for line in lines or ["The air is still."])
    return f'<div class="card"><div class="label">In {name(now.cell)}</div>{said}</div>'


def _ending(chamber: Mapping[str, Any], settings: _Settings) -> str:
    fate = chamber["fate"] if chamber["fate"] in ENDINGS else "left"
    reveal = button("Hide the cave" if settings.laid_bare else "Show the whole cave", "@reveal")
    return (
        f'<div class="card {fate}" role="status"><p><b>{ENDINGS[fate]}.</b></p>'
        f'<div class="row">{reveal}</div></div>'
    )


def _performance(performer: Performer, position: Position, settings: _Settings) -> str:
    command, reason = performer.next_move(position)
    controls = ""
    if command:
        controls = button("Step", command, style="primary")
        controls += button("Pause" if settings.running else "Run", "@run", rapid=settings.running)
        if settings.running:
            controls += f'<i hidden data-after="{PAUSE_MS}" data-command="{escape(command)}"></i>'
    return (
        f'<div class="card"><div class="label">{escape(performer.name)} plays</div>'
        f'<p>{escape(reason)}</p><div class="row">{controls}</div></div>'
    )


def _key() -> str:
    things = {"pit": "a pit", "wumpus": "the Wumpus", "breeze": "a breeze", "stench": "a stench"}
    legend = "".join(f"<p>{_small(thing)}{meaning}</p>" for thing, meaning in things.items())
    return (
        '<div class="card"><div class="label">Why?</div><p>Click a cell for what can be proved '
        "about it. Walk with the arrow keys, or right-click a cell.</p>"
        f'<div class="muted">{legend}</div></div>'
    )


def _verdict(cell: Cell, odds: Odds, proofs: list[Proof]) -> str:
    chances = {"pit": odds.pit, "wumpus": odds.wumpus, "gold": odds.gold}
    shares = " ".join(
        f"{_small(thing)}{percent(chance(cell))}&ensp;" for thing, chance in chances.items()
    )
    return (
        f'<div class="card" role="region" aria-label="Proof">'
        f'<div class="label">Cell {name(cell)}</div>'
        f"<p>{shares}</p>{''.join(map(_proof, proofs))}</div>"
    )


def _proof(proof: Proof) -> str:
    rows = "".join(
        f'<tr><td class="muted">{number}</td><td><code>{escape(clause)}</code> '
        f'<span class="muted">{origin and f"from {origin}"}<br>{escape(words)}</span></td></tr>'
        for number, clause, origin, words in proof.shown()
    )
    table = f"<details><summary>The resolution proof</summary><table>{rows}</table></details>"
    grounds = escape(" ".join(proof.grounds))
    return (
        f'<p><b>{escape(proof.claim)}</b> <span class="muted">{grounds}</span></p>{rows and table}'
    )
