"""Lights a flat drawing of a figure for the dark: warm from its own lamp, cold from behind."""

import numpy as np
from painting.canvas import LUMINANCE, Field, ramp, rgb
from PIL import Image
from scipy import ndimage

COLD, DREAD = "#4a86d8", "#a648f0"
_LAMPLIGHT = np.array([1.14, 0.98, 0.78], np.float32)
_GLOOM = np.array([0.17, 0.21, 0.32], np.float32)
#: The room that the darkness round a figure takes, in hundredths of its height.
_MARGIN = 9


def lit(picture: Image.Image, unit: float, rim: str = COLD, darkness: float = 0.5) -> Image.Image:
    """`unit` is the pixels in a hundredth of the figure's height. `darkness` sets it off from the floor."""
    box, colour, cover = _opened(picture, _MARGIN * unit)
    solid, tone = ramp(cover, 0.9, 1), colour @ LUMINANCE
    # Ink lines are valleys, so each limb is rounded by itself, and the whole body once more.
    relief = 5 * _blur(solid * np.clip(tone * 5 - 0.35, 0, 1), 2 * unit) + 16 * _blur(solid, 6.5 * unit)
    down, across = np.gradient(relief * unit)
    rows = np.flatnonzero(solid.any(axis=1))
    below_lamp = (np.arange(len(cover), dtype=np.float32)[:, None] - rows[0]) / unit - 22
    key = np.clip(0.72 - 0.6 * across + 0.14 * down, 0.18, 1.1) * (
        0.74 + 0.56 * np.exp(-((below_lamp / 58) ** 2))
    )
    graded = colour**1.12 * (key[..., None] * _LAMPLIGHT + _GLOOM)
    inner = ndimage.minimum_filter(solid, int(2.6 * unit) | 1)
    behind = _blur(np.roll(inner, (round(0.8 * unit), round(2.3 * unit)), (0, 1)), 0.6 * unit)
    graded += (np.clip(inner - behind, 0, 1) * (0.4 + 0.5 * tone))[..., None] * rgb(rim)
    # Sparks, spray and the lamp's own glass give light instead of taking it.
    shaded = (solid * ramp(tone, 0.995, 0.96))[..., None]
    colour += (graded - colour) * shaded
    dark = np.clip(_blur(solid, 3.2 * unit) * 1.5, 0, 1) * darkness
    return _closed(picture, box, colour * cover[..., None], cover + dark * (1 - cover))


def burning(picture: Image.Image, unit: float, flood: str = "#b840ff") -> Image.Image:
    """Whatever is white hot floods its surroundings with that colour, and streaks as in a lens."""
    if not picture.getbbox():
        return picture
    box, colour, cover = _opened(picture, _MARGIN * unit)
    hot = ramp(colour.min(axis=2), 0.74, 0.88) * cover
    streak = ndimage.uniform_filter1d(_blur(hot, 0.6 * unit), round(34 * unit), axis=1)
    glare = 1.3 * _blur(hot, 1.5 * unit) + 3 * _blur(hot, 6 * unit) + 1.3 * streak
    light = 1 - np.exp(-1.5 * glare[..., None] * rgb(flood))
    colour *= cover[..., None]
    return _closed(picture, box, colour + (1 - colour) * light, cover + (1 - cover) * light.max(axis=2))


def _blur(values: Field, pixels: float) -> Field:
    if pixels < 2:
        return np.asarray(ndimage.gaussian_filter(values, pixels, truncate=2.5))
    for _ in range(2):
        values = ndimage.uniform_filter(values, 2 * round(1.2 * pixels) + 1)
    return values


def _opened(picture: Image.Image, margin: float) -> tuple[tuple[int, int, int, int], Field, Field]:
    """Only the part that is drawn on, which is a fifth of the picture."""
    left, top, right, bottom = picture.getbbox() or (0, 0, 1, 1)
    more = round(margin)
    box = (
        max(left - more, 0),
        max(top - more, 0),
        min(right + more, picture.width),
        min(bottom + more, picture.height),
    )
    pixels = np.asarray(picture.crop(box), np.float32) / 255
    return box, pixels[..., :3].copy(), pixels[..., 3].copy()


def _closed(like: Image.Image, box: tuple[int, int, int, int], light: Field, cover: Field) -> Image.Image:
    """`light` is the colour multiplied by the cover."""
    pixels = np.dstack([light / np.maximum(cover, 1e-3)[..., None], cover * (cover > 0.015)])
    picture = Image.new("RGBA", like.size)
    picture.paste(Image.fromarray((np.clip(pixels, 0, 1) * 255 + 0.5).astype(np.uint8)), box[:2])
    return picture
