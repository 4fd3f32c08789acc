"""The measures that `python -m tools.benchmarks` takes."""
