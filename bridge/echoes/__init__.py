"""Echoes of the Labyrinth: a dungeon game whose monster really plans."""
