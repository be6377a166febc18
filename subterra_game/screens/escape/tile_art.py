"""Pictures of the cave, put together from the layers that build/terrain bakes.

A tile is a floor, the rock round its open sides, and whatever lies over them. Each layer is baked twice:
as a lamp shows it, and as it shows at night, with no lamp on it.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import pygame
from pygame import Surface

from subterra_game.engine.effects.light import expose
from subterra_game.engine.graphics.cache import Pool, SurfaceCache
from subterra_game.engine.graphics.images import load_image, read_ahead
from subterra_game.resources import asset
from subterra_game.rules.escape.pieces import OFFSET, SIDES, Cell, Kind, Side, Tile, in_order

TILE_PIXELS = 320
#: Every layer is also kept at this size, which is small enough to hold those of a whole cave.
MIDDLE_PIXELS = 192
_SMALL_PIXELS = 64
#: What is left of the rock's light one cell from the cave.
_FAR_ROCK = (150, 160, 170)

#: The rock runs on unbroken from tile to tile, and repeats after this many.
_PERIOD = 2
_AROUND: dict[str, Cell] = {
    **{side.value: step for side, step in OFFSET.items()},
    "NW": (-1, -1),
    "NE": (1, -1),
    "SW": (-1, 1),
    "SE": (1, 1),
}

_layers = {
    TILE_PIXELS: SurfaceCache(Pool.ORIGINALS),
    MIDDLE_PIXELS: SurfaceCache(Pool.MEDIUM_TILES),
    _SMALL_PIXELS: SurfaceCache(Pool.SMALL_TILES),
}


class Fringe(NamedTuple):
    """All that decides the picture of an empty cell beside the cave."""

    variant: int
    #: The sides and corners beyond which the cave is nearer.
    beside: tuple[str, ...]
    #: The sides through which an open end leads in.
    mouths: str
    #: Whether it touches no tile, and fades to transparent.
    outer: bool


#: All that decides a cell's picture: the names of a tile's layers, or a fringe.
Look = tuple[str, ...] | Fringe


def tile_surface(tile: Tile, cell: Cell, *, leaking: bool = False) -> Surface:
    """A tile to hold in the hand: a lit floor in dark rock."""
    floor, rock, *over = tile_layers(tile, cell, leaking=leaking)
    picture, walls = picture_of((floor,)), _layer(at_night([rock])[0]).copy()
    expose(picture, 1.2)
    expose(walls, 1.7)
    picture.fblits([(layer, (0, 0)) for layer in (walls, *map(_layer, over))])
    return picture


def picture_of(look: Look, size: int = TILE_PIXELS) -> Surface:
    """A new picture, the best from which to scale one `size` pixels across."""
    pixels = _pixels_for(size)
    return _faded(look, pixels) if isinstance(look, Fringe) else _stacked(look, pixels)


def best_at_hand(look: Look, size: int) -> int:
    """Up to which size `picture_of` is quick: `size` itself at best. Beyond, it may take milliseconds."""
    if not _lacking(look, _pixels_for(size)):
        return size
    return min(size, _SMALL_PIXELS if _lacking(look, MIDDLE_PIXELS) else MIDDLE_PIXELS)


def load_small_layers(looks: Iterable[Look]) -> None:
    """After this each of the looks is at hand, if only at the smallest size."""
    for name in sorted({name for look in looks for name in _names(look)}):
        _layer(name, _SMALL_PIXELS)


def load_a_layer(look: Look, size: int) -> None:
    """Reads one layer that the look lacks at that size, so that no frame has to read them all."""
    for name in _lacking(look, _pixels_for(size))[:1]:
        _layer(name, _pixels_for(size))


def prepare(layers: tuple[str, ...]) -> None:
    """Starts to read a tile that will soon be shown, in the dark and by lamplight."""
    for name in (*at_night(layers), *layers):
        if not any(name in cache for cache in _layers.values()):
            read_ahead(asset("tiles", f"{name}.webp"))


def _lacking(look: Look, pixels: int) -> list[str]:
    """Those that would have to be read. Scaling one down is quick."""
    names = [name for name in _names(look) if name not in _layers[pixels]]
    return [name for name in names if name not in _layers[TILE_PIXELS]]


def _names(look: Look) -> tuple[str, ...]:
    return at_night(rock_layers(look)) if isinstance(look, Fringe) else look


def _pixels_for(size: int) -> int:
    return _SMALL_PIXELS if size <= _SMALL_PIXELS else MIDDLE_PIXELS if size <= MIDDLE_PIXELS else TILE_PIXELS


def at_night(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(f"night/{name}" for name in names)


def rock_layers(fringe: Fringe) -> tuple[str, ...]:
    variant = fringe.variant
    return f"solid/shut.{variant}", *(f"over/mouth_{side}.{variant}" for side in fringe.mouths)


def tile_layers(tile: Tile, cell: Cell, *, leaking: bool = False, walled: str = "") -> tuple[str, ...]:
    """The names of a tile's layers, the lowest first. `walled` is what `walled_sides` says of it."""
    variant, floor = _variant(cell), _floor(tile, leaking)
    rock = {Kind.SQUEEZE: "squeeze", Kind.PLAIN: "gallery"}.get(tile.kind, "chamber")
    names = [f"floor/{floor}.{variant}", f"{rock}/{tile.open or 'shut'}.{variant}"]
    names += [f"over/walled_{side}.{variant}" for side in walled]
    names += [f"over/blast_{side}" for side in tile.blasted]
    if floor in ("start", "exit", "den", "gas", "gas_leaking", "cave-in", "cave-in_rubble"):
        names.append(f"over/{floor}")
    if tile.rope:
        names.append(f"over/rope_{_barred_side(tile)}")
    return tuple(names)


