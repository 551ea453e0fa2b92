"""Z3 in seven small lessons. Run it: python examples/masyu/z3_warmups.py

Every lesson has the same three steps: name the unknowns, state what must hold, and ask.
Nowhere do we say how to search. That is all that the Masyu solver does too.
"""

from fractions import Fraction
from itertools import product

import z3


def model_of(*constraints: z3.BoolRef) -> z3.ModelRef | None:
    """Return values that satisfy all constraints, or None if Z3 proves that there are none."""
    solver = z3.Solver()
    solver.add(*constraints)
    verdict = solver.check()
    if verdict == z3.unknown:  # "I cannot tell" is no proof
        raise RuntimeError(solver.reason_unknown())
    return solver.model() if verdict == z3.sat else None


def values(unknowns: list[z3.ExprRef], *constraints: z3.BoolRef) -> list[z3.ExprRef]:
    """Return a value for each unknown. Without completion, a free one would have none."""
    model = model_of(*constraints)
    if model is None:
        raise ValueError("the constraints contradict each other")
    return [model.eval(unknown, model_completion=True) for unknown in unknowns]


def honest_guards() -> list[str]:
    """1. Booleans. Each guard always lies or never does. Who is honest?

    Ash: "Birch lies." Birch: "Cedar lies." Cedar: "Ash and Birch both lie."
    """
    guards = ash, birch, cedar = z3.Bools("Ash Birch Cedar")
    honest = values(
        guards,
        ash == z3.Not(birch),
        birch == z3.Not(cedar),
        cedar == z3.And(z3.Not(ash), z3.Not(birch)),
    )
    return [str(guard) for guard, value in zip(guards, honest, strict=True) if z3.is_true(value)]


def spells_cast(spells: int, mana: int) -> list[int]:
    """2. Integers. So many spells took so much mana: how many fireballs, how many freezes?"""
    unknowns = fire, ice = z3.Ints("fire ice")
    found = values(
        unknowns, fire >= 0, ice >= 0, fire + ice == spells, 15 * fire + 10 * ice == mana
    )
    return [value.as_long() for value in found]


def potion() -> list[Fraction]:
    """3. Reals, which are exact. How much of a 20% and a 50% brew make one litre of 30%?"""
    unknowns = weak, strong = z3.Reals("weak strong")
    found = values(unknowns, weak + strong == 1, 20 * weak + 50 * strong == 30)
    return [value.as_fraction() for value in found]


def counterexample(claim: z3.BoolRef) -> z3.ModelRef | None:
    """4. Proof. A claim always holds if its negation is unsatisfiable. A model disproves it."""
    return model_of(z3.Not(claim))


def seating() -> list[str]:
    """5. Seats in a row. The wizard sits between the elf and the monk, the bard at the far end
    and not beside the monk, and the troll beside neither the elf nor the bard."""
    names = ["bard", "elf", "monk", "troll", "wizard"]
    seats = bard, elf, monk, troll, wizard = z3.Ints(names)

    def beside(one: z3.ArithRef, other: z3.ArithRef) -> z3.BoolRef:
        return z3.Or(one == other + 1, other == one + 1)

    found = values(
        seats,
        *(z3.And(seat >= 1, seat <= 5) for seat in seats),
        z3.Distinct(seats),
        z3.And(beside(wizard, elf), beside(wizard, monk)),
        z3.And(bard == 5, z3.Not(beside(bard, monk))),
        z3.Not(z3.Or(beside(troll, elf), beside(troll, bard))),
    )
    return [name for _, name in sorted(zip((s.as_long() for s in found), names, strict=True))]


def sudoku(puzzle: str) -> str:
    """6. Sudoku, as 81 characters with dots for blanks. Four bits hold a digit."""
    places = list(product(range(9), repeat=2))
    cell = {place: z3.BitVec(f"cell{place}", 4) for place in places}
    rules = [z3.And(z3.UGE(digit, 1), z3.ULE(digit, 9)) for digit in cell.values()]
    for n in range(9):
        rules.append(z3.Distinct([cell[n, column] for column in range(9)]))
        rules.append(z3.Distinct([cell[row, n] for row in range(9)]))
        rules.append(z3.Distinct([cell[r, c] for r, c in places if r // 3 * 3 + c // 3 == n]))
    givens = [
        cell[p] == int(digit) for p, digit in zip(places, puzzle, strict=True) if digit != "."
    ]
    return "".join(map(str, values(list(cell.values()), *rules, *givens)))


def ways_to_pay(cents: int) -> int:
    """7. Counting. Take a model, count all that agree on its first unknown, forbid that value."""
    worth = [100, 50, 25, 10, 5, 1]
    coins = [z3.Int(f"coins_of_{value}") for value in worth]
    solver = z3.SimpleSolver()
    solver.add(*(number >= 0 for number in coins))
    solver.add(z3.Sum([value * n for value, n in zip(worth, coins, strict=True)]) == cents)

    def count(undecided: list[z3.ArithRef]) -> int:
        if len(undecided) == 1:  # pennies make up the rest
            return 1
        total = 0
        while solver.check() == z3.sat:
            choice = undecided[0] == solver.model().eval(undecided[0], model_completion=True)
            solver.push()  # what is added from here on, pop() takes back
            solver.add(choice)
            total += count(undecided[1:])
            solver.pop()
            solver.add(z3.Not(choice))
        return total

    return count(coins)


SUDOKU = "36...7.4....1.2.39......58..4.....96..9...87.2.8....548.3......4..9....8.5.6...2."


def main() -> None:
    x, y = z3.Ints("x y")
    print("1. Honest:", *honest_guards())
    print("2. Fireballs and freezes, if 7 spells took 85 mana:", *spells_cast(7, 85))
    print("3. Litres of weak and strong brew:", *potion())
    for claim in (z3.Implies(x < y, x + 1 <= y), z3.Implies(x < y, x * x < y * y)):
        refutation = counterexample(claim)
        print(f"4. {claim}:", "proved" if refutation is None else f"false for {refutation}")
    print("5. Seats:", *seating())
    print("6. Sudoku:", sudoku(SUDOKU))
    print("7. Ways to make $2 from the six US coins:", ways_to_pay(200))


if __name__ == "__main__":
    main()
