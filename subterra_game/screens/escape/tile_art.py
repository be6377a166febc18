"""Pictures of the cave, put together from the layers that build/terrain bakes.

A tile is a floor, the rock round its open sides, and whatever lies over them. The surfaces returned
are shared: copy one before drawing on it.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import pygame
from pygame import Surface

from subterra_game.engine.graphics.cache import Pool, SurfaceCache
from subterra_game.engine.graphics.images import load_image
from subterra_game.resources import asset
from subterra_game.rules.escape.pieces import OFFSET, SIDES, Cell, Kind, Side, Tile, in_order

TILE_PIXELS = 320
#: Every picture is also kept at this size, which is small enough to hold a whole cave's.
MIDDLE_PIXELS = 160
#: A distant view has hundreds of different tiles in it, so it is put together from small layers.
_SMALL_PIXELS = 40

#: The rock runs on unbroken from tile to tile, and repeats after this many.
_PERIOD = 2
_AROUND: dict[str, Cell] = {
    **{side.value: step for side, step in OFFSET.items()},
    "NW": (-1, -1),
    "NE": (1, -1),
    "SW": (-1, 1),
    "SE": (1, 1),
}

_layers = {TILE_PIXELS: SurfaceCache(Pool.ORIGINALS), _SMALL_PIXELS: SurfaceCache(Pool.SMALL_TILES)}
_pictures = {
    TILE_PIXELS: SurfaceCache(Pool.ORIGINALS),
    MIDDLE_PIXELS: SurfaceCache(Pool.MEDIUM_TILES),
    _SMALL_PIXELS: SurfaceCache(Pool.SMALL_TILES),
}


class Fringe(NamedTuple):
    """All that decides the picture of an empty cell beside the cave."""

    variant: int
    #: The sides and corners that have a tile beyond them.
    beside: tuple[str, ...]
    #: The sides through which an open end leads in.
    mouths: str


#: All that decides a cell's picture: the names of a tile's layers, or a fringe.
Look = tuple[str, ...] | Fringe


def tile_surface(tile: Tile, cell: Cell, *, leaking: bool = False, walled: str = "") -> Surface:
    """A tile as it looks in that cell, opaque. `walled` is what `walled_sides` says of it."""
    return picture_of(tile_layers(tile, cell, leaking=leaking, walled=walled))


def picture_of(look: Look, size: int = TILE_PIXELS) -> Surface:
    """The best picture from which to scale one `size` pixels across. A fringe fades to transparent."""
    pixels = _pixels_for(size)

    def make() -> Surface:
        if pixels == MIDDLE_PIXELS:
            return pygame.transform.smoothscale(picture_of(look), (pixels, pixels))
        return _faded(look, pixels) if isinstance(look, Fringe) else _stacked(look, pixels)

    return _pictures[pixels].get(look, make)


def best_at_hand(look: Look, size: int) -> int:
    """Up to which size `picture_of` is quick: `size` itself at best. Beyond, it may take milliseconds."""
    if look in _pictures[TILE_PIXELS] or look in _pictures[_pixels_for(size)]:
        return size
    return MIDDLE_PIXELS if look in _pictures[MIDDLE_PIXELS] else _SMALL_PIXELS


def load_small_layers(looks: Iterable[Look]) -> None:
    """After this each of the looks is at hand, if only at the smallest size."""
    for name in sorted({name for look in looks for name in _names(look)}):
        _layer(name, _SMALL_PIXELS)


def load_a_layer(look: Look) -> bool:
    """Reads one layer that the look lacks, so that no frame has to read them all. False if it lacks none."""
    for name in _names(look):
        lacking = name not in _layers[TILE_PIXELS]
        _layer(name)
        if lacking:
            return True
    return False


def _names(look: Look) -> tuple[str, ...]:
    return (*_under(look), *_masks(look)) if isinstance(look, Fringe) else look


def _pixels_for(size: int) -> int:
    return _SMALL_PIXELS if size <= _SMALL_PIXELS else MIDDLE_PIXELS if size <= MIDDLE_PIXELS else TILE_PIXELS


def tile_layers(tile: Tile, cell: Cell, *, leaking: bool = False, walled: str = "") -> tuple[str, ...]:
    """The names of a tile's layers, the lowest first. Tiles with the same layers look the same."""
    variant, floor = _variant(cell), _floor(tile, leaking)
    rock = "squeeze" if tile.kind is Kind.SQUEEZE else "chamber"
    names = [f"floor/{floor}.{variant}", f"{rock}/{tile.open or 'shut'}.{variant}"]
    names += [f"over/walled_{side}.{variant}" for side in walled]
    names += [f"over/blast_{side}" for side in tile.blasted]
    if floor in ("start", "exit", "den", "gas_leaking"):
        names.append(f"over/{floor}")
    if tile.rope:
        names.append(f"over/rope_{_barred_side(tile)}")
    return tuple(names)


