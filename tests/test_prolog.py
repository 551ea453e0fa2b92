"""Runs each plunit file in tests/prolog, in a Prolog of its own."""

import subprocess
from pathlib import Path

import pytest

from echoes.link.swipl import find_swipl, swipl_environment

FILES = sorted(Path(__file__).with_name("prolog").glob("*.plt"))
# run_tests alone succeeds when there is nothing to run, and when tests are blocked.
GOAL = """
run_tests,
( plunit:current_test(_, _, _, _, _) -> true ; print_message(error, format("no tests", [])) ),
forall(( plunit:current_test(_, Test, _, _, Options), member(Option, Options),
         member(Option, [blocked(_), fixme(_), condition(_)]) ),
       print_message(error, format("~q may be skipped", [Test])))
"""


def run_plunit(file):
    strict = ["--on-warning=status", "--on-error=status", "-f", "none"]
    return subprocess.run(
        [find_swipl(), *strict, "-g", GOAL, "-t", "halt", file],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        cwd=file.parent,
        env=swipl_environment(),
    )


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_plunit(file):
    result = run_plunit(file)
    if result.returncode != 0:
        pytest.fail(result.stdout, pytrace=False)


@pytest.mark.parametrize(
    ("body", "passes"),
    [
        ("test(a) :- true.", True),
        ("", False),
        ("test(a) :- fail.", False),
        ("test(a) :- true.\ntest(b) :- foo(.", False),
        ("test(a) :- atom_length(a, Singleton).", False),
        ("test(a) :- member(_, [1, 2]).", False),
        ("test(a) :- true.\ntest(b, blocked(later)) :- fail.", False),
    ],
)
def test_the_runner_passes_only_clean_files(tmp_path, body, passes):
    file = tmp_path / "planted.plt"
    file.write_text(f":- begin_tests(planted).\n{body}\n:- end_tests(planted).\n")
    assert (run_plunit(file).returncode == 0) == passes
