"""Moved to `screens/escape/gear.py`."""

from subterra_game.screens.escape.gear import Gear as Gear
from subterra_game.screens.escape.gear import gear_picture as gear_picture
