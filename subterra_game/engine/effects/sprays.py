"""Kinds of particle that suit any game."""

from subterra_game.engine import theme
from subterra_game.engine.effects.glows import Shape
from subterra_game.engine.effects.particles import Spray

EARTH = (196, 168, 132)
SUN = (255, 240, 180)

DUST = Spray(Shape.SMOKE, EARTH, (0.18, 0.52), 1.0, 0.6, 0.08, 0.8, scatter=0.3, speed=0.6, rise=0.06)
CHIPS = Spray(Shape.SHARD, (200, 140, 104), (0.07, 0.05), 0.7, 1, 0.02, 0.25, speed=1.3, rise=1.5, gravity=6)
SPARKS = Spray(
    Shape.STAR, theme.LAMP, (0.13, 0.04), 0.5, 1, 0.02, shines=True, speed=2.0, rise=0.6, gravity=2
)
SUNBURST = Spray(Shape.STAR, SUN, (0.2, 0.06), 1.3, 1, 0.05, shines=True, scatter=0.2, speed=1.7, rise=0.3)
FORCE = Spray(Shape.RIPPLE, (255, 226, 160), (0.25, 1.1), 0.45, 1, 0.05, 0.6)
