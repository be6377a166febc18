"""Speed, measured against a yardstick taken in the same run. Run `python -m tests.benchmarks`."""
