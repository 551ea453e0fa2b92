"""Hints for Nim, from the chamber's view."""

from typing import Any


def advise(view: dict[str, Any], question: dict[str, Any]) -> dict[str, str]:
    """Answer `{"ask": "hint"}`, the only question that Nim has."""
    count = view["stones"] % 3 or 1
    return {"text": "Leave a multiple of three, if you can.", "command": f"take {count}"}
