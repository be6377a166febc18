"""The rules of Tunnels, the competitive card game."""
