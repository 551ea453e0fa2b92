"""Agents at play: one game, many in parallel, a tournament's standings, and records."""
