"""The cave on screen: it plays the events of a game of Escape, and knows no rule and no input."""
