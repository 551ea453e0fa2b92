"""What a finished gradebook is told as: JSON, one CSV file, pages, and text."""

import csv
import io
import re
import textwrap
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, median
from typing import Any

from echoes.grading.assignment import Assignment
from echoes.grading.gradebook import Gradebook
from echoes.grading.marks import Mark
from echoes.grading.rendering import points, rendered
from echoes.grading.roster import Student
from echoes.lab.journal import writing_to
from echoes.support.textfiles import cell_text, write_text

_BANDS = 10
_OUR_PAGE = b'<meta name="generator" content="echoes grade">'


@dataclass(frozen=True)
class Row:
    """A student's marks by part, and the page that explains them."""

    student: Student
    marks: dict[str, Mark]
    page: str

    @property
    def score(self) -> float:
        """The sum of the parts."""
        return round(sum(mark.score for mark in self.marks.values()), 2)


def rows_of(book: Gradebook) -> list[Row]:
    """Give each student a page whose name is safe, and is theirs alone in any letter case."""
    rows, taken = [], Counter[str]()
    for student, marks in book.rows():
        stem = re.sub(r"[^\w-]+", "_", student.name)[:50].strip("_-") or "student"
        taken[stem.casefold()] += 1
        number = f".{taken[stem.casefold()]}" * (taken[stem.casefold()] > 1)
        rows.append(Row(student, marks, f"feedback/{stem}{number}.html"))
    return rows


def record(assignment: Assignment, row: Row) -> dict[str, Any]:
    """Return a student's line of `--json`."""
    parts = {}
    for question in assignment.questions:
        mark = row.marks[question.name]
        facts = {fact: mark.facts.get(fact) for fact in question.part.FACTS}
        parts[question.name] = {"score": float(mark.score), **facts, "error": mark.error}
    student = row.student
    more = {"id": student.id, "source": student.source, "feedback": row.page}
    return {"student": student.name, "score": float(row.score), "parts": parts, **more}


def write_reports(assignment: Assignment, rows: list[Row], warnings: list[str], out: Path) -> None:
    """Write the CSV file, the summary and each student's page, and remove any page of no one's."""
    pages = {out / r.page: rendered("feedback.html", assignment=assignment, row=r) for r in rows}
    with writing_to(out):
        (out / "feedback").mkdir(exist_ok=True)
        for page in set(out.glob("feedback/*.html")) - pages.keys():
            if _OUR_PAGE in page.read_bytes():
                page.unlink()
    for page, text in pages.items():
        write_text(page, text)
    write_text(out / "summary.html", _summary(assignment, rows, warnings))
    write_text(out / "grades.csv", _csv([record(assignment, row) for row in rows]))


def _csv(records: list[dict[str, Any]]) -> str:
    lines = [dict(_columns(each)) for each in records]
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(lines[0])
    writer.writerows(map(_cell, line.values()) for line in lines)
    return text.getvalue()


def _columns(record: dict[str, Any]) -> Iterator[tuple[str, object]]:
    for key, value in record.items():
        if key == "parts":
            yield from ((f"{part}_{k}", v) for part in value for k, v in value[part].items())
        else:
            yield key, value


def _cell(value: object) -> object:
    if isinstance(value, str):
        return cell_text(re.sub(r"[\x00-\x1f\x7f-\x9f]+ *", " ", value))
    return str(value).lower() if isinstance(value, bool) else value


def _summary(assignment: Assignment, rows: list[Row], warnings: list[str]) -> str:
    scores = [row.score for row in rows]
    bands = Counter(min(_BANDS - 1, int(_BANDS * s / (assignment.points or 1))) for s in scores)
    parts = [
        {
            "name": question.name,
            "points": question.part.points,
            "mean": fmean(mark.score for mark in marks),
            "full": sum(mark.score >= round(question.part.points, 2) for mark in marks),
            "none": sum(mark.score == 0 for mark in marks),
            "errors": sum(mark.error is not None for mark in marks),
        }
        for question in assignment.questions
        for marks in [[row.marks[question.name] for row in rows]]
    ]
    return rendered(
        "summary.html",
        assignment=assignment,
        rows=rows,
        warnings=warnings,
        mean=fmean(scores),
        median=median(scores),
        bands=[(band * assignment.points / _BANDS, bands[band]) for band in range(_BANDS)],
        tallest=max(bands.values()),
        parts=parts,
    )


def class_lines(assignment: Assignment, rows: list[Row]) -> list[str]:
    """Return the class as a table for the terminal."""
    cells = [["student", "score", *(question.name for question in assignment.questions)]]
    for row in rows:
        parts = [f"{'error ' * bool(m.error)}{m.score:.1f}" for m in row.marks.values()]
        cells.append([" ".join(row.student.name.split())[:40], f"{row.score:.1f}", *parts])
    return _aligned(cells)


def feedback_lines(assignment: Assignment, row: Row) -> Iterator[str]:
    """Yield one student's page as text."""
    yield f"{row.student.name}: {points(row.score)} of {points(assignment.points)}"
    for question in assignment.questions:
        mark = row.marks[question.name]
        yield f"\n{question.name}: {points(mark.score)} of {points(question.part.points)}"
        yield textwrap.indent(mark_text(mark), "  ")


def mark_text(mark: Mark) -> str:
    """Return all the feedback on one part as text."""
    blocks = [mark.verdict, mark.cause]
    for note in (*mark.source, *mark.notes):
        evidence = "\n".join(_aligned(note.table)) or textwrap.dedent(note.listing)
        blocks.append(f"{textwrap.fill(note.text, 76)}\n{textwrap.indent(evidence, '  ')}".rstrip())
    if mark.printed:
        blocks.append(f"It printed:\n{textwrap.indent(mark.printed.rstrip(), '  ')}")
    return "\n\n".join(filter(None, blocks))


def _aligned(cells: list[list[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return [
        "  ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]).rstrip()
        for first, *rest in cells
    ]
