"""Teams that take turns for an evening."""
