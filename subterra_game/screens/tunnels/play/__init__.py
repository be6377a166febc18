"""A game of Tunnels on screen."""
