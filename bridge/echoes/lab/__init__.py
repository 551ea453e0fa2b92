"""The planner lab: solve PDDL tasks, and compare and audit heuristics."""
