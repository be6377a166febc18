"""Reads XML from a stranger: no entities, and bounded in depth and in memory."""

import io
import math
import re
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from subterra_game.files.text import decode, quoted
from subterra_game.files.tiled.limits import MOST_DEPTH, Allowance
from subterra_game.files.tiled.problems import LimitError, ProblemError

_LONGEST_ATTRIBUTE = 1000
_SAVE_AS_UTF8 = "the file is not UTF-8 text: save it again from Tiled, or as UTF-8"
_CROWDED_TAG = re.compile(r"<[^<=]*+(?:=[^<=]*+){1000}")
_QUOTED_VALUE = re.compile(r"""="[^"<]*"|='[^'<]*'""")


def parse_xml(data: bytes, allowance: Allowance) -> Element:
    text, letters_lost = decode(data)
    text = text.strip()
    if not text:
        raise ProblemError("the file is empty")
    if text.startswith("{"):
        raise ProblemError("this is JSON: in Tiled, use File > Save As and choose the .tmx format")
    _refuse_crowded_tags(text)
    tree = _Tree(allowance)
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = tree.start
    parser.EndElementHandler = tree.end
    parser.CharacterDataHandler = tree.builder.data
    parser.StartDoctypeDeclHandler = _refuse_declarations
    try:
        # An editor that saves as UTF-16 leaves the declaration stale, so it counts only for a code page.
        parser.Parse(data.lstrip().rstrip(b"\x1a") if letters_lost else text.rstrip("\x1a"), True)
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        advice = f"; {_SAVE_AS_UTF8}" if letters_lost else ""
        raise ProblemError(f"not valid XML at line {error.lineno}: {cause}{advice}") from error
    except ProblemError:
        raise
    except (LookupError, ValueError) as error:  # The declared encoding is unknown to the parser.
        raise ProblemError(_SAVE_AS_UTF8) from error
    return tree.builder.close()


def _refuse_crowded_tags(text: str) -> None:
    # The parser builds all of a tag's attributes before any handler could count them.
    for tag in _CROWDED_TAG.finditer(text):
        end = text.find("<", tag.end())
        values = _QUOTED_VALUE.finditer(text, tag.start(), len(text) if end < 0 else end)
        if any(count > 500 for count, _ in enumerate(values)):
            raise LimitError("an XML tag has more than the limit of 500 attributes")


def _refuse_declarations(_name: str, _system: str | None, _public: str | None, declares: bool) -> None:
    if declares:
        raise LimitError(
            "XML entities could expand past the limit of 5 MB, so they are refused: remove the DOCTYPE"
        )


class _Tree:
    """Builds the elements. A layer saved as one <tile> for each cell becomes CSV, which is far smaller."""

    def __init__(self, allowance: Allowance) -> None:
        self.builder = TreeBuilder()
        self._allowance = allowance
        self._open: list[str] = []
        self._cells = io.StringIO()

    def _is_cell(self, tag: str) -> bool:
        return tag == "tile" and bool(self._open) and self._open[-1] in ("data", "chunk")

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if self._is_cell(tag):
            self._cells.write(attributes.get("gid", "0") + ",")
        else:
            self._allowance.element()
            for name, text in attributes.items():
                attributes[name] = bounded(name, text)
            self.builder.start(tag, attributes)
        self._open.append(tag)
        if len(self._open) > MOST_DEPTH:
            raise LimitError(f"the file is nested more than the limit of {MOST_DEPTH} levels deep")

    def end(self, tag: str) -> None:
        self._open.pop()
        if not self._is_cell(tag):
            element = self.builder.end(tag)
            if tag in ("data", "chunk") and self._cells.tell():
                element.text, self._cells = self._cells.getvalue(), io.StringIO()


def bounded(name: str, text: str) -> str:
    """Only a property's value is of use at length. The other attributes are read again for every tile."""
    return text if name == "value" else text[:_LONGEST_ATTRIBUTE]


def number(element: Element, name: str, default: float = 0) -> float:
    text = element.get(name)
    try:
        value = default if text is None else float(text)
    except ValueError:
        value = math.nan
    if not abs(value) < 2**32:
        raise ProblemError(f'"{name}" of <{element.tag}> must be a number, not {quoted(text)}')
    return value


def whole_number(element: Element, name: str, default: int = 0) -> int:
    return int(number(element, name, default))


def class_of(element: Element) -> str:
    """Tiled 1.9 writes `class` where the other versions write `type`."""
    return element.get("class") or element.get("type") or ""
