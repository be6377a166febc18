"""Small games of Escape with known endings, for the screens round the board."""

from subterra_game.files.records import Record
from subterra_game.files.setup import Seat, TableSetup
from subterra_game.games import GAMES
from subterra_game.rules.escape.pieces import Card, Hazard, Kind, Role, Tile
from subterra_game.rules.escape.setup import Member, Setup
from subterra_game.rules.grades import Medal
from subterra_game.table.table import Table

WIDE_NAME = "W" * 20
SIX = (Role.GEOLOGIST, Role.BODYGUARD, Role.MEDIC, Role.DIVER, Role.ENGINEER, Role.LEADER)
NAMES = (WIDE_NAME, "", "سارا", "Çağrı", "{0} 100% 🦇", "Ada")
SIX_SEATS = tuple(
    Seat(name=name, cavers=(role,), bot="veteran" if not name else None)
    for name, role in zip(NAMES, SIX, strict=True)
)
FULL_TABLE = TableSetup(seats=SIX_SEATS, difficulty="expert", short=True)


def nearly_out(medal=Medal.GOLD, writer=None, **fields):
    """The Geologist is about to find the Exit. As many lie unconscious far off as the medal leaves behind."""
    stranded = list(Medal).index(medal)
    team = [Member(role) for role in SIX[: 6 - stranded]] + [
        Member(role, (0, 1), 0) for role in SIX[6 - stranded :]
    ]
    team[1] = Member(Role.BODYGUARD, health=0)
    setup = Setup(
        tuple(team),
        cave=(((0, 0), Tile(Kind.START, "NESW")), ((0, 1), Tile(Kind.WATER, "NS"))),
        tiles=(Tile(Kind.EXIT, "N"),),
        hazards=(Card(Hazard.GAS),) * 3,
        dice=(1,),
    )
    return Table(Record("escape", setup, seats=SIX_SEATS, **fields), GAMES, writer)


def finished(medal=Medal.GOLD, writer=None, **fields):
    """The Geologist finds the Exit and strains, the Medic wakes the Bodyguard, and all who can walk out."""
    table = nearly_out(medal, writer, **fields)
    for move in ("reveal N", "place S", "exert", "end", "heal bodyguard"):
        table.play(move)
    while not table.over:
        table.play("walk N" if "walk N" in map(str, table.legal_moves()) else "end")
    return table
