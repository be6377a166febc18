"""Drawing a tile, the ways it may be turned, and laying it in the cave."""

from collections.abc import Callable

from subterra_game.rules.escape import walking
from subterra_game.rules.escape.cave import Cave
from subterra_game.rules.escape.events import (
    NothingPlaced,
    StayedBehind,
    TileDiscarded,
    TileDrawn,
    TilePlaced,
)
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.pieces import OPPOSITE, Ability, Caver, Cell, Kind, Side, Tile, rotations
from subterra_game.rules.escape.resolution import Position, Resolution
from subterra_game.rules.escape.state import Placing, TilePile
from subterra_game.rules.escape.variants.registry import variants_of

_ANY_TILE = Tile(Kind.PLAIN, "")
_ONE_WAY = Kind.LEDGE, Kind.SLIDE


def must_stay_open(position: Position) -> bool:
    """Whether something that the team needs is still to be found."""
    return not position.cave.exits or any(it.still_searching(position) for it in variants_of(position))


def fitting(position: Position, cell: Cell, side: Side) -> Callable[[Tile], tuple[str, ...]]:
    """For the empty `cell`, revealed toward `side`: the open sides that any given tile may be turned to."""
    toward_revealer = OPPOSITE[side]
    ways_out = _needed_to_stay_open(position.cave, cell) if must_stay_open(position) else None

    def fits(tile: Tile) -> tuple[str, ...]:
        facing = [sides for sides in rotations(tile.open) if toward_revealer in sides]
        if ways_out is None or tile.kind is Kind.EXIT:
            return tuple(facing)
        return tuple(sides for sides in facing if any(way in sides for way in ways_out))

    return fits


def _needed_to_stay_open(cave: Cave, cell: Cell) -> list[Side] | None:
    """The sides of `cell` that lead outside, or None if the cave stays open whatever is placed there."""
    filled = cave.with_tile(cell, _ANY_TILE)
    enclosed: set[Cell] = set()
    for other in reversed(cave):
        for _, empty in filled.open_ends_of(other):
            if filled.leads_outside(empty, enclosed):
                return None
    return [
        way for way in Side if way.of(cell) not in filled and filled.leads_outside(way.of(cell), enclosed)
    ]


def take_top_tile(game: Resolution) -> Tile:
    left, box, exit_depth, seen = game.tiles
    tile = game.secrets.tiles[-left]
    game.tiles = TilePile(left - 1, box, exit_depth, (*seen, tile))
    return tile


def draw(game: Resolution, caver: Caver, side: Side, explore: bool, redrawn: bool = False) -> None:
    """Draw until a tile fits. That tile then waits in `game.placing`."""
    assert caver.at is not None
    cell = side.of(caver.at)
    fits = fitting(game, cell, side)
    game.placing = None
    while game.tiles.left:
        tile = take_top_tile(game)
        game.tell(TileDrawn(caver.role, tile, cell, game.tiles.left))
        if ways := fits(tile):
            spare = game.spare if caver.has(Ability.INTUITION) and tile.kind is not Kind.EXIT else None
            game.placing = Placing(tile, cell, side, explore, ways, fits(spare) if spare else (), redrawn)
            return
        game.tell(TileDiscarded(tile, cell, hunch=False))
    game.tell(NothingPlaced(cell))


def as_placed(tile: Tile, sides: str, revealed_toward: Side) -> Tile:
    """The tile as it would lie in the cave."""
    barred = ""
    if tile.kind in _ONE_WAY:
        barred = str(revealed_toward if tile.kind is Kind.LEDGE else OPPOSITE[revealed_toward])
    return Tile(tile.kind, sides, barred, tile.faces, tile.flooded, tile.rubble, tile.rope)


def lay(game: Resolution, caver: Caver, placing: Placing, tile: Tile, sides: str) -> None:
    placed = as_placed(tile, sides, placing.side)
    game.placing = None
    game.change_tile(placing.cell, placed)
    game.tell(TilePlaced(caver.role, placing.cell, placed, placing.side))
    for variant in variants_of(game):
        variant.after_placing(game, placing.cell)
    if placing.explore:
        if walking.obstacle(placed, caver.role):
            game.tell(StayedBehind(caver.role, placing.cell))
        else:
            walking.step(game, caver, placing.side, Action.EXPLORE)
