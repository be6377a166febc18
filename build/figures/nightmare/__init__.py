"""The nightmare: a bone mask under antlers, on a shroud of smoke that walks on long, clawed arms."""

from figures.nightmare.body import PAINTS, draw_creature
from figures.nightmare.effects import dark_pool, dissolving, eyes_in_the_pool, rising, shock, slashes
from figures.nightmare.postures import POSTURES


def nightmare(pose: str, share: float) -> str:
    """The drawing, with the ground at the origin."""
    posture = POSTURES[pose](share)
    ground = dark_pool(posture.pool, share)
    creature = draw_creature(posture, share, stride=pose == "crawl")
    if posture.sunk > 0:
        creature = rising(creature)
    if pose == "dissolve":
        return PAINTS + ground + dissolving(creature, share) if share < 1 else ""
    extra = ""
    if pose == "emerge":
        extra = eyes_in_the_pool(share) + shock((share - 0.52) / 0.4)
    elif pose == "strike":
        extra = slashes((share - 0.4) / 0.42)
    return PAINTS + ground + creature + extra
