"""Just enough of three dimensions to turn a rig any way and see it flat.

In a figure's own frame x is its left, y is up and z is ahead. A standing caver is about 100 high.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float64]
Triple = tuple[float, float, float]

_ANGLES = np.linspace(0, math.tau, 48, endpoint=False)
_DIRECTIONS = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], axis=1)
_TO_THE_LIGHT = np.array([-0.5, 0.86])


class Lump(NamedTuple):
    """An ellipsoid: the unit ball under `axes`."""

    centre: Vector
    axes: Vector


@dataclass(frozen=True)
class Frame:
    """Maps a part's own coordinates to the viewer's, whose z points out of the screen."""

    origin: Vector
    axes: Vector

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> Vector:
        return np.asarray(self.origin + self.axes @ np.array([x, y, z]))

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Frame":
        return Frame(self.at(x, y, z), self.axes)

    def turned(self, yaw: float = 0, pitch: float = 0, roll: float = 0) -> "Frame":
        """In degrees: to its left, bowing forward, and tipping to its right."""
        return Frame(self.origin, self.axes @ _about(2, 0, yaw) @ _about(1, 2, pitch) @ _about(0, 1, roll))

    def scaled(self, x: float, y: float | None = None) -> "Frame":
        """By `x` every way, or by `y` in height."""
        return Frame(self.origin, self.axes * np.array([x, y or x, x]))

    def placed(self, origin: Vector) -> "Frame":
        return Frame(origin, self.axes)

    def lump(self, x: float, y: float, z: float, radius: float | Triple) -> Lump:
        return Lump(self.at(x, y, z), self.axes * np.array(radius))

    def on_globe(self, radii: Triple, longitude: float, latitude: float) -> "Frame":
        """The frame that lies flat on an ellipsoid at that place."""
        x, y, z = np.array(radii) * on_ball(longitude, latitude)
        return self.moved(x, y, z).turned(longitude, -latitude)

    @property
    def depth(self) -> float:
        return float(self.origin[2])

    @property
    def facing(self) -> float:
        """1 when it faces the viewer, -1 when it faces away."""
        return float(self.axes[2, 2] / np.linalg.norm(self.axes[:, 2]))

    @property
    def transform(self) -> str:
        """Lays an SVG drawing, whose y points down, in this frame's xy plane."""
        (a, c, _), (b, d, _), _ = self.axes
        return f"matrix({a:.3f} {-b:.3f} {-c:.3f} {d:.3f} {self.origin[0]:.2f} {-self.origin[1]:.2f})"


SCREEN = Frame(np.zeros(3), np.eye(3))


def on_ball(longitude: float, latitude: float) -> Vector:
    around, up = math.radians(longitude), math.radians(latitude)
    return np.array([math.sin(around) * math.cos(up), math.sin(up), math.cos(around) * math.cos(up)])


def ball(centre: Vector, radius: float) -> Lump:
    return Lump(centre, np.eye(3) * radius)


def joint(root: Vector, end: Vector, length: float, towards: Vector) -> Vector:
    """Where the elbow or knee of a limb of that whole length lies, if it bends `towards`."""
    span = end - root
    distance = max(float(np.linalg.norm(span)), 1e-6)
    out = towards - span * (towards @ span) / distance**2
    bend = math.sqrt(max(length**2 - distance**2, 0)) / 2
    return np.asarray(root + span / 2 + out * bend / max(float(np.linalg.norm(out)), 1e-6))


def hull(lumps: Sequence[Lump], size: float = 1, lift: float = 0) -> Vector:
    """The outline round the lumps, each shrunk to `size` and moved `lift` of its radius to the light."""
    centres = np.array([lump.centre[:2] for lump in lumps])
    flat = np.array([lump.axes[:2] for lump in lumps])
    shapes = flat @ flat.transpose(0, 2, 1)
    directions = np.vstack([_DIRECTIONS, _TO_THE_LIGHT])
    pushed = directions @ shapes
    rims = pushed / np.sqrt((pushed * directions).sum(axis=2, keepdims=True) + 1e-9)
    points = centres[:, None] + rims[:, :-1] * size + rims[:, -1:] * lift
    farthest = (points * _DIRECTIONS).sum(axis=2).argmax(axis=0)
    return np.asarray(points[farthest, np.arange(len(_DIRECTIONS))])


def seen_part(globe: Lump, border: Sequence[tuple[float, float]]) -> Vector:
    """The visible part of a region on an ellipsoid, given anticlockwise by longitude and latitude."""
    points = np.array([on_ball(*place) for place in border])
    right, up = globe.axes[0], globe.axes[1]
    view = np.cross(right, up)
    view, right = view / np.linalg.norm(view), right / np.linalg.norm(right)
    up = np.cross(view, right)
    seen = points @ view > 0
    if seen.all() or not seen.any():
        return np.asarray(globe.centre + points[seen] @ globe.axes.T)
    first = int(np.argmax(seen & ~np.roll(seen, 1)))
    points, seen = np.roll(points, -first, axis=0), np.roll(seen, -first)
    runs = np.split(points, np.flatnonzero(np.diff(seen)) + 1)[::2]

    def gap(leaving: Vector, entering: Vector) -> tuple[float, float]:
        start, end = (math.atan2(point @ up, point @ right) for point in (leaving, entering))
        return (end - start) % math.tau, start

    # Where the border goes out of sight, follow the horizon to where it next comes back.
    outline: list[Vector] = []
    index = 0
    for _ in runs:
        outline.extend(runs[index])
        (sweep, start), index = min((gap(outline[-1], run[0]), at) for at, run in enumerate(runs))
        outline.extend(right * math.cos(a) + up * math.sin(a) for a in np.linspace(start, start + sweep, 28))
        if index == 0:
            break
    return np.asarray(globe.centre + np.array(outline) @ globe.axes.T)


def _about(first: int, second: int, degrees: float) -> Vector:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    matrix = np.eye(3)
    matrix[first, first] = matrix[second, second] = cos
    matrix[second, first], matrix[first, second] = sin, -sin
    return matrix
