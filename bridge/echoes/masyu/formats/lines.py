"""What the readers share: numbered lines, and the size limit."""

from typing import NamedTuple

from echoes.masyu.board import LONGEST_SIDE
from echoes.support.errors import InputError


class Line(NamedTuple):
    number: int
    text: str

    def fault(self, cause: str) -> InputError:
        return InputError(cause, line=self.number)


def side(text: str, what: str, line: Line) -> int:
    """Return the height or width that `text` states."""
    if not (text.isascii() and text.isdigit() and text.strip("0")):
        raise line.fault(f"the {what} must be a number from 1, not {shown(text)}")
    if len(text) > 9 or int(text) > LONGEST_SIDE:
        raise line.fault(f"the {what} {text[:12]} is over the limit of {LONGEST_SIDE}")
    return int(text)


def shown(text: str) -> str:
    """Quote a piece of input briefly, with control characters spelt out."""
    return repr(text if len(text) <= 20 else text[:20] + "…")
