"""Rewrites a map, however Tiled saved it, as the plain kind that pytmx reads correctly.

The result is finite, with one embedded tileset, CSV layers in drawing order, and no groups or templates.
Its unit is the cell. What is hidden, and what is only decoration, is left out.
"""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from subterra_game.files.json_text import quoted
from subterra_game.files.tiled import limits, vocabulary
from subterra_game.files.tiled.cells import filled_cells
from subterra_game.files.tiled.linked import NUMBER_BITS, Files, Source, Tilesets, UnknownTileError
from subterra_game.files.tiled.problems import LimitError, ProblemError, Problems
from subterra_game.files.tiled.xml_text import class_of, number, parse_xml, properties_of, whole_number
from subterra_game.rules.escape.pieces import Cell

#: Put before each property's name, since pytmx mixes properties with its own attributes.
OWN = "own:"

_FLIP_BITS = 0xE0000000
_LONGEST_VALUE = 100


class _Layer(NamedTuple):
    element: Element
    name: str
    #: In pixels, with that of the groups it is in.
    offset: tuple[float, float]


class _Meaning(NamedTuple):
    kind: str
    properties: dict[str, str]

    @classmethod
    def of(cls, element: Element | None) -> "_Meaning":
        if element is None:
            return cls("", {})
        given = properties_of(element)
        named = {vocabulary.property_name(name): value[:_LONGEST_VALUE] for name, value in given.items()}
        return cls(vocabulary.class_name(class_of(element)), named)

    def over(self, other: "_Meaning") -> "_Meaning":
        return _Meaning(self.kind or other.kind, other.properties | self.properties)


def tidy(data: bytes, path: Path, problems: Problems, lenient: bool) -> Element:
    allowance = limits.Allowance()
    allowance.read(len(data))
    root = parse_xml(data, allowance)
    if root.tag != "map":
        raise ProblemError(f"this is not a Tiled map: it holds a {quoted(root.tag)}")
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        raise ProblemError(
            f"the map is {quoted(orientation)}, and a cave needs square cells: "
            "in Map > Map Properties, set Orientation to Orthogonal"
        )
    return _Tidier(root, path.parent, allowance, Files(allowance, lenient), problems).tidied()


def _visible_layers(parent: Element, offset: tuple[float, float]) -> Iterator[_Layer]:
    for child in parent:
        if child.tag in ("group", "layer", "objectgroup") and _shown(child):
            moved = offset[0] + number(child, "offsetx"), offset[1] + number(child, "offsety")
            if child.tag == "group":
                yield from _visible_layers(child, moved)
            else:
                yield _Layer(child, child.get("name", "")[:_LONGEST_VALUE], moved)


def _shown(element: Element) -> bool:
    return element.get("visible") not in ("0", "false") and number(element, "opacity", 1) > 0


def _write_properties(element: Element, properties: dict[str, str]) -> None:
    holder = SubElement(element, "properties")
    for name, value in properties.items():
        SubElement(holder, "property", name=OWN + name, value=value)


