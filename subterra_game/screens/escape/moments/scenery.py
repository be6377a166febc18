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


class Cutout(StrEnum):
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


def load(cutout: Cutout) -> Surface:
    return load_image(asset("moments", f"{cutout}.webp"))


def prepare_for(events: Iterable[Event]) -> None:
    """Starts to read what the first moment among these events will show."""
    if cutouts := next(filter(None, map(_cutouts_for, events)), None):
        for cutout in (Cutout.MOUTH, Cutout.BEAM, *cutouts):
            read_ahead(asset("moments", f"{cutout}.webp"))


def _cutouts_for(event: Event) -> tuple[Cutout, ...]:
    match event:
        case LeaperSpawned():
            return Cutout.COLD, Cutout.CROUCHING, Cutout.DREAD, Cutout.LEAPING
        case FuseLit() | ChargesBlew():
            return Cutout.DREAD, Cutout.EMBER
        case ev.NightmareSpawned():
            return Cutout.COLD, Cutout.LURKING, Cutout.DREAD, Cutout.SHRIEKING
        case ev.KnockedOut(cause=ev.Cause.NIGHTMARE):
            return Cutout.DREAD, Cutout.LUNGING, Cutout.COLD
        case ev.KnockedOut() | ev.Woken():
            return Cutout.COLD, Cutout.WARM
        case ev.Checked(why=ev.Check.OUT_OF_TIME):
            return Cutout.EMBER, Cutout.WARM
        case ev.TilePlaced(tile=tile) if tile.kind is Kind.EXIT:
            return (Cutout.DAY,)
    return ()
