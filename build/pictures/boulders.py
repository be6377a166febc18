"""Heaps of faceted stones. Each is the lowest of fourteen planes, and the nearest stone wins a pixel."""

from collections.abc import Iterable
from math import cos, sin, tau
from typing import NamedTuple

import numpy as np
from painting.canvas import Canvas, Field, ramp
from painting.svg import Point
from scipy import ndimage


class Stone(NamedTuple):
    x: float
    y: float
    across: float
    down: float
    nearness: float
    tilt: float


class Heap:
    def __init__(self, canvas: Canvas, stones: Iterable[Stone], seed: int = 0) -> None:
        self._canvas, self._random = canvas, np.random.default_rng(seed)
        self._heights = np.full(canvas.shape, -50, np.float32)
        self._shades = np.zeros(canvas.shape, np.float32)
        self._normals = np.zeros((*canvas.shape, 3), np.float32)
        rough = canvas.noise(16, seed, octaves=3)
        for stone in stones:
            self._drop(stone, rough)
        edges = ndimage.maximum_filter(self._shades, 2) != ndimage.minimum_filter(self._shades, 2)
        cracks = 1 - np.clip(canvas.blur(edges.astype(np.float32), 0.7) * 1.2 * canvas.scale, 0, 0.8)
        hollows = np.clip(1 + (self._heights - canvas.blur(self._heights, 9)) * 0.07, 0.35, 1.15)
        for axis, slope in enumerate(canvas.slope(rough * 1.3)):
            self._normals[..., axis] += slope
        self.cover = canvas.blur((self._shades > 0).astype(np.float32), 0.6)
        self.tone = (np.maximum(self._shades, 0.7) * cracks * hollows * (1 + rough * 0.06))[..., None]

    def lamp(self, at: Point, before: float, reach: float) -> Field:
        """The light of a lamp that stands so far `before` the stones."""
        across, down, normals = at[0] - self._canvas.x, at[1] - self._canvas.y, self._normals
        distance = np.hypot(across, down)
        facing = normals[..., 0] * across + normals[..., 1] * down + normals[..., 2] * before
        lit = np.clip(facing / np.hypot(distance, before), 0.03, 1) * ramp(distance, reach, 0) ** 1.5
        return np.asarray(lit[..., None])

    def moon(self) -> Field:
        return np.asarray(
            np.clip(self._normals @ np.array([-0.68, -0.68, 0.25], np.float32), 0, 1)[..., None]
        )

    def paint(self, light: Field, within: Field | float = 1) -> None:
        self._canvas.lay(self.tone * light, self.cover * within)

    def _drop(self, stone: Stone, rough: Field) -> None:
        canvas, random, reach = self._canvas, self._random, 1.3 * max(stone.across, stone.down)
        near = tuple(
            slice(*(max(0, round((middle + side) * canvas.scale)) for side in (-reach, reach)))
            for middle in (stone.y, stone.x)
        )
        turns = np.r_[np.arange(7) / 7, np.arange(6) / 6 + 0.07, 0] * tau + random.normal(0, 0.22, 14)
        turns += random.random() * tau
        slopes = np.r_[random.uniform(1.6, 2.6, 7), random.uniform(0.45, 0.9, 6), 0.15]
        sides, crown = slopes[:7] * random.uniform(0.85, 1.08, 7), slopes[7:13] * random.uniform(0.4, 0.6, 6)
        levels, shade = np.r_[sides, 0.5 + crown, 0.62].astype(np.float32), random.uniform(0.76, 1.12)
        x, y = canvas.x[near] - stone.x + 2 * rough[near], canvas.y[near] - stone.y - 2 * rough[near]
        along, aside = cos(stone.tilt), sin(stone.tilt)
        places = np.dstack([(x * along + y * aside) / stone.across, (y * along - x * aside) / stone.down])
        planes = levels - places @ (np.array([np.cos(turns), np.sin(turns)]) * slopes).astype(np.float32)
        rise = planes.min(2)
        heights = stone.nearness + rise * min(stone.across, stone.down)
        shows = (rise > 0) & (heights > self._heights[near])
        turns += stone.tilt
        normals = np.c_[np.cos(turns) * slopes, np.sin(turns) * slopes, np.ones(14)]
        normals /= np.linalg.norm(normals, axis=1, keepdims=True)
        self._heights[near][shows], self._shades[near][shows] = heights[shows], shade
        self._normals[near][shows] = normals[planes[shows].argmin(1)]
