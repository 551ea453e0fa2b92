"""Requests that exist only in tests, added to this process's Prolog."""

from functools import cache
from pathlib import Path

from echoes.link.embedded import embedded


@cache
def function(op, module="echo.pl"):
    embedded().load(Path(__file__).with_name(module))
    return lambda text: embedded().ask(op, text=text)["text"]
