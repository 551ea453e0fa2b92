"""`echoes grade`: set an assignment, grade a class, and export an autograder."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from echoes.cli.habits import JsonFlag, command_group, listed_names, print_json, progress_bar, warn
from echoes.support.errors import InputError
from echoes.support.pool import cores
from echoes.support.textfiles import write_bytes, write_text

if TYPE_CHECKING:
    from echoes.grading.gradebook import Gradebook

app = command_group(
    "Set an assignment, and grade a whole class.\n\n"
    "Example: echoes grade init homework; echoes grade run homework submissions --out results"
)

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The assignment's folder.")]


@app.command()
def init(
    folder: Folder,
    parts: Annotated[
        list[str] | None,
        typer.Option(
            metavar="A,B",
            help="Of heuristic, wumpus, warden, arena (a heuristic that hunts) and masyu. "
            "Default: the first two.",
        ),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Write assignment.toml, and a starter and a handout for students.

    Example: echoes grade init homework --parts heuristic,masyu
    """
    from echoes.grading.assignment import DEFAULT_PARTS, write_assignment

    kinds = [name.lower() for name in listed_names(parts)] or list(DEFAULT_PARTS)
    files = write_assignment(folder, kinds)
    if as_json:
        print_json({"files": list(map(str, files))})
    else:
        trial = ["echoes", "grade", "run", str(folder), str(folder / "starter"), "--out", "results"]
        print(*files, f"\nTry it: {shlex.join(trial)}", sep="\n")


@app.command()
def run(
    folder: Folder,
    submissions: Annotated[
        Path,
        typer.Argument(
            metavar="SUBMISSIONS",
            help="A folder or zip with a folder for each student; a download from Moodle, Canvas "
            "or Gradescope; or your own folder.",
        ),
    ],
    out: Annotated[Path, typer.Option("--out", metavar="OUT", help="Where the grades go.")],
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Parts at a time; at most one a core.")
    ] = None,
    gradescope: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Grade one student, and write results.json there."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Grade submissions: one CSV file, a page for each student, and a summary.

    Submissions run with your rights: they can read and change whatever you can. Unless you trust
    them all, grade in a container with no network.

    After Ctrl-C, the same command resumes. Only what has changed is graded again.

    Example: echoes grade run homework submissions.zip --out results
    """
    from echoes.grading import reports
    from echoes.grading.assignment import read_assignment
    from echoes.grading.gradebook import Gradebook
    from echoes.grading.gradescope import results
    from echoes.grading.roster import opened_roster

    assignment = read_assignment(folder)
    if out.resolve() == submissions.resolve():
        raise InputError("--out must be another folder than the submissions'")
    with opened_roster(submissions, assignment.files, out, alone=bool(gradescope)) as roster:
        book = Gradebook(assignment, roster.students, out)
        _complete(book, jobs or cores())
    rows = reports.rows_of(book)
    reports.write_reports(assignment, rows, roster.warnings, out)
    if gradescope:
        write_text(gradescope, results(assignment, rows[0]))
    if as_json:
        for row in rows:
            print_json(reports.record(assignment, row))
    elif len(rows) == 1:
        print(*reports.feedback_lines(assignment, rows[0]), sep="\n")
        print(f"\nThis is also in {out / rows[0].page}")
    else:
        print(*reports.class_lines(assignment, rows), sep="\n")
        print(f"\nOpen {out / 'summary.html'}\nBeside it: grades.csv, and feedback/ for students")
    for warning in roster.warnings:
        warn(f"warning: {warning}")


@app.command()
def export(
    folder: Folder,
    out: Annotated[Path, typer.Option(metavar="ZIP", help="The file to write.")] = Path(
        "autograder.zip"
    ),
    as_json: JsonFlag = False,
) -> None:
    """Write the assignment as an autograder, to upload to Gradescope.

    Example: echoes grade export homework --out autograder.zip
    """
    from echoes.grading.assignment import read_assignment
    from echoes.grading.gradebook import check_parts
    from echoes.grading.gradescope import autograder

    assignment = read_assignment(folder)
    check_parts(assignment)
    file = out / "autograder.zip" if out.is_dir() else out
    write_bytes(file, autograder(assignment))
    if as_json:
        print_json({"file": str(file), "points": assignment.points})
    else:
        print(f"Upload {file} as the autograder of an assignment of {assignment.points:g} points.")


def _complete(book: "Gradebook", jobs: int) -> None:
    if kept := book.done:
        warn(f"{kept} of {book.size} marks are kept from before")
    try:
        with progress_bar("Grading", book.size) as advance:
            advance(kept)
            book.complete(jobs, advance)
    except KeyboardInterrupt:
        warn(f"stopped after {book.done} of {book.size} marks; the same command resumes")
        raise
