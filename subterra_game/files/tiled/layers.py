"""Has pytmx read a map's layers, and keeps the tiles and objects that a game has words for."""

import math
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any
from xml.etree.ElementTree import Element

from subterra_game.files.tiled import limits
from subterra_game.files.tiled.cells import DamagedLayerError, plain_layers
from subterra_game.files.tiled.drawing import Drawing, Stamp
from subterra_game.files.tiled.linked import NUMBER_BITS, TilesetTile, UnknownTileError
from subterra_game.files.tiled.problems import LimitError, ProblemError, Problems
from subterra_game.files.tiled.tidy import Layer, Meaning, TidyMap
from subterra_game.files.tiled.vocabulary import Vocabulary
from subterra_game.files.tiled.xml_text import number, whole_number
from subterra_game.rules.grid import Cell

_Size = tuple[float, float]
_Flips = tuple[bool, ...]


def read_drawing(tidy: TidyMap, vocabulary: Vocabulary, problems: Problems) -> Drawing:
    reader = _LayerReader(tidy, vocabulary, problems)
    stamps: list[Stamp] = []
    layers_in_use = 0
    for layer in tidy.layers():
        with problems.at(layer.name):
            found = reader.tiles(layer) if layer.element.tag == "layer" else reader.objects(layer)
            layers_in_use += bool(found)
            if layers_in_use > limits.MOST_LAYERS:
                raise LimitError(f"more than the limit of {limits.MOST_LAYERS} layers hold the game's tiles")
            stamps += found
    if stamps:
        columns, rows = zip(*(stamp.cell for stamp in stamps), strict=True)
        limits.check_size(max(columns) - min(columns) + 1, max(rows) - min(rows) + 1)
    return Drawing(tidy.properties, tidy.size, tuple(stamps))


class _LayerReader:
    def __init__(self, tidy: TidyMap, vocabulary: Vocabulary, problems: Problems) -> None:
        self._map, self._vocabulary, self._problems = tidy, vocabulary, problems
        self._stamps = 0

    def tiles(self, layer: Layer) -> list[Stamp]:
        """Row by row, in whatever order the chunks were saved."""
        known: dict[int, tuple[Meaning, Cell] | None] = {0: None}
        stamps: dict[Cell, Stamp] = {}

        def matters(gid: int) -> bool:
            if gid not in known:
                with suppress(UnknownTileError):  # It is reported below, for each of its cells.
                    known[gid] = self._painted(self._map.tilesets.tile(gid), layer)
            return known.get(gid, True) is not None

        for (x, y), gid, flips in _filled_cells(layer.element, self._map.allowance, matters):
            if gid not in known:
                try:
                    known[gid] = self._painted(self._map.tilesets.tile(gid), layer)
                except UnknownTileError as error:
                    self._problems.add(error.cause, layer.name, (x, y))
            if tile := known.get(gid):
                self._count_stamp()
                meaning, (east, south) = tile
                cell = x + east, y + south
                stamps[cell] = Stamp(layer.name, cell, *meaning, flips, painted=True)
        return sorted(stamps.values(), key=lambda stamp: stamp.cell[::-1])

    def _painted(self, tile: TilesetTile, layer: Layer) -> tuple[Meaning, Cell] | None:
        """What a tile means, and by how many cells Tiled shifts it. None for decoration."""
        meaning = self._map.meaning_of(tile.element)
        if self._vocabulary.is_ground(*meaning):
            size = self._size_of(tile)
            if tile.tileset.get("tilerendersize") != "grid" and not self._fills_a_cell(size):
                raise ProblemError(
                    f"the tiles are {size[0]:g} by {size[1]:g} pixels and do not fit the map's cells: "
                    "in Map > Map Properties, set Tile Width and Tile Height to that"
                )
        elif not self._vocabulary.is_piece(meaning.kind):
            return None
        axes = zip(layer.offset, tile.offset, self._map.cell_size, "xy", strict=True)
        east, south = (
            math.floor((offset + drawn) / cell + 0.5) + whole_number(layer.element, axis)
            for offset, drawn, cell, axis in axes
        )
        return meaning, (east, south)

    def objects(self, layer: Layer) -> list[Stamp]:
        """In the order that Tiled draws them."""
        found = []
        for element in layer.element.iterfind("object"):
            with self._problems.at(layer.name):
                if placed := self._object(element, layer):
                    found.append(placed)
        if layer.element.get("draworder") != "index":
            found.sort(key=lambda placed: placed[0])
        return [stamp for _, stamp in found]

    def _object(self, element: Element, layer: Layer) -> tuple[float, Stamp] | None:
        """An object's y in pixels, and its stamp. None for decoration."""
        if not (whole := self._map.visible_object(element)):
            return None
        gid = whole_number(whole.element, "gid")
        tile = whole.tilesets.tile(gid) if gid else None
        meaning = whole.meaning.over(self._map.meaning_of(tile.element)) if tile else whole.meaning
        is_ground = tile is not None and self._vocabulary.is_ground(*meaning)
        if not (is_ground or self._vocabulary.is_piece(meaning.kind)):
            return None
        tiled = _pytmx().TiledMap()
        item = _pytmx().TiledObject(tiled, whole.plain(), None)
        usual = self._size_of(tile) if tile else (0, 0)
        size = item.width or usual[0], item.height or usual[1]
        (x, y), (across, down) = _centre(item, size, tile), self._map.cell_size
        cell = math.floor((x + layer.offset[0]) / across), math.floor((y + layer.offset[1]) / down)
        if is_ground and not self._fills_a_cell(size):
            self._problems.add("this tile is stretched; make it the size of one cell", layer.name, cell)
        self._count_stamp()
        flips = _saved_tiles(tiled)[item.gid][1] if tile else (False, False, False)
        return item.y, Stamp(layer.name, cell, *meaning, flips, rotation=item.rotation, name=item.name)

    def _count_stamp(self) -> None:
        # A game counts its tiles exactly, later. This leaves room for pieces and for tiles that are covered.
        self._stamps += 1
        if self._stamps > 2 * limits.MOST_TILES:
            raise LimitError(limits.TOO_MANY_TILES)

    def _size_of(self, tile: TilesetTile) -> _Size:
        across, down = self._map.cell_size
        return number(tile.tileset, "tilewidth", across), number(tile.tileset, "tileheight", down)

    def _fills_a_cell(self, size: _Size) -> bool:
        return all(0.5 < length / cell < 1.5 for length, cell in zip(size, self._map.cell_size, strict=True))


