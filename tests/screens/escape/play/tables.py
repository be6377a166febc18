"""Staged games for the screen's tests."""

from subterra_game.files.records import Record
from subterra_game.files.setup import Seat
from subterra_game.games import GAMES
from subterra_game.rules.escape.pieces import Card, Hazard, Kind, Role, Tile
from subterra_game.rules.escape.setup import Member, Setup
from subterra_game.table.table import Table

CROSSING, CORNER = Tile(Kind.PLAIN, "NESW"), Tile(Kind.PLAIN, "NE")


def corridor(*kinds):
    """The Start, and a row of tiles east of it."""
    tiles = [kind if isinstance(kind, Tile) else Tile(Kind(kind), "EW") for kind in kinds]
    return (((0, 0), Tile(Kind.START, "NESW")), *(((x, 0), tile) for x, tile in enumerate(tiles, start=1)))


def staged(*team, bots=(), moves=(), **setup):
    """Each caver has a seat. One is a role, or the fields of a Member."""
    members = [
        Member(Role(each)) if isinstance(each, str) else Member(Role(each[0]), *each[1:]) for each in team
    ]
    seats = tuple(Seat(cavers=(it.caver,), bot="steady" if it.caver in bots else None) for it in members)
    setup = {"tiles": (CROSSING,) * 9, "hazards": (Card(Hazard.GAS),) * 5} | setup
    table = Table(Record("escape", Setup(tuple(members), **setup), seats=seats), GAMES)
    for move in moves:
        table.play(move)
    return table
