"""One chamber's small canvas. Places are from the middle of its floor, with y down."""

from collections.abc import Iterable
from random import Random

import numpy as np
from painting.canvas import Canvas, Field, ramp, rgb
from painting.svg import Point, moved, polygon
from pictures.boulders import Heap, Stone
from pictures.rock import dripstone, jagged
from PIL import Image
from skin.shader import Art

from subterra_game.engine.graphics.skin import MARGIN
from subterra_game.screens.escape.descent.section import Chamber

_ROOM = 60


def lay_art(canvas: Canvas, art: Art, left: float, top: float, light: Field | float = 1) -> None:
    """`left` and `top` are of the thing, without its margin."""
    size = [round((side + 2 * MARGIN) * canvas.scale) for side in (art.width, art.height)]
    picture = art.picture(0.3).resize((size[0], size[1]), Image.Resampling.LANCZOS)
    x, y = (round((edge - MARGIN) * canvas.scale) for edge in (left, top))
    near = np.s_[y : y + size[1], x : x + size[0]]
    height, width = canvas.cover[near].shape
    pixels = np.asarray(picture, np.float32)[:height, :width] / 255
    canvas.colour[near] += (pixels[..., :3] * light - canvas.colour[near]) * pixels[..., 3:]
    canvas.cover[near] += (1 - canvas.cover[near]) * pixels[..., 3]


