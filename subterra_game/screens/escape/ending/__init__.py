"""The screens after a game of Escape."""
