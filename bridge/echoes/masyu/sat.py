"""Two incremental SAT solvers behind one small interface.

A variable is a number from 1, a literal is a variable or its negation, and a clause is a list
of literals of which one must hold.
"""

import re
import weakref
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
        weakref.finalize(self, self._solver.delete)  # left until Python's last moments, it raises

    def add(self, clauses: Sequence[Clause]) -> None:
        for clause in clauses:
            self._solver.add_clause(clause)

    def solve(self, assumptions: Sequence[int]) -> bool | None:
        import pysolvers  # type: ignore[import-not-found]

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
        self._run("(set-option :produce-unsat-assumptions true)(set-logic QF_FD)")
        self._declare(watched)
        # Evaluating one call of an undefined function is the quickest way to read many values.
        names = " ".join(self._names[variable] for variable in range(1, watched + 1))
        self._run(f"(declare-fun list ({'Bool ' * watched}) Bool)")
        self._run(f"(define-fun watched () Bool (list {names}))")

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
        literals = (" ".join(map(name, clause)) or "false" for clause in clauses)
        self._run(f"(assert (and true (or {') (or '.join(literals) or 'true'})))")

    def solve(self, assumptions: Sequence[int]) -> bool | None:
        names = " ".join(self._names[literal] for literal in assumptions)
        # The limit is global to Z3, so it is lifted again for others who use Z3 in this process.
        answer = self._run(
            f"(set-option :sat.max_conflicts {SLICE_CONFLICTS})(check-sat-assuming ({names}))"
            f"(set-option :sat.max_conflicts {2**32 - 1})"
        ).strip()
        if answer == "unknown" and "conflicts" not in self._run("(get-info :reason-unknown)"):
            raise KeyboardInterrupt  # Z3 catches Ctrl-C itself, and merely gives up
        return {"sat": True, "unsat": False}.get(answer)

    def model(self) -> list[int]:
        values = re.findall(r"\w+", self._run("(eval watched)"))
        return [variable for variable, value in enumerate(values) if value == "true"]

    def core(self) -> list[int]:
        text = self._run("(get-unsat-assumptions)")
        return [-int(v) if n else int(v) for n, v in re.findall(r"(not )?v(\d+)", text)]


BACKENDS: dict[str, Callable[[int], Backend]] = {"cadical": Cadical, "z3": Z3}
DEFAULT_BACKEND = "cadical"