def _filled_cells(
    layer: Element, allowance: limits.Allowance, matters: Callable[[int], bool]
) -> Iterator[tuple[Cell, int, _Flips]]:
    """Each cell that holds a tile that matters, with the tile's number and flips."""
    for plain, (left, top) in plain_layers(layer, allowance):
        tiled = _pytmx().TiledMap()
        try:
            cells = _pytmx().TiledTileLayer(tiled, plain)
        except ValueError as error:
            raise DamagedLayerError("it holds something that is no number") from error
        allowance.tell_apart(len(tiled.gidmap))
        if not all(0 <= saved < 2**32 for saved in tiled.gidmap):
            raise DamagedLayerError("a number is out of range")
        if tiles := {gid: tile for gid, tile in _saved_tiles(tiled).items() if matters(tile[0])}:
            yield from (((left + x, top + y), *tiles[gid]) for x, y, gid in cells if gid in tiles)


def _saved_tiles(tiled: Any) -> dict[int, tuple[int, _Flips]]:
    """pytmx gives each flip of a tile a number of its own. This leads back to Tiled's number and flips."""
    return {
        gid: (saved & NUMBER_BITS, tuple(map(bool, flips)))
        for saved, uses in tiled.gidmap.items()
        for gid, flips in uses
    }


def _centre(item: Any, size: _Size, tile: TilesetTile | None) -> tuple[float, float]:
    """An object is placed by its anchor, and turns about it."""
    anchor = tile.tileset.get("objectalignment", "unspecified") if tile else "topleft"
    anchor = "bottomleft" if anchor == "unspecified" else anchor
    east, south = tile.offset if tile else (0, 0)
    across = east + size[0] / 2 * (("left" in anchor) - ("right" in anchor))
    down = south + size[1] / 2 * (("top" in anchor) - ("bottom" in anchor))
    turn = math.radians(item.rotation)
    return (
        item.x + across * math.cos(turn) - down * math.sin(turn),
        item.y + across * math.sin(turn) + down * math.cos(turn),
    )


@cache
def _pytmx() -> Any:
    """pytmx loads pygame if it can, which is slow and prints a banner. No picture is needed here."""
    kept_out = [] if "pygame" in sys.modules else ["pygame", "pytmx.util_pygame"]
    modules: dict[str, Any] = sys.modules
    modules.update(dict.fromkeys(kept_out))
    try:
        import pytmx
    finally:
        for name in kept_out:
            del modules[name]
    return pytmx
