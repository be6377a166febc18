"""Teaching Escape: the lesson, the guided round, tips, the rulebook and the sheets."""
