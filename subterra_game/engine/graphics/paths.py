"""Lines through points, to lay a rope or footprints along."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from pygame import Vector2

from subterra_game.engine.graphics.framing import Point


def smoothed(points: Sequence[Point], times: int) -> Sequence[Point]:
    """With its corners cut off so many times. The ends stay."""
    for _ in range(times if len(points) > 2 else 0):
        cuts = (
            (x + (to_x - x) * share, y + (to_y - y) * share)
            for (x, y), (to_x, to_y) in pairwise(points)
            for share in (0.25, 0.75)
        )
        points = points[0], *cuts, points[-1]
    return points


def spaced_along(
    paths: Iterable[Sequence[Point]], gap: float, start: float = 0
) -> Iterator[tuple[Vector2, float]]:
    """Evenly spaced places on one path after another, each with its heading in degrees."""
    ahead = start
    for path in paths:
        for here, there in pairwise(map(Vector2, path)):
            length, heading = (there - here).as_polar()
            while ahead < length:
                yield here.lerp(there, ahead / length), heading
                ahead += gap
            ahead -= length
