"""An assignment: a folder with `assignment.toml`, and the files that it names."""

import hashlib
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

from echoes.grading.kinds import KINDS
from echoes.grading.limits import Allowance
from echoes.grading.part import Part
from echoes.grading.rendering import rendered
from echoes.grading.settings import Settings
from echoes.lab.journal import writing_to
from echoes.support.errors import InputError
from echoes.support.textfiles import write_text

FILE = "assignment.toml"
FORMAT = 1
DEFAULT_PARTS = ("heuristic", "wumpus")


@dataclass(frozen=True)
class Question:
    """A part under its name and limits. `digest` changes with anything that its marks rest on."""

    name: str
    part: Part
    limits: Allowance
    digest: str


@dataclass(frozen=True)
class Assignment:
    """The parts that each student is marked on."""

    file: Path
    title: str
    questions: list[Question]

    @property
    def points(self) -> float:
        """The most that a student can earn."""
        return sum(question.part.points for question in self.questions)

    @property
    def files(self) -> set[str]:
        """The names of the files that a student hands in."""
        return {question.part.file for question in self.questions}


def read_assignment(place: Path) -> Assignment:
    """Read an assignment's folder, or its TOML file."""
    file = place if place.is_file() else place / FILE
    if not file.exists():
        raise InputError(f"no {FILE} is here; `echoes grade init` writes one", place)
    settings = Settings.read(file)
    if settings.count("format", 1, 1000, FORMAT) > FORMAT:
        raise settings.mistake("format", "this was written for a newer version of echoes")
    title = settings.text("title", "Assignment")
    shared, parts = settings.table("limits"), settings.table("parts")
    limits = Allowance.read(shared, Allowance())
    shared.finish()
    settings.finish()
    if not parts.values:
        raise InputError("it has no part, such as [parts.heuristic]", file)
    return Assignment(file, title, [_question(parts, n, limits) for n in parts.values])


def _question(parts: Settings, name: str, shared: Allowance) -> Question:
    if not re.fullmatch(r"[^\W_][\w-]{0,39}", name):
        raise parts.mistake(name, "a part's name is at most 40 letters, digits, - and _")
    settings = parts.table(name)
    kind = settings.choice("kind", list(KINDS), name if name.lower() in KINDS else None)
    part, limits = KINDS[kind](settings), Allowance.read(settings, shared)
    settings.finish()
    inputs = [(file.name, file.read_bytes()) for file in part.inputs]
    digest = hashlib.sha256(repr((kind, settings.values, limits, inputs)).encode()).hexdigest()
    return Question(name, part, limits, digest)


def write_assignment(folder: Path, kinds: list[str]) -> list[Path]:
    """Write a new assignment with its starter and handout, but never over an edited file."""
    if unknown := [kind for kind in kinds if kind not in KINDS]:
        raise InputError(f"no part is called '{unknown[0]}'. Choose from: {', '.join(KINDS)}")
    parts = {name: KINDS[name] for name in kinds}
    texts = {
        FILE: rendered(FILE, format=FORMAT, limits=Allowance(), parts=parts),
        "handout.md": rendered("handout.md", parts=parts),
    }
    for part in parts.values():
        file = tomllib.loads(part.SETTINGS)["class"].partition(":")[0]
        texts |= {f"starter/{file}": part.STARTER, **part.samples()}
    files = {folder / name: text for name, text in texts.items()}
    with writing_to(folder):
        for file, text in files.items():
            if file.exists() and file.read_bytes() != text.encode():
                raise InputError("this file would be lost; choose another folder", file)
        for file, text in files.items():
            file.parent.mkdir(parents=True, exist_ok=True)
            write_text(file, text)
    return list(files)
