"""The screens before a game of Escape."""
