"""Everything that touches Pyperplan or the PDDL reader. Import the module you need."""
