"""A propositional knowledge base that is told percepts and asked about cells."""

from collections.abc import Callable, Iterable
from enum import IntEnum, StrEnum
from typing import Protocol

from pysat.solvers import Minisat22

from echoes.wumpus.cave import Cell, Rules, grid
from echoes.wumpus.reasoning.clauses import Clause, Literal, news
from echoes.wumpus.reasoning.evidence import Contradiction, Evidence, Layer
from echoes.wumpus.reasoning.resolution import ResolutionProver
from echoes.wumpus.senses import Briefing


class Known(IntEnum):
    """Whether a cell holds a thing. The values are the digits of the printed panels."""

    NO = 0
    MAYBE = 1
    YES = 2


class Method(StrEnum):
    """The ways to decide entailment. They give the same answers."""

    SAT = "sat"
    RESOLUTION = "resolution"


class Prover(Protocol):
    """Decides entailment over clauses of integer literals."""

    def add(self, literals: Iterable[int]) -> None: ...
    def consistent(self) -> bool: ...
    def entails(self, literal: int) -> bool: ...


class SatProver:
    """A literal is entailed if the clauses have no model that denies it."""

    def __init__(self) -> None:
        self._solver = Minisat22()

    def add(self, literals: Iterable[int]) -> None:
        self._solver.add_clause(literals)

    def consistent(self) -> bool:
        return bool(self._solver.solve())

    def entails(self, literal: int) -> bool:
        return not self._solver.solve(assumptions=[-literal])


PROVERS: dict[Method, Callable[[], Prover]] = {
    Method.SAT: SatProver,
    Method.RESOLUTION: ResolutionProver,
}


class KnowledgeBase:
    """`unique` adds "exactly one Wumpus, one gold", which all rules but `simple` say anyway."""

    def __init__(
        self, briefing: Briefing, method: Method = Method.SAT, unique: bool = False
    ) -> None:
        self.evidence = Evidence(briefing)
        self.clauses: list[Clause] = []
        self._size = self.evidence.size
        self._unique = unique or briefing.rules is not Rules.SIMPLE
        self._prover = PROVERS[method]()
        self._numbers: dict[tuple[str, Cell], int] = {}
        self._answers: dict[tuple[Layer, Cell], Known] = {}
        self._doubts: list[tuple[Layer, Cell]] = []  # the answers that news may change

    def tell(self, evidence: Evidence) -> "KnowledgeBase":
        """Catch up with `evidence`, which has only grown. Raises Contradiction."""
        if evidence != self.evidence:
            for clause in news(self.evidence, evidence, self._size, self._unique):
                self.clauses.append(clause)
                self._prover.add([self.number(literal) for literal in clause.literals])
            self.evidence = evidence
            while self._doubts:
                del self._answers[self._doubts.pop()]
            if not self._prover.consistent():
                one = " with exactly one Wumpus and one gold" if self._unique else ""
                raise Contradiction(f"no cave{one} gives these percepts")
        return self

    def number(self, literal: Literal) -> int:
        """Return the integer that stands for a literal."""
        number = self._numbers.setdefault(literal[:2], len(self._numbers) + 1)
        return number if literal.holds else -number

    def ask(self, layer: Layer, cell: Cell) -> Known:
        """Return whether the cell holds a pit, a live Wumpus or gold."""
        if layer is Layer.WUMPUS and self.evidence.slain:
            return Known.NO
        if (layer, cell) not in self._answers:
            self._answers[layer, cell] = self._decide(self._numbers.get((layer, cell)))
            if self._answers[layer, cell] == Known.MAYBE:
                self._doubts.append((layer, cell))
        return self._answers[layer, cell]

    def _decide(self, number: int | None) -> Known:
        if number is None:  # no clause mentions it
            return Known.MAYBE
        if self._prover.entails(-number):
            return Known.NO
        return Known.YES if self._prover.entails(number) else Known.MAYBE

    def safe(self, cell: Cell) -> bool:
        """Tell whether the cell is proved free of pit and Wumpus."""
        return self.ask(Layer.PIT, cell) == Known.NO == self.ask(Layer.WUMPUS, cell)

    def deadly(self, cell: Cell) -> bool:
        """Tell whether the cell is proved to hold a pit or a Wumpus."""
        return Known.YES in (self.ask(Layer.PIT, cell), self.ask(Layer.WUMPUS, cell))

    def label(self, cell: Cell) -> str:
        """Return what a move to the cell is, as far as is known: gold, safe or risky."""
        if self.ask(Layer.GOLD, cell) == Known.YES and not self.deadly(cell):
            return "gold"
        return "safe" if self.safe(cell) else "risky"

    def digits(self, cell: Cell) -> str:
        """Return what is known of a cell's pit, Wumpus and gold, as three digits."""
        return "".join(str(self.ask(layer, cell)) for layer in Layer)

    def rows(self) -> list[list[str]]:
        """Return the digits of every cell, top row first."""
        return [[self.digits(cell) for cell in row] for row in grid(self.evidence.size)]
