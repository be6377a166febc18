"""Phones as controllers: a server, and the page that it serves. Nothing here draws or knows a game."""
