"""Where the figures on one tile stand, so that each is seen and none hides what a decision needs."""

from functools import cache
from typing import NamedTuple

from subterra_game.rules.escape.pieces import Cell, Side
from subterra_game.rules.escape.state import View

_LOOMING, _STOOPING = 1.08, 0.76
_NIGHTMARE_FEET = 0.4
#: By how many cavers share a tile: their height in cells, and how many stand in each row from the back.
_CROWDS = {
    1: (0.7, (1,)),
    2: (0.63, (2,)),
    3: (0.56, (3,)),
    4: (0.56, (2, 2)),
    5: (0.54, (3, 2)),
    6: (0.52, (3, 3)),
    7: (0.43, (4, 3)),
    8: (0.42, (4, 4)),
}


class Place(NamedTuple):
    """Where the feet go and how tall the figure is, in cells. This module measures from a tile's middle."""

    x: float
    y: float
    height: float

    @property
    def feet(self) -> tuple[float, float]:
        return self.x, self.y


@cache
def caver_places(count: int, stooping: bool) -> list[Place]:
    """`stooping` keeps the top of the tile clear, for a nightmare's head."""
    height, rows = _CROWDS[count]
    apart = {1: 0.0, 2: 0.44, 3: 0.33, 4: 0.26}[max(rows)]
    front = 0.44 if len(rows) > 1 else 0.4 if stooping else 0.26
    height = min(height, 0.6 if len(rows) == 1 else 0.42) if stooping else height
    places = []
    for row, abreast in enumerate(rows):
        # Rows of one length are staggered, so that no face is straight behind a helmet.
        stagger = (row - 0.5) * apart / 2 if len(rows) == 2 and rows[0] == rows[1] else 0.0
        down = front - (len(rows) - 1 - row) * 0.66 * height
        places += [
            Place(stagger + (index - (abreast - 1) / 2) * apart, down, height) for index in range(abreast)
        ]
    return places


def nightmare_places(view: View, cell: Cell, count: int) -> list[Place]:
    """They rear up over solid rock, and stoop under a tile, a drawn one or an open end."""
    tile = view.cave.get(cell)
    above = Side.N.of(cell)
    covered = above in view.cave or (view.placing and view.placing.cell == above)
    roomy = not covered and not (tile and Side.N in tile.open)
    height = (_LOOMING if roomy else _STOOPING) * (1 if count == 1 else 0.8)
    apart = 0.5 / max(count - 1, 1)
    return [
        Place((index - (count - 1) / 2) * apart, _NIGHTMARE_FEET - 0.12 * (index % 2), height)
        for index in range(count)
    ]
