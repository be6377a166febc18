"""The cave as it stands: its floor, its light and the figures in it."""
