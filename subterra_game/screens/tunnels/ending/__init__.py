"""The screens after a game of Tunnels."""
