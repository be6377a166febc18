"""Writes small maps as Tiled saves them."""

import base64
import gzip
import struct
import zlib
from pathlib import Path
from xml.sax.saxutils import quoteattr

import pytest

from subterra_game.files.levels.reading import read_level
from subterra_game.files.tiled.cells import zstd
from subterra_game.files.tiled.problems import LevelError
from subterra_game.games import GAMES
from subterra_game.resources import shipped_levels

HORIZONTAL, VERTICAL, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
CLOCKWISE, ANTICLOCKWISE = DIAGONAL | HORIZONTAL, DIAGONAL | VERTICAL
FLIPS = [flips << 29 for flips in range(8)]

# Numbers in the shipped tileset. Unturned, each is open to the north.
DEAD_END, STRAIGHT, CORNER, TEE, CROSS = range(1, 6)
START, WATER, FLOODED, EXIT, LEDGE, ROPED_SLIDE, CAVE_IN, RUBBLE = 10, 15, 20, 36, 43, 46, 47, 63
DIVER, MEDIC, NIGHTMARE, FIRST_CAVER = 81, 86, 89, 91

CORRIDOR = [[START, STRAIGHT | CLOCKWISE, EXIT | ANTICLOCKWISE]]
TILESET = f'<tileset firstgid="1" source={quoteattr(str(shipped_levels() / "subterra.tsx"))}/>'
FORMATS = ["csv", "xml", "base64", "zlib", "gzip", "zstd"]
PACKERS = {"base64": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd.compress}


def encoded(gids, form):
    """The attributes of <data>, and the content of it or of a chunk."""
    if form == "csv":
        return 'encoding="csv"', ",".join(map(str, gids))
    if form == "xml":
        return "", "\n".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in gids)
    return packed(PACKERS[form](struct.pack(f"<{len(gids)}I", *gids)), form)


def packed(data, form):
    compression = "" if form == "base64" else f' compression="{form}"'
    return f'encoding="base64"{compression}', f"\n   {base64.b64encode(data).decode()}\n  "


def layer(rows, form="csv", name="Cave", extra="", data=None):
    attributes, content = data or encoded([gid for row in rows for gid in row], form)
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    return f'<layer name="{name}" {size} {extra}><data {attributes}>{content}</data></layer>'


def chunked(cells, form="csv", name="Cave"):
    """A layer of an infinite map."""
    chunks = ""
    for left, top in sorted({(x // 16 * 16, y // 16 * 16) for x, y in cells}):
        gids = [cells.get((left + x, top + y), 0) for y in range(16) for x in range(16)]
        chunks += f'<chunk x="{left}" y="{top}" width="16" height="16">{encoded(gids, form)[1]}</chunk>'
    return (
        f'<layer name="{name}" width="30" height="20"><data {encoded([0], form)[0]}>{chunks}</data></layer>'
    )


def properties(**given):
    items = "".join(
        f'<property name="{name}" value={quoteattr(str(value))}/>' for name, value in given.items()
    )
    return f"<properties>{items}</properties>"


def piece(gid, x, y, extra="", **given):
    """A tile object that fills a cell."""
    place = f'x="{128 * x}" y="{128 * (y + 1)}" width="128" height="128"'
    return f'<object gid="{gid}" {place} {extra}>{properties(**given)}</object>'


def objects(*items, name="Pieces"):
    return f'<objectgroup name="{name}">{"".join(items)}</objectgroup>'


def write_map(folder, *parts, tileset=TILESET, size=(3, 1), head=None, **given) -> Path:
    attributes = {"orientation": "orthogonal", "width": size[0], "height": size[1], "tilewidth": 128}
    attributes |= {"tileheight": 128, **(head or {})}
    opening = " ".join(f'{name}="{value}"' for name, value in attributes.items())
    body = "".join(parts or [layer(CORRIDOR)])
    path = folder / "cave.tmx"
    path.write_text(
        f'<?xml version="1.0" encoding="UTF-8"?>\n<map {opening}>{properties(**given)}{tileset}{body}</map>',
        "utf-8",
    )
    return path


def design_of(folder, *parts, **given):
    return read_level(write_map(folder, *parts, **given), GAMES).design


def problems_in(path, **options) -> list[str]:
    with pytest.raises(LevelError) as caught:
        read_level(path, GAMES, **options)
    return [str(problem) for problem in caught.value.problems]


def problems_of(folder, *parts, **given) -> list[str]:
    return problems_in(write_map(folder, *parts, **given))
