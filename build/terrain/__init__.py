"""Bake the cave's tiles, in the layers that subterra_game.screens.escape.tile_art puts together."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, combinations
from pathlib import Path

import numpy as np
from folders import emptied
from PIL import Image

from terrain import darkness, dressing, floors, grading, hazards, lamps, rock
from terrain.fields import MARGIN, SIZE, STEPS, VARIANTS, Field, Ground
from terrain.rock import Form

TILE_PIXELS = 320
MASK_PIXELS = 64

FLOORS: dict[str, floors.Painter] = {
    "start": floors.start,
    "exit": floors.meadow,
    "plain": floors.plain,
    "water": hazards.pools,
    "water_flooded": floors.water_flooded,
    "gas": hazards.gas,
    "gas_leaking": hazards.gas_leaking,
    "cave-in": hazards.cave_in,
    "cave-in_rubble": hazards.cave_in_rubble,
    "den": hazards.den,
    "rough": hazards.rough,
    **{f"ledge_{side}": partial(floors.ledge, side) for side in STEPS},
    **{f"slide_{side}": partial(floors.slide, side) for side in STEPS},
}


#: A layer's name, and its picture by lamplight and in the dark.
Layer = tuple[str, Field, Field]


def _dressing() -> Iterator[Layer]:
    things = {
        "start": (dressing.camp(), 0.8),
        "exit": (dressing.daylight(), 0.8),
        "den": (dressing.bones(), 0.6),
        "gas": (dressing.haze(thickness=0.22), 0.8),
        "gas_leaking": (dressing.haze(thickness=1), 0.85),
        "cave-in": (dressing.shoring(fallen=False), 0.8),
        "cave-in_rubble": (dressing.shoring(fallen=True), 0.7),
        **{f"rope_{side}": (dressing.rope(side), 1.0) for side in STEPS},
        **{f"blast_{side}": (dressing.blast(side), 0.45) for side in STEPS},
    }
    for name, (picture, visible) in things.items():
        night = grading.thing_at_night(picture, visible)
        yield f"over/{name}", picture, dressing.stack(lamps.glow(name), night)


def _floors(ground: Ground) -> Iterator[Layer]:
    sand = floors.floor(ground, "plain", floors.plain)
    for name, painter in FLOORS.items():
        picture = floors.floor(ground, name, painter)
        yield f"floor/{name}.{ground.variant}", *grading.floor(picture, name, sand)


def _rock(ground: Ground) -> Iterator[Layer]:
    variant = ground.variant
    for sides in ("".join(chosen) for count in range(5) for chosen in combinations(STEPS, count)):
        for form in (Form.CHAMBER, Form.GALLERY, Form.SQUEEZE):
            walls = grading.rock(rock.walls(ground, sides, form), crack=form is Form.SQUEEZE)
            yield f"{form}/{sides or 'shut'}.{variant}", *walls
    yield f"solid/shut.{variant}", *grading.rock(rock.walls(ground, "", Form.SOLID))
    plain = floors.floor(ground, "plain", floors.plain)
    sand = grading.floor(plain, "plain", plain)
    for side in STEPS:
        yield f"over/walled_{side}.{variant}", *grading.rock(rock.dead_end(ground, side))
        day, night = map(dressing.stack, sand, grading.rock(rock.walls(ground, side, Form.SOLID)))
        mask = rock.mouth_mask(side)
        night = dressing.stack(night * mask, lamps.draught(ground, side))
        yield f"over/mouth_{side}.{variant}", day * mask, night


def _save(picture: Field, path: Path, across: int = TILE_PIXELS) -> None:
    pixels = (np.clip(picture, 0, 1) * 255 + 0.5).astype(np.uint8)
    image = Image.frombytes("RGBa", pixels.shape[1::-1], pixels.tobytes())
    is_tile = image.width == SIZE
    if is_tile:
        inside = (MARGIN, MARGIN, SIZE - MARGIN, SIZE - MARGIN)
        image = image.resize((across, across), Image.Resampling.LANCZOS, inside)
    path.parent.mkdir(parents=True, exist_ok=True)
    # In the backdrop and in soft light, lossy compression would show as blocks.
    image.convert("RGBA").save(path, quality=80, alpha_quality=70, method=3, lossless=not is_tile)


def _save_layers(layers: Iterable[Layer], folder: Path) -> None:
    for name, day, night in layers:
        _save(day, folder / f"{name}.webp")
        _save(night, folder / "night" / f"{name}.webp")


def bake(assets: Path) -> None:
    folder = emptied(assets / "tiles")
    _save(darkness.backdrop(), folder / "backdrop.webp")
    _save(darkness.tile_back(), folder / "back.webp")
    for name, picture in lamps.shapes():
        _save(picture, folder / "light" / f"{name}.webp")
    for name, picture in dressing.marks():
        _save(picture, folder / "marks" / f"{name}.webp")
    _save_layers(_dressing(), folder)
    for ground in map(Ground, VARIANTS):
        _save_layers(chain(_floors(ground), _rock(ground)), folder)
        for name, mask in rock.fringe_masks(ground):
            _save(mask, folder / "fringe" / f"{name}.{ground.variant}.webp", MASK_PIXELS)
