"""Clue: odds and advice, from the sheet of plain constraints that Prolog's notebook writes."""
