"""Bake the tileset for Tiled from the game's own art, into the levels folder beside the assets."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import pygame
from PIL import Image

from subterra_game.rules.escape.pieces import Kind, Role, Tile
from tileset.entries import COLUMNS, Entry, numbered_entries
from tileset.pictures import picture_of

TILE_PIXELS = 128

_TYPES = {bool: "bool", int: "int", str: "string"}


def _properties(entry: Entry) -> dict[str, str | int | bool]:
    """Each one that applies is listed, so that Tiled offers it for changing on a tile object."""
    if not isinstance(entry, Tile):
        given = {entry.key: entry.which} if entry.key else {}
        if entry.kind == "caver":
            given["health"] = Role(entry.which).max_health if isinstance(entry.which, str) else ""
            given["item"] = ""
        return given
    match entry.kind:
        case Kind.WATER:
            return {"flooded": entry.flooded, "open": entry.open}
        case Kind.CAVE_IN:
            return {"faces": "/".join(map(str, entry.faces)), "open": entry.open, "rubble": entry.rubble}
        case Kind.LEDGE | Kind.SLIDE:
            return {"barred": entry.barred, "open": entry.open, "rope": entry.rope}
    return {"open": entry.open}


def describe(entries: dict[int, Entry]) -> bytes:
    rows, size = max(entries) // COLUMNS + 1, str(TILE_PIXELS)
    root = Element("tileset", version="1.8", name="subterra", tilewidth=size, tileheight=size)
    root.attrib.update(tilecount=str(rows * COLUMNS), columns=str(COLUMNS))
    width, height = str(COLUMNS * TILE_PIXELS), str(rows * TILE_PIXELS)
    SubElement(root, "image", source="subterra.png", width=width, height=height)
    for number, entry in entries.items():
        tile = SubElement(root, "tile", id=str(number), type=str(entry.kind))
        if properties := _properties(entry):
            holder = SubElement(tile, "properties")
            for name, value in properties.items():
                text = str(value).lower() if isinstance(value, bool) else str(value)
                SubElement(holder, "property", name=name, type=_TYPES[type(value)], value=text)
    indent(root, " ")
    document: bytes = tostring(root, "UTF-8", xml_declaration=True)
    return document + b"\n"


def bake(assets: Path) -> None:
    entries = numbered_entries()
    sheet = Image.new("RGBA", (COLUMNS * TILE_PIXELS, (max(entries) // COLUMNS + 1) * TILE_PIXELS))
    for number, entry in entries.items():
        picture = picture_of(entry)
        image = Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA"))
        row, column = divmod(number, COLUMNS)
        small = image.resize((TILE_PIXELS, TILE_PIXELS), Image.Resampling.LANCZOS)
        sheet.paste(small, (column * TILE_PIXELS, row * TILE_PIXELS))
    folder = assets.parent / "levels"
    folder.mkdir(parents=True, exist_ok=True)
    sheet.save(folder / "subterra.png", optimize=True)
    (folder / "subterra.tsx").write_bytes(describe(entries))
