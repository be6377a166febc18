"""Levels drawn in Tiled: `tidy` and `drawing` find what a map shows, and `reading` what that means."""
