"""The rules of the games: pure, deterministic, immutable, and on the standard library alone."""
