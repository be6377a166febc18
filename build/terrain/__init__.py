"""Bake the cave's tiles, in the layers that subterra_game.screens.escape.tile_art puts together."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations
from pathlib import Path

import numpy as np
from folders import emptied
from PIL import Image

from terrain import darkness, dressing, floors, rock
from terrain.fields import MARGIN, SIZE, STEPS, VARIANTS, Field, Ground

TILE_PIXELS = 320

FLOORS: dict[str, floors.Painter] = {
    "start": floors.start,
    "exit": floors.meadow,
    "plain": floors.plain,
    "water": floors.water,
    "water_flooded": floors.water_flooded,
    "gas": floors.gas,
    "gas_leaking": floors.gas_leaking,
    "cave-in": floors.cave_in,
    "cave-in_rubble": floors.cave_in_rubble,
    "den": floors.den,
    "rough": floors.rough,
    **{f"ledge_{side}": partial(floors.ledge, side) for side in STEPS},
    **{f"slide_{side}": partial(floors.slide, side) for side in STEPS},
}


def _pictures() -> Iterator[tuple[str, Field]]:
    yield "backdrop", darkness.backdrop()
    yield "back", darkness.tile_back()
    yield "over/start", dressing.camp()
    yield "over/exit", dressing.daylight()
    yield "over/den", dressing.gloom()
    yield "over/gas_leaking", dressing.haze()
    for side in STEPS:
        yield f"over/rope_{side}", dressing.rope(side)
        yield f"over/blast_{side}", dressing.blast(side)
    for variant in VARIANTS:
        ground = Ground(variant)
        for name, painter in FLOORS.items():
            yield f"floor/{name}.{variant}", floors.floor(ground, name, painter)
        for side in STEPS:
            yield f"over/walled_{side}.{variant}", rock.dead_end(ground, side)
        for name, mask in rock.fringe_masks(ground):
            yield f"fringe/{name}.{variant}", mask
        for sides in ("".join(chosen) for count in range(5) for chosen in combinations(STEPS, count)):
            yield f"chamber/{sides or 'shut'}.{variant}", rock.walls(ground, sides, narrow=False)
            yield f"squeeze/{sides or 'shut'}.{variant}", rock.walls(ground, sides, narrow=True)


def _save(picture: Field, path: Path) -> None:
    pixels = (np.clip(picture, 0, 1) * 255 + 0.5).astype(np.uint8)
    image = Image.frombytes("RGBa", pixels.shape[:2], pixels.tobytes())
    is_tile = image.width == SIZE
    if is_tile:
        inside = (MARGIN, MARGIN, SIZE - MARGIN, SIZE - MARGIN)
        image = image.resize((TILE_PIXELS, TILE_PIXELS), Image.Resampling.LANCZOS, inside)
    path.parent.mkdir(parents=True, exist_ok=True)
    # The backdrop is so dark that lossy compression would show as blocks.
    image.convert("RGBA").save(path, quality=90, method=3, lossless=not is_tile)


def bake(assets: Path) -> None:
    folder = emptied(assets / "tiles")
    for name, picture in _pictures():
        _save(picture, folder / f"{name}.webp")
