"""What an action and an item can both bring about."""

from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape import nightmares
from subterra_game.rules.escape.pieces import Caver, Cell, Side, Tile, in_order
from subterra_game.rules.escape.resolution import Resolution


def heal(game: Resolution, caver: Caver, patient: Caver, amount: int) -> None:
    health = min(patient.health + amount, patient.role.max_health)
    game.update(patient.with_health(health))
    game.tell(ev.Healed(patient.role, caver.role, health))
    if not patient.conscious:
        game.tell(ev.Woken(patient.role, caver.role))
        nightmares.settle_contact(game)


def clear_rubble(game: Resolution, caver: Caver, cell: Cell) -> None:
    game.tell(ev.Dug(caver.role, *game.change_tile(cell, game.cave[cell]._replace(rubble=False))))


def fix_rope(game: Resolution, caver: Caver, cell: Cell) -> None:
    game.tell(ev.RopeFixed(caver.role, *game.change_tile(cell, game.cave[cell]._replace(rope=True))))


def hide(game: Resolution, caver: Caver) -> None:
    game.update(caver._replace(hidden=True))
    game.tell(ev.Hid(caver.role))


def open_wall(game: Resolution, caver: Caver, side: Side) -> None:
    assert caver.at is not None
    walls = [(caver.at, side), (side.of(caver.at), side.opposite)]
    opened = [game.change_tile(at, _blasted(game.cave[at], wall)) for at, wall in walls if at in game.cave]
    game.tell(ev.Demolished(caver.role, caver.at, side, tuple(opened)))


def _blasted(tile: Tile, side: Side) -> Tile:
    if side in tile.open:
        return tile
    return tile._replace(open=in_order(tile.open + side), blasted=in_order(tile.blasted + side))
