"""Custom properties as text, which pytmx would convert or refuse."""

from xml.etree.ElementTree import Element

from subterra_game.files.tiled.limits import MOST_PROPERTIES
from subterra_game.files.tiled.problems import LimitError
from subterra_game.files.tiled.vocabulary import Unreadable, property_name

_AS_TEXT = "remove it, and add it again as a string"
_TWICE = Unreadable("is given twice, in different spellings; remove one")
#: Tiled shows a name for these, and saves a number or only what differs from a default.
_OF_TYPE = {
    "class": Unreadable(f"is a class, which the game cannot read; {_AS_TEXT}"),
    "object": Unreadable(f"refers to an object, which the game cannot read; {_AS_TEXT}"),
}
_NUMBERED = Unreadable(
    "is an enum that is saved as a number; in the Custom Types Editor, save it as a string"
)


def properties_of(element: Element) -> dict[str, str]:
    """By their names in our spelling."""
    items = element.findall("properties/property")
    if len(items) > MOST_PROPERTIES:
        raise LimitError(f"a <{element.tag}> has more than the limit of {MOST_PROPERTIES} properties")
    found: dict[str, str] = {}
    for item in items:
        name, value = property_name(item.get("name", "")), _value(item)
        if not _says_something(earlier := found.get(name, "")):
            found[name] = value
        elif _says_something(value) and value != earlier:
            found[name] = _TWICE
    return found


def _says_something(value: str) -> bool:
    return isinstance(value, Unreadable) or bool(value.strip())


def _value(item: Element) -> str:
    """A list has a line for each of its items."""
    kind = item.get("type", "string")
    if kind in _OF_TYPE:
        return _OF_TYPE[kind]
    if kind == "int" and item.get("propertytype"):
        return _NUMBERED
    if kind == "list":
        values = [_value(each) for each in item.iterfind("item")]
        return next((value for value in values if isinstance(value, Unreadable)), "\n".join(values))
    if len(item):
        return Unreadable(f"is of a type that the game cannot read; {_AS_TEXT}")
    # A text of several lines is saved as the content.
    return item.get("value") or item.text or ""
