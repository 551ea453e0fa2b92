"""Replays a plan on the PDDL as written, so that neither grounding nor search is trusted."""

from collections.abc import Sequence

from echoes.planning.problem import (
    Action,
    Binding,
    Condition,
    Literal,
    Problem,
    bindings,
    fact_text,
)
from echoes.planning.task import State
from echoes.support.errors import EchoesError


class InvalidPlan(EchoesError):
    """A plan breaks a rule of its domain or misses its goal."""


def replay(problem: Problem, plan: Sequence[str]) -> list[State]:
    """Return the states that a valid plan passes through, the first and the last included."""
    actions = {action.name: action for action in problem.actions}
    states = [frozenset(fact_text(fact, {}) for fact in problem.init)]
    for number, step in enumerate(plan, 1):
        name, *objects = step[1:-1].split()
        binding = _binding(actions[name], objects) if name in actions else None
        if binding is None or not _holds(actions[name].precondition, binding, states[-1]):
            raise InvalidPlan(f"the plan is not valid: step {number}, {step}, cannot be taken")
        states.append(_successor(actions[name], binding, states[-1]))
    if not _holds(problem.goal, {}, states[-1]):
        raise InvalidPlan("the plan is not valid: it does not reach the goal")
    return states


def _binding(action: Action, objects: list[str]) -> Binding | None:
    if len(objects) != len(action.parameters):
        return None
    binding = dict(zip(action.parameters, objects, strict=True))
    fits = all(name in action.parameters[variable] for variable, name in binding.items())
    return binding if fits else None


def _holds(condition: Condition, binding: Binding, state: State) -> bool:
    if isinstance(condition, Literal):
        return (fact_text(condition.atom, binding) in state) == condition.true
    parts = (_holds(*part, state) for part in condition.instances(binding))
    return all(parts) if condition.needs_all else any(parts)


def _successor(action: Action, binding: Binding, state: State) -> State:
    added: set[str] = set()
    deleted: set[str] = set()
    for variables, condition, (atom, true) in action.effects:
        for inner in bindings(variables, binding):
            if _holds(condition, inner, state):
                (added if true else deleted).add(fact_text(atom, inner))
    return (state - deleted) | added
