"""Noise and small array tools. Lengths are in tiles; x grows east and y grows south."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from painting.canvas import Field as Field
from painting.canvas import ramp as ramp
from painting.canvas import rgb as rgb
from scipy import fft, ndimage
from scipy.spatial import KDTree

Random = np.random.Generator

RESOLUTION = 480  # Pixels a tile while baking; the surplus smooths the edges.
MARGIN = 48  # Pixels painted beyond each border, so that shadows cross it.
SIZE = RESOLUTION + 2 * MARGIN
PERIOD = 2  # The rock repeats after this many tiles, so each picture has PERIOD² variants.
VARIANTS = range(PERIOD * PERIOD)
STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}

_AXIS = ((np.arange(SIZE) - MARGIN + 0.5) / RESOLUTION - 0.5).astype(np.float32)
X, Y = np.meshgrid(_AXIS, _AXIS)  # Measured from the tile's centre.
RADIUS: Field = np.hypot(X, Y)
ANGLE: Field = np.arctan2(Y, X)
INSET: Field = 0.5 - np.maximum(abs(X), abs(Y))


def seeded(*key: object) -> Random:
    return np.random.default_rng(list(repr(key).encode()))


def blend(below: Field, above: Field, share: Field) -> Field:
    return np.asarray(below + (above - below) * share[..., None], np.float32)


def gradient(values: Field, stops: dict[float, str]) -> Field:
    colours = np.array([rgb(code) for code in stops.values()])
    channels = [np.interp(values, list(stops), channel) for channel in colours.T]
    return np.stack(channels, -1).astype(np.float32)


def blur(values: Field, width: float) -> Field:
    """Two box blurs, which cost the same at any width."""
    size = 2 * round(width * RESOLUTION) + 1
    for _ in range(2):
        values = ndimage.uniform_filter(values, size, axes=(0, 1))
    return values


def toward(side: str) -> tuple[Field, Field]:
    """How far each pixel lies toward a side, and how far across that line."""
    east, south = STEPS[side]
    return X * east + Y * south, X * abs(south) + Y * abs(east)


@cache
def wrapping_noise(pixels: int, waves: float, seed: int, falloff: float = 1.7) -> Field:
    """Seamless noise of deviation 1, whose largest features fit `waves` times across."""
    frequency = np.hypot(fft.fftfreq(pixels, 1 / pixels)[:, None], fft.rfftfreq(pixels, 1 / pixels))
    strength = (frequency + waves) ** -falloff * (1 - np.exp(-((frequency / waves) ** 4)))
    white = seeded(waves, seed).standard_normal((pixels, pixels), np.float32)
    noise = fft.irfft2(fft.rfft2(white) * strength)
    return np.asarray(noise / noise.std(), np.float32)


@dataclass(frozen=True)
class Plates:
    """Voronoi cells: each pixel's distance to a crack, and a lot from 0 to 1 shared by its cell."""

    edge: Field
    lot: Field


@cache
def wrapping_plates(pixels: int, count: int) -> Plates:
    random = seeded("plates", count)
    sites = (np.indices((count, count)).reshape(2, -1).T + random.random((count * count, 2))) / count
    warp = np.stack([wrapping_noise(pixels, count, seed, 2.4) for seed in (1, 2)], -1) * 0.045 / count
    points = (np.moveaxis(np.indices((pixels, pixels)), 0, -1) / pixels + warp) % 1
    distance, nearest = KDTree(sites, boxsize=1).query(points, 2)
    edge = (distance[..., 1] - distance[..., 0]) * pixels / RESOLUTION / 2
    return Plates(edge.astype(np.float32), random.random(len(sites), np.float32)[nearest[..., 0]])


@dataclass(frozen=True)
class Ground:
    """One tile's window on textures that run on unbroken into its neighbours."""

    variant: int

    @property
    def cell(self) -> tuple[int, int]:
        return self.variant % PERIOD, self.variant // PERIOD

    def noise(self, waves: float, seed: int = 0, falloff: float = 1.7) -> Field:
        return self._window(wrapping_noise(PERIOD * RESOLUTION, waves * PERIOD, seed, falloff))

    def swell(self, waves: float, seed: int = 0) -> Field:
        """Noise without fine detail."""
        return self.noise(waves, seed, 4.5)

    def plates(self, across: int) -> Plates:
        whole = wrapping_plates(PERIOD * RESOLUTION, across * PERIOD)
        return Plates(self._window(whole.edge), self._window(whole.lot))

    def _window(self, whole: Field) -> Field:
        columns, rows = (np.arange(SIZE) + index * RESOLUTION - MARGIN for index in self.cell)
        return whole.take(rows, 0, mode="wrap").take(columns, 1, mode="wrap")
