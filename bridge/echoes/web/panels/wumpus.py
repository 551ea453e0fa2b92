"""The Wumpus cave's panel: the map, the odds, the proof for a chosen cell, and the moves."""

from collections.abc import Callable, Mapping
from functools import partial
from html import escape
from typing import Any

import streamlit as st

from echoes.web.panels.wumpus_controls import Controls
from echoes.web.panels.wumpus_drawing import Drawing, icon
from echoes.web.seat import Seat, seat_at
from echoes.web.surface import button, surface
from echoes.wumpus.adviser import Position
from echoes.wumpus.cave import Cell, Rules, board, name
from echoes.wumpus.games.watching import BuiltIn, Performer, Recording
from echoes.wumpus.reasoning.odds import Odds
from echoes.wumpus.reasoning.panels import percent
from echoes.wumpus.reasoning.proofs import Proof, explain

AGENT = "wumpus-agent"  # the cave's own page puts the name of an agent to watch under this key
PAUSE_MS = 700
ARROWS = {"west": "←", "north": "↑", "south": "↓", "east": "→"}
KEYS = {"ArrowUp": "north", "ArrowRight": "east", "ArrowDown": "south", "ArrowLeft": "west"}
OVERLAYS = {"odds": "Odds", "proved": "Proved", "bare": "No help"}
SIGNS = {"breeze": "a pit is next door", "stench": "the Wumpus is near", "glitter": "gold!"}
ENDINGS = {"won": "You won the gold", "died": "You died", "left": "You left with nothing"}


def panel(chamber: Mapping[str, Any], send: Callable[[str], None]) -> None:
    """Show the cave."""
    seat = seat_at("play" if chamber["in_adventure"] else "wumpus")
    controls, position, notes = _controls(seat), Position.of(chamber), seat.notes()
    recording = None if controls.taken_over else _recording(seat, notes)
    agent = None if chamber["in_adventure"] else st.session_state.get(AGENT)
    performer = recording or (agent and BuiltIn(agent))
    controls.laid_bare &= position.over
    controls.running &= bool(performer) and not position.over
    # A stray key must not put a move of the player's under an agent's name.
    locked = bool(recording) or controls.running or position.over
    odds = Odds(position.evidence)
    chosen = controls.chosen if controls.chosen in board(position.shown) else None
    proofs = explain(position.knowledge, chosen) if chosen else []
    cited = {each.cell for proof in proofs for line in proof.lines for each in line.literals}
    cave = position.cave if controls.laid_bare else None
    picture = Drawing(position, odds, controls.overlay, chosen, cited, cave, not locked).svg()
    remarks = notes.get("remarks", [])
    if "recording" in notes and not recording:
        remarks = [*remarks, "This is your own game now. Restart brings back the recorded one."]
    cards = (
        (_ending(chamber, controls) if position.over else _senses(position))
        + (_performance(performer, position, controls) if performer and not position.over else "")
        + "".join(f'<div class="card muted" role="note">{escape(each)}</div>' for each in remarks)
        + (_verdict(chosen, odds, proofs) if chosen else _key())
    )
    ended = recording and recording.fault and position.actions >= len(recording.actions)
    score = recording.score if recording and ended else None
    target = chosen if chosen in (*position.evidence.frontier, *position.evidence.visited) else None
    surface(
        f'<div class="wu">{_header(chamber, position, controls, score)}'
        f'<div class="wu-cave">{picture}{_question(controls, seat, odds)}'
        f'<div class="wu-caption">{_caption(chosen, odds)}</div></div>'
        f'<div class="wu-notes">{cards}</div>'
        f"{_moves([] if locked else chamber['commands'], position, target)}</div>",
        partial(controls.receive, seat, send),
        key="wumpus",
        keys={} if locked else KEYS,
    )


def _controls(seat: Seat) -> Controls:
    """Return the tab's controls. Only the overlay carries over to another game."""
    key = f"wumpus-controls-{seat.page}"
    # In an adventure, working out the odds is the puzzle.
    controls: Controls = st.session_state.get(
        key, Controls("bare" if seat.page == "play" else "odds")
    )
    if controls.game_id != seat.game_id:
        controls = st.session_state[key] = Controls(controls.overlay, seat.game_id)
    return controls


def _recording(seat: Seat, notes: Mapping[str, Any]) -> Recording | None:
    """Return the game's recording, unless a move of the player's own has left it."""
    if "recording" not in notes:
        return None
    recording = Recording(**notes["recording"])
    played = [" ".join(map(str, move["command"][1:])) for move in seat.fetch("export")["moves"]]
    return recording if recording.is_followed_by(played) else None


def _header(
    chamber: Mapping[str, Any], position: Position, controls: Controls, forfeit: int | None
) -> str:
    overlays = "".join(
        button(label, f"@overlay {each}", style="primary" if each == controls.overlay else "quiet")
        for each, label in OVERLAYS.items()
    )
    carried = {"one arrow": position.now.arrow, "the gold": position.now.gold}
    pack = " and ".join(thing for thing, held in carried.items() if held) or "nothing"
    rules = "" if chamber["in_adventure"] else f"{escape(chamber['rules'])} rules · "
    score = chamber["score"] if forfeit is None else forfeit
    return (
        f'<div class="row wu-head">{overlays}<span class="push muted">{rules}'
        f"carrying {pack}</span><b>Score {score:d}</b></div>"
    )


