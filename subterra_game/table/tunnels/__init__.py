"""Tunnels at the table."""
