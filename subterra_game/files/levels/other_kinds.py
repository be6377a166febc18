"""Says what a file is, once it has been refused as a level, a record or a kiosk's config."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from subterra_game.files.notices import FileError, NoticeKind
from subterra_game.files.text import MAX_BYTES, decode
from subterra_game.files.tiled.problems import LevelError, ProblemError

Wanted = Literal["level", "record", "config"]

_OPEN_THE_MAP = "open the .tmx map that uses it"
_WHAT_OPENS = "the game opens records (.json) and levels (.tmx)"
_BY_SIGNATURE = {
    rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP": f"this is a picture: {_WHAT_OPENS}",
    rb"OggS|ID3|fLaC|RIFF|....ftyp": f"this is a sound or a video: {_WHAT_OPENS}",
    rb"PK\x03\x04|\x1f\x8b|7z\xbc\xaf|Rar!": "this is an archive: unpack it, and open the file inside",
    rb"%PDF": f"this is a PDF document: {_WHAT_OPENS}",
}
#: By how the text starts and something that it holds. The first that fits counts.
_BY_TEXT: tuple[tuple[str, str, Wanted | None, str], ...] = (
    (
        "{",
        r'"(format|game|moves)"\s*:',
        "record",
        "this is the record of a game: end its name in .json, and open it with `subterra FILE`",
    ),
    (
        "{",
        r'"type"\s*:\s*"map"|"layers"\s*:',
        None,
        "this is a Tiled map saved as JSON: in Tiled, use File > Save As and choose the .tmx format",
    ),
    ("{", r'"type"\s*:\s*"template"', None, f"this is a Tiled template: {_OPEN_THE_MAP}"),
    ("{", r'"tilecount"\s*:', None, f"this is a Tiled tileset: {_OPEN_THE_MAP}"),
    (
        "{",
        r'"(automappingRulesFile|openFiles|maps)"\s*:',
        None,
        "this is a Tiled project, session or world: open one of its .tmx maps",
    ),
    (
        "{",
        r'"(text_size|music_volume|animation_speed)"\s*:',
        None,
        "these are the game's settings: it reads them by itself, from settings.json in its data folder",
    ),
    (
        "<",
        r"<map[\s>]",
        "level",
        "this is a level: end its name in .tmx, and run `subterra FILE` or `subterra level check FILE`",
    ),
    ("<", r"<template[\s>]", None, f"this is a Tiled template: {_OPEN_THE_MAP}"),
    ("<", r"<tileset[\s>]", None, f"this is a Tiled tileset: {_OPEN_THE_MAP}"),
    (
        "<",
        r"(?i)<html[\s>]",
        None,
        "this is a web page: download the file itself, with its Raw or Download link",
    ),
    (
        "",
        r"(?m)^(pin|games|levels|languages|idle_seconds) *=",
        "config",
        "this is a kiosk's config: start it with `subterra --kiosk FILE`",
    ),
    (
        "",
        r"(?m)^[0-9a-f]{32},",
        None,
        "this is a list of pads: put it in the game's data folder, as gamecontrollerdb.txt",
    ),
)


@contextmanager
def naming_other_kinds(path: Path, wanted: Wanted) -> Iterator[None]:
    """A `FileError` about a file of another kind is replaced by one that says what to do with it."""
    try:
        yield
    except FileError as error:
        if error.notice.file == path and (advice := _advice(path, wanted)):
            if wanted == "level":
                raise LevelError(path, [ProblemError(advice)]) from error
            raise FileError(NoticeKind.MALFORMED, path, advice) from error
        raise


def _advice(path: Path, wanted: Wanted) -> str | None:
    try:
        if not path.is_file():
            return None  # A pipe cannot be read twice.
        with path.open("rb") as file:
            data = file.read(MAX_BYTES)
    except (OSError, ValueError):
        return None
    for signature, advice in _BY_SIGNATURE.items():
        if re.match(signature, data, re.DOTALL):
            return advice
    text = decode(data)[0].lstrip()
    for start, holds, kind, advice in _BY_TEXT:
        if text.startswith(start) and re.search(holds, text):
            return None if kind == wanted else advice
    return None
