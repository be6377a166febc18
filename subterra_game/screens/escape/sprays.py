"""The kinds of particle that only Escape uses."""

from subterra_game.engine import theme
from subterra_game.engine.effects.glows import Shape
from subterra_game.engine.effects.particles import Spray
from subterra_game.engine.effects.sprays import EARTH, SUN

_FOAM = (214, 240, 255)

# Always in the air
MOTE = Spray(Shape.GLOW, (255, 226, 170), (0.04, 0.04), 3.0, 0.8, 0.4, shines=True, scatter=0.7, curl=0.06)
DRIP = Spray(Shape.DROP, _FOAM, (0.07, 0.08), 0.4, 0.9, fade_out=0.1, height=0.6, gravity=7.5)
RIPPLE = Spray(Shape.RIPPLE, _FOAM, (0.04, 0.36), 1.3, 0.7, 0.05, 0.8)
SEEP = Spray(Shape.WISP, theme.GAS, (0.08, 0.26), 2.2, 0.4, 0.3, scatter=0.2, rise=0.08, curl=0.03)
FUME = Spray(Shape.WISP, (176, 236, 70), (0.2, 0.62), 2.2, 0.55, 0.3, scatter=0.28, rise=0.08, curl=0.07)
GLOOM = Spray(Shape.WISP, (120, 50, 200), (0.14, 0.42), 2.0, 0.5, 0.3, scatter=0.14, rise=0.14, curl=0.04)
GRIT = Spray(Shape.SHARD, EARTH, (0.025, 0.025), 0.7, scatter=0.2, fade_out=0.2, height=0.5, gravity=3.5)
POLLEN = Spray(Shape.STAR, SUN, (0.09, 0.04), 2.0, 1.0, 0.3, shines=True, scatter=0.45, rise=0.16, curl=0.05)
ASH = Spray(Shape.GLOW, (255, 110, 60), (0.08, 0.04), 2.6, 1.0, 0.2, shines=True, rise=0.3, curl=0.1)

# Bursts
FOOTFALL = Spray(Shape.SMOKE, EARTH, (0.07, 0.2), 0.5, 0.55, scatter=0.05, speed=0.2)
PEBBLES = Spray(
    Shape.SHARD, (170, 170, 186), (0.08, 0.06), 0.8, 1, 0.1, 0.2, scatter=0.5, height=1, gravity=8
)
BOULDERS = Spray(
    Shape.ROCK, (226, 150, 108), (0.24, 0.17), 0.75, 1, 0.1, 0.3, scatter=0.3, height=1.2, gravity=24
)
SPLASH = Spray(
    Shape.DROP, _FOAM, (0.1, 0.06), 0.6, 1, 0.02, 0.3, scatter=0.16, speed=0.9, rise=1.7, gravity=6
)
WAVE = Spray(Shape.RIPPLE, _FOAM, (0.2, 1.0), 0.8, 0.9, 0.05, 0.7)
DOWNPOUR = Spray(
    Shape.DROP, (160, 212, 255), (0.16, 0.18), 0.45, 0.8, 0.1, 0.2, height=1.4, rise=-2, gravity=5
)
SURF = Spray(Shape.SMOKE, (40, 140, 250), (0.9, 1.0), 1.3, 0.6, 0.1, 0.35, vary=0.12)
FOAM = Spray(Shape.WISP, _FOAM, (0.22, 0.34), 1.2, 0.95, 0.1, 0.35, scatter=0.07, curl=0.04, vary=0.015)
STONES = Spray(Shape.ROCK, (176, 178, 200), (0.2, 0.13), 0.7, 1, 0.1, 0.25, height=1.6, gravity=16)
JET = Spray(
    Shape.WISP, (190, 244, 84), (0.16, 0.7), 1.3, 0.75, 0.08, scatter=0.2, speed=0.7, rise=0.3, curl=0.05
)
MIASMA = Spray(Shape.SMOKE, (150, 214, 70), (0.6, 0.9), 1.7, 0.3, 0.35, drift=(0.35, -0.05), curl=0.08)
SHADOW = Spray(Shape.SMOKE, (34, 10, 60), (0.22, 0.62), 1.0, 0.85, 0.08, scatter=0.16, speed=0.8, rise=0.25)
WITCHLIGHT = Spray(
    Shape.GLOW, theme.NIGHTMARE, (0.14, 0.04), 0.9, shines=True, scatter=0.2, speed=1.3, rise=0.4
)
DREAD = Spray(Shape.RIPPLE, theme.NIGHTMARE, (0.3, 1.5), 0.55, 0.9, 0.05, 0.7)
FIRE = Spray(
    Shape.SMOKE, (255, 150, 50), (0.3, 0.7), 0.45, 1, 0.04, 0.8, shines=True, scatter=0.12, speed=1.5
)
STING = Spray(Shape.STAR, (255, 150, 140), (0.17, 0.05), 0.4, 1, 0.02, shines=True, speed=1.8)
MENDING = Spray(Shape.CROSS, theme.GOOD, (0.11, 0.07), 0.9, scatter=0.2, rise=0.45)
GLINT = Spray(Shape.STAR, SUN, (0.15, 0.05), 0.6, 1, 0.1, shines=True, scatter=0.08, speed=0.3)
WARD = Spray(Shape.RIPPLE, (170, 220, 255), (0.5, 0.75), 0.7, 1, 0.1, rise=0.45)
EYES = Spray(Shape.EYES, (255, 110, 220), (0.42, 0.46), 1.4, 1, 0.25, 0.3, shines=True, scatter=0.2)
CLAWS = Spray(Shape.CLAWS, (255, 214, 255), (0.42, 0.56), 0.35, 1, 0.04, 0.6)
