"""A bone die with round corners, ray-marched so that it can be seen from any side."""

import numpy as np
from painting.canvas import Field, ramp, rgb, side_by_side
from PIL import Image
from scipy.spatial.transform import Rotation

SIZE = 192
TUMBLE_FRAMES = 24
_TUMBLING = 160  # Small, since it is only seen in motion and the whole strip is held in memory.

_CORNER = 0.26
_PIP = 0.19
_CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1)]
_PIPS = {
    1: [(0, 0)],
    2: _CORNERS[2:],
    3: [*_CORNERS[2:], (0, 0)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: [*_CORNERS, (-1, 0), (1, 0)],
}
_LIGHT = np.array([-0.4, -0.55, 0.73], np.float32)


def faces() -> Image.Image:
    return side_by_side([_die(Rotation.identity(), face, SIZE, 1.04) for face in _PIPS])


def tumble() -> Image.Image:
    turns = np.arange(TUMBLE_FRAMES) / TUMBLE_FRAMES * 360
    poses = (Rotation.from_euler("xyz", [turn + 25, 32, 20 + turn], degrees=True) for turn in turns)
    return side_by_side([_die(pose, 5, _TUMBLING, 1.56) for pose in poses])


def _outside(points: Field) -> Field:
    """The way from the die's sharp core to each point."""
    return np.asarray(points - np.clip(points, _CORNER - 1, 1 - _CORNER), np.float32)


def _die(pose: Rotation, front: int, size: int, half_width: float) -> Image.Image:
    turn = pose.as_matrix().astype(np.float32)
    y, x = ((np.indices((size, size), np.float32) + 0.5) / size * 2 - 1) * half_width
    points = np.dstack([x, y, np.full_like(x, 1.7)]) @ turn
    nearest = np.full_like(x, 9)
    for _ in range(22):
        distance = np.linalg.norm(_outside(points), axis=-1) - _CORNER
        nearest = np.minimum(nearest, distance)
        points -= np.minimum(distance, 0.5)[..., None] * turn[2]
    pixel = 2 * half_width / size
    normal = _outside(points) @ turn.T
    normal /= np.linalg.norm(normal, axis=-1, keepdims=True)
    lit = np.clip(normal @ _LIGHT, 0, 1) * ramp(distance, 2 * pixel, 0)
    colour = rgb("#6d6070") + (rgb("#fff8e6") - rgb("#6d6070")) * np.minimum(lit * 1.28, 1)[..., None] ** 0.8
    colour += (lit**30 * 0.25 - 0.035 * (x + y))[..., None]

    beside = [number for number in (1, 2, 3) if front not in (number, 7 - number)]
    for axis, number in enumerate([*beside, front]):
        across, down = np.moveaxis(np.delete(points, axis, -1), -1, 0)
        for side, shown in ((1, number), (-1, 7 - number)):
            on_face = (points[..., axis] * side > 0.97) & (distance < pixel)
            for column, row in _PIPS[shown]:
                gap = np.hypot(across - column * 0.47, down - row * 0.47) / (1.45 if shown == 1 else 1)
                pit = ramp(gap, _PIP + pixel, _PIP - pixel) * on_face
                ink = rgb("#5a1410") * (1 + 3 * (down - row * 0.47))[..., None]
                colour += (ink - colour) * pit[..., None]
    pixels = np.dstack([colour, ramp(nearest, 1.5 * pixel, 0)])
    return Image.fromarray(np.round(np.clip(pixels, 0, 1) * 255).astype(np.uint8))
