"""Bots choose a move from what a player may see. The same view and seed always give the same move."""
