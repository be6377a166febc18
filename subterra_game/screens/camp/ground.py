"""The camp's measures, which its bakers share. They are in a backdrop's units."""

#: The middle of the hearth. It lies on the centre line, so that a mirrored layout fits the same picture.
FIRE = 960, 770
FLAME_SIZE = 260, 340
#: How far below the middle of the hearth the flames' picture ends.
FLAME_FOOT = 30
FLAME_FRAMES = 20
#: The oil in each lamp, from the easiest cave to the hardest.
OIL_LEVELS = 1.0, 0.68, 0.42, 0.2
HELMETS = 2
