"""Bakes the board, the cards and the pieces of Tunnels, for subterra_game.screens.tunnels.art."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from folders import emptied
from PIL import Image
from terrain.dressing import stack
from terrain.fields import MARGIN, SIZE, STEPS, VARIANTS, Field, rgb
from terrain.rock import CORNERS

from subterra_game.rules.tunnels.cards import SHAPES
from tunnels_art import cards, drawings, ground

_CELL_PIXELS = 320
#: How each tunnel lies on its card.
_SHOWN = {"straight": "EW", "bend": "ES", "fork": "ESW", "crossing": "NESW"}


def _cells() -> Iterator[tuple[str, Field]]:
    for variant in VARIANTS:
        yield f"earth.{variant}", ground.earth(variant)
        yield f"boulder.{variant}", ground.boulder(variant)
    for sides in (sides for turns in SHAPES.values() for sides in turns):
        for name, chamber in (("passage", False), ("chamber", True)):
            yield f"{name}-{sides}", ground.cutting(sides, chamber=chamber)
            yield f"{name}-{sides}-edge", ground.edging(sides, chamber=chamber)
    for name, step in (STEPS | CORNERS).items():
        yield f"rim-{name}", ground.rim(*step)
    for side in STEPS:
        yield f"face-{side}", ground.rock_face(side)
    for name, (draw, light) in drawings.ROOMS.items():
        yield name, ground.furnished(draw(), light)
    for name in drawings.LANDMARKS:
        yield name, ground.landmark(name)
    yield "shaft", ground.furnished(drawings.shaft(), "#ffe0a0")
    yield "crystal", ground.crystal()


def _cards() -> Iterator[tuple[str, Image.Image]]:
    for name, sides in _SHOWN.items():
        kerb = ground.edging(sides, chamber=False) * np.append(rgb("c88c50"), np.float32(1))
        yield (
            f"card-{name}",
            cards.tunnel(
                _image(stack(ground.earth(0), ground.cutting(sides, chamber=False), kerb)),
                drawings.railway(sides),
            ),
        )
    for pile, drawn in (("rooms", drawings.ROOMS), ("specials", drawings.SPECIALS)):
        for name, (draw, light) in drawn.items():
            yield f"card-{name}", cards.illustrated(draw(), light, pile)
    for pile in cards.PILES:
        yield f"back-{pile}", cards.back(pile)
    for seat in range(len(cards.EMBLEMS)):
        yield f"emblem-{seat}", cards.emblem(seat)
    yield from (("energy", cards.energy()), ("star", cards.star()), ("seal", cards.seal()))


def _image(picture: Field) -> Image.Image:
    pixels = (np.clip(picture, 0, 1) * 255 + 0.5).astype(np.uint8)
    inside = MARGIN, MARGIN, SIZE - MARGIN, SIZE - MARGIN
    return Image.frombytes("RGBa", (SIZE, SIZE), pixels.tobytes()).crop(inside).convert("RGBA")


def bake(assets: Path) -> None:
    folder = emptied(assets / "tunnels" / "art")
    for name, cell in _cells():
        picture = _image(cell).resize((_CELL_PIXELS, _CELL_PIXELS), Image.Resampling.LANCZOS)
        picture.save(folder / f"{name}.webp", quality=88, method=3)
    for name, picture in _cards():
        picture.save(folder / f"{name}.webp", quality=88, method=3)
