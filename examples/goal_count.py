"""A heuristic of your own: echoes lab compare --heuristic goal_count.py:GoalCount --out results

A state is a frozenset of facts such as "(at b2)". The task has `initial_state`, `goals`, `facts`
and `operators`; an operator has `name`, `preconditions`, `add_effects` and `del_effects`.
"""

from typing import Any


class GoalCount:
    """The number of goal facts that are still false."""

    def __init__(self, task: Any) -> None:
        self.goals = task.goals

    def __call__(self, node: Any) -> float:
        return len(self.goals - node.state)