def _question(controls: Controls, seat: Seat, odds: Odds) -> str:
    if not controls.doubt or controls.doubt[2] != seat.latest["stamp"]:
        return ""
    command, cell, _ = controls.doubt
    chances = {"a pit": odds.pit(cell), "the Wumpus": odds.wumpus(cell)}
    killer = next((thing for thing in chances if chances[thing] == 1), " or ".join(chances))
    return (
        '<div class="card died wu-question" role="alertdialog" aria-label="A deadly move">'
        f"<p><b>{name(cell)} is sure to hold {killer}.</b></p>"
        f'<div class="row">{button("Stay here", "@stay", style="primary")}'
        f"{button('Walk in anyway', f'@unasked {command}', style='danger')}</div></div>"
    )


def _moves(allowed: list[str], position: Position, target: Cell | None) -> str:
    def offer(label: str, command: str, style: str = "") -> str:
        return button(label, command, enabled=command in allowed, style=style)

    def group(label: str, *buttons: str) -> str:
        return f'<span class="row"><span class="label">{label}</span>{"".join(buttons)}</span>'

    steps = [offer(arrow, way) for way, arrow in ARROWS.items()]
    # On a touch screen a tap on the map only chooses a cell, and this button walks there.
    there = button("Walk there", "@stay", enabled=False, style="there")
    if allowed and target and target != position.now.cell:
        there = button("Walk there", "go to {} {}".format(*target), style="there primary")
    if position.now.briefing.rules is Rules.SIMPLE:
        groups = group("Walk", *steps, there) + offer("Give up", "stop")
    else:
        shots = [offer(arrow, f"shoot {way}", "danger") for way, arrow in ARROWS.items()]
        deeds = offer("Take the gold", "take gold", "primary") + offer("Climb", "climb")
        groups = group("Walk", *steps, there) + group("Shoot", *shots)
        groups += f'<span class="row">{offer("Home", "go home")}{deeds}</span>'
    return f'<div class="row wu-moves">{groups}</div>'


def _small(thing: str) -> str:
    return f'<svg viewBox="-26 -26 52 52" aria-hidden="true">{icon(thing, 0, 0, 1)}</svg>'


def _senses(position: Position) -> str:
    now = position.now
    nearby = {"glitter": "gold is next door"} if now.briefing.rules is Rules.SIMPLE else {}
    lines = [
        f"{_small(sign)}<b>{sign.title()}</b>: {meaning}"
        for sign, meaning in (SIGNS | nearby).items()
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


def _ending(chamber: Mapping[str, Any], controls: Controls) -> str:
    fate = chamber["fate"] if chamber["fate"] in ENDINGS else "left"
    reveal = button("Hide the cave" if controls.laid_bare else "Show the whole cave", "@reveal")
    return (
        f'<div class="card wu-first {fate}" role="status"><p><b>{ENDINGS[fate]}.</b></p>'
        f'<div class="row">{reveal}</div></div>'
    )


def _performance(performer: Performer, position: Position, controls: Controls) -> str:
    command, reason = performer.next_move(position)
    controls.running &= bool(command)
    buttons = ""
    if command and controls.running:
        buttons = button("Step", "@stay", enabled=False) + button("Pause", "@run off", rapid=True)
        buttons += f'<i hidden data-after="{PAUSE_MS}" data-command="@unasked {command}"></i>'
    elif command:
        buttons = button("Step", f"@unasked {command}", style="primary") + button("Run", "@run on")
    if isinstance(performer, Recording) and not controls.running:
        buttons += button("Take over", "@take-over", style="quiet")
    return (
        f'<div class="card wu-first"><div class="label">{escape(performer.name)} plays</div>'
        f'<p>{escape(reason)}</p><div class="row">{buttons}</div></div>'
    )


def _key() -> str:
    things = {"pit": "a pit", "wumpus": "the Wumpus", "breeze": "a breeze", "stench": "a stench"}
    legend = "".join(f"<p>{_small(thing)}{meaning}</p>" for thing, meaning in things.items())
    return (
        '<div class="card"><div class="label">Why?</div><p>Click a cell for what can be proved '
        'about it.<span class="desk"> Walk with the arrow keys, or right-click a cell.</span></p>'
        f'<div class="muted">{legend}</div></div>'
    )


def _caption(chosen: Cell | None, odds: Odds) -> str:
    """On a phone the proof is below the moves, and a large cave's odds are small."""
    if not chosen:
        return '<span class="muted">Tap a cell for its odds</span>'
    return f'{name(chosen)}&ensp;{_shares(chosen, odds)}<span class="muted">proof below</span>'


def _shares(cell: Cell, odds: Odds) -> str:
    chances = {"pit": odds.pit, "wumpus": odds.wumpus, "gold": odds.gold}
    return " ".join(
        f"{_small(thing)}{percent(chance(cell))}&ensp;" for thing, chance in chances.items()
    )


def _verdict(cell: Cell, odds: Odds, proofs: list[Proof]) -> str:
    return (
        f'<div class="card" role="region" aria-label="Proof">'
        f'<div class="label">Cell {name(cell)}</div>'
        f"<p>{_shares(cell, odds)}</p>{''.join(map(_proof, proofs))}</div>"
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
