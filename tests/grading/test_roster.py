"""Who is in a folder or a zip, and with which files."""

import pytest

from echoes import InputError
from echoes.grading.roster import opened_roster
from echoes.support import archives
from tests.grading.support import write, zipped

METADATA = """\
---
submission_11:
  :submitters:
  - :name: Student A
    :sid: '007'
    :email: a@example.org
  - :name: Student B
    :sid:
    :email: b@example.org
  :created_at: 2026-01-02 03:04:05.000000000 Z
"""
LAYOUTS = {
    "folders": (
        ["a/agent.py", "a/__pycache__/x.pyc", "b/src/agent.py", "c/", "__MACOSX/a/._agent.py"],
        {"a": ["agent.py"], "b": ["src/agent.py"], "c": []},
    ),
    "wrapped": (["all/a/agent.py", "all/b/agent.py"], {"a": ["agent.py"], "b": ["agent.py"]}),
    "archives": (["a.zip", "b.tar.gz", "c/x"], {"a": ["a.zip"], "b": ["b.tar.gz"], "c": ["x"]}),
    "namesakes": (["a.zip", "a/agent.py"], {"a": ["agent.py"], "a (a.zip)": ["a.zip"]}),
    "one's own": (["agent.py", "lib/util.py"], {"class": ["agent.py", "lib/util.py"]}),
    "one's own, misnamed": (["mine.py", "notes.txt"], {"class": ["mine.py", "notes.txt"]}),
    "a stray file": (
        ["agent.py", "a/agent.py", "b/"],
        {"a": ["agent.py"], "b": [], "class": ["agent.py"]},
    ),
    "moodle": (
        [
            "Student É_12_assignsubmission_file/agent.py",
            "Student É_12_assignsubmission_onlinetext/onlinetext.html",
            "Same_13_assignsubmission_file_/agent.py",
            "Same_14_assignsubmission_file_agent.py",
        ],
        {
            "Same (13)": ["agent.py"],
            "Same (14)": ["agent.py"],
            "Student É": ["agent.py", "onlinetext.html"],
        },
    ),
    "canvas": (
        ["aa_1_99_agent.py", "aa_1_101_my_util.py", "bb_LATE_2_7_agent-2.py", "cc_3_text.html"],
        {"aa": ["agent.py", "my_util.py"], "bb": ["agent.py"], "cc": ["text.html"]},
    ),
    "gradescope": (
        ["export/submission_11/agent.py"],
        {"submission_11": ["agent.py"]},
    ),
}


def read(place):
    with opened_roster(place, {"agent.py"}, place.with_name("out"), alone=False) as roster:
        return {each.name: sorted(each.files) for each in roster.students}, roster


@pytest.mark.parametrize("as_zip", [False, True])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_student_is_found(tmp_path, layout, as_zip):
    names, expected = LAYOUTS[layout]
    if as_zip:
        place = zipped(tmp_path / "class.zip", dict.fromkeys(names, ""))
    else:
        place = write(tmp_path / "class", {n: {} if n.endswith("/") else "" for n in names})
    assert read(place)[0] == expected


def test_a_class_of_one_keeps_its_students_name(tmp_path):
    assert read(write(tmp_path, {"a/src/agent.py": ""}))[0] == {"a": ["src/agent.py"]}


def test_the_later_upload_to_canvas_counts(tmp_path):
    write(tmp_path, {"aa_1_99_agent.py": "old", "aa_1_100_agent-1.py": "new"})
    assert read(tmp_path)[1].students[0].files["agent.py"].read_text() == "new"


@pytest.mark.parametrize(
    ("text", "people", "warnings"),
    [
        (METADATA, [("Student A", "007"), ("Student B", "b@example.org")], 0),
        ("[", [("submission_11", "11")], 1),
    ],
)
def test_gradescope_names_each_of_a_group(tmp_path, text, people, warnings):
    write(tmp_path, {"submission_11/agent.py": "", "submission_metadata.yml": text})
    _, roster = read(tmp_path)
    assert [(each.name, each.id) for each in roster.students] == people
    assert len(roster.warnings) == warnings


def test_whom_gradescope_lists_without_a_folder_still_gets_a_line(tmp_path):
    write(tmp_path, {"submission_12/agent.py": "", "submission_metadata.yml": METADATA})
    assert read(tmp_path)[0] == {"Student A": [], "Student B": [], "submission_12": ["agent.py"]}


def test_a_name_that_macos_zipped_keeps_its_accents(tmp_path):
    file = zipped(tmp_path / "class.zip", {"__/agent.py": "", "b/agent.py": ""})
    file.write_bytes(file.read_bytes().replace(b"__/", "é/".encode()))
    assert list(read(file)[0]) == ["b", "é"]


def test_what_is_no_ones_is_reported_and_stays_in_the_zip(tmp_path):
    members = {"a/agent.py": "", "b/agent.py": "", "../up.py": "", "list.pdf": ""}
    found, roster = read(zipped(tmp_path / "class.zip", members))
    assert list(found) == ["a", "b"]
    assert "leads out" in roster.warnings[0]
    assert "list.pdf" in roster.warnings[1]


def test_a_zip_past_its_size_or_with_no_one_in_it_is_refused(tmp_path, monkeypatch):
    with pytest.raises(InputError, match="no submission is here"):
        read(zipped(tmp_path / "empty.zip", {}))
    monkeypatch.setattr(archives, "MAX_MEGABYTES", 0)
    with pytest.raises(InputError, match="more than the limit"):
        read(zipped(tmp_path / "class.zip", {"a/agent.py": "text"}))
