"""Readies the tile layers that pytmx cannot take: chunks, zstd, and data that is too short or too large."""

import base64
import gzip
import io
import sys
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement

from subterra_game.files.text import quoted
from subterra_game.files.tiled.limits import Allowance, check_chunk_size, check_size
from subterra_game.files.tiled.problems import LimitError, ProblemError
from subterra_game.files.tiled.xml_text import whole_number
from subterra_game.rules.grid import Cell

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_CHOOSE_CSV = "in Map > Map Properties, set Tile Layer Format to CSV"


class DamagedLayerError(ProblemError):
    def __init__(self, cause: object) -> None:
        super().__init__(f"the layer's data is damaged: {cause}")


def plain_layers(layer: Element, allowance: Allowance) -> Iterator[tuple[Element, Cell]]:
    """The layer, or each of its chunks, as a finite and uncompressed layer, with its top left cell."""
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
        check_chunk_size(width, height)
        plain, encoding = Element("layer", width=str(width), height=str(height)), data.get("encoding", "csv")
        checked = _checked(text, encoding, data.get("compression", ""), width * height)
        SubElement(plain, "data", encoding=encoding).text = checked
        yield plain, (whole_number(block, "x"), whole_number(block, "y")) if chunks else (0, 0)


def _checked(text: str, encoding: str, compression: str, cells: int) -> str:
    """The data, uncompressed, if it holds just so many cells."""
    if encoding == "csv":
        text = text.strip().removesuffix(",")
        found = text.count(",") + 1
    elif encoding == "base64":
        try:
            expanded = _expand(base64.b64decode(text), compression, 4 * cells + 1)
        except ProblemError:
            raise
        except (ValueError, OSError, EOFError, zlib.error, zstd.ZstdError) as error:
            raise DamagedLayerError(error) from error
        if len(expanded) > 4 * cells:
            raise LimitError(f"the layer's data would expand past the limit of its {cells} cells")
        text, found = base64.b64encode(expanded).decode(), len(expanded) // 4
    else:
        raise ProblemError(f"unknown encoding {quoted(encoding)}: {_CHOOSE_CSV}")
    if found != cells:
        raise DamagedLayerError(f"it has {found} cells, and should have {cells}")
    return text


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
