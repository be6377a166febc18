"""How large a level may be."""

from subterra_game.files.text import MAX_BYTES
from subterra_game.files.tiled.problems import LimitError

MOST_CELLS_ACROSS = 200
MOST_CHUNK_CELLS = 512 * 512
MOST_TILES = 2000
MOST_LAYERS = 64
MOST_ELEMENTS = 100_000
#: Counted for each layer or chunk, decoration too. It allows three whole layers with no tile twice.
MOST_DIFFERENT_TILES = 120_000
MOST_DEPTH = 100
MOST_PROPERTIES = 200
#: Of a list on a tile or an object. More than any of the game's properties there can use.
MOST_LIST_ITEMS = 100
LONGEST_TITLE = 80
LONGEST_BRIEFING = 1000

TOO_MANY_TILES = "the map has more than the limit of 2,000 placed tiles"


def check_size(width: int, height: int) -> None:
    if max(width, height) > MOST_CELLS_ACROSS:
        raise LimitError(f"the map is {width} by {height} cells, over the limit of 200 by 200")


def check_chunk_size(width: int, height: int) -> None:
    if width * height > MOST_CHUNK_CELLS:
        raise LimitError(
            "a chunk is over the limit of 512 by 512 cells: in Map > Map Properties, make the chunks smaller"
        )


class Allowance:
    """What one level may still use. Its tilesets and templates draw on the same allowance."""

    def __init__(self) -> None:
        self._file_bytes = self._cell_bytes = MAX_BYTES
        self._elements, self._different_tiles = MOST_ELEMENTS, MOST_DIFFERENT_TILES

    def read(self, size: int) -> None:
        self._file_bytes -= size
        if self._file_bytes < 0:
            raise LimitError("the map, its tilesets and its templates are over the limit of 5 MB together")

    def unpack(self, cells: int) -> None:
        self._cell_bytes -= 4 * cells
        if self._cell_bytes < 0:
            raise LimitError("the visible layers would expand past the limit of 5 MB; remove some")

    def tell_apart(self, tiles: int) -> None:
        self._different_tiles -= tiles
        if self._different_tiles < 0:
            raise LimitError(
                "the visible layers use more than the limit of 120,000 different tiles; hide some"
            )

    def element(self) -> None:
        self._elements -= 1
        if self._elements < 0:
            raise LimitError("the map has more than the limit of 100,000 objects, properties and other parts")
