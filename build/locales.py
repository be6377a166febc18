"""Bring the catalogues in line with the source, compile them, and list what is left to translate.

The .po files are source as well as output: their translations are kept.
"""

import ast
import re
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import IO

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from subterra_game.engine.text.words import LANGUAGES

CHECKOUT = Path(__file__).resolve().parent.parent
TRANSLATED = [code for code in LANGUAGES if code != "en"]

_MARKERS = {"tr": (1,), "later": (1,), "tr_as": ((1, "c"), 2), "tr_count": (1, 2)}
# The rest of Babel's header is dates, versions and places for people's names.
_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")
_PO_LINE = re.compile(r'|#.*|(msg\S+\s+)?"([^"\\]|\\.)*"')


class _Catalogue(Catalog):
    def __iter__(self) -> Iterator[Message]:
        _, *messages = super().__iter__()
        yield Message("", "".join(f"{key}: {value}\n" for key, value in self.mime_headers if key in _HEADERS))
        yield from messages


def po_path(code: str, assets: Path = CHECKOUT / "assets") -> Path:
    return assets / "locales" / code / "LC_MESSAGES" / "subterra.po"


@cache
def extract(folder: Path = CHECKOUT / "subterra_game") -> Catalog:
    """Every literal that the source hands to `tr`, `tr_as`, `tr_count` or `later`."""
    template = Catalog()
    found = extract_from_dir(folder, [("**.py", _calls)], keywords=_MARKERS)  # type: ignore[arg-type, list-item, unused-ignore]
    for file, line, english, _, context in found:
        template.add(english, locations=[(file, line)], context=context)
    return template


def _calls(
    file: IO[bytes], *_: object, **__: object
) -> Iterator[tuple[int, str, tuple[str | None, ...], list[str]]]:
    """Babel's own reader of Python misses the calls inside f-strings before Python 3.12."""
    for node in ast.walk(ast.parse(file.read())):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), arguments) if name in _MARKERS:
                texts = (getattr(it, "value", None) for it in arguments)
                yield node.lineno, name, tuple(it if isinstance(it, str) else None for it in texts), []


def read(code: str) -> Catalog:
    if not po_path(code).exists():
        return Catalog(code, header_comment=f"# Subterra in {LANGUAGES[code]}.")
    return parsed(po_path(code), code)


def parsed(path: Path, code: str) -> Catalog:
    try:
        lines = path.read_text("utf-8-sig").split("\n")
    except UnicodeDecodeError:
        raise SystemExit(f"{path}: save it as UTF-8") from None
    # Babel would take the last letter of an unclosed string for its quote, and drop it.
    for number, line in enumerate(lines, 1):
        if not _PO_LINE.fullmatch(line.strip()):
            raise SystemExit(f'{path}:{number}: expected a keyword and "text", with \\" for a quote in it')
    try:
        return read_po(lines, code, abort_invalid=True)
    except PoFileError as error:
        raise SystemExit(f"{path}:{error.lineno + 1}: this line does not belong here") from None


def merged(old: Catalog, template: Catalog) -> Catalog:
    """The template's strings. One that was reworded keeps its old translation, marked fuzzy."""
    old.update(template, update_creation_date=False)
    new = _Catalogue(old.locale, header_comment=old.header_comment, fuzzy=False)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    for message in sorted(messages_of(old), key=lambda it: (forms(it.id)[0].casefold(), it.context or "")):
        message.flags &= {"fuzzy"}
        new[message.id] = message
    return new


def messages_of(catalogue: Catalog) -> list[Message]:
    return [message for message in catalogue if message.id]


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A message's one text, or its singular and plurals."""
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def fault_of(message: Message) -> str | None:
    """Why the translation cannot be used, if it cannot."""
    if not all(forms(message.string)):
        return "missing"
    if message.fuzzy:
        return "stale"
    english = [_fields(text) for text in forms(message.id)]
    try:
        # Only a singular may go without what the English singular goes without.
        first, *others = map(_fields, forms(message.string))
    except ValueError:
        return "stray brace"
    return None if first in english and all(it == english[-1] for it in others) else "other fields"


def _fields(text: str) -> set[tuple[str | None, ...]]:
    return {part[1:] for part in Formatter().parse(text) if part[1] is not None}


def compiled(catalogue: Catalog) -> bytes:
    """The .mo file. It leaves out faulty translations, for which the game then shows English."""
    sound = _Catalogue(catalogue.locale, fuzzy=False)
    sound.mime_headers = [("Plural-Forms", catalogue.plural_forms)]
    for message in messages_of(catalogue):
        if not fault_of(message):
            sound[message.id] = message
    write_mo(file := BytesIO(), sound)
    return file.getvalue()


def write(catalogue: Catalog, path: Path) -> None:
    write_po(text := BytesIO(), catalogue, width=0, no_location=True)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.getvalue().rstrip() + b"\n")
    path.with_suffix(".mo").write_bytes(compiled(catalogue))


def bake(assets: Path) -> None:
    for code in TRANSLATED:
        catalogue = merged(read(code), extract())
        write(catalogue, po_path(code, assets))
        faults = [(it, fault) for it in messages_of(catalogue) if (fault := fault_of(it))]
        for message, fault in faults:
            file, line = message.locations[0]
            print(f"{code}: {fault}: {forms(message.id)[0]!r} ({file}:{line})")
        print(f"{code}: {len(catalogue) - len(faults)} of {len(catalogue)} strings are translated")
