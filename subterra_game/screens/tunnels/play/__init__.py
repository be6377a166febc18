"""A game of Tunnels at the table."""
