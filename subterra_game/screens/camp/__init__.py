"""The camp in which every game is set up: people gather round a fire, and choose there."""
