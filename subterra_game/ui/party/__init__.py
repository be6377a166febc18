"""Party play: the turn timer, dropping in, and teams that take turns."""
