"""Masyu: read, solve, generate and write boards. `__all__` is the public surface."""

from echoes.masyu.board import Board
from echoes.masyu.formats import load_board, parse_board, write_board
from echoes.masyu.generator import generate
from echoes.masyu.solver import Result, Solution, solve

__all__ = [
    "Board",
    "Result",
    "Solution",
    "generate",
    "load_board",
    "parse_board",
    "solve",
    "write_board",
]
