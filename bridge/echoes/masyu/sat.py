"""Two incremental SAT solvers behind one small interface.

A variable is a number from 1, a literal is a variable or its negation, and a clause is a list
of literals of which one must hold.
"""

import re
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Protocol

Clause = list[int]

# CaDiCaL cannot be interrupted, so both solvers work in slices and the clock is read between.
SLICE_CONFLICTS = 2000


class Backend(Protocol):
    def add(self, clauses: Sequence[Clause]) -> None:
        """Require these clauses from now on."""

    def solve(self, assumptions: Sequence[int]) -> bool | None:
        """Say if the clauses can hold with the assumptions; None if one slice was too short."""

    def model(self) -> list[int]:
        """After True: those of the watched variables that hold."""

    def core(self) -> list[int]:
        """After False: assumptions that cannot hold together."""


class Cadical:
    """CaDiCaL 1.9.5, from python-sat."""

    def __init__(self, watched: int) -> None:
        from pysat.solvers import Cadical195

        self._solver = Cadical195()
        self._solver.configure({"phase": 0, "lucky": 0})  # blank first: fewer stray loops
        self._watched = watched

    def add(self, clauses: Sequence[Clause]) -> None:
        for clause in clauses:
            self._solver.add_clause(clause)

    def solve(self, assumptions: Sequence[int]) -> bool | None:
        import pysolvers

        self._solver.conf_budget(SLICE_CONFLICTS)
        try:
            verdict: bool | None = self._solver.solve_limited(assumptions)
        except pysolvers.error:  # how python-sat reports Ctrl-C
            raise KeyboardInterrupt from None
        return verdict

    def model(self) -> list[int]:
        return [literal for literal in self._solver.get_model()[: self._watched] if literal > 0]

    def core(self) -> list[int]:
        return list(self._solver.get_core() or [])


class Z3:
    """Z3's finite-domain solver, driven by SMT-LIB text: a call a term costs many times more."""

    def __init__(self, watched: int) -> None:
        import z3

        self._context = z3.Context()
        self._evaluate = z3.Z3_eval_smtlib2_string
        self._names: dict[int, str] = {}
        self._run(
            "(set-option :produce-unsat-assumptions true)"
            f"(set-option :sat.max_conflicts {SLICE_CONFLICTS})(set-logic QF_FD)"
        )
        self._declare(watched)
        bits = "".join(f"(ite v{variable} #b1 #b0)" for variable in range(1, watched + 1))
        self._run(f"(define-fun bits () (_ BitVec {watched}) (concat {bits}))")
        self._watched = watched

    def _run(self, commands: str) -> str:
        return str(self._evaluate(self._context.ref(), commands))

    def _declare(self, last: int) -> None:
        new = range(len(self._names) // 2 + 1, last + 1)
        for variable in new:
            self._names[variable], self._names[-variable] = f"v{variable}", f"(not v{variable})"
        self._run("".join(f"(declare-const v{variable} Bool)" for variable in new))

    def add(self, clauses: Sequence[Clause]) -> None:
        self._declare(max(map(abs, chain.from_iterable(clauses)), default=0))
        name = self._names.__getitem__
        self._run("".join(f"(assert(or {' '.join(map(name, c)) or 'false'}))" for c in clauses))

    def solve(self, assumptions: Sequence[int]) -> bool | None:
        names = " ".join(self._names[literal] for literal in assumptions)
        answer = self._run(f"(check-sat-assuming ({names}))").strip()
        return {"sat": True, "unsat": False}.get(answer)

    def model(self) -> list[int]:
        text = self._run("(eval bits :completion true)").strip()
        bits = format(int(text[2:], 16 if text[1] == "x" else 2), f"0{self._watched}b")
        return [variable for variable, bit in enumerate(bits, 1) if bit == "1"]

    def core(self) -> list[int]:
        text = self._run("(get-unsat-assumptions)")
        return [-int(v) if n else int(v) for n, v in re.findall(r"(not )?v(\d+)", text)]


BACKENDS: dict[str, Callable[[int], Backend]] = {"cadical": Cadical, "z3": Z3}
DEFAULT_BACKEND = "cadical"
