"""Short resolution proofs of what is known about a cell, in clauses and in plain words.

SAT picks the few clauses that a proof needs, nearest first. The resolution prover then derives
the empty clause from just those and the denial of the claim.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pysat.solvers import Minisat22

from echoes.wumpus.cave import Cell, name
from echoes.wumpus.reasoning.clauses import NOUN, SIGN, SOME, Clause, Literal, either
from echoes.wumpus.reasoning.evidence import Layer
from echoes.wumpus.reasoning.knowledge import KnowledgeBase, Known
from echoes.wumpus.reasoning.resolution import ResolutionProver, Step

MOST_LINES = 40  # shown; the middle of a longer proof is left out of the text
MOST_LITERALS = 6


class Line(NamedTuple):
    """A premise, or the resolvent of two earlier lines, which are numbered from 1."""

    literals: tuple[Literal, ...]
    parents: tuple[int, ...]
    words: str

    @property
    def clause(self) -> str:
        """The clause in symbols, cut short if it is long."""
        shown = [str(literal) for literal in self.literals[:MOST_LITERALS]]
        return " ∨ ".join(shown + ["…"] * (len(self.literals) > MOST_LITERALS)) or "□"


@dataclass(frozen=True)
class Proof:
    """A claim about one layer of one cell. An open question has no lines."""

    layer: Layer
    known: Known
    claim: str
    grounds: tuple[str, ...] = ()  # the premises in words, each once
    lines: tuple[Line, ...] = ()

    def shown(self) -> Iterator[tuple[str, str, str, str]]:
        """Yield the number, clause, origin and words of each line that is worth showing."""
        half, count = MOST_LINES // 2, len(self.lines)
        for number, line in enumerate(self.lines, 1):
            if number <= half or number > count - half:
                origin = "+".join(map(str, line.parents))
                yield str(number), line.clause, origin, line.words
            elif number == half + 1:
                yield "", "…", "", f"({count - MOST_LINES} more lines)"

    def record(self) -> dict[str, object]:
        """Return the whole proof as JSON values."""
        lines = [
            {"clause": list(map(str, literals)), "from": parents, "words": words}
            for literals, parents, words in self.lines
        ]
        return {"known": self.known, "claim": self.claim, "grounds": self.grounds, "lines": lines}

    def text(self) -> str:
        """Return the claim, its grounds, and the proof as a table."""
        rows = list(self.shown())
        widths = [max((len(row[column]) for row in rows), default=0) for column in range(3)]
        table = [
            f"  {number:>{widths[0]}}  {clause:<{widths[1]}}  {origin:<{widths[2]}}  {words}"
            for number, clause, origin, words in rows
        ]
        return "\n".join([" ".join((self.claim, *self.grounds)), *table])


def explain(base: KnowledgeBase, cell: Cell) -> list[Proof]:
    """Return what can be proved of a cell's pit, Wumpus and gold."""
    return [prove(base, layer, cell) for layer in Layer]


def prove(base: KnowledgeBase, layer: Layer, cell: Cell) -> Proof:
    """Return the proof that a cell does or does not hold a thing, if either follows."""
    known = base.ask(layer, cell)
    if known == Known.MAYBE:
        return Proof(layer, known, f"{name(cell)} may or may not hold {SOME[layer]}.")
    if layer is Layer.WUMPUS and base.evidence.slain:
        return Proof(layer, known, f"{name(cell)} holds no live Wumpus.", ("You heard it die.",))
    goal = Literal(layer, cell, known == Known.YES)
    premises = _fewest_premises(base, goal)
    lines = _derivation(base, premises, goal)
    reasons = {premise.reason for premise in premises}
    grounds = dict.fromkeys(line.words for line in lines if line.words in reasons)
    thing = SOME[layer] if goal.holds else f"no {NOUN[layer]}"
    return Proof(layer, known, f"{name(cell)} holds {thing}.", tuple(grounds), tuple(lines))


def _fewest_premises(base: KnowledgeBase, goal: Literal) -> list[Clause]:
    """Return clauses that entail the goal, of which none can be spared."""
    (x, y), symbols = goal.cell, (goal.symbol, SIGN[Layer(goal.symbol)])

    def remoteness(clause: Clause) -> tuple[int, int]:
        distances = (abs(x - cell[0]) + abs(y - cell[1]) for _, cell, _ in clause.literals)
        return max(distances, default=0), len(clause.literals)

    on_layer = (each for each in base.clauses if each.literals[0].symbol in symbols)
    clauses = sorted(on_layer, key=remoteness)
    numbered = [[base.number(literal) for literal in each.literals] for each in clauses]
    first = 1 + max(abs(number) for numbers in numbered for number in numbers)
    with Minisat22(bootstrap_with=[[-base.number(goal)]]) as solver:
        for switch, numbers in enumerate(numbered, first):
            solver.add_clause([*numbers, -switch])
        count = 1
        while solver.solve(assumptions=range(first, first + count)):
            count = min(count + count // 4 + 1, len(clauses))
        needed = sorted(solver.get_core())
        for switch in needed[::-1]:
            fewer = [other for other in needed if other != switch]
            if not solver.solve(assumptions=fewer):
                needed = fewer
    return [clauses[switch - first] for switch in needed]


def _derivation(base: KnowledgeBase, premises: list[Clause], goal: Literal) -> list[Line]:
    denial = goal._replace(holds=not goal.holds)
    prover, literals = ResolutionProver(), {base.number(denial): denial}
    reasons = {frozenset(literals): f"Suppose {_in_words((denial,))}."}
    for premise in premises:
        numbered = {base.number(literal): literal for literal in premise.literals}
        prover.add(numbered)
        literals |= numbered
        reasons[frozenset(numbered)] = premise.reason
    refutation = prover.prove(base.number(goal))
    assert refutation is not None, "resolution is complete, and SAT found the goal entailed"
    numbers = {step: number for number, step in enumerate(_parents_first(refutation), 1)}
    lines = []
    for step in numbers:
        clause = tuple(sorted((literals[each] for each in step.literals), key=_reading_order))
        if not step.parents:
            words = reasons[step.literals]
        elif clause:
            words = f"So {_in_words(clause)}."
        else:
            words = f"That cannot be, so {_in_words((goal,))}."
        lines.append(Line(clause, tuple(sorted(numbers[each] for each in step.parents)), words))
    return lines


def _reading_order(literal: Literal) -> tuple[bool, str, Cell]:
    return literal.holds, literal.symbol, literal.cell


def _parents_first(last: Step) -> list[Step]:
    """List a derivation without recursion, since one over a whole large cave is deep."""
    done: dict[Step, None] = {}
    stack = [last]
    while stack:
        waiting = [parent for parent in stack[-1].parents if parent not in done]
        if waiting:
            stack.append(waiting[0])
        else:
            done[stack.pop()] = None
    return list(done)


def _in_words(literals: tuple[Literal, ...]) -> str:
    groups: dict[tuple[str, bool], list[Cell]] = {}
    for symbol, cell, holds in literals:
        groups.setdefault((symbol, holds), []).append(cell)
    parts = []
    for (symbol, holds), cells in groups.items():
        if holds:
            parts.append(f"there is {SOME[symbol]} in {either(cells)}")
        elif len(cells) == 1:
            parts.append(f"there is no {NOUN[symbol]} in {name(cells[0])}")
        else:
            parts.append(f"one of {either(cells, 'and')} has no {NOUN[symbol]}")
    return ", or ".join(parts)
