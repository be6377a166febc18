"""The panels that the play scenes of both games share."""
