"""An autograder for Gradescope, which carries this program along, and the results that it gives."""

import json
import stat
from importlib.metadata import distribution
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from echoes.grading.assignment import FILE, Assignment
from echoes.grading.product import product_files
from echoes.grading.rendering import TEMPLATES
from echoes.grading.reports import Row, mark_text
from echoes.support.errors import InputError

_SCRIPTS = ("setup.sh", "run_autograder")


def autograder(assignment: Assignment) -> bytes:
    """Return the zip. Of the assignment's folder it holds only what the parts read."""
    package = distribution("echoes-of-the-labyrinth")
    needs = [need for need in package.requires or [] if "extra ==" not in need]
    files = {
        **{name: (TEMPLATES / name).read_bytes() for name in _SCRIPTS},
        "requirements.txt": "".join(f"{n}\n" for n in needs if "streamlit" not in n).encode(),
        "LICENSE": (package.read_text("licenses/LICENSE") or "").encode(),
        f"assignment/{FILE}": assignment.file.read_bytes(),
        **product_files(),
    }
    home = assignment.file.parent.resolve()
    for file in (file for question in assignment.questions for file in question.part.inputs):
        if not (path := file.parent.resolve() / file.name).is_relative_to(home):
            raise InputError("to be exported, it must lie in the assignment's folder", file)
        files[f"assignment/{path.relative_to(home).as_posix()}"] = file.read_bytes()
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data in files.items():
            member = ZipInfo(name)
            member.external_attr = (stat.S_IFREG | (0o755 if name in _SCRIPTS else 0o644)) << 16
            archive.writestr(member, data, ZIP_DEFLATED)
    return packed.getvalue()


def results(assignment: Assignment, row: Row) -> str:
    """Return `results.json`, in which each part is a test."""
    tests = [
        {
            "name": question.name,
            "score": row.marks[question.name].score,
            "max_score": question.part.points,
            "output": mark_text(row.marks[question.name]),
            "output_format": "text",
        }
        for question in assignment.questions
    ]
    return json.dumps({"score": row.score, "tests": tests}, indent=2) + "\n"
