"""A solver's result as a JSON record, and in words."""

import textwrap

from echoes.masyu.board import FLOOR, STONE_NAMES, Board, place
from echoes.masyu.drawing import draw, draw_lines, moves, route
from echoes.masyu.solver import Result, Solution
from echoes.masyu.wizards import Walk


def record(result: Result, *, unique: bool) -> dict[str, object]:
    """Return the fields of a `--json` line."""
    fields: dict[str, object] = {"status": result.status, **_solution_fields(result.solution)}
    if unique:
        fields["unique"] = result.unique
        fields["second"] = _solution_fields(result.second) if result.second else None
    if result.status == "unsolvable":
        fields["conflict"] = result.conflict
    return fields | {"seconds": round(result.seconds, 4)}


def _solution_fields(solution: Solution | None) -> dict[str, object]:
    if solution is None:
        return {"loop": [], "spells": [], "mana": None, "moves": []}
    return {
        "loop": solution.loop,
        "spells": [cast._asdict() for cast in solution.spells],
        "mana": solution.mana,
        "moves": moves(solution),
    }


def describe(board: Board, result: Result, *, spells: bool, unique: bool, colour: bool) -> str:
    """Return what the terminal shows."""
    if result.status == "timeout":
        claim = "No least mana is claimed." if spells else "The board may yet have a loop."
        return f"Time ran out after {result.seconds:.1f} s. {claim}"
    if result.solution is None:
        return _conflict(board, result, spells, colour)
    parts = [f"Solved in {result.seconds:.2f} s.", _walk(board, result.solution, colour)]
    if spells:
        parts.append(f"Least mana: {result.solution.mana}, proved.")
    rival = "loop for this mana" if spells else "loop"
    if result.second:
        parts += [f"Not unique. A second {rival}:", _walk(board, result.second, colour)]
    elif result.unique:
        parts.append(f"Unique: there is no other {rival}.")
    elif unique:
        parts.append("Time ran out before uniqueness was decided.")
    return "\n".join(parts)


def wizard_record(walk: Walk, best: Solution | None) -> dict[str, object]:
    """Return the `--json` fields for a student's walk. `best` is None if no loop exists."""
    status = "solved" if walk.circle else "failed" if best or walk.moves else "unsolvable"
    fields = {"status": status, **_solution_fields(walk.circle), "moves": walk.moves}
    flaw = walk.flaw if status == "failed" else None
    return fields | {"least_mana": best and best.mana, "flaw": flaw}


def describe_wizard(board: Board, walk: Walk, best: Solution | None, *, colour: bool) -> str:
    """Return what the terminal shows of a student's walk."""
    if walk.circle and best:
        return "\n".join([_walk(board, walk.circle, colour), mana_verdict(walk.circle, best)])
    if not (best or walk.moves):
        return "Your wizard stays put, and rightly: no loop fits, whatever spells are cast."
    picture = draw_lines(board, set(walk.lines), walk.casts, colour=colour)
    hopeless = "" if best else " No loop fits this board, whatever spells are cast."
    return "\n".join([picture, _wrapped(f"No circle. {walk.flaw}{hopeless}")])


def mana_verdict(circle: Solution, best: Solution) -> str:
    """Compare a circle's mana with the least."""
    least = "which is the least" if circle.mana == best.mana else f"but {best.mana} would do"
    return f"The circle closes for {circle.mana} mana, {least}."


def _walk(board: Board, solution: Solution, colour: bool) -> str:
    sentences = [f"Moves from {place(solution.loop[0])}: {route(solution)}"]
    if solution.spells:
        casts = ", ".join(f"{spell} at {place(cell)}" for cell, spell in solution.spells)
        sentences.append(f"Spells, drawn in lower case: {casts}")
    return "\n".join([draw(board, solution, colour=colour), *map(_wrapped, sentences)])


def _conflict(board: Board, result: Result, spells: bool, colour: bool) -> str:
    limits = ["the wizard's start"] * bool(board.wizard) + ["every cell"] * board.full
    through = f" through {limits[-1]}" if limits else ""
    if not result.conflict:
        return f"Unsolvable: the floor leaves no room for a loop{through}."
    names = ", ".join(f"{STONE_NAMES[board.stones[c]]} at {place(c)}" for c in result.conflict)
    spared = dict.fromkeys(board.stones.keys() - set(result.conflict), FLOOR)
    ending = ", whatever spells are cast." if spells else ". With --spells it may be mended."
    return (
        _wrapped(f"Unsolvable. No loop{through} satisfies these stones: {names}{ending}")
        + "\nThe conflict alone:\n"
        + draw(board.with_letters(spared), colour=colour, around=result.conflict)
    )


def _wrapped(text: str) -> str:
    return textwrap.fill(text, 80, subsequent_indent="  ")
