"""Fonts, reading directions, text styles and translation."""
