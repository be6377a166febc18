"""Tunnels in records and in levels, and the cards and boards that it ships with."""
