"""The cavers and the nightmare in the illustrations: the board's own rigs, posed once and painted large."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from figures import kit
from figures.characters import CAVERS, DIGGERS
from figures.grading import COLD, burning, lit
from figures.model import Body, Stance
from figures.motions import MOTIONS
from figures.nightmare.body import PAINTS, both, burning_eyes, draw_creature, head_place
from figures.nightmare.postures import Posture
from figures.rig import posed
from figures.sketch import ABOVE, BELOW, halo, rendered, with_paints
from painting.canvas import Canvas, Field, ramp, rgb
from painting.svg import Point, moved
from PIL import Image

LAMPLIGHT = "#ffb347"
#: The room beside a figure, in hundredths of its height.
_ASIDE = 95


class Actor(NamedTuple):
    """A caver or a digger, with its feet `at` a point. Its lamp points `gaze` degrees below the level."""

    name: str
    stance: Stance
    at: Point
    height: float
    gaze: float = 0
    mirrored: bool = False

    @property
    def body(self) -> Body:
        character = (CAVERS | DIGGERS)[self.name]
        return posed(character, self.stance)

    def point(self, x: float, y: float) -> Point:
        """From the rig's own place, whose y points up."""
        unit = self.height / 100
        return self.at[0] + (-x if self.mirrored else x) * unit, self.at[1] - y * unit


def acting(name: str, pose: str, share: float = 0, **changes: object) -> Stance:
    """A moment of one of the board's animations."""
    return replace(MOTIONS[pose]((CAVERS | DIGGERS)[name].rest, share), **changes)  # type: ignore[arg-type]


def paint_actors(
    canvas: Canvas, actors: Sequence[Actor], air: str = "#ffffff", rim: str = COLD, *, shadows: bool = True
) -> None:
    """`air` tints them, the more the further from their lamps."""
    for actor in actors:
        unit = actor.height / 100 * canvas.scale
        drawing = halo(-3, 1, 36, "#000000", 0.85, 0.25) * shadows + actor.body.whole.drawing()
        picture = lit(rendered(drawing, unit, _ASIDE), unit, rim, 0.15)
        colour, cover = _placed(canvas, picture, actor.at, actor.mirrored)
        far = ramp(canvas.y, actor.at[1] - actor.height * 1.1, actor.at[1])[..., None]
        canvas.lay(colour * (1 + (rgb(air) - 1) * (0.3 + 0.7 * far)), cover)


def paint_headlamps(canvas: Canvas, actors: Sequence[Actor], reach: float = 1.5) -> None:
    dust = 1 + 0.3 * canvas.noise(90, 8, tall=0.6)
    for actor in actors:
        x, y, _ = kit.lens_of(actor.body)
        lamp, size, angle = actor.point(x, y), actor.height, np.radians(actor.gaze)
        ahead = actor.point(x + 100 * np.cos(angle), y - 100 * np.sin(angle))
        canvas.shine("#ffdf9e", canvas.beam(lamp, ahead, 0.17, size * reach, 0.16) * dust * 1.1)
        canvas.shine(
            LAMPLIGHT, canvas.spot(lamp, size * 0.11) * 0.3 + canvas.spot(lamp, size * 0.2, size * 0.012)
        )
        canvas.shine("#fff4d8", canvas.spot(lamp, size * 0.04) * 5)


class Nightmare(NamedTuple):
    posture: Posture
    at: Point
    height: float
    mirrored: bool = False

    def paint(self, canvas: Canvas, fades: float = 0) -> None:
        """It thins to nothing over the lowest `fades` of its height."""
        unit = self.height / 100 * canvas.scale
        picture = burning(rendered(PAINTS + draw_creature(self.posture, 0.2, False), unit, _ASIDE), unit)
        colour, cover = _placed(canvas, picture, self.at, self.mirrored)
        # This large, bare bone would be as smooth as an egg.
        bone = ramp(colour[..., 1], 0.12, 0.3) * ramp(colour.max(axis=2), 0.9, 0.75) * ramp(cover, 0.95, 1)
        pits = canvas.noise(self.height / 22, 6, tall=2.2, octaves=5)
        cracks = np.clip(canvas.facets(round(self.height / 11), 1.8)[2], 0, 1)
        colour *= (1 + bone * (0.3 * pits - 0.55 * cracks - 0.08))[..., None]
        wisps = ramp(canvas.noise(self.height / 5, 9, tall=1.6, octaves=5), -0.7, 0.6)
        cover = cover * (1 - 0.75 * (1 - wisps) * ramp(cover, 1, 0.95) * ramp(colour[..., 1], 0.45, 0.3))
        # And the lamplight on its edges would be a drawn line.
        hide = ramp(colour[..., 0] - colour[..., 2], -0.02, 0.03)[..., None]
        colour += (colour.mean(axis=2, keepdims=True) * rgb("#b080ff") - colour) * hide
        if fades:
            level = canvas.y + canvas.noise(60, 4, tall=3) * self.height * 0.08
            cover = cover * ramp(level, self.at[1], self.at[1] - fades * self.height)
        canvas.lay(colour, cover)

    def paint_glare(self, canvas: Canvas) -> None:
        """Its eyes alone."""
        (x, y), unit = self.at, self.height / 100
        place = f"translate({x} {y}) scale({-unit if self.mirrored else unit} {unit})"
        paint_eyes(canvas, f"{place} {head_place(self.posture)}", 4 * unit)


def paint_eyes(canvas: Canvas, transform: str, halo_width: float) -> None:
    """A nightmare's eyes, about 35 wide before the transform."""
    mask = ramp(canvas.mask(with_paints(moved(transform, both(burning_eyes(1))))), 0.6, 1)
    canvas.glow("#b04dff", mask, halo_width, 1.15)
    canvas.shine("#ffd9ff", canvas.blur(mask, halo_width / 12) ** 3 * 2)


def _placed(canvas: Canvas, picture: Image.Image, feet: Point, mirrored: bool) -> tuple[Field, Field]:
    page = Image.new("RGBA", canvas.shape[::-1])
    left = feet[0] * canvas.scale - picture.width / 2
    top = feet[1] * canvas.scale - picture.height * ABOVE / (ABOVE + BELOW)
    page.paste(
        picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if mirrored else picture, (round(left), round(top))
    )
    pixels = np.asarray(page, np.float32) / 255
    return pixels[..., :3], pixels[..., 3]
