"""Unpacks a tile layer, in each encoding and compression that Tiled has."""

import base64
import gzip
import io
import struct
import sys
import zlib
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

from subterra_game.files.json_text import quoted
from subterra_game.files.tiled.limits import Allowance, check_size
from subterra_game.files.tiled.problems import LimitError, ProblemError
from subterra_game.files.tiled.xml_text import whole_number
from subterra_game.rules.escape.pieces import Cell

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd


def filled_cells(layer: Element, allowance: Allowance) -> Iterator[tuple[Cell, int]]:
    """Each cell that holds a tile, with the tile's number and flips as Tiled saved them."""
    data = layer.find("data")
    if data is None:
        return
    chunks = data.findall("chunk")
    # An empty layer of an infinite map has no chunks, and no cells either.
    blocks = [(chunk, chunk.text or "") for chunk in chunks] or [(layer, data.text or "")]
    for block, text in blocks:
        if not text.strip():
            continue
        width, height = whole_number(block, "width"), whole_number(block, "height")
        if min(width, height) < 1:
            raise ProblemError(f"the layer is {width} by {height} cells")
        if not chunks:
            check_size(width, height)
        allowance.unpack(width * height)
        left, top = (whole_number(block, "x"), whole_number(block, "y")) if chunks else (0, 0)
        gids = _numbers(data, text, width * height)
        for index, gid in enumerate(gids if any(gids) else ()):
            if gid:
                yield (left + index % width, top + index // width), gid


def _numbers(data: Element, text: str, count: int) -> Sequence[int]:
    encoding = data.get("encoding", "csv")
    if encoding == "csv":
        return _from_csv(text.strip().removesuffix(","), count)
    if encoding != "base64":
        raise ProblemError(f"unknown encoding {quoted(encoding)}: {_CHOOSE_CSV}")
    try:
        packed = _expand(base64.b64decode(text), data.get("compression", ""), 4 * count + 1)
    except ProblemError:
        raise
    except (ValueError, OSError, EOFError, zlib.error, zstd.ZstdError) as error:
        raise ProblemError(f"the layer's data is damaged: {error}") from error
    if len(packed) > 4 * count:
        raise LimitError(f"the layer's data would expand past the limit of its {count} cells")
    _check_count(len(packed) // 4, count)
    return struct.unpack(f"<{count}I", packed)


_CHOOSE_CSV = "in Map > Map Properties, set Tile Layer Format to CSV"


def _from_csv(text: str, count: int) -> list[int]:
    _check_count(text.count(",") + 1, count)
    try:
        numbers = [int(item) for item in text.split(",")]
    except ValueError as error:
        raise ProblemError("the layer's data is damaged: it holds something that is no number") from error
    if min(numbers) < 0 or max(numbers) >= 2**32:
        raise ProblemError("the layer's data is damaged: a number is out of range")
    return numbers


def _check_count(found: int, count: int) -> None:
    if found != count:
        raise ProblemError(f"the layer's data is damaged: it has {found} cells, and should have {count}")


def _expand(data: bytes, compression: str, most: int) -> bytes:
    match compression:
        case "":
            return data
        case "zlib":
            stream = zlib.decompressobj()
            expanded = stream.decompress(data, most)
            if len(expanded) < most and not stream.eof:
                raise EOFError("it is cut short")
            return expanded
        case "gzip":
            return gzip.GzipFile(fileobj=io.BytesIO(data)).read(most)
        case "zstd":
            return zstd.ZstdFile(io.BytesIO(data)).read(most)
    raise ProblemError(f"unknown compression {quoted(compression)}: {_CHOOSE_CSV}")
