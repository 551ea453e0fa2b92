"""Reads the numbers and names that the Prolog rules state, so that Python never repeats one.

Starting Prolog to ask would cost every command a tenth of a second, and a page or an adviser may
not start it at all. So this reads the source, and knows only one-line facts of atoms and integers.
"""

import re
from typing import Any

from echoes.support.paths import PROLOG

_ARGUMENT = r"(?:[a-z]\w*|-?\d[\d_]*)"


def facts(file: str, name: str) -> list[tuple[Any, ...]]:
    """Return the arguments of each fact of a name, in a file given from `prolog/`."""
    source = (PROLOG / file).read_text(encoding="utf-8")
    found = re.findall(rf"\n{name}\(({_ARGUMENT}(?:, *{_ARGUMENT})*)\)\.", source)
    if len(found) != source.count(f"\n{name}(") or not found:
        raise LookupError(f"{file} must state {name} as plain facts, one a line")
    return [
        tuple(word if word[0].isalpha() else int(word) for word in re.split(", *", arguments))
        for arguments in found
    ]


def number(file: str, name: str) -> int:
    """Return the number in a fact such as `longest_side(50).`"""
    ((value,),) = facts(file, name)
    return int(value)
