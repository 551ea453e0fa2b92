"""The scripts behind docs/figures.md. Run each from the clone, as `python -m benchmarks.NAME`."""
