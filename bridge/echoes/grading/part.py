"""What every kind of part has. A kind is one file in `kinds/`."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import ClassVar

from echoes.grading.marks import Mark
from echoes.grading.settings import Settings


class Part(ABC):
    """A part of an assignment. It is read once, prepared once, and marks each student apart."""

    FACTS: ClassVar[tuple[str, ...]]  # the keys of a mark's `facts`
    # For `grade init`: the part's table in assignment.toml, the starter's file, and the handout.
    SETTINGS: ClassVar[str]
    STARTER: ClassVar[str]
    HANDOUT: ClassVar[str]

    def __init__(self, settings: Settings) -> None:
        """Read the part's table, and the files that it names."""
        self.points = settings.number("points", 0, 1_000_000)
        self.file, _, self.class_name = settings.text("class").strip().partition(":")
        is_plain = self.file.endswith(".py") and Path(self.file).name == self.file
        if not (is_plain and self.class_name.isidentifier()):
            raise settings.mistake("class", "class must be a file and a class, as in mine.py:Mine")
        self.inputs: list[Path] = []  # the files of the assignment that it reads

    @classmethod
    def samples(cls) -> dict[str, str]:
        """Return the text of any files that `SETTINGS` names, by their paths."""
        return {}

    @abstractmethod
    def prepare(self) -> None:
        """Work out, and keep in the part, all that is the same for every student."""

    @abstractmethod
    def mark(self, spec: str) -> Mark:
        """Run the class `spec`. Raise `PluginFault` if its fault leaves nothing to mark."""
