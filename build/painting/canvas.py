"""A canvas for painting with arrays. Lengths are in the picture's own units, whatever its resolution."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from painting import svg
from painting.svg import Point

Field = NDArray[np.floating[Any]]
Palette = dict[float, str]

LUMINANCE = np.array([0.3, 0.55, 0.15], np.float32)


def rgb(code: str) -> Field:
    return np.array(list(bytes.fromhex(code.removeprefix("#"))), np.float32) / 255


def ramp(values: Field, zero: float, one: float) -> Field:
    """A smooth step, which falls if `zero` is the greater."""
    share = np.clip((values - zero) / (one - zero), 0, 1)
    return np.asarray(share * share * (3 - 2 * share), np.float32)


def coloured(values: Field, palette: Palette) -> Field:
    stops = np.array([rgb(code) for code in palette.values()])
    table = np.stack([np.interp(np.linspace(0, 1, 1024), list(palette), part) for part in stops.T], -1)
    return np.asarray(table.astype(np.float32)[(np.clip(values, 0, 1) * 1023).astype(np.intp)])


def side_by_side(frames: Iterable[Image.Image]) -> Image.Image:
    return Image.fromarray(np.hstack([np.asarray(frame) for frame in frames]))


class Canvas:
    """Colours are premultiplied by `cover`."""

    def __init__(self, width: float, height: float, scale: float) -> None:
        self.width, self.height, self.scale = width, height, scale
        self.shape = round(height * scale), round(width * scale)
        self.y, self.x = (np.indices(self.shape, np.float32) + 0.5) / np.float32(scale)
        self.colour: Field = np.zeros((*self.shape, 3), np.float32)
        self.cover: Field = np.zeros(self.shape, np.float32)

    def blank(self) -> "Canvas":
        return Canvas(self.width, self.height, self.scale)

    def drawing(self, *parts: str) -> tuple[Field, Field]:
        """The colours of some SVG, and what it covers."""
        pixels = np.asarray(svg.render("".join(parts), self.width, self.height, self.scale), np.float32) / 255
        return pixels[..., :3], pixels[..., 3]

    def mask(self, *parts: str) -> Field:
        return self.drawing(*parts)[1]

    def noise(self, size: float, seed: int, tall: float = 1, octaves: int = 4) -> Field:
        """Clouds between about -1 and 1, with features `size` wide and `tall` times as high."""
        random = np.random.default_rng(seed)
        total = np.zeros(self.shape, np.float32)
        for octave in range(octaves):
            across, down = self.width / size * 2**octave, self.height / size / tall * 2**octave
            grid = Image.fromarray(random.standard_normal((int(down) + 3, int(across) + 3), np.float32))
            grown = grid.resize(self.shape[::-1], Image.Resampling.BICUBIC, (1, 1, across + 1, down + 1))
            total += np.asarray(grown) * 0.5 ** (octave + 1)
        return total

    def facets(self, size: float, tall: float = 1) -> tuple[Field, Field, Field]:
        """Flat faces of rock: how each tilts across and down, and the cracks between them."""
        return _facets(self.width, self.height, self.scale, size, tall)

    def blur(self, values: Field, width: float) -> Field:
        if (pixels := width * self.scale) < 3:
            return np.asarray(ndimage.gaussian_filter(values, pixels, axes=(0, 1)))
        for _ in range(3):
            values = ndimage.uniform_filter(values, 2 * round(pixels) + 1, axes=(0, 1))
        return values

    def slope(self, heights: Field) -> tuple[Field, Field]:
        """Which way the surface faces: its fall across and down."""
        down, across = np.gradient(heights, 1 / self.scale)
        return np.negative(across), np.negative(down)

    def depth(self, mask: Field) -> Field:
        """How far inside the mask each pixel lies."""
        return np.asarray(ndimage.distance_transform_edt(mask > 0.5) / self.scale, np.float32)

    def warped(self, values: Field, x: Field, y: Field) -> Field:
        """The values found at other places."""
        places = [y * self.scale - 0.5, x * self.scale - 0.5]
        if values.ndim == 3:
            return np.stack([self.warped(values[..., part], x, y) for part in range(3)], -1)
        return np.asarray(ndimage.map_coordinates(values, places, order=1, mode="nearest"))

    def spot(self, at: Point, across: float, down: float | None = None) -> Field:
        """A soft pool that is 1 in the middle."""
        distance = ((self.x - at[0]) / across) ** 2 + ((self.y - at[1]) / (down or across)) ** 2
        return np.asarray(np.exp(-np.minimum(distance, 30)), np.float32)

    def beam(self, start: Point, towards: Point, spread: float, reach: float, streaks: float = 0.3) -> Field:
        """A cone of light, `spread` radians to each side, broken into rays."""
        heading = np.arctan2(towards[1] - start[1], towards[0] - start[0])
        across, down = self.x - start[0], self.y - start[1]
        angle = ((np.arctan2(down, across) - heading + np.pi) % (2 * np.pi) - np.pi) / spread
        rays = np.sin(angle * 7 + 1) * 0.5 + np.sin(angle * 17.3) * 0.3 + np.sin(angle * 41) * 0.2
        fade = np.exp(-np.hypot(across, down) / reach)
        return np.asarray(ramp(abs(angle), 1.25, 0.35) * (1 + streaks * rays) * fade, np.float32)

    def lay(self, colour: Field, cover: Field) -> None:
        cover = np.clip(cover, 0, 1)
        self.colour += (np.clip(colour, 0, 1) - self.colour) * cover[..., None]
        self.cover += (1 - self.cover) * cover

    def flood(self, colour: Field) -> None:
        self.lay(colour, np.ones(self.shape, np.float32))

    def draw(self, *parts: str) -> None:
        self.lay(*self.drawing(*parts))

    def shine(self, code: str, strength: Field) -> None:
        """Adds light, which burns out to white where it is strong."""
        light = 1 - np.exp(-np.maximum(strength, 0)[..., None] * rgb(code))
        self.colour += (1 - self.colour) * light
        self.cover += (1 - self.cover) * light.max(-1)

    def glow(self, code: str, mask: Field, width: float, strength: float = 1) -> None:
        """A bright shape with a halo."""
        self.shine(
            code, strength * (2 * mask + 2 * self.blur(mask, width / 4) + 2.5 * self.blur(mask, width))
        )

    def trim(self, mask: Field) -> None:
        self.colour *= mask[..., None]
        self.cover *= mask

    def image(self) -> Image.Image:
        colour = self.colour / np.maximum(self.cover, 1e-4)[..., None]
        pixels = np.dstack([colour, self.cover])
        image = Image.fromarray(np.round(np.clip(pixels, 0, 1) * 255).astype(np.uint8))
        return image.convert("RGB") if self.cover.min() > 0.998 else image


@lru_cache(maxsize=8)
def _facets(
    width: float, height: float, scale: float, size: float, tall: float
) -> tuple[Field, Field, Field]:
    canvas, random = Canvas(width, height, scale), np.random.default_rng(round(size))
    count = round(width * height / size**2 / tall)
    sites = np.zeros(canvas.shape, np.intp)
    rows, columns = (random.random((2, count)) * np.array(canvas.shape)[:, None]).astype(np.intp)
    sites[rows, columns] = np.arange(1, count + 1)
    nearest = ndimage.distance_transform_edt(sites == 0, (1 / tall, 1), False, True)
    face = sites[tuple(nearest)]
    tilts = random.normal(0, 1, (2, count + 1)).astype(np.float32)
    edges = (face != np.roll(face, 1, 0)) | (face != np.roll(face, 1, 1))
    x = canvas.x + canvas.noise(size * 0.7, 1, octaves=3) * size * 0.09
    y = canvas.y + canvas.noise(size * 0.7, 2, octaves=3) * size * 0.09
    across, down, cracks = (
        canvas.warped(canvas.blur(values, 0.6), x, y)
        for values in (tilts[0][face], tilts[1][face], edges.astype(np.float32) / scale)
    )
    return across, down, cracks