class Room:
    def __init__(self, chamber: Chamber, scale: float) -> None:
        self.chamber, self.reach, self.height = chamber, chamber.reach, chamber.height
        self.canvas = Canvas(2 * (self.reach + _ROOM), self.height + 2 * _ROOM, scale)
        self._floor = self.canvas.blank()
        self._origin = self.reach + _ROOM, self.height + _ROOM
        self.x, self.y = self.canvas.x - self._origin[0], self.canvas.y - self._origin[1]
        self.light = np.array(chamber.light, np.float32) / 255
        self.between = Random(chamber.floor).uniform
        self._hollow = self.canvas.cover.copy()
        self._lamp = self._origin

    def at(self, x: float, y: float) -> Point:
        return x + self._origin[0], y + self._origin[1]

    def mask(self, *parts: str) -> Field:
        return self.canvas.mask(moved("translate({} {})".format(*self._origin), *parts))

    def hollow_out(self, roof: Iterable[Point], teeth: int = 9, roughness: float = 0.08) -> None:
        """The roof runs from left to right, in shares of the chamber's reach and height."""
        line = [(x * self.reach, -y * self.height) for x, y in roof]
        outline = jagged([(line[0][0] * 0.94, 6), *line, (line[-1][0] * 0.94, 6)], roughness)
        self._hollow = ramp(self.canvas.blur(self.mask(polygon(outline)), 2.5), 0.4, 0.6)
        xs, ys = zip(*sorted(line), strict=True)
        for x in np.linspace(-0.75, 0.75, teeth) * self.reach:
            length = self.between(14, 24 + 0.12 * self.height)
            at = x + self.between(-9, 9)
            self._hollow *= 1 - self.mask(dripstone(at, np.interp(at, xs, ys) - 4, length, length * 0.6))

    def wall(self, lamp: Point, strength: float = 1, stone: Point = (26, 42), spires: float = 0.4) -> None:
        """The far wall, of stones so wide and tall, with the shadows of stalagmites before it."""
        canvas, between, (across, down) = self.canvas, self.between, stone
        self._lamp = self.at(*lamp)
        stones = (
            Stone(x + between(-12, 12), y + between(-12, 12), across * size, down * size, between(0, 9), tilt)
            for x in range(0, int(canvas.width) + 20, int(across))
            for y in range(0, int(canvas.height) + 20, int(down))
            for size, tilt in [(between(0.8, 1.3), between(-0.25, 0.25))]
        )
        heap, reach = Heap(canvas, stones, round(self.reach)), 1.5 * max(self.reach, 0.8 * self.height)
        haze = canvas.spot(self._lamp, 0.75 * self.reach, 0.62 * self.height)[..., None]
        lit = 0.1 + (heap.lamp(self._lamp, 34, reach) * 0.62 + haze * 0.2) * strength
        canvas.flood(
            (0.3 + 0.7 * heap.tone) * (lit * self.light + rgb("#080a14"))
            + haze**2 * self.light * 0.3 * strength
        )
        for dark, count in ((0.25, 12), (0.45, 6)) if spires else ():
            places = (between(0.35, 1) * (-1) ** index for index in range(count))
            shadows = (
                dripstone(
                    x * self.reach, 0, -between(0.4, 1) * spires * abs(x) * self.height, between(20, 38)
                )
                for x in places
            )
            canvas.colour *= (1 - dark * self.mask(*shadows))[..., None]

    def art(self) -> Art:
        width, height = (round(side) - 2 * MARGIN for side in (self.canvas.width, self.canvas.height))
        return Art(width, height, "translate({} {})".format(*(side - MARGIN for side in self._origin)))

    def place(self, art: Art, brightness: float = 1) -> None:
        lay_art(self.canvas, art, MARGIN, MARGIN, brightness * (0.62 + 0.38 * self.light))

    def shine(self, colour: str, at: Point, across: float, down: float = 0, strength: float = 1) -> None:
        self.canvas.shine(colour, self.canvas.spot(self.at(*at), across, down) * strength)

    def heap(self, stones: Iterable[Stone], on: Canvas | None = None) -> None:
        moved_stones = (it._replace(x=it.x + self._origin[0], y=it.y + self._origin[1]) for it in stones)
        heap = Heap(on or self.canvas, moved_stones, 7)
        lamp = heap.lamp((self._lamp[0], self._origin[1] - 110), 70, 2.1 * self.reach + 60)
        heap.paint(rgb("#14141e") + lamp * (0.2 + 0.62 * self.light))

    def pile(self, x: float, width: float, height: float, size: float = 19) -> None:
        between = self.between
        self.heap(
            Stone(
                x + along * width,
                -between(0, 1) * height * (1 - abs(along)),
                size * between(0.7, 1.3),
                size * between(0.55, 1),
                between(5, 20),
                between(0, 3),
            )
            for along in (between(-1, 1) for _ in range(round(width * height / size**2 * 2.4)))
        )

    def floor(self, start: float = -0.92, end: float = 0.94) -> None:
        between = self.between
        self.heap(
            (
                Stone(x, between(2, 8), between(16, 28), between(8, 12), between(0, 5), between(-0.1, 0.1))
                for x in np.arange(start * self.reach, end * self.reach, 17).tolist()
            ),
            self._floor,
        )

    def paste(self, inside: Canvas, hollow: Field) -> None:
        near, cover = self._near(inside), self._hollow
        # The light reaches a little way into the passages.
        lit = np.maximum(cover, ramp(self.canvas.blur(cover, 14), 0, 0.5))[..., None]
        inside.colour[near] += (self.canvas.colour - inside.colour[near]) * lit
        hollow[near] = np.maximum(hollow[near], cover)

    def outline(self) -> Image.Image:
        """A chalk line round its roof and walls, for the game to show when it is chosen."""
        line, outside = self.canvas.blank(), self.canvas.blur(self._hollow, 9) < 0.4
        away = self.canvas.blur(self.canvas.depth(outside.astype(np.float32)), 2)
        band = (
            ramp(abs(away - 13), 3.6, 2)
            * ramp(self.y, 6, -30)
            * ramp(self.y, -self.height - 52, -self.height - 30)
        )
        line.shine("#ff9a20", line.blur(band, 7) * 1.6)
        line.lay(rgb("#ffd466"), band)
        return line.image()

    def paste_floor(self, canvas: Canvas) -> None:
        near = self._near(canvas)
        canvas.colour[near] = canvas.colour[near] * (1 - self._floor.cover[..., None]) + self._floor.colour

    def _near(self, canvas: Canvas) -> tuple[slice, slice]:
        left = round((self.chamber.x - self._origin[0]) * canvas.scale)
        top = round((self.chamber.floor - self._origin[1]) * canvas.scale)
        return np.s_[top : top + self.canvas.shape[0], left : left + self.canvas.shape[1]]
