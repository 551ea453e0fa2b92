"""The failures that users are told about, and the exit status of each."""

from enum import IntEnum


class Exit(IntEnum):
    """Exit statuses. With several inputs, the highest one wins."""

    DONE = 0
    NO = 1
    BAD_INPUT = 2
    LIMIT = 3


class EchoesError(Exception):
    """A failure whose message is complete and meant for the user."""

    exit_status = Exit.BAD_INPUT


class InputError(EchoesError, ValueError):
    """Bad input, worded as ``file:line: cause``."""

    def __init__(self, cause: str, file: object = None, line: int | None = None) -> None:
        super().__init__(cause, file, line)
        self.cause, self.file, self.line = cause, file, line

    def __str__(self) -> str:
        if self.file is None:
            return self.cause if self.line is None else f"line {self.line}: {self.cause}"
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return f"{place}: {self.cause}"
