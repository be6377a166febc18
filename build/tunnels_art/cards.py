"""The cards and the small pieces. They carry no words or numbers: the game writes those."""

from functools import cache

import numpy as np
from painting.svg import box, disc, fill, line, moved, polygon, render
from PIL import Image, ImageOps
from skin.materials import AMBER, BRASS, GREEN, OXBLOOD, PAPER, SOOT, TAN, WHITE
from skin.shader import Art

from subterra_game.engine.graphics.skin import BAKED_SCALE
from subterra_game.engine.theme import Colour
from subterra_game.resources import asset
from tunnels_art.fields import image, ramp
from tunnels_art.pen import BOLT, FLOOR, ICE, PIXELS, VIOLET, piled, slab, spiked, without_margin

_WIDTH, _HEIGHT = 180, 252
_WINDOW = 10, 10, 160, 156

#: Each pile's leather and icon.
PILES = {
    "tunnels": (TAN, "dig"),
    "rooms": (GREEN, "room"),
    "specials": (VIOLET, "special"),
    "deck": (OXBLOOD, "tiles"),
}
#: By seat, so that no owner is known by colour alone: a sun, a drop, a heart and a fir.
EMBLEMS = (
    disc(50, 50, 15) + "".join(moved(f"rotate({n * 45} 50 50)", line("M50 20V26", 7)) for n in range(8)),
    fill("M50 17Q74 48 72 60A22 21 0 0 1 28 60Q26 48 50 17z"),
    fill("M50 79Q20 58 22 41C24 24 44 23 50 38C56 23 76 24 78 41Q80 58 50 79z"),
    fill("M50 18L70 48H61L76 69H55V81H45V69H24L39 48H30z"),
)


def _blank(pile: str) -> Art:
    return Art(_WIDTH, _HEIGHT).part(slab(1.5, 1.5, _WIDTH - 3, _HEIGHT - 3, 12), PILES[pile][0], 5, 1.5)


def _rimmed(art: Art, more: str = "") -> Image.Image:
    rim = line(box(9, 9, _WIDTH - 18, _HEIGHT - 18, 7) + more, 3)
    return without_margin(art.part(rim, BRASS, 2, 0.9, lift=0.15), 0)


@cache
def _frame(pile: str) -> tuple[Image.Image, Image.Image]:
    paper = _blank(pile).part(slab(9, 166, _WIDTH - 18, 77, 6), PAPER, 2, 1, lift=0.2, fall=0.08)
    return without_margin(paper, 0), _rimmed(Art(_WIDTH, _HEIGHT), f"M10 166H{_WIDTH - 10}")


def face(pile: str, cell: Image.Image) -> Image.Image:
    """The picture of a cell, framed over a slip of paper."""
    card, rim = _frame(pile)
    left, top, width, height = (side * BAKED_SCALE for side in _WINDOW)
    card = card.copy()
    card.paste(ImageOps.fit(cell, (width, height)), (left, top))
    return piled(card, rim)


def lamplit(cell: Image.Image) -> Image.Image:
    """With the glow that the game adds on the board."""
    y, x = np.indices((PIXELS, PIXELS)) / BAKED_SCALE
    pool = ramp(np.hypot(x - 84, y - 92), 105, 0)[..., None]
    return image(
        np.asarray(cell)[..., :3] / 255 * (1.1 + 0.2 * pool) + pool * (0.16, 0.13, 0.02), np.ones(x.shape)
    )


def backcloth(colour: Colour, rays: bool) -> Image.Image:
    """A lit wall and a floor, for a thing on a card to stand before."""
    y, x = np.indices((PIXELS, PIXELS)) / BAKED_SCALE
    pattern = np.sin(np.arctan2(y - 84, x - 80) * 12) if rays else np.sin(x * 0.42)
    light = (0.35 + ramp(np.hypot(x - 80, y - 84), 115, 5)) * (1 - 0.14 * ramp(pattern, -0.2, 0.2))
    wall = np.where((y < FLOOR)[..., None], np.array(colour) / 255, np.array([0.36, 0.2, 0.1]))
    return image(wall * light[..., None], np.ones(x.shape))


def back(pile: str) -> Image.Image:
    leather, icon = PILES[pile]
    quilting = line("".join(f"M12 {y}l156 156M168 {y}l-156 156" for y in range(-150, 260, 26)), 0.8)
    art = _blank(pile).part(slab(12, 12, 156, 228, 7), leather, 2, 1, lift=-0.08, carve=quilting, drop=0)
    card = _rimmed(art.part(disc(90, 100, 52), BRASS, 5, lift=0.1).part(disc(90, 100, 44), SOOT, 2, 1))
    sign = Image.open(asset("icons", f"{icon}.png")).convert("RGBA").getchannel("A").resize((120, 120))
    card.paste("#f6dca0", (120, 140), sign)
    return card


def seal() -> Image.Image:
    """The blank on which a card's cost is written."""
    return without_margin(Art(64, 64).part(disc(32, 32, 29), ICE, 14, 2.5, grain=0.2, lift=-0.08), 0)


def energy() -> Image.Image:
    art = Art(64, 64).part(disc(32, 32, 29), ICE, 24, 2.5, grain=0.2, lift=0.08)
    return without_margin(art.part(moved("translate(32 32) scale(3)", BOLT), WHITE, 2, 1, lift=0.35), 0)


def token() -> Image.Image:
    """Stands for any card, beside a number."""
    art = Art(48, 64).part(slab(3, 3, 42, 58, 6), PAPER, 3, 3, lift=0.25)
    return without_margin(art.part(fill("M24 16L35 32L24 48L13 32z"), TAN, 3, 0, drop=0), 0)


def star() -> Image.Image:
    outline = moved("translate(32 34) rotate(-90)", polygon(spiked(0, 0, 31, 18, 5)))
    return without_margin(Art(64, 64).part(outline, AMBER, 6, 2, grain=0.2, chisel=True, lift=0.22), 0)


def emblem(seat: int) -> Image.Image:
    """White, for the game to tint."""
    sign = EMBLEMS[seat].replace("#fff", "#14100c")
    return render(disc(50, 50, 49, "#14100c") + disc(50, 50, 43) + sign, 100, 100, 1.6)
