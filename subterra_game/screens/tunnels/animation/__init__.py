"""Shows a game of Tunnels, and plays its events one after another."""
