"""The peer of benchmarks/masyu.py: Masyu as an OR-Tools CP-SAT `AddCircuit` model."""

from typing import Any

from ortools.sat.python import cp_model

from echoes.masyu.board import FIRE, ICE, MANA, SPELL_FOR, Board, Cell, neighbours


def solve_with_circuit(board: Board, spells: bool, seconds: float) -> int | None:
    """Return the proved least mana, 0 without spells, or None if time runs out."""
    model: Any = cp_model.CpModel()
    number = {cell: index for index, cell in enumerate(board.cells)}
    arcs = []
    line: dict[tuple[Cell, Cell], Any] = {}
    for cell in board.cells:
        if cell not in board.stones and cell != board.wizard:
            arcs.append((number[cell], number[cell], model.new_bool_var("")))
        for other in neighbours(cell):
            if other in number and cell < other:
                out, back, either = (model.new_bool_var("") for _ in range(3))
                arcs += [(number[cell], number[other], out), (number[other], number[cell], back)]
                model.add_exactly_one(out, back, ~either)
                line[cell, other] = line[other, cell] = either
    model.add_circuit(arcs)

    never = model.new_constant(0)
    costs = []
    for cell, stone in board.stones.items():
        around = neighbours(cell)
        n, e, s, w = (line.get((cell, other), never) for other in around)
        far_n, far_e, far_s, far_w = (
            line.get((other, neighbours(other)[side]), never) for side, other in enumerate(around)
        )
        rules = {
            FIRE: [[n, s], [~n, ~s], [e, w], [~e, ~w]],
            ICE: [[n, e], [~n, ~e], [n, ~s], [~n, s], [e, ~w], [~e, w]],
        }
        rules[FIRE] += [[~n, far_n], [~e, far_e], [~s, far_s], [~w, far_w]]
        rules[ICE] += [[~n, ~far_n, ~far_s], [~e, ~far_e, ~far_w]]
        if not spells:
            for clause in rules[stone]:
                model.add_bool_or(clause)
            continue
        is_fire = model.new_bool_var("")
        for colour, chosen in ((FIRE, is_fire), (ICE, ~is_fire)):
            for clause in rules[colour]:
                model.add_bool_or([~chosen, *clause])
            if colour != stone:
                costs.append(MANA[SPELL_FOR[colour]] * chosen)
    if spells:
        model.minimize(sum(costs))

    solver: Any = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 0
    solver.parameters.max_time_in_seconds = seconds
    return round(solver.objective_value) if solver.solve(model) == cp_model.OPTIMAL else None