class _Tidier:
    def __init__(
        self, root: Element, folder: Path, allowance: limits.Allowance, files: Files, problems: Problems
    ) -> None:
        self._root, self._folder, self._allowance = root, folder, allowance
        self._files, self._problems = files, problems
        self._tilesets = {root: Tilesets(root, folder, files)}
        self._cell = number(root, "tilewidth"), number(root, "tileheight")
        if min(self._cell) < 1:
            raise ProblemError("the map has no tile size: in Map > Map Properties, set it to 128 by 128")
        self._finite = not number(root, "infinite")
        size = (whole_number(root, "width"), whole_number(root, "height")) if self._finite else (0, 0)
        limits.check_size(*size)
        self._map = Element("map", width=str(size[0]), height=str(size[1]), tilewidth="1", tileheight="1")
        self._tileset = SubElement(self._map, "tileset", firstgid="1")
        self._settings = {vocabulary.property_name(name): text for name, text in properties_of(root).items()}
        self._is_board = vocabulary.class_name(self._settings.get("game", "")) == "tunnels"
        self._meanings: dict[Element | None, _Meaning] = {}
        self._models: dict[Element, Element | None] = {}
        self._numbers: dict[Source, int] = {}
        self._placed: list[Cell] = []

    def tidied(self) -> Element:
        _write_properties(self._map, self._settings)
        for layer in _visible_layers(self._root, (0, 0)):
            with self._problems.at(layer.name):
                tidied = (
                    self._tile_layer(layer) if layer.element.tag == "layer" else self._object_layer(layer)
                )
                if tidied is not None:
                    self._add_layer(tidied, layer.name)
        if self._placed:
            limits.check_size(*_bounds(self._placed)[2:])
        return self._map

    def _add_layer(self, layer: Element, name: str) -> None:
        order = len(self._map) - 1
        if order > limits.MOST_LAYERS:
            raise LimitError(f"more than the limit of {limits.MOST_LAYERS} layers hold the game's tiles")
        layer.attrib.update(id=str(order), name=name)
        self._map.append(layer)

    def _meaning(self, element: Element | None) -> _Meaning:
        if element not in self._meanings:
            self._meanings[element] = _Meaning.of(element)
        return self._meanings[element]

    def _is_ground(self, meaning: _Meaning) -> bool:
        return meaning.kind in vocabulary.FEATURES if self._is_board else vocabulary.is_cave_tile(*meaning)

    def _number(self, source: Source) -> int:
        """A tile's number in the tidy tileset."""
        if source not in self._numbers:
            meaning = self._meaning(source.tile)
            tile = SubElement(self._tileset, "tile", id=str(len(self._numbers)), type=meaning.kind)
            _write_properties(tile, meaning.properties)
            self._numbers[source] = len(self._numbers) + 1
        return self._numbers[source]

    def _place(self, cell: Cell) -> None:
        # The cave is counted exactly later. This leaves room for pieces and for tiles that are covered.
        if len(self._placed) == 2 * limits.MOST_TILES:
            raise LimitError(limits.TOO_MANY_TILES)
        self._placed.append(cell)

    def _tile_layer(self, layer: _Layer) -> Element | None:
        known: dict[int, tuple[int, int, int]] = {}
        cells: dict[Cell, int] = {}
        for (x, y), gid in filled_cells(layer.element, self._allowance):
            saved = gid & NUMBER_BITS
            if saved and saved not in known:
                try:
                    source = self._tilesets[self._root].source_of(saved)
                except UnknownTileError as error:
                    self._problems.add(error.cause, layer.name, (x, y))
                    continue
                known[saved] = self._painted(source, layer)
            tile, east, south = known[saved] if saved else (0, 0, 0)
            if tile:
                self._place((x + east, y + south))
                cells[x + east, y + south] = tile | gid & _FLIP_BITS
        return _csv_layer(cells) if cells else None

    def _painted(self, source: Source, layer: _Layer) -> tuple[int, int, int]:
        """A painted tile's tidy number, or 0 for decoration, and by how many cells Tiled shifts it."""
        meaning = self._meaning(source.tile)
        if self._is_ground(meaning):
            size = self._size_of(source)
            if source.tileset.get("tilerendersize") != "grid" and not self._fills_a_cell(size):
                raise ProblemError(
                    f"the tiles are {size[0]:g} by {size[1]:g} pixels and do not fit the map's cells: "
                    "in Map > Map Properties, set Tile Width and Tile Height to that"
                )
        elif not vocabulary.is_piece(meaning.kind):
            return 0, 0, 0
        east, south = (
            math.floor((offset + drawn) / cell + 0.5) + whole_number(layer.element, axis)
            for offset, drawn, cell, axis in zip(layer.offset, source.offset, self._cell, "xy", strict=True)
        )
        return self._number(source), east, south

    def _size_of(self, source: Source) -> tuple[float, float]:
        tileset = source.tileset
        return number(tileset, "tilewidth", self._cell[0]), number(tileset, "tileheight", self._cell[1])

    def _fills_a_cell(self, size: tuple[float, float]) -> bool:
        return all(0.5 < length / cell < 1.5 for length, cell in zip(size, self._cell, strict=True))

    def _object_layer(self, layer: _Layer) -> Element | None:
        objects = []
        for element in layer.element.iterfind("object"):
            with self._problems.at(layer.name):
                if found := self._object(element, layer):
                    objects.append(found)
        if layer.element.get("draworder") != "index":
            objects.sort(key=lambda found: found[0])
        group = Element("objectgroup")
        group.extend(element for _, element in objects)
        return group if objects else None

    def _object(self, element: Element, layer: _Layer) -> tuple[float, Element] | None:
        """An object that matters, as a point in its cell, with the height that Tiled draws it in order of."""
        if not _shown(element):
            return None
        whole, meaning, tilesets = self._with_template(element)
        gid = whole_number(whole, "gid")
        source = tilesets.source_of(gid) if gid and _shown(whole) else None
        merged = meaning.over(self._meaning(source.tile)) if source else meaning
        is_ground = source is not None and self._is_ground(merged)
        if not _shown(whole) or not (is_ground or vocabulary.is_piece(merged.kind)):
            return None
        usual = self._size_of(source) if source else (0, 0)
        size = number(whole, "width") or usual[0], number(whole, "height") or usual[1]
        x, y = _centre(whole, size, source)
        cell = (
            math.floor((x + layer.offset[0]) / self._cell[0]),
            math.floor((y + layer.offset[1]) / self._cell[1]),
        )
        if is_ground and not self._fills_a_cell(size):
            self._problems.add("this tile is stretched; make it the size of one cell", layer.name, cell)
        self._place(cell)
        point = Element("object", x=str(cell[0]), y=str(cell[1]), type=merged.kind)
        point.attrib.update(
            name=whole.get("name", "")[:_LONGEST_VALUE], rotation=str(number(whole, "rotation"))
        )
        if source:
            point.set("gid", str(self._number(source) | gid & _FLIP_BITS))
        _write_properties(point, meaning.properties)
        return number(whole, "y"), point

    def _with_template(self, element: Element) -> tuple[Element, _Meaning, Tilesets]:
        """An object with what it inherits, and the tilesets that its tile number belongs to."""
        meaning = _Meaning.of(element)
        if not (name := element.get("template")):
            return element, meaning, self._tilesets[self._root]
        template, folder = self._files.open(self._folder, name, "template")
        if template not in self._tilesets:
            self._tilesets[template] = Tilesets(template, folder, self._files)
            self._models[template] = template.find("object")
        model = self._models[template]
        if model is None:
            raise ProblemError(f"the template {quoted(name)} holds no object")
        tilesets = self._tilesets[self._root if "gid" in element.attrib else template]
        return Element("object", model.attrib | element.attrib), meaning.over(self._meaning(model)), tilesets


