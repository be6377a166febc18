"""The hill behind the ceremonies, in its backdrop's units. The baker paints to these numbers."""

SHAFT = 960
MEADOW = 530
CAVE_FLOOR = 880
