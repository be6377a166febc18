"""The interface's colours."""

Colour = tuple[int, int, int]

VOID: Colour = (7, 8, 12)
PANEL: Colour = (28, 33, 48)
RAISED: Colour = (44, 52, 75)
EDGE: Colour = (72, 82, 112)
TEXT: Colour = (243, 239, 230)
QUIET: Colour = (170, 178, 197)
DISABLED: Colour = (132, 141, 163)
INK: Colour = (24, 17, 6)
LAMP: Colour = (255, 194, 75)
HEALTH: Colour = (255, 112, 118)
GOOD: Colour = (110, 224, 160)

FLOOD: Colour = (88, 183, 255)
GAS: Colour = (164, 230, 74)
CAVE_IN: Colour = (255, 138, 85)
NIGHTMARE: Colour = (207, 139, 255)
TREMOR: Colour = (232, 217, 176)

#: What the high contrast setting turns a colour into, as ink or fill, and as an outline.
HIGH_CONTRAST: dict[Colour, Colour] = {
    PANEL: (0, 0, 0),
    RAISED: (20, 22, 30),
    TEXT: (255, 255, 255),
    QUIET: (236, 238, 245),
    INK: (0, 0, 0),
}
HIGH_CONTRAST_EDGES: dict[Colour, Colour] = {RAISED: QUIET, EDGE: (255, 255, 255)}


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """The colour that lies `share` of the way from the first to the second."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue
