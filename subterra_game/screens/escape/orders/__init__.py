"""Giving orders to bots, and skipping their turns."""
