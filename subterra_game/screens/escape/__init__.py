"""Escape on screen: its board, panels and animations."""
