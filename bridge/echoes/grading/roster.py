"""Finds the students in a folder or a zip, also as Moodle, Canvas and Gradescope lay them out."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from echoes.grading.workspace import Files, files_in, is_litter, is_zip
from echoes.support.archives import unpack_zip
from echoes.support.errors import InputError
from echoes.support.textfiles import read_text

CLASS_SCALE = 10  # a class's zip may be so many times as large as a student's
METADATA = "submission_metadata.yml"

_MOODLE = re.compile(r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_[a-z]+(?:_(?P<file>.*))?", re.S)
_CANVAS = re.compile(
    r"(?P<name>.+?)(?:_LATE|_late)?_(?P<id>\d+)_(?P<upload>\d+)_(?P<file>.+)", re.S
)
_CANVAS_NOTE = re.compile(
    r"(?P<name>.+?)(?:_LATE|_late)?_(?P<id>\d+)_(?P<file>(?:text|link)\.html)"
)
# It calls a second upload agent-1.py, and after many puts a UUID there.
_CANVAS_COPY = re.compile(r"-(\d+|[0-9a-f]{8}-[0-9a-f-]{27})(?=\.(py|zip)\Z)")
_GRADESCOPE = re.compile(r"submission_(\d+)")
_WORK = re.compile(r"(?i)(\.(py|ipynb|zip|tar|tgz|gz|bz2|xz|rar|7z))+\Z")
_METADATA_BYTES = 50_000_000


@dataclass
class Student:
    """Someone who gets a line. `id` is the course system's, and `source` is what was read."""

    name: str
    id: str | None
    source: str
    files: Files = field(default_factory=dict)


@dataclass
class Roster:
    """The students by name, and whatever was found that belongs to none of them."""

    students: list[Student]
    warnings: list[str]


@contextmanager
def opened_roster(place: Path, wanted: set[str], out: Path, alone: bool) -> Iterator[Roster]:
    """Read a class, or with `alone` one student. The files last as long as the context."""
    with TemporaryDirectory(prefix="echoes-class-") as scratch:
        folder, warnings = place, []
        try:
            if not place.is_dir():
                folder = Path(scratch, _WORK.sub("", place.name).strip(".") or "class")
                folder.mkdir()
                with place.open("rb") as file:
                    _, faults = unpack_zip(file, str(place), folder, CLASS_SCALE)
                warnings = [f"left out {fault}" for fault in faults]
            reader = _Reader(wanted, out, warnings)
            found = [reader.whole(folder)] if alone else reader.students(folder, folder != place)
        except OSError as error:
            raise InputError(f"cannot read it ({error.strerror})", place) from None
        if not found:
            raise InputError("no submission is here; expected a folder for each student", place)
        yield Roster(_told_apart(found), list(map(_printable, warnings)))


