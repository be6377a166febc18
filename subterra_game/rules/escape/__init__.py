"""Escape, the co-operative game. docs/escape.md is its rulebook."""
