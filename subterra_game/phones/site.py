"""The files that a phone may fetch. A request only ever picks from this list, and never names a path."""

import gzip
from functools import cache
from pathlib import Path
from typing import NamedTuple

from subterra_game.resources import asset

_PAGE = Path(__file__).with_name("page")
_TEXTS = {".html": "text/html; charset=utf-8", ".js": "text/javascript", ".css": "text/css"}
_ART = {".webp": "image/webp", ".png": "image/png", ".ttf": "font/ttf"}


class File(NamedTuple):
    body: bytes
    headers: dict[str, str]


@cache
def listed() -> dict[str, Path]:
    """By the path in the address."""
    page = {f"/page/{path.name}": path for path in _PAGE.iterdir() if path.suffix in _TEXTS}
    art = (path for path in asset().rglob("*") if path.suffix in _ART)
    return page | {f"/art/{path.relative_to(asset()).as_posix()}": path for path in art}


def read(name: str, zipped: bool) -> File:
    """One of `listed`. `zipped` says whether the browser takes gzip."""
    path = listed()[name]
    headers = {
        "Content-Type": (_TEXTS | _ART)[path.suffix],
        "Cache-Control": "max-age=43200" if path.suffix in _ART else "no-cache",
    }
    if zipped and path.suffix in (*_TEXTS, ".ttf"):
        return File(_zipped(path), headers | {"Content-Encoding": "gzip"})
    return File(path.read_bytes(), headers)


@cache
def _zipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes())
