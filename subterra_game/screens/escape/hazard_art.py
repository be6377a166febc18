"""The hazard cards and the dice, at any size. Each surface is shared, so copy it before changing it."""

from pygame import Rect, Surface

from subterra_game.rules.escape.pieces import Hazard
from subterra_game.screens.pictures import fitted, prepare, strip_frame

TUMBLE_FRAMES = 24

_FACES = 6


def card_picture(hazard: Hazard | None, height: int) -> Surface:
    """A hazard card without words, or with None the back of one."""
    return fitted(f"card-{hazard or 'back'}", height)


def caption_area(card: Rect) -> Rect:
    """The dark plate for the name of a card that is drawn at `card`."""
    return Rect(card.x + 0.08 * card.w, card.y + 0.775 * card.h, 0.84 * card.w, 0.18 * card.h)


def die_picture(face: int, size: int) -> Surface:
    """A die at rest, showing 1 to 6."""
    return strip_frame("die-faces", face - 1, _FACES, size)


def tumbling_die(turns: float, size: int) -> Surface:
    """A die in the air after so many turns. The picture is half as large again as the die's `size`."""
    return strip_frame("die-tumble", int(turns * TUMBLE_FRAMES) % TUMBLE_FRAMES, TUMBLE_FRAMES, size * 3 // 2)


def prepare_card(hazard: Hazard) -> None:
    """Starts to read a card that will soon be turned."""
    prepare("card-back", f"card-{hazard}")


def prepare_dice() -> None:
    prepare("die-tumble", "die-faces")
