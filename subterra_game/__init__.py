"""Subterra: a co-operative cave escape board game."""
