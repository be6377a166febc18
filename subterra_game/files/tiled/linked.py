"""The tilesets and templates that a map refers to, whether embedded, in XML files or in JSON files."""

import os
from bisect import bisect_right
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement

from subterra_game.files.json_text import parse_json
from subterra_game.files.notices import FileError, NoticeKind
from subterra_game.files.text import quoted, read_bytes
from subterra_game.files.tiled.limits import MOST_LIST_ITEMS, Allowance
from subterra_game.files.tiled.problems import LimitError, ProblemError, Problems
from subterra_game.files.tiled.xml_text import bounded, number, parse_xml, whole_number
from subterra_game.resources import shipped_levels

TILESET = "subterra.tsx"
#: The bits of a saved tile number that are not flips.
NUMBER_BITS = 0x0FFFFFFF


class TilesetTile(NamedTuple):
    """A tile in its tileset. `element` is None if the tileset says nothing about it."""

    tileset: Element
    element: Element | None
    #: The tileset's drawing offset, in pixels.
    offset: tuple[float, float]


class _Contents(NamedTuple):
    tiles: dict[int, TilesetTile]
    #: Stands for each tile that the tileset says nothing about.
    any_other: TilesetTile
    size: int


class LinkedFiles:
    """Reads each linked file once. With `lenient`, the game's own tileset stands in for a missing copy."""

    def __init__(self, allowance: Allowance, problems: Problems, lenient: bool) -> None:
        self._allowance = allowance
        self._problems = problems
        self._lenient = lenient
        self._read: dict[tuple[Path, str, str], tuple[Element, Path] | ProblemError] = {}
        self._contents: dict[Element, _Contents] = {}

    def open(self, folder: Path, name: str, what: str) -> tuple[Element, Path]:
        """The root of a "tileset" or a "template", and the folder that its own links start from."""
        key = folder, name, what
        if key not in self._read:
            try:
                path = self._find(folder, name)
                self._read[key] = self._parse(path, what), path.parent
            except (FileError, ProblemError) as error:
                cause = error.notice.detail if isinstance(error, FileError) else error.cause
                cause = f"the {what} {quoted(name)}: {cause}"
                if _past_a_limit(error):
                    raise LimitError(cause) from error
                self._read[key] = ProblemError(cause)
        found = self._read[key]
        if isinstance(found, ProblemError):
            raise ProblemError(found.cause)
        return found

    def tile_in(self, tileset: Element, place: int) -> TilesetTile | None:
        if tileset not in self._contents:
            shift = tileset.find("tileoffset")
            offset = (0, 0) if shift is None else (number(shift, "x"), number(shift, "y"))
            self._contents[tileset] = _Contents(
                {
                    whole_number(tile, "id"): TilesetTile(tileset, tile, offset)
                    for tile in tileset.iterfind("tile")
                },
                TilesetTile(tileset, None, offset),
                whole_number(tileset, "tilecount", NUMBER_BITS),
            )
        tiles, any_other, size = self._contents[tileset]
        return tiles.get(place, any_other if place < size else None)

    def _find(self, folder: Path, name: str) -> Path:
        # On Windows, merely looking at such a path would call another computer.
        on_a_network = name.replace("\\", "/").startswith(("//", "/??/"))
        path = folder / name.replace("\\", "/")
        if not on_a_network and os.path.isfile(path):  # noqa: PTH113 (Path's own raises on a long name)
            return path
        if self._lenient and PureWindowsPath(name).name == TILESET:
            return shipped_levels() / TILESET
        raise ProblemError("the file is missing; copy it beside the map, or locate it in Tiled")

    def _parse(self, path: Path, what: str) -> Element:
        data = read_bytes(path)
        self._allowance.read(len(data))
        if data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{"):
            for _ in range(data.count(b"{") + data.count(b"[")):
                self._allowance.element()
            fields, notices = parse_json(data, path)
            self._problems.notices += notices
            root = _as_xml(str(fields.get("type", what)), fields)
        else:
            root = parse_xml(data, self._allowance)
        if root.tag != what:
            raise ProblemError(f"this is not a Tiled {what}")
        return root


def _past_a_limit(error: FileError | ProblemError) -> bool:
    if isinstance(error, FileError):
        return error.notice.kind is NoticeKind.TOO_LARGE
    return isinstance(error, LimitError)


def _as_xml(tag: str, fields: dict[str, Any]) -> Element:
    """A part of a JSON tileset or template, as Tiled would have saved it in XML."""
    element = Element(tag)
    for name, value in fields.items():
        if isinstance(value, dict):
            element.append(_as_xml(name, value))
        elif not isinstance(value, list):
            element.set(name, bounded(name, str(int(value) if isinstance(value, bool) else value)))
        elif name == "tiles":
            element.extend(_as_xml("tile", item) for item in value if isinstance(item, dict))
        elif name == "value":
            element.extend(
                _as_xml("item", item if isinstance(item, dict) else {name: item})
                for item in value[:MOST_LIST_ITEMS]
            )
        elif name == "properties":
            SubElement(element, name).extend(
                _as_xml("property", item) for item in value if isinstance(item, dict)
            )
    return element


class Tilesets:
    """The tilesets of a map or a template. One is opened only when a visible tile needs it."""

    def __init__(self, root: Element, folder: Path, files: LinkedFiles) -> None:
        self._entries = sorted(root.iterfind("tileset"), key=_first_number)
        self._firsts = [_first_number(entry) for entry in self._entries]
        self._folder, self._files = folder, files

    def tile(self, gid: int) -> TilesetTile:
        saved = gid & NUMBER_BITS
        if index := bisect_right(self._firsts, saved):
            tileset = self._entries[index - 1]
            if name := tileset.get("source"):
                tileset, _ = self._files.open(self._folder, name, "tileset")
            if tile := self._files.tile_in(tileset, saved - self._firsts[index - 1]):
                return tile
        raise UnknownTileError(f"the tile number {saved} is in no tileset; erase it or paint over it")


class UnknownTileError(ProblemError):
    """Reported for each cell that it is in, whereas a missing tileset is reported once for the layer."""


def _first_number(entry: Element) -> int:
    return whole_number(entry, "firstgid", 1)
