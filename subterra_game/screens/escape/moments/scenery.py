"""What build/moments.py bakes. Lengths are in the units of a shot, whose origin is the middle of the set."""

from collections.abc import Iterable
from enum import StrEnum, auto

from pygame import Rect, Surface

from subterra_game.engine.graphics.images import load_image, read_ahead
from subterra_game.resources import asset
from subterra_game.rules.contract import Event
from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape.pieces import Kind
from subterra_game.rules.escape.variants.events import ChargesBlew, FuseLit, LeaperSpawned

OPENING = Rect(-700, -300, 1400, 600)
MOUTH = Rect(-820, -390, 1640, 930)
SHAFT_HEIGHT = 1900


class Piece(StrEnum):
    MOUTH = auto()  # The near rock that frames every moment.
    # Sets. The first three are one hall in three lights.
    COLD = auto()
    WARM = auto()
    DREAD = auto()
    EMBER = auto()
    DAY = auto()
    SHAFT = auto()
    BEAM = auto()
    # The nightmare
    LURKING = auto()
    SHRIEKING = auto()
    LUNGING = auto()
    # The leaper
    CROUCHING = auto()
    LEAPING = auto()


def load(piece: Piece) -> Surface:
    return load_image(asset("moments", f"{piece}.webp"))


def prepare_for(events: Iterable[Event]) -> None:
    """Starts to read what the first moment among these events will show."""
    pieces = next(filter(None, map(_pieces_for, events)), None)
    for piece in (Piece.MOUTH, Piece.BEAM, *pieces) if pieces else ():
        read_ahead(asset("moments", f"{piece}.webp"))


def _pieces_for(event: Event) -> tuple[Piece, ...]:
    match event:
        case LeaperSpawned():
            return Piece.COLD, Piece.CROUCHING, Piece.DREAD, Piece.LEAPING
        case FuseLit() | ChargesBlew():
            return Piece.DREAD, Piece.EMBER
        case ev.NightmareSpawned():
            return Piece.COLD, Piece.LURKING, Piece.DREAD, Piece.SHRIEKING
        case ev.KnockedOut(cause=ev.Cause.NIGHTMARE):
            return Piece.DREAD, Piece.LUNGING, Piece.COLD
        case ev.KnockedOut() | ev.Woken():
            return Piece.COLD, Piece.WARM
        case ev.Checked(why=ev.Check.OUT_OF_TIME):
            return Piece.EMBER, Piece.WARM
        case ev.TilePlaced(tile=tile) if tile.kind is Kind.EXIT:
            return (Piece.DAY,)
    return ()
