"""Choosing and opening a level."""