def walled_sides(cave: Mapping[Cell, Tile], cell: Cell, tile: Tile | None = None) -> str:
    """The open sides that face a neighbour's wall. Give `tile` for one that is not yet in the cave."""
    return "".join(
        side
        for side in map(Side, (tile or cave[cell]).open)
        if (beyond := cave.get(side.of(cell))) and side.opposite not in beyond.open
    )


def fringe_key(cave: Mapping[Cell, Tile], cell: Cell) -> Fringe | None:
    """The rock that runs on into an empty cell, or None if it holds a tile or touches none."""
    x, y = cell
    beside = tuple(name for name, (east, south) in _AROUND.items() if (x + east, y + south) in cave)
    if cell in cave or not beside:
        return None
    mouths = (side for side in SIDES if side in beside and side.opposite in cave[side.of(cell)].open)
    return Fringe(_variant(cell), beside, in_order(mouths))


def tile_back() -> Surface:
    return _layer("back")


def _variant(cell: Cell) -> int:
    return cell[0] % _PERIOD + cell[1] % _PERIOD * _PERIOD


def _barred_side(tile: Tile) -> str:
    """A tile that is not yet placed has no barred side, and is shown with any."""
    return (tile.barred or tile.open or Side.N)[0]


def _floor(tile: Tile, leaking: bool) -> str:
    match tile.kind:
        case Kind.WATER if tile.flooded:
            return "water_flooded"
        case Kind.GAS if leaking:
            return "gas_leaking"
        case Kind.CAVE_IN if tile.rubble:
            return "cave-in_rubble"
        case Kind.LEDGE | Kind.SLIDE:
            return f"{tile.kind}_{_barred_side(tile)}"
        case Kind.SQUEEZE:
            return "plain"
    return tile.kind.value


def _layer(name: str, pixels: int = TILE_PIXELS) -> Surface:
    if pixels == TILE_PIXELS:
        return _layers[pixels].get(name, lambda: _load(name))
    return _layers[pixels].get(name, lambda: pygame.transform.smoothscale(_layer(name), (pixels, pixels)))


def _load(name: str) -> Surface:
    return load_image(asset("tiles", f"{name}.webp"))


def _stacked(names: tuple[str, ...], pixels: int, flags: int = 0) -> Surface:
    picture = Surface((pixels, pixels), flags, 32)
    picture.fblits([(_layer(name, pixels), (0, 0)) for name in names])
    return picture


def _under(key: Fringe) -> tuple[str, ...]:
    return f"floor/plain.{key.variant}", f"squeeze/{key.mouths or 'shut'}.{key.variant}"


def _masks(key: Fringe) -> list[str]:
    return [f"fringe/{name}.{key.variant}" for name in key.beside]


def _faded(key: Fringe, pixels: int) -> Surface:
    picture = _stacked(_under(key), pixels, pygame.SRCALPHA)
    light = Surface(picture.get_size(), pygame.SRCALPHA, 32)
    light.fblits([(_layer(name, pixels), (0, 0)) for name in _masks(key)], pygame.BLEND_RGBA_MAX)
    picture.blit(light, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return picture
