"""Python reads the rules' numbers from their source. It must see what Prolog sees."""

import re
import subprocess

import pytest

from echoes.link.swipl import find_swipl
from echoes.support import facts as reader
from echoes.support.paths import PROLOG


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("chambers/wumpus/rules.pl", "points"),
        ("chambers/wumpus/cave.pl", "stride"),
        ("chambers/masyu/rules.pl", "spell"),
        ("chambers/clue/players.pl", "style"),
    ],
)
def test_facts_are_read_as_prolog_reads_them(file, name):
    goal = f"forall((source_file(M:H, _), H =.. [{name}|A], source_file(M:H, F), "
    goal += f"sub_atom(F, _, _, 0, '{file}'), M:H), writeln(A))"
    command = [find_swipl(), "-f", "none", "-g", goal, "-t", "halt", PROLOG / file]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    theirs = [re.findall(r"-?\w+", line) for line in lines]
    assert [list(map(str, fact)) for fact in reader.facts(file, name)] == theirs


def test_a_rule_is_never_half_read(tmp_path, monkeypatch):
    monkeypatch.setattr(reader, "PROLOG", tmp_path)
    (tmp_path / "rules.pl").write_text("\nlimit(1_000).\ncost(a, 1).\ncost(b, N) :- limit(N).\n")
    assert reader.number("rules.pl", "limit") == 1000
    with pytest.raises(LookupError, match="must state cost as plain facts"):
        reader.facts("rules.pl", "cost")
