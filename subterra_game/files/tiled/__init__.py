"""Reads a map that Tiled has saved. What it means is for each game to say."""
