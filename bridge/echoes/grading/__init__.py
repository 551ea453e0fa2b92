"""Grades a class: an assignment of parts, each marked in a process of its own."""
