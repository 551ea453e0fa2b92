import subprocess

import pytest

from echoes.link.swipl import find_swipl, swipl_environment
from echoes.support.paths import ROOT

CLEAN = """\
:- module({name}, [double/2]).
:- use_module(library(lists), [sum_list/2]).

/** <module> Arithmetic

{comment}
*/

%!  double(+Number, -Text) is det.
double(Number, Text) :- sum_list([Number, Number], Sum), format(string(Text), "~d", [Sum]){goal}.
{clause}
"""
FAULTS = {
    "unused": ({"clause": "spare(1)."}, "spare/1 is never called"),
    "undefined": ({"goal": ", absent(Sum)"}, "absent/1"),
    "singleton": ({"goal": ", atom(Lonely)"}, "Singleton variables: [Lonely]"),
    "syntax": ({"clause": "torn(."}, "Syntax error"),
    "template": ({"goal": ', format("~w ~w", [Sum])'}, "requires 2 arguments"),
    "autoloaded": ({"goal": ", last([1], _)"}, "last/2 is used without an import"),
    "imported": ({"clause": ":- use_module(library(lists), [nth1/3])."}, "nth1/3 is imported but"),
    "undocumented": ({"clause": ":- export(bare/0).\nbare."}, "bare/0 is exported without PlDoc"),
    "accented": ({"comment": "Épée"}, "needs :- encoding(utf8)"),
    "spawning": ({"goal": ", shell(true)"}, "shell/1 starts a process"),
    "asserting": ({"comment": "Pure.", "goal": ", nb_setval(a, 1)"}, "pure module (mutation)"),
    "printing": (
        {"comment": "Pure.", "goal": ', format(user_error, "x", [])'},
        "format/3 is not allowed in a pure module",
    ),
    "chambers/timing": ({"goal": ", get_time(_)"}, "pure module (clock)"),
    "prolog/attic/stray": ({}, "stray.pl is in none of the layers"),
    "prolog/model/up": (
        {"clause": ":- autoload('../rules', [])."},
        "up.pl imports from rules, which is not below model",
    ),
    "prolog/http/sideways": (
        {"clause": ":- use_module('../terminal/beside', [])."},
        "sideways.pl imports from terminal, which is not below http",
    ),
}


def plant(folder, path, **parts):
    file = folder / f"{path}.pl"
    file.parent.mkdir(parents=True, exist_ok=True)
    parts = {"name": file.stem, "comment": "", "goal": "", "clause": ""} | parts
    file.write_text(CLEAN.format(**parts), encoding="utf-8")


def lint(folder):
    command = [find_swipl(), "-q", "-g", "main", ROOT / "tools/lint.pl", "--", folder]
    return subprocess.run(command, capture_output=True, text=True, env=swipl_environment())


def test_clean_modules_pass_and_worlds_are_skipped(tmp_path):
    plant(tmp_path, "tidy", comment="Pure.")
    plant(tmp_path, "loud", goal=", writeln(Sum)")
    plant(tmp_path, "prolog/model/low")
    plant(tmp_path, "prolog/rules", clause=":- use_module('model/low', []).")
    plant(tmp_path, "worlds/data", clause="room(hall).")
    result = lint(tmp_path)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_folder_with_nothing_to_lint_fails(tmp_path):
    assert lint(tmp_path).returncode == 1


def test_one_finding_fails_the_run(tmp_path):
    plant(tmp_path, "unused", clause="spare(1).")
    assert lint(tmp_path).returncode == 1


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faults")
    plant(folder, "prolog/rules")
    plant(folder, "prolog/terminal/beside")
    for path, (parts, _) in FAULTS.items():
        plant(folder, path, **parts)
    return lint(folder).stderr


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_reported(report, fault):
    assert FAULTS[fault][1] in report
