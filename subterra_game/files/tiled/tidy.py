"""The parts of a map that pytmx misreads: groups, hidden layers, templates, and the names of classes."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from subterra_game.files.text import quoted, read_bytes
from subterra_game.files.tiled import limits
from subterra_game.files.tiled.linked import LinkedFiles, Tilesets
from subterra_game.files.tiled.problems import ProblemError, Problems
from subterra_game.files.tiled.properties import properties_of
from subterra_game.files.tiled.vocabulary import class_name
from subterra_game.files.tiled.xml_text import class_of, number, parse_xml, whole_number

_LONGEST_VALUE = 100
_GEOMETRY = "x", "y", "width", "height", "rotation"


class Layer(NamedTuple):
    element: Element
    name: str
    #: In pixels, including the offsets of the groups that it is in.
    offset: tuple[float, float]


class Meaning(NamedTuple):
    """The class and the properties of a tile or an object, in our spelling."""

    kind: str
    properties: dict[str, str]

    @classmethod
    def of(cls, element: Element | None) -> "Meaning":
        if element is None:
            return cls("", {})
        given = properties_of(element)
        named = {name: value and value[:_LONGEST_VALUE] for name, value in given.items()}
        return cls(class_name(class_of(element)), named)

    def over(self, inherited: "Meaning") -> "Meaning":
        return Meaning(self.kind or inherited.kind, inherited.properties | self.properties)


class MapObject(NamedTuple):
    """An object, with what it inherits from its template."""

    element: Element
    meaning: Meaning
    #: Those that its tile number belongs to: the map's or the template's.
    tilesets: Tilesets

    def plain(self) -> Element:
        """For pytmx, which would take any text for a name and "nan" for a number."""
        numbers = {name: str(number(self.element, name)) for name in _GEOMETRY}
        name, gid = self.element.get("name", "")[:_LONGEST_VALUE], whole_number(self.element, "gid")
        return Element("object", numbers, name=name, gid=str(gid))


class TidyMap:
    """A map's file. With `lenient`, the game's own tileset stands in for a missing copy."""

    def __init__(self, path: Path, problems: Problems, lenient: bool) -> None:
        self.allowance = limits.Allowance()
        self._root = root = _read_root(path, self.allowance)
        self._folder = path.parent
        self._files = LinkedFiles(self.allowance, problems, lenient)
        self._templates: dict[Element, tuple[Element | None, Tilesets]] = {}
        self._meanings: dict[Element | None, Meaning] = {}
        self.tilesets = Tilesets(root, self._folder, self._files)
        #: In pixels.
        self.cell_size = number(root, "tilewidth"), number(root, "tileheight")
        if min(self.cell_size) < 1:
            raise ProblemError("the map has no tile size: in Map > Map Properties, set it to 128 by 128")
        infinite = number(root, "infinite")
        #: In cells, or (0, 0) for an infinite map.
        self.size = (0, 0) if infinite else (whole_number(root, "width"), whole_number(root, "height"))
        limits.check_size(*self.size)
        self.properties = properties_of(root)

    def layers(self) -> Iterator[Layer]:
        """The visible tile and object layers, from the bottom to the top, taken out of their groups."""
        return _visible_layers(self._root, (0, 0))

    def meaning_of(self, element: Element | None) -> Meaning:
        """Of a tile or a template's object, which is asked for again at each use."""
        if element not in self._meanings:
            self._meanings[element] = Meaning.of(element)
        return self._meanings[element]

    def visible_object(self, element: Element) -> MapObject | None:
        if not _is_visible(element):
            return None
        if not (name := element.get("template")):
            return MapObject(element, Meaning.of(element), self.tilesets)
        template, folder = self._files.open(self._folder, name, "template")
        if template not in self._templates:
            self._templates[template] = template.find("object"), Tilesets(template, folder, self._files)
        model, tilesets = self._templates[template]
        if model is None:
            raise ProblemError(f"the template {quoted(name)} holds no object")
        merged = Element("object", model.attrib | element.attrib)
        if not _is_visible(merged):
            return None
        meaning = Meaning.of(element).over(self.meaning_of(model))
        return MapObject(merged, meaning, self.tilesets if "gid" in element.attrib else tilesets)


def _read_root(path: Path, allowance: limits.Allowance) -> Element:
    data = read_bytes(path)
    allowance.read(len(data))
    root = parse_xml(data, allowance)
    if root.tag != "map":
        raise ProblemError(f"this is not a Tiled map: it holds a {quoted(root.tag)}")
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        raise ProblemError(
            f"the map is {quoted(orientation)}, and a level needs square cells: "
            "in Map > Map Properties, set Orientation to Orthogonal"
        )
    return root


def _visible_layers(parent: Element, offset: tuple[float, float]) -> Iterator[Layer]:
    for child in parent:
        if child.tag in ("group", "layer", "objectgroup") and _is_visible(child):
            moved = offset[0] + number(child, "offsetx"), offset[1] + number(child, "offsety")
            if child.tag == "group":
                yield from _visible_layers(child, moved)
            else:
                yield Layer(child, child.get("name", "")[:_LONGEST_VALUE], moved)


def _is_visible(element: Element) -> bool:
    tint = element.get("tintcolor", "")
    clear = len(tint) == len("#AARRGGBB") and tint.startswith("#00")
    return element.get("visible") not in ("0", "false") and not clear and number(element, "opacity", 1) > 0
