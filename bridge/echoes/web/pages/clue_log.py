"""The Clue assistant's log on the page, and the ways to mend it."""

from html import escape
from urllib.parse import quote

from echoes.web.pages.clue_desk import Desk
from echoes.web.panels import clue_parts as parts
from echoes.web.surface import button


def log(desk: Desk) -> str:
    """Return the tools, and every line that is not shown as part of a conflict."""
    lines, conflict = desk.position["lines"], desk.position["conflict"]
    elsewhere = conflict["lines"] if conflict else []
    numbers = [n for n, text in enumerate(lines, 1) if text[:1] not in "#" and n not in elsewhere]
    address = "data:text/plain;charset=utf-8," + quote("\n".join(lines) + "\n")
    tools = (
        parts.choice("Estimate from what they ask", "estimate", desk.estimate),
        parts.choice("Correct a name", "names", desk.renaming),
        f'<a class="chip" download="clue.txt" href="{address}">Download</a>',
    )
    return parts.box(
        parts.row(tools),
        f'<div class="clue-names">{_names(desk) if desk.renaming else ""}</div>',
        parts.label("The log, latest first"),
        *(log_line(desk, number) for number in reversed(numbers)),
    )


def log_line(desk: Desk, number: int) -> str:
    """Return a line with its Edit button, or the form that edits it."""
    text = desk.position["lines"][number - 1]
    if number == desk.editing:
        turn = f"{desk.position['version']} {number}"  # which names this turn and no other
        tools = button("Delete", f"delete {turn}", style="danger"), button("Keep", "edit")
        box = form(desk, f"rewrite {turn}", f"Line {number}", "Save", text)
        return f'<div role="group">{box}{parts.row(tools, "clue-moves")}</div>'
    return (
        f'<div class="clue-line"><span><b class="muted">{number}</b> {escape(text)}</span>'
        f'<button class="chip quiet" data-command="edit {number}" aria-label="Edit line {number}">'
        "Edit</button></div>"
    )


def last_change(desk: Desk, undo: str = "Undo") -> str:
    """Return what was done last, with Undo and Redo."""
    told = desk.said or f"Saved: {desk.position['lines'][-1]}"
    return (
        f'<div class="clue-line"><span class="{"clue-said" if desk.said else "muted"}" '
        f'aria-live="polite">{escape(told)}</span>{button(undo, "undo")}'
        f"{button('Redo', 'redo', enabled=desk.position['redo'])}</div>"
    )


def form(
    desk: Desk, command: str, name: str, action: str, value: str = "", example: str = ""
) -> str:
    """Return a text box that sends `command`, a space and what was typed."""
    # Sending empties the box. A new id makes a new one, to which a refused line comes back.
    identity = f"{command} {value}"
    if desk.refused.startswith(f"{command} "):
        identity, value = f"{command} {desk.refusals}", desk.refused[len(command) + 1 :]
    return (
        f'<form data-command="{command} {{}}"><input id="clue-{quote(identity)}" '
        f'aria-label="{escape(name)}" value="{escape(value)}" placeholder="{escape(example)}" '
        'autocomplete="off" autocapitalize="off" spellcheck="false">'
        f'<button class="chip">{action}</button></form>'
    )


def _names(desk: Desk) -> str:
    return "".join(
        form(desk, f"rename {seat}", f"Name of {name}", "Rename", name)
        for seat, name in enumerate(desk.position["players"])
    )
