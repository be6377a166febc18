"""Where a note is pinned: near its subject, and over as little as possible."""

import math
from collections.abc import Iterator, Sequence
from itertools import product

from subterra_game.engine.graphics.box import Box

#: A part of the screen, and how bad it is to cover all of it.
Claim = tuple[Box, float]

_STEP = 60
_GAP = 14
_FAR = 130  # Hanging this far from the subject is as bad as covering a claim of 1.


def pin(size: tuple[float, float], subject: Box | None, room: Box, claims: Sequence[Claim]) -> Box:
    """With no subject it hangs near the top."""
    near = subject or room.cut_top(0)[0].centred(0, 0)

    def distance(box: Box) -> float:
        across = max(near.x - box.right, box.x - near.right, 0)
        down = max(near.y - box.bottom, box.y - near.bottom, 0)
        return (math.hypot(across, down) + 0.15 * math.dist(box.middle, near.middle)) / _FAR

    places = sorted((box.kept_inside(room) for box in _places(size, near, room)), key=distance)
    best, least = places[0], math.inf
    for box in places:
        harm = distance(box)
        if harm >= least:
            break
        harm += sum(weight * _covered(claimed, box) for claimed, weight in claims if box.overlaps(claimed))
        if harm < least:
            best, least = box, harm
    return best


def _places(size: tuple[float, float], near: Box, room: Box) -> Iterator[Box]:
    width, height = size
    xs = [near.x - width - _GAP, near.middle[0] - width / 2, near.right + _GAP]
    ys = [near.y - height - _GAP, near.middle[1] - height / 2, near.bottom + _GAP]
    xs += range(round(room.x), round(room.right - width) + _STEP, _STEP)
    ys += range(round(room.y), round(room.bottom - height) + _STEP, _STEP)
    return (Box(x, y, width, height) for x, y in product(xs, ys))


def _covered(claimed: Box, box: Box) -> float:
    """Any touch counts for something, so that a note keeps clear and does not just graze."""
    across = min(claimed.right, box.right) - max(claimed.x, box.x)
    down = min(claimed.bottom, box.bottom) - max(claimed.y, box.y)
    return 0.2 + 0.8 * across * down / max(1, claimed.width * claimed.height)
