"""The one shader of the interface: an outline becomes a bevelled height, which is lit as a material.

    art = Art(64, 64)
    art.part(disc(32, 32, 32), BRASS, bevel=5).part(disc(32, 32, 26), SOOT, bevel=2)
    art.picture().save(...)

Shapes are white SVG from `painting.svg`, in design units. Later parts lie on earlier ones.
"""

import math
from collections.abc import Sequence
from functools import cache
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from painting.canvas import rgb
from painting.svg import Point, disc, moved, render
from PIL import Image
from scipy import ndimage
from scipy.spatial import KDTree

from skin.materials import BRASS, HEMP, Material
from subterra_game.engine.graphics.skin import BAKED_SCALE, MARGIN

Field = NDArray[Any]

_LIGHT = np.array([-0.5, -0.62, 0.6]) / math.hypot(0.5, 0.62, 0.6)
_COLD_RIM = np.array([0.12, 0.2, 0.36])
_INK = "#08050a"
_NOISE_SIZE = 1024


def _blur(field: Field, pixels: float) -> Field:
    return np.asarray(ndimage.gaussian_filter(field, pixels))


@cache
def _noise_tile(size: float | tuple[float, float]) -> Field:
    white = np.random.default_rng(3).standard_normal((_NOISE_SIZE, _NOISE_SIZE)).astype("f4")
    smooth = ndimage.gaussian_filter(white, size, mode="wrap")
    return np.asarray(smooth / smooth.std())


