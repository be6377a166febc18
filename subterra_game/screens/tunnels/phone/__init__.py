"""Tunnels on a phone."""
