"""Nim in the browser: the stones, and a button for each move."""

from collections.abc import Callable, Mapping
from typing import Any

from echoes.web.surface import button, surface


def panel(chamber: Mapping[str, Any], send: Callable[[str], None]) -> None:
    """Show the chamber's view."""
    moves = "".join(button(command.capitalize(), command) for command in chamber["commands"])
    surface(f'<p>{"● " * chamber["stones"]}</p><div class="row">{moves}</div>', send, key="nim")
