"""Escape in records and in levels."""
