"""Marks a class. Each mark is kept under a digest of all that it rests on, and never made twice."""

import hashlib
import json
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import asdict
from pathlib import Path

from echoes.grading.assignment import Assignment, Question
from echoes.grading.marking import Marking, Preparation, mark_of
from echoes.grading.marks import Mark
from echoes.grading.product import installed_packages, product_files
from echoes.grading.roster import Student
from echoes.grading.workspace import Files, check_size
from echoes.lab.journal import writing_to
from echoes.support import pool
from echoes.support.errors import EchoesError, InputError

JOURNAL = "marks.jsonl"


class Gradebook:
    """The marks of some students on an assignment, with those that `out` already holds."""

    def __init__(self, assignment: Assignment, students: list[Student], out: Path) -> None:
        self.assignment, self.students, self._journal = assignment, students, out / JOURNAL
        self._marks: dict[str, Mark] = {}
        with writing_to(out):
            out.mkdir(parents=True, exist_ok=True)
            self._journal.touch()
            for line in self._journal.read_bytes().splitlines():
                with suppress(ValueError, LookupError, TypeError, RecursionError):  # a torn line
                    entry = json.loads(line)
                    self._marks[entry["key"]] = Mark.restored(entry["mark"])
        grader = _digest(product_files(), *installed_packages())
        self._keys = [self._keys_of(student, grader) for student in students]

    @property
    def size(self) -> int:
        """How many marks the class needs."""
        return len(self.students) * len(self.assignment.questions)

    @property
    def done(self) -> int:
        """How many of those are made."""
        return sum(key in self._marks for keys in self._keys for key in keys.values())

    def rows(self) -> list[tuple[Student, dict[str, Mark]]]:
        """Return each student with the marks by part, once all are made."""
        return [
            (student, {name: self._marks[key] for name, key in keys.items()})
            for student, keys in zip(self.students, self._keys, strict=True)
        ]

    def complete(self, jobs: int, advance: Callable[[int], None]) -> None:
        """Make the marks that are missing. More jobs than cores would only starve each other."""
        jobs = min(jobs, pool.cores())
        missing = [
            (keys[question.name], student, question)
            for student, keys in zip(self.students, self._keys, strict=True)
            for question in self.assignment.questions
            if keys[question.name] not in self._marks
        ]
        prepared = _prepared(list({q.name: q for _, _, q in missing}.values()), jobs)
        work = [Marking(prepared[q.name], student.files, q.limits) for _, student, q in missing]
        with closing(pool.run_all(work, jobs)) as outcomes:
            for index, outcome in outcomes:
                self._keep(missing[index][0], mark_of(outcome))
                advance(1)

    def _keep(self, key: str, mark: Mark) -> None:
        with writing_to(self._journal.parent), self._journal.open("a", encoding="utf-8") as file:
            # The line break comes first, and so ends any line that a crash tore.
            file.write("\n" + json.dumps({"key": key, "mark": asdict(mark)}))
        self._marks[key] = mark

    def _keys_of(self, student: Student, grader: str) -> dict[str, str]:
        questions = self.assignment.questions
        try:
            check_size(student.files.values())
        except InputError as error:
            self._marks["too large"] = Mark(error=str(error))
            return {question.name: "too large" for question in questions}
        texts = _texts(student.files)
        return {
            each.name: _digest(
                self._bearing_on(each, texts), grader, each.digest, student.name, student.source
            )
            for each in questions
        }

    def _bearing_on(self, question: Question, texts: dict[str, bytes]) -> dict[str, bytes]:
        """Leave out the files of the other parts, unless the rest of the code names one."""
        others = self.assignment.files - {question.part.file}
        own = {name: text for name, text in texts.items() if Path(name).name not in others}
        code = b"".join(text for name, text in own.items() if name.endswith(".py"))
        return texts if any(Path(name).stem.encode() in code for name in others) else own


def _texts(files: Files) -> dict[str, bytes]:
    texts = {}
    for name, path in files.items():
        with suppress(OSError):  # marking tells of it
            texts[name] = path.read_bytes()
    return texts


def _digest(files: dict[str, bytes], *more: str) -> str:
    hashes = {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    return hashlib.sha256(json.dumps([hashes, more], sort_keys=True).encode()).hexdigest()


def _prepared(questions: list[Question], jobs: int) -> dict[str, bytes]:
    prepared = {}
    with closing(pool.run_all([Preparation(each.part) for each in questions], jobs)) as outcomes:
        for index, outcome in outcomes:
            if outcome.stop:
                raise EchoesError(
                    f"the part {questions[index].name} is unusable: {outcome.message}"
                )
            prepared[questions[index].name] = outcome.value
    return prepared


def check_parts(assignment: Assignment) -> None:
    """Raise what grading would raise about the assignment itself."""
    _prepared(assignment.questions, pool.cores())