@dataclass
class _Reader:
    wanted: set[str]
    out: Path
    warnings: list[str]

    def whole(self, folder: Path, without: Iterable[Path] = ()) -> Student:
        name = Path(os.path.abspath(folder)).name  # noqa: PTH100, a link keeps its name
        return Student(name, None, name, files_in(folder, [self.out, *without]))

    def students(self, folder: Path, from_zip: bool) -> list[Student]:
        entries = self._entries(folder)
        folders = [entry for entry in entries if entry.is_dir()]
        work = [entry for entry in entries if entry.is_dir() or _is_work(entry)]
        if work == folders and len(folders) == 1 and self._wraps_a_class(folders[0], from_zip):
            self.warnings += [_passed_over(entry) for entry in entries if entry not in work]
            return self.students(folders[0], from_zip=False)
        loose = [e for e in entries if e.is_file() and e.suffix == ".py" and not _download(e)]
        if self.wanted & {file.name for file in loose} or (loose and loose == work):
            # Someone's own folder. Yet it may be a class with a stray file, so no one is dropped.
            others = [each for each in work if each not in loose and self._is_a_rival(each)]
            if not others:
                return [self.whole(folder)]
            rest = [each for each in work if each not in loose]
            return [self.whole(folder, others), *self._listed(folder, rest)]
        return self._listed(folder, entries)

    def _entries(self, folder: Path) -> list[Path]:
        return [
            entry
            for entry in sorted(folder.iterdir())
            if entry.resolve() != self.out.resolve()
            and (not is_litter(entry.name) or any((entry / name).exists() for name in self.wanted))
        ]

    def _is_a_rival(self, entry: Path) -> bool:
        names = {path.name for path in files_in(entry).values()}
        return bool(_download(entry) or self.wanted & names)

    def _wraps_a_class(self, folder: Path, from_zip: bool) -> bool:
        """Tell the folder that a class was zipped in from the folder of its only student."""
        entries = self._entries(folder)
        if _download(folder) or self.wanted & {entry.name for entry in entries}:
            return False
        handed_in = [entry for entry in entries if is_zip(entry.name) or self._is_a_rival(entry)]
        return len(handed_in) > (0 if from_zip else 1) or any(map(_download, entries))

    def _listed(self, folder: Path, entries: list[Path]) -> list[Student]:
        students: dict[object, Student] = {}
        for entry in sorted(entries, key=_upload_order):
            download = _download(entry)
            if not (entry.is_dir() or _is_work(entry) or entry.is_symlink()):
                self.warnings += [_passed_over(entry)] * (entry.name != METADATA)
                continue
            own_name = entry.name if entry.is_dir() else _WORK.sub("", entry.name)
            name, number, file = download or (own_name, None, entry.name)
            key = (name, number) if number else entry
            student = students.setdefault(key, Student(name, number, entry.name))
            if entry.is_dir():
                student.files |= files_in(entry, [self.out])
            elif entry.is_file():
                student.files[file] = entry.absolute()
        people = self._submitters(folder / METADATA)
        for source in sorted(people.keys() - {entry.name for entry in entries}):
            students[source] = Student(source, None, source)  # a zip may drop an empty folder
        return [
            Student(name, number or student.id, student.source, student.files)
            for student in students.values()
            for name, number in people.get(student.source) or [(student.name, student.id)]
        ]

    def _submitters(self, file: Path) -> dict[str, list[tuple[str, str | None]]]:
        """Return the names that Gradescope keeps beside its folders: several, for a group."""
        import yaml

        if not file.is_file():
            return {}
        try:
            folders = yaml.load(read_text(file, _METADATA_BYTES), yaml.BaseLoader)  # text only
            return {
                folder: [
                    (who[":name"].strip() or folder, (who.get(":sid") or who[":email"]).strip())
                    for who in about[":submitters"]
                ]
                for folder, about in folders.items()
            }
        except (InputError, yaml.YAMLError, RecursionError, LookupError, TypeError, AttributeError):
            self.warnings.append(f"{METADATA} could not be read, so folders stand in for names")
            return {}


def _download(entry: Path) -> tuple[str, str, str] | None:
    """Return the name, id and file's own name in what a course system called an entry."""
    if entry.is_dir() and (found := _GRADESCOPE.fullmatch(entry.name)):
        return entry.name, found[1], ""
    for pattern in (_MOODLE,) if entry.is_dir() else (_MOODLE, _CANVAS, _CANVAS_NOTE):
        if found := pattern.fullmatch(entry.name):
            file = (found["file"] or "").lstrip(".") or "file"
            is_copy = pattern is _CANVAS
            return found["name"], found["id"], _CANVAS_COPY.sub("", file) if is_copy else file
    return None


def _upload_order(entry: Path) -> int:
    """Put Canvas's later uploads last, where they replace the earlier."""
    found = _CANVAS.fullmatch(entry.name)
    return int(found["upload"]) if found else 0


def _is_work(entry: Path) -> bool:
    return bool(_WORK.search(entry.name) or _download(entry))


def _passed_over(entry: Path) -> str:
    return f"{entry.name} is in no student's folder, and was passed over"


def _told_apart(students: list[Student]) -> list[Student]:
    namesakes = Counter(student.name for student in students)
    for student in students:
        if namesakes[student.name] > 1 and student.name != student.source:
            student.name += f" ({student.id or student.source})"
        student.name, student.source = _printable(student.name), _printable(student.source)
    return sorted(students, key=lambda student: (student.name.casefold(), student.name))


def _printable(name: str) -> str:
    """A file's name may be in any encoding, or none."""
    return name.encode(errors="replace").decode()
