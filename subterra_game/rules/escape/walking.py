"""Where a caver can step, and what happens on entering a tile."""

from subterra_game.rules.contract import Refusal
from subterra_game.rules.escape import nightmares
from subterra_game.rules.escape import refusals as no
from subterra_game.rules.escape.cave import Cave, Links
from subterra_game.rules.escape.events import Cause, Check, Stepped
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.pieces import ABILITIES, Ability, Caver, Cell, Kind, Role, Side, Tile
from subterra_game.rules.escape.resolution import Resolution

GAS_DAMAGE = 2
FLOODED, TOO_NARROW, RUBBLE = no.Flooded(), no.TooNarrow(), no.BlockedByRubble()

# Named once, since looking up an enum's member costs as much as the rest of these rules.
_SQUEEZE, _GAS, _ROUGH = Kind.SQUEEZE, Kind.GAS, Kind.ROUGH


def obstacle(tile: Tile, role: Role) -> Refusal | None:
    """What keeps a caver from Walking into a tile."""
    if tile.flooded and Ability.AMPHIBIOUS not in ABILITIES[role]:
        return FLOODED
    if (tile.rubble or tile.kind is _SQUEEZE) and Ability.AGILE not in ABILITIES[role]:
        return RUBBLE if tile.rubble else TOO_NARROW
    return None


def unconnected(cave: Cave, cell: Cell, side: Side) -> Refusal | None:
    if cave.connected(cell, side):
        return None
    return no.NoTileThere() if side in cave[cell].open and side.of(cell) not in cave else no.Wall()


def cannot_leave(cave: Cave, cell: Cell, side: Side) -> Refusal | None:
    """Why no move at all gets from a tile to its neighbour."""
    return unconnected(cave, cell, side) or (no.NeedsRope() if cave[cell].bars(side) else None)


def cannot_walk(cave: Cave, cell: Cell, side: Side, role: Role) -> Refusal | None:
    return cannot_leave(cave, cell, side) or obstacle(cave[side.of(cell)], role)


def walks(cave: Cave, cell: Cell, role: Role) -> Links:
    """The tiles that one Walk reaches."""
    ways: Links | None = cave.memo.get((cell, role))
    if ways is None:
        tile = cave[cell]
        barred = "" if tile.rope else tile.barred
        ways = cave.memo[cell, role] = tuple(
            [way for way in cave.links(cell) if way[0] not in barred and not obstacle(cave[way[1]], role)]
        )
    return ways


def step(game: Resolution, caver: Caver, side: Side, manner: Action) -> Caver:
    assert caver.at is not None
    to = side.of(caver.at)
    game.tell(Stepped(caver.role, caver.at, to, manner))
    return enter(game, caver, to)


def enter(game: Resolution, caver: Caver, cell: Cell) -> Caver:
    caver = game.update(caver.moved_to(cell))
    if game.nightmares:
        nightmares.meet(game, cell)
    kind = game.cave[cell].kind
    if kind is _GAS and game.gas and game.unshielded([game.now(caver)], Cause.GAS):
        game.hurt(caver, GAS_DAMAGE, Cause.GAS)
    if kind is _ROUGH and game.now(caver).health and not game.check(caver, Check.ROUGH):
        game.hurt(caver, 1, Cause.ROUGH)
    return game.now(caver)
