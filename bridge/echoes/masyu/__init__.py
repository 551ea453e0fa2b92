"""Masyu: formats, the solver, the generator and the adviser. See docs/masyu.md."""
