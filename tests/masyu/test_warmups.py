import runpy
from fractions import Fraction
from itertools import permutations
from types import SimpleNamespace

import pytest
import z3

from echoes.support.paths import ROOT

lessons = SimpleNamespace(**runpy.run_path(str(ROOT / "examples" / "masyu" / "z3_warmups.py")))


def test_the_example_prints_its_answers(capsys):
    lessons.main()
    printed = capsys.readouterr().out
    assert "Honest: Birch\n" in printed
    assert "85 mana: 3 4\n" in printed
    assert "six US coins: 2728\n" in printed


def test_reals_are_exact():
    assert lessons.potion() == [Fraction(2, 3), Fraction(1, 3)]


def test_impossible_equations_are_said_to_be():
    with pytest.raises(ValueError, match="contradict"):
        lessons.spells_cast(2, 21)


def test_a_true_claim_is_proved_and_a_false_one_refuted():
    x = z3.Int("x")
    assert lessons.counterexample(x * x >= x) is None
    assert lessons.counterexample(x * x > 0)[x] == 0


def test_the_seating_is_the_only_one():
    fitting = [
        order
        for order in permutations(["bard", "elf", "monk", "troll", "wizard"])
        for bard, elf, monk, troll, wizard in [map(order.index, sorted(order))]
        if abs(wizard - elf) == abs(wizard - monk) == 1
        and bard == 4
        and 1 not in (abs(bard - monk), abs(troll - elf), abs(troll - bard))
    ]
    assert fitting == [tuple(lessons.seating())]


def test_the_sudoku_keeps_its_givens_and_its_rules():
    digits = lessons.sudoku(lessons.SUDOKU)
    assert all(given in (".", digit) for given, digit in zip(lessons.SUDOKU, digits, strict=True))
    for unit in (lambda n: n // 9, lambda n: n % 9, lambda n: (n // 27, n % 9 // 3)):
        assert len({(unit(n), digit) for n, digit in enumerate(digits)}) == 81
    assert set(digits) == set("123456789")
