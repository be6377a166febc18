"""Levels: a map read as a game's design, and the lists that they are chosen from."""
