"""Things that are shown and not pressed."""

from collections.abc import Callable

from pygame import Surface

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.cache import Pool, cached
from subterra_game.engine.graphics.shapes import round_crop
from subterra_game.engine.graphics.skin import Frame, Prop
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.theme import Colour

FACE_SHARE = 0.84
"""How much of a portrait's box the face takes."""

_EMPTY = {Prop.GEM: Prop.GEM_EMPTY, Prop.HEART: Prop.HEART_EMPTY}


def pinned_note(ui: Ui, box: Box, edge: Colour | None = None) -> Box:
    """Paper on a pin. Returns the box to write in, which is 48 narrower and 40 lower."""
    ui.frame(Frame.NOTE, box, edge)
    ui.prop(Prop.PIN, box.cut_top(6)[0].centred(20, 20))
    return box.inset(24, 20)


def note_height(room: Box, height: Callable[[float], float]) -> float:
    """Of a note across the room, if that is enough. `height` gives that of its words at a width."""
    return min(room.height, height(room.width - 48) + 41)


def portrait(ui: Ui, box: Box, face: Surface, colour: Colour, edge: Colour | None = None) -> None:
    """A face in a brass ring. Ask for the face at `FACE_SHARE` of the square box, and from a cache."""
    inside = box.centred(box.width * FACE_SHARE, box.height * FACE_SHARE)
    ui.prop(Prop.STUD, box, edge)
    ui.panel(inside, theme.mix(theme.VOID, colour, 0.3), None, radius=inside.width / 2)
    ui.image(_round(face), box)
    ui.prop(Prop.ENAMEL, box, tint=colour)
    ui.prop(Prop.RING, box)


def pips(ui: Ui, box: Box, prop: Prop, count: int, most: int = 0) -> None:
    """Gems or hearts from the start of a box, and empty ones up to `most`. They shrink to fit."""
    places = max(count, most)
    side = min(box.height, box.width / max(places, 1))
    for index in range(places):
        place = Box(box.x + index * side, box.y, side, box.height).inset(side * 0.04, 0)
        ui.prop(prop if index < count else _EMPTY[prop], place)


@cached(Pool.PORTRAITS)
def _round(face: Surface) -> Surface:
    return round_crop(face, face.width // 2)
