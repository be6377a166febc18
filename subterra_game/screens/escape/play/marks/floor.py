"""Chalk on the floor: the tiles in reach, the one pointed at, and a drawn tile's ways on."""

from pygame import Vector2

from subterra_game.engine import theme
from subterra_game.engine.graphics.camera import Camera, Point
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.theme import Colour
from subterra_game.rules.escape.cave import Cave
from subterra_game.rules.escape.consequences import Threat
from subterra_game.rules.escape.events import Cause
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.pieces import OFFSET, Cell, Side
from subterra_game.rules.escape.turning import Rotation
from subterra_game.screens.escape.animation.cave.badges import open_end_mark
from subterra_game.screens.escape.play.decision import Decision
from subterra_game.screens.escape.play.marks.tints import draw_tints
from subterra_game.screens.escape.props import EscapeProp, escape_prop

GOLD: Colour = (255, 226, 132)
ORANGE: Colour = (255, 140, 40)
RED: Colour = (255, 60, 60)
_SAFE: Colour = (255, 240, 190)  # Amber would be lost in the lamplight.
_SMALLEST_DOT = 105  # Design units, with the glow round it.

_SMALLEST_SIGN, _CORNER = 32, 0.3
#: A warning sign for a chance and a broken heart for a certainty; orange for a wound and red for a knock-out.
TINTS = {
    Threat.NONE: (EscapeProp.REACH, _SAFE),
    Threat.MAY_HURT: (EscapeProp.RISK, ORANGE),
    Threat.HURTS: (EscapeProp.WOUND, ORANGE),
    Threat.MAY_KNOCK_OUT: (EscapeProp.RISK, RED),
    Threat.KNOCKS_OUT: (EscapeProp.WOUND, RED),
}


def chalk(
    ui: Ui,
    camera: Camera,
    prop: EscapeProp,
    at: Point | Vector2,
    size: float,
    colour: Colour,
    degrees: float = 0,
) -> None:
    """`size` is in cells. It goes by the zoom at rest, so that a glide scales nothing."""
    height = max(4, round(size * camera.resting_tile_size))
    picture = escape_prop(prop, height, colour, round(degrees / 15) * 15 % 360)
    ui.surface.blit(picture, picture.get_rect(center=camera.pixel(*at)))


def draw_reach(ui: Ui, camera: Camera, decision: Decision) -> None:
    """Under the figures: a tint on each tile in reach, and a gold arrow at each open end."""
    targeting = decision.targeting
    cave = targeting.view.cave
    colours = {cell: TINTS[decision.threat_at(cell)][1] for cell in targeting.offers}
    own = {targeting.home: _SAFE} if targeting.home and colours else {}
    draw_tints(ui.surface, camera, cave, {cell: it for cell, it in (own | colours).items() if cell in cave})
    for cell, offer in targeting.offers.items():
        if targeting.action and (cell in cave or offer.action is Action.DEMOLISH):
            size = max(0.62, _SMALLEST_DOT * ui.scale / camera.resting_tile_size)
            chalk(ui, camera, EscapeProp.REACH, cell, size, colours[cell])
        elif cell not in cave:
            way_in = (targeting.home, *offer.cells)[-2]
            for side in (it for it in Side if it.of(cell) == way_in):
                arrow, east, south = open_end_mark(side, camera.tile_size, ui.scale, theme.LAMP)
                ui.surface.blit(arrow, camera.cell_rect(cell).move(east, south))


def draw_threats(ui: Ui, camera: Camera, decision: Decision) -> None:
    """In a corner of each tile in reach that may or will do harm, and at the tip of such an open end."""
    size = max(0.26, _SMALLEST_SIGN * ui.scale / camera.resting_tile_size)
    for (x, y), offer in decision.targeting.offers.items():
        threat, foresight = decision.threat_at((x, y)), decision.foresight
        prop, colour = TINTS[threat]
        if threat.certain and foresight and foresight.worst(offer.moves).cause is Cause.NIGHTMARE:
            prop = EscapeProp.CLAWS
        if threat is not Threat.NONE:
            corner = _CORNER if (x, y) in decision.targeting.view.cave else 0
            chalk(ui, camera, prop, (x + corner, y + corner), size, colour)


def draw_marker(ui: Ui, camera: Camera, cell: Cell, colour: Colour) -> None:
    chalk(ui, camera, EscapeProp.RING, cell, 0.72, colour)


def draw_side(ui: Ui, camera: Camera, cell: Cell, side: Side, *, leads_on: bool) -> None:
    """An arrow out of a cell, or a cross on the wall that stops it."""
    along = Vector2(OFFSET[side])
    if leads_on:
        chalk(ui, camera, EscapeProp.CHEVRON, cell + along * 0.62, 0.22, theme.WHITE, along.as_polar()[1])
    else:
        chalk(ui, camera, EscapeProp.CROSS, cell + along * 0.52, 0.22, RED)


def draw_openings(ui: Ui, camera: Camera, cave: Cave, cell: Cell, rotation: Rotation) -> None:
    """A drawn tile's art alone leaves its ways on in doubt, and which open ends it would wall off."""
    for side in rotation.leads_on + rotation.blind:
        draw_side(ui, camera, cell, Side(side), leads_on=side in rotation.leads_on)
    for side in Side:
        beyond = cave.get(side.of(cell))
        if beyond and side.opposite in beyond.open and side not in rotation.sides:
            chalk(ui, camera, EscapeProp.CROSS, cell + Vector2(OFFSET[side]) * 0.52, 0.22, ORANGE)
