"""Standard output and error, for every command: no terminal escapes, and no lost write unseen."""

import io
import os
import re
import sys

_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]|\r(?!\n)")


class OutputLost(BaseException):
    """Standard output is closed or full. Not an Exception, so that no handler takes it for less."""

    def __init__(self, error: OSError) -> None:
        super().__init__(error)
        self.error = error


class _Output(io.FileIO):
    def write(self, data: bytes, /) -> int:  # type: ignore[override]
        try:
            return super().write(data)
        except OSError as error:
            # What is still buffered would fail again at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())
            raise OutputLost(error) from None


class _Printable(io.TextIOWrapper):
    """A stranger's ids, names and texts must not be able to steer the terminal."""

    def write(self, text: str, /) -> int:
        super().write(_CONTROLS.sub("", text))
        return len(text)


def guard_streams() -> None:
    """Replace `sys.stdout` and `sys.stderr`. Our own escapes must go round them."""
    if sys.stdout is not sys.__stdout__:
        return  # whoever called us has taken the output
    for number, stream, mode in ((1, sys.stdout, os.O_RDONLY), (2, sys.stderr, os.O_WRONLY)):
        if stream is None:  # closed: writing the output must fail, and never reach another file
            os.dup2(os.open(os.devnull, mode), number)
            os.set_inheritable(number, True)
    sys.stdout = _printable(_Output(1, "w", closefd=False), sys.stdout)
    sys.stderr = _printable(io.FileIO(2, "w", closefd=False), sys.stderr)


def print_coloured(drawing: str) -> None:
    """Print a drawing that holds our own colour codes, and no text of a user's."""
    sys.stdout.flush()
    sys.stdout.buffer.write(f"{drawing}\n".encode(sys.stdout.encoding, "replace"))
    sys.stdout.flush()


def _printable(file: io.FileIO, like: object) -> _Printable:
    at_once = getattr(like, "line_buffering", False) or getattr(like, "write_through", False)
    return _Printable(
        io.BufferedWriter(file),
        encoding=getattr(like, "encoding", "utf-8"),
        errors="backslashreplace",
        line_buffering=at_once,
    )
