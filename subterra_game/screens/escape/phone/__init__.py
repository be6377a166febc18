"""Escape on a phone."""
