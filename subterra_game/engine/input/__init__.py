"""Devices, the intents that they stand for, and the focus."""
