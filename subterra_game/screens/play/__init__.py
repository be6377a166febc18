"""What the play scenes, endings and replays of all games share."""