def _centre(element: Element, size: tuple[float, float], source: Source | None) -> tuple[float, float]:
    """An object is placed by its anchor, and turns about it."""
    anchor = source.tileset.get("objectalignment", "unspecified") if source else "topleft"
    anchor = "bottomleft" if anchor == "unspecified" else anchor
    across = size[0] / 2 * (("left" in anchor) - ("right" in anchor))
    down = size[1] / 2 * (("top" in anchor) - ("bottom" in anchor))
    if source:
        east, south = source.offset
        across, down = across + east, down + south
    turn = math.radians(number(element, "rotation"))
    return (
        number(element, "x") + across * math.cos(turn) - down * math.sin(turn),
        number(element, "y") + across * math.sin(turn) + down * math.cos(turn),
    )


def _bounds(cells: list[Cell]) -> tuple[int, int, int, int]:
    columns, rows = [x for x, _ in cells], [y for _, y in cells]
    return min(columns), min(rows), max(columns) - min(columns) + 1, max(rows) - min(rows) + 1


def _csv_layer(cells: dict[Cell, int]) -> Element:
    left, top, width, height = _bounds(list(cells))
    limits.check_size(width, height)
    numbers = ["0"] * (width * height)
    for (x, y), gid in cells.items():
        numbers[(y - top) * width + x - left] = str(gid)
    layer = Element("layer", width=str(width), height=str(height), offsetx=str(left), offsety=str(top))
    SubElement(layer, "data", encoding="csv").text = ",".join(numbers)
    return layer
