"""What a tidied map shows, as pytmx reads it."""

import sys
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from subterra_game.files.tiled.tidy import OWN
from subterra_game.rules.escape.pieces import Cell, in_order

_DIAGONAL = str.maketrans("NESW", "WSEN")
_HORIZONTAL = str.maketrans("EW", "WE")
_VERTICAL = str.maketrans("NS", "SN")
_CLOCKWISE = str.maketrans("NESW", "ESWN")


class Stamp(NamedTuple):
    """A tile or an object on the map."""

    layer: str
    cell: Cell
    #: Its class in Tiled.
    kind: str
    properties: Mapping[str, str]
    #: Horizontal, vertical and diagonal.
    flips: tuple[bool, ...]
    #: On a tile layer, where the others are objects.
    painted: bool = False
    #: Only objects have these. The rotation is in degrees, clockwise.
    rotation: float = 0
    name: str = ""

    def as_shown(self, sides: str) -> str:
        """Where the sides of the tileset's picture lie, once Tiled has flipped and turned it."""
        horizontal, vertical, diagonal = self.flips
        for flipped, flip in ((diagonal, _DIAGONAL), (horizontal, _HORIZONTAL), (vertical, _VERTICAL)):
            sides = sides.translate(flip) if flipped else sides
        quarters = round(self.rotation / 90)
        if abs(self.rotation - 90 * quarters) > 15:
            raise ValueError(f"this tile is turned by {self.rotation:g} degrees; use 0, 90, 180 or 270")
        for _ in range(quarters % 4):
            sides = sides.translate(_CLOCKWISE)
        return in_order(sides)


class Drawing(NamedTuple):
    properties: Mapping[str, str]
    #: In cells, or (0, 0) for an infinite map.
    size: tuple[int, int]
    #: From the bottom to the top.
    stamps: tuple[Stamp, ...]


def read_drawing(tidied: Element) -> Drawing:
    tiled = _pytmx().TiledMap(invert_y=False, allow_duplicate_names=True)
    tiled.parse_xml(tidied)
    layers = sorted(tiled.layers, key=lambda layer: layer.id)
    stamps = (stamp for layer in layers for stamp in _stamps(tiled, layer))
    return Drawing(_own(tiled.properties), (tiled.width, tiled.height), tuple(stamps))


def _stamps(tiled: Any, layer: Any) -> Iterator[Stamp]:
    # pytmx gives each flip of a tile a number of its own, and leaves the properties unflipped.
    flips = {gid: tuple(map(bool, flags)) for numbers in tiled.gidmap.values() for gid, flags in numbers}
    flips[0] = False, False, False
    if not hasattr(layer, "data"):
        for item in layer:
            cell, own = (int(item.x), int(item.y)), _own(item.properties)
            yield Stamp(
                layer.name, cell, item.type, own, flips[item.gid], rotation=item.rotation, name=item.name
            )
        return
    for x, y, gid in layer.iter_data():
        if gid:
            cell, tile = (x + layer.offsetx, y + layer.offsety), tiled.get_tile_properties_by_gid(gid)
            yield Stamp(layer.name, cell, tile["type"], _own(tile), flips[gid], painted=True)


def _own(properties: Mapping[str, Any]) -> dict[str, str]:
    return {name.removeprefix(OWN): value or "" for name, value in properties.items() if name.startswith(OWN)}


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
