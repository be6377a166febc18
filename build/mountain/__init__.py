"""Bakes the Descent's mountain, cut open to show its caves."""

from collections.abc import Collection
from pathlib import Path

from folders import emptied
from painting.canvas import Canvas, ramp, rgb
from painting.svg import line, oval, through
from PIL import Image
from skin.materials import AMBER, HEMP, STEEL
from skin.shader import Art

from mountain import strata
from mountain.caves import CAVES
from mountain.room import Room
from subterra_game.screens.escape.descent.section import CHAMBERS, HEIGHT, PASSAGES, WIDTH

_SCALE = 1


def bake(assets: Path) -> None:
    folder = emptied(assets / "descent")
    rooms = {name: Room(chamber, _SCALE) for name, chamber in CHAMBERS.items()}
    for name, room in rooms.items():
        CAVES[name](room)
        room.outline().save(folder / f"outline-{name}.webp", quality=70)
    _section(rooms.values()).save(folder / "mountain.webp", quality=90, method=5)
    things = {
        "hemp": Art(16, 16).part(line("M4 12L12 4", 6), HEMP, 3, 0.8, lift=0.17),
        "amber": Art(16, 16).part(line("M4 12L12 4", 6), AMBER, 3, 0.8, lift=0.17),
        "piton": Art(28, 28).part(line(oval(14, 14, 10), 6), STEEL, 3, lift=0.15),
    }
    for name, art in things.items():
        art.picture(0).save(folder / f"{name}.webp", quality=90)


def _section(rooms: Collection[Room]) -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT, _SCALE)
    land = strata.paint(canvas)
    inside = canvas.blank()
    passages = canvas.mask(*(line(through(points), 46) for points in PASSAGES.values()))
    hollow = ramp(canvas.blur(passages, 4) + canvas.noise(26, 3, octaves=2) * 0.22, 0.45, 0.55)
    inside.flood(rgb("#1c141c") * (0.8 + 0.2 * canvas.noise(18, 4, octaves=2))[..., None])
    for room in rooms:
        room.paste(inside, hollow)
    hollow *= land
    shadow = 0.3 + 0.7 * ramp(canvas.blur(hollow, 7), 0.3, 0.9)
    canvas.colour *= (1 - 0.55 * ramp(canvas.blur(hollow, 16), 0.02, 0.4) * land)[..., None]
    # The cut edge catches the light from within.
    edge = ramp(canvas.blur(hollow, 4), 0.03, 0.3)[..., None]
    canvas.colour += edge * canvas.blur(inside.colour * hollow[..., None], 14) * 2.2
    canvas.lay(inside.colour * shadow[..., None], hollow)
    canvas.colour *= (1 - 0.85 * ramp(abs(canvas.blur(hollow, 1.3) - 0.45), 0.42, 0.1))[..., None]
    for room in rooms:
        room.paste_floor(canvas)
    canvas.colour *= ramp(canvas.y, HEIGHT + 10, HEIGHT - 70)[..., None]
    return canvas.image()
