"""The parts of the Lab page: comparisons on tasks, and the arena."""
