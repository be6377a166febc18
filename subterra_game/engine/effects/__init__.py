"""Light, particles and easing for any game's board."""
