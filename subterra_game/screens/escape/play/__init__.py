"""The screen on which Escape is played: what is on offer, the panels round the cave, and the log."""