class Art:
    """A thing of that size. Its picture is `MARGIN` larger on each side, for ink and shadow."""

    def __init__(self, width: int, height: int, transform: str = "", seed: int = 0) -> None:
        self.width, self.height = width, height
        self._transform = f"translate({MARGIN} {MARGIN}) {transform}"
        self._random = np.random.default_rng(seed)
        shape = (height + 2 * MARGIN) * BAKED_SCALE, (width + 2 * MARGIN) * BAKED_SCALE
        #: Multiplied by `cover`.
        self.colour: Field = np.zeros((*shape, 3), "f4")
        self.cover: Field = np.zeros(shape, "f4")

    def part(
        self,
        shape: str,
        material: Material,
        bevel: float = 4,
        ink: float = 1.6,
        *,
        grain: float = 1,
        chisel: bool = False,
        carve: str = "",
        facets: float = 0,
        lift: float = 0,
        fall: float = 0.17,
        drop: float = 0.6,
    ) -> Self:
        """Adds a solid piece with a line of `ink` round it, and a shadow as dark as `drop`.

        A `chisel` edge is flat, not round. `carve` is cut into it, and it breaks into `facets` of that
        size. `lift` lightens it, and it darkens by `fall` from top to bottom.
        """
        whole = self._mask(shape)
        rows, columns = np.nonzero(whole)
        near = np.s_[
            max(rows.min() - 24, 0) : rows.max() + 24, max(columns.min() - 24, 0) : columns.max() + 24
        ]
        mask = whole[near]

        def noise(size: float | tuple[float, float]) -> Field:
            return self._noise(mask.shape, size)

        depth = _blur(ndimage.distance_transform_edt(mask > 0.5), 1) / BAKED_SCALE
        rise = np.clip(depth / bevel + (noise(9) * 0.13 if facets else 0), 0, 1)
        height = _blur(bevel * (rise * 0.8 if chisel else np.sqrt(1 - (1 - rise) ** 2) * 0.85), 1.1)
        height += grain * (noise(1.2) * 0.05 + noise(7) * 0.18) * (0.5 if material.metal else 1)
        tone = lift + grain * (noise(22) * 0.03 + noise(3) * 0.014)
        tone += np.linspace(0.4 * fall, -0.6 * fall, len(mask))[:, None]
        if material.fibrous:
            fibres = noise((0.9, 26) if mask.shape[1] > mask.shape[0] else (26, 0.9))
            tone, height = tone + fibres * 0.035, height + fibres * 0.06
        if carve:
            cut = _blur(self._mask(carve)[near], 1.2)
            tone, height = tone - cut * 0.25, height - cut * 1.8
        down, across = np.gradient(height * BAKED_SCALE)
        if facets:
            tilt, cracks = self._facets(mask.shape, facets)
            across, down = across + tilt[0] * (1 - 0.8 * rise), down + tilt[1] * (1 - 0.8 * rise)
            tone -= cracks * 0.17 * np.clip(noise(22) + 0.2, 0, 1)
        self.colour[near] *= 1 - drop * _blur(ndimage.shift(mask, (5, 2), order=0), 4)[..., None]
        if ink:
            outside = ndimage.distance_transform_edt(mask <= 0.5)
            self._over(rgb(_INK), np.clip(ink * BAKED_SCALE + 0.5 - outside, 0, 1), near)
        self._over(_lit(material, across, down, tone), mask, near)
        return self

    def flat(self, shape: str, colour: str, opacity: float = 1, blur: float = 0) -> Self:
        """Adds paint or a glow."""
        self._over(rgb(colour), _blur(self._mask(shape), blur * BAKED_SCALE) * opacity, np.s_[:, :])
        return self

    def rivets(self, *places: Point, radius: float = 4) -> Self:
        return self.part("".join(disc(x, y, radius) for x, y in places), BRASS, radius, 1, lift=0.08, fall=0)

    def stitches(self, path: str, lift: float = 0) -> Self:
        thread = f'<path d="{path}" fill="none" stroke="#fff" stroke-width="1.8" stroke-dasharray="7 6"/>'
        return self.part(thread, HEMP, 1, 0.7, lift=lift, fall=0, drop=0.2)

    def aged(self, reach: float = 9, strength: float = 0.4) -> Self:
        """Browns the edges of all that is there so far, as on old paper."""
        depth = ndimage.distance_transform_edt(self.cover > 0.9) / BAKED_SCALE
        stain = np.exp(-depth / reach) * np.clip(strength * (1 + self._noise(depth.shape, 9) * 0.25), 0, 1)
        self.colour *= 1 - stain[..., None] * np.array([0.75, 0.95, 1.15])
        return self

    def jagged(self, corners: Sequence[Point], step: float, roughness: float) -> list[Point]:
        """A polygon with torn or broken sides."""
        points = []
        for (x, y), (to_x, to_y) in zip(corners, [*corners[1:], corners[0]], strict=True):
            count = max(1, int(math.hypot(to_x - x, to_y - y) / step))
            for index in range(count):
                share = (index + self._random.uniform(-0.3, 0.3) * (index > 0)) / count
                across, down = self._random.normal(0, roughness, 2)
                points.append((x + (to_x - x) * share + across, y + (to_y - y) * share + down))
        return points

    def picture(self, shadow: float = 0.7) -> Image.Image:
        """At `BAKED_SCALE` pixels to a unit. The game takes whatever is under 75% opaque for shadow."""
        cover = self.cover + _blur(ndimage.shift(self.cover, (8, 2), order=0), 8) * shadow * (1 - self.cover)
        colour = self.colour / np.maximum(cover, 1e-4)[..., None]
        return Image.fromarray((np.clip(np.dstack([colour, cover]), 0, 1) * 255 + 0.5).astype("u1"))

    def _mask(self, shape: str) -> Field:
        size = self.width + 2 * MARGIN, self.height + 2 * MARGIN
        alpha = render(moved(self._transform, shape), *size, BAKED_SCALE).getchannel("A")
        return np.asarray(np.asarray(alpha) / 255, "f4")

    def _over(self, colour: Field, cover: Field, near: tuple[slice, slice]) -> None:
        self.colour[near] += (colour - self.colour[near]) * cover[..., None]
        self.cover[near] += (1 - self.cover[near]) * cover

    def _noise(self, shape: tuple[int, ...], size: float | tuple[float, float]) -> Field:
        top, left = self._random.integers(0, _NOISE_SIZE, 2)
        rows = _noise_tile(size).take(np.arange(shape[0]) + top, 0, mode="wrap")
        return np.asarray(rows.take(np.arange(shape[1]) + left, 1, mode="wrap"))

    def _facets(self, shape: tuple[int, ...], size: float) -> tuple[list[Field], Field]:
        """How each facet tilts, across and down, and the cracks between them."""
        middles = self._random.random((int(shape[0] * shape[1] / (size * BAKED_SCALE) ** 2) + 3, 2)) * shape
        places = np.dstack([axis + self._noise(shape, 7) * 1.6 for axis in np.indices(shape)])
        distances, nearest = KDTree(middles).query(places, 2)
        tilts = self._random.normal(0, 0.5, (2, len(middles)))
        cracks = np.clip(1 - (distances[..., 1] - distances[..., 0]) / 2.5, 0, 1)
        return [_blur(tilt[nearest[..., 0]], 1) for tilt in tilts], _blur(cracks, 0.8)


def _lit(material: Material, across: Field, down: Field, tone: Field) -> Field:
    """The colours of a surface with those slopes: warm from the upper left, with a cold rim opposite."""
    normals = np.dstack([-across, -down, np.ones(across.shape)])
    normals /= np.linalg.norm(normals, axis=2, keepdims=True)
    facing = normals @ _LIGHT
    value = 0.5 + tone + (facing - _LIGHT[2]) * (0.72 if material.metal else 0.55)
    value += np.clip(facing, 0, 1) ** 22 * (0.3 if material.glossy else 0.1)
    ramp = np.array([rgb(colour) for colour in material.ramp])
    colour = np.dstack([np.interp(value, np.linspace(0, 1, len(ramp)), channel) for channel in ramp.T])
    return np.asarray(colour + np.clip(-normals[..., :2] @ _LIGHT[:2] - 0.4, 0, 1)[..., None] * _COLD_RIM)
