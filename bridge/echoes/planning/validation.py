"""Replays a plan on the PDDL as written, so that neither grounding nor search is trusted."""

from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from operator import add, mul, sub, truediv

from echoes.planning.derived import Deriver
from echoes.planning.problem import (
    Action,
    Amount,
    Atom,
    Binding,
    Problem,
    bindings,
    fact_text,
    holds,
)
from echoes.support.errors import EchoesError

State = frozenset[str]
_OPERATIONS: dict[str, Callable[[float, float], float]] = {
    "+": add,
    "-": sub,
    "*": mul,
    "/": truediv,
}


class InvalidPlan(EchoesError):
    """A plan breaks a rule of its domain or misses its goal."""


def replay(problem: Problem, plan: Sequence[str]) -> list[State]:
    """Return the states that a valid plan passes through, the first and the last included."""
    actions = {action.name: action for action in problem.actions}
    deriver = Deriver(problem.axioms)
    states = [deriver.closed(frozenset(fact_text(fact, {}) for fact in problem.init))]
    for number, step in enumerate(plan, 1):
        name, *objects = step[1:-1].split()
        binding = _binding(actions[name], objects) if name in actions else None
        if binding is None or not holds(actions[name].precondition, binding, states[-1]):
            raise InvalidPlan(f"the plan is not valid: step {number}, {step}, cannot be taken")
        states.append(deriver.closed(_successor(actions[name], binding, states[-1])))
    if not holds(problem.goal, {}, states[-1]):
        raise InvalidPlan("the plan is not valid: it does not reach the goal")
    return states


def cost_of(problem: Problem, plan: Sequence[str]) -> float:
    """Validate a plan and return its cost, which is its length unless the task has a metric."""
    states = replay(problem, plan)
    if problem.values is None:
        return len(plan)
    actions = {action.name: action for action in problem.actions}
    amounts = []
    for step, state in zip(plan, states, strict=False):
        name, *objects = step[1:-1].split()
        binding = dict(zip(actions[name].parameters, objects, strict=True))
        try:
            amounts += [
                _value(amount, inner, problem.values)
                for variables, condition, amount in actions[name].charges
                for inner in bindings(variables, binding)
                if holds(condition, inner, state)
            ]
        except (KeyError, ZeroDivisionError):
            raise InvalidPlan(f"the plan is not valid: the cost of {step} has no value") from None
    total = round(sum(amounts), 9)
    return int(total) if total % 1 == 0 else total


def _value(amount: Amount, binding: Binding, values: Mapping[Atom, float]) -> float:
    if not isinstance(amount, tuple):
        return amount
    if amount[0] in _OPERATIONS:
        parts = (_value(part, binding, values) for part in amount[1:])
        return reduce(_OPERATIONS[amount[0]], parts)
    return values[tuple(map(binding.get, amount, amount))]


def _binding(action: Action, objects: list[str]) -> Binding | None:
    if len(objects) != len(action.parameters):
        return None
    binding = dict(zip(action.parameters, objects, strict=True))
    fits = all(name in action.parameters[variable] for variable, name in binding.items())
    return binding if fits else None


def _successor(action: Action, binding: Binding, state: State) -> State:
    added: set[str] = set()
    deleted: set[str] = set()
    for variables, condition, (atom, true) in action.effects:
        for inner in bindings(variables, binding):
            if holds(condition, inner, state):
                (added if true else deleted).add(fact_text(atom, inner))
    return (state - deleted) | added
