"""A game in progress: its seats, undo and autosave. Nothing here draws."""
