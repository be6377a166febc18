"""The rare moments of a game, staged in the middle of the screen, and what the cavers say."""
