"""Replays a plan on the PDDL as written, so that neither grounding nor search is trusted."""

from collections.abc import Sequence

from fast_downward.translate import pddl

from echoes.planning.reader import Binding, Formula, Problem, fact_text, needs_all_parts
from echoes.planning.task import State
from echoes.support.errors import EchoesError


class InvalidPlan(EchoesError):
    """A plan breaks a rule of its domain or misses its goal."""


def replay(problem: Problem, plan: Sequence[str]) -> list[State]:
    """Return the states that a valid plan passes through, the first and the last included."""
    actions = {action.name: action for action in problem.parsed.actions}
    states = [problem.initial_facts]
    for number, step in enumerate(plan, 1):
        name, *objects = step[1:-1].split()
        binding = _binding(problem, actions[name], objects) if name in actions else None
        if binding is None or not _holds(problem, actions[name].precondition, binding, states[-1]):
            raise InvalidPlan(f"the plan is not valid: step {number}, {step}, cannot be taken")
        states.append(_successor(problem, actions[name], binding, states[-1]))
    if not _holds(problem, problem.parsed.goal, {}, states[-1]):
        raise InvalidPlan("the plan is not valid: it does not reach the goal")
    return states


def _binding(problem: Problem, action: Formula, objects: list[str]) -> Binding | None:
    if len(objects) != len(action.parameters):
        return None
    pairs = list(zip(action.parameters, objects, strict=True))
    if all(name in problem.objects_of_type[variable.type_name] for variable, name in pairs):
        return {variable.name: name for variable, name in pairs}
    return None


def _holds(problem: Problem, condition: Formula, binding: Binding, state: State) -> bool:
    if isinstance(condition, pddl.Literal):
        return (fact_text(condition, binding) in state) != bool(condition.negated)
    parts = (_holds(problem, *part, state) for part in problem.parts(condition, binding))
    return all(parts) if needs_all_parts(condition) else any(parts)


def _successor(problem: Problem, action: Formula, binding: Binding, state: State) -> State:
    added: set[str] = set()
    deleted: set[str] = set()
    for effect in action.effects:
        for inner in problem.bindings(effect.parameters, binding):
            if _holds(problem, effect.condition, inner, state):
                (deleted if effect.literal.negated else added).add(fact_text(effect.literal, inner))
    return (state - deleted) | added
