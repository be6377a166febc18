"""Where a note is pinned: near its subject, and over as little as possible."""

import math
from collections.abc import Iterator, Sequence
from itertools import product

from pygame import FRect

from subterra_game.engine.graphics.box import Box

#: A part of the screen, and how bad it is to cover all of it.
Claim = tuple[Box, float]

_STEP = 70
_GAP = 14
_FAR = 110  # Hanging this far from the subject is as bad as covering a claim of 1, and twice as far, of 4.


def pin(
    size: tuple[float, float], subject: Box | None, room: Box, claims: Sequence[Claim]
) -> tuple[float, Box]:
    """The best place, after how bad it is. With no subject it hangs at the top, away from the toasts."""
    near = FRect(subject or room._replace(width=0, height=0))
    claimed = [FRect(box) for box, _ in claims]

    def remoteness(place: FRect) -> float:
        across = max(near.left - place.right, place.left - near.right, 0)
        down = max(near.top - place.bottom, place.top - near.bottom, 0)
        far = (math.hypot(across, down) + 0.15 * math.dist(place.center, near.center)) / _FAR
        return far**2 if subject else far

    places = sorted(((remoteness(it), it) for it in _places(size, near, FRect(room))), key=lambda it: it[0])
    best, least = places[0][1], math.inf
    for harm, place in places:
        if harm >= least:
            break
        harm += sum(claims[at][1] * _covered(claimed[at], place) for at in place.collidelistall(claimed))
        if harm < least:
            best, least = place, harm
    return least, Box(best.x, best.y, *size)


def _places(size: tuple[float, float], near: FRect, room: FRect) -> Iterator[FRect]:
    width, height = size
    xs = [near.left - width - _GAP, near.centerx - width / 2, near.right + _GAP]
    ys = [near.top - height - _GAP, near.centery - height / 2, near.bottom + _GAP]
    xs += range(round(room.left), round(room.right - width) + _STEP, _STEP)
    ys += range(round(room.top), round(room.bottom - height) + _STEP, _STEP)
    return (FRect(corner, size).clamp(room) for corner in product(xs, ys))


def _covered(claimed: FRect, place: FRect) -> float:
    """Any touch counts for something, so that a note keeps clear and does not just graze."""
    common = claimed.clip(place)
    return 0.2 + 0.8 * common.width * common.height / max(1, claimed.width * claimed.height)
