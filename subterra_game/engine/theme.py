"""The interface's colours."""

from functools import cache

Colour = tuple[int, int, int]

BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)
VOID: Colour = (7, 8, 12)
PANEL: Colour = (38, 23, 15)
RAISED: Colour = (68, 41, 24)
EDGE: Colour = (143, 104, 48)
#: Lines and washes on paper.
RULED: Colour = (178, 150, 106)
TEXT: Colour = (246, 238, 218)
QUIET: Colour = (212, 194, 162)
DISABLED: Colour = (164, 144, 120)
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
    PANEL: BLACK,
    RAISED: (20, 22, 30),
    TEXT: WHITE,
    QUIET: (236, 238, 245),
    INK: BLACK,
}
HIGH_CONTRAST_EDGES: dict[Colour, Colour] = {RAISED: QUIET, EDGE: WHITE}

_INKS: dict[Colour, Colour] = {
    TEXT: (42, 26, 16),
    QUIET: (88, 62, 38),
    DISABLED: (98, 80, 60),
    LAMP: (134, 44, 12),
    HEALTH: (150, 20, 20),
}
_PALEST_INK = 0.075


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """The colour that lies `share` of the way from the first to the second."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


@cache
def luminance(colour: Colour) -> float:
    """As WCAG 2 defines it, from 0 to 1."""
    shares = (value / 255 for value in colour)
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in shares
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


@cache
def inked(colour: Colour) -> Colour:
    """The ink that stands for a colour on paper: the same hue, dark enough to read."""
    if colour in _INKS:
        return _INKS[colour]
    grey = min(colour) * 0.6
    red, green, blue = (round(value - grey) for value in colour)
    ink = red, green, blue
    while luminance(ink) > _PALEST_INK:
        ink = mix(ink, BLACK, 0.05)
    return ink
