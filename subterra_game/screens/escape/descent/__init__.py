"""The campaign: its mountain, its story, and what is carried from one cave to the next."""
