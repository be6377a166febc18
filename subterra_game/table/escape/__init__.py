"""Escape at the table."""
