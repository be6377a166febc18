"""Long runs that show that the game holds. Run `python -m tests.proofs`."""
