"""Small tools for pictures as arrays."""

import numpy as np
from painting.svg import render
from PIL import Image
from scipy import ndimage
from skin.shader import Field

from subterra_game.engine.graphics.skin import BAKED_SCALE
from tunnels_art.pen import CELL


def ramp(field: Field, start: float, end: float) -> Field:
    share = np.clip((field - start) / (end - start), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def blur(field: Field, pixels: float) -> Field:
    return np.asarray(ndimage.gaussian_filter(field.astype("f4"), pixels))


def covered(shape: str) -> Field:
    """How much of each pixel of a cell the shape covers."""
    return np.asarray(np.asarray(render(shape, CELL, CELL, BAKED_SCALE).getchannel("A")) / 255)


def image(colour: Field, cover: Field) -> Image.Image:
    return Image.fromarray((np.clip(np.dstack([colour, cover]), 0, 1) * 255 + 0.5).astype("u1"))