def wall_layers(cave: Mapping[Cell, Tile], cell: Cell) -> tuple[str, ...]:
    """Those of a tile's layers that are rock."""
    walled = walled_sides(cave, cell)
    return at_night(tile_layers(cave[cell], cell, walled=walled)[1 : 2 + len(walled)])


def cut_out(names: tuple[str, ...], size: int) -> Surface:
    """A rough picture of those layers, with nothing under them."""
    return pygame.transform.smoothscale(_stacked(names, _SMALL_PIXELS, pygame.SRCALPHA), (size, size))


def walled_sides(cave: Mapping[Cell, Tile], cell: Cell, tile: Tile | None = None) -> str:
    """The open sides that face a neighbour's wall. Give `tile` for one that is not yet in the cave."""
    return "".join(
        side
        for side in map(Side, (tile or cave[cell]).open)
        if (beyond := cave.get(side.of(cell))) and side.opposite not in beyond.open
    )


def fringe_key(cave: Mapping[Cell, Tile], cell: Cell) -> Fringe | None:
    """The rock that runs on into an empty cell, or None if it holds a tile or is over two cells from any."""
    if cell in cave:
        return None
    x, y = cell
    tiles = [
        (east, south) for east in range(-2, 3) for south in range(-2, 3) if (x + east, y + south) in cave
    ]
    if beside := tuple(name for name, step in _AROUND.items() if step in tiles):
        mouths = (side for side in SIDES if side in beside and side.opposite in cave[side.of(cell)].open)
        return Fringe(_variant(cell), beside, in_order(mouths), outer=False)
    beside = tuple(
        name
        for name, (across, down) in _AROUND.items()
        if any(abs(east - across) <= 1 and abs(south - down) <= 1 for east, south in tiles)
    )
    return Fringe(_variant(cell), beside, "", outer=True) if beside else None


def tile_back() -> Surface:
    return _layer("back")


def mark(name: str) -> Surface:
    return _layer(f"marks/{name}")


def light_shape(name: str) -> Surface:
    """White light on black. It is as opaque as it is bright."""
    return _layers[TILE_PIXELS].get(name, lambda: _load(f"light/{name}").premul_alpha())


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
    larger = TILE_PIXELS if pixels == MIDDLE_PIXELS else MIDDLE_PIXELS
    return _layers[pixels].get(
        name, lambda: pygame.transform.smoothscale(_layer(name, larger), (pixels, pixels))
    )


def _load(name: str) -> Surface:
    return load_image(asset("tiles", f"{name}.webp"))


def _stacked(names: tuple[str, ...], pixels: int, flags: int = 0) -> Surface:
    picture = Surface((pixels, pixels), flags, 32)
    picture.fblits([(_layer(name, pixels), (0, 0)) for name in names])
    return picture


def _mask(name: str) -> Surface:
    return _layers[_SMALL_PIXELS].get(name, lambda: _load(name))


def _faded(key: Fringe, pixels: int) -> Surface:
    rock, *mouths = _names(key)
    nearness = Surface((_SMALL_PIXELS, _SMALL_PIXELS), pygame.SRCALPHA, 32)
    masks = [(_mask(f"fringe/{name}.{key.variant}"), (0, 0)) for name in key.beside]
    nearness.fblits(masks, pygame.BLEND_RGBA_MAX)
    if key.outer:
        light = nearness
        light.fill(_FAR_ROCK, special_flags=pygame.BLEND_RGB_MAX)
        light.fill(_FAR_ROCK, special_flags=pygame.BLEND_RGB_MIN)
    else:
        light = Surface(nearness.size, 0, 32)
        light.fill(_FAR_ROCK)
        light.blit(nearness)
    picture = _stacked((rock,), pixels, pygame.SRCALPHA if key.outer else 0)
    picture.blit(pygame.transform.smoothscale(light, picture.size), special_flags=pygame.BLEND_RGBA_MULT)
    picture.fblits([(_layer(name, pixels), (0, 0)) for name in mouths])
    return picture
