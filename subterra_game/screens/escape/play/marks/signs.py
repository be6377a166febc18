"""Signs over the cave: toward what is out of view, and over the caver to move."""

import math

from pygame import Rect, Vector2

from subterra_game.engine import theme
from subterra_game.engine.effects.lettering import lettering, put
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.camera import Camera, Point
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Prop
from subterra_game.engine.graphics.ui import TARGET, Ui
from subterra_game.engine.text.fonts import Face
from subterra_game.engine.theme import Colour
from subterra_game.rules.escape.pieces import OFFSET, Cell, Kind, Role, Side
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.variants.charges import nests
from subterra_game.screens.escape.colours import CAVER_COLOURS, LEAPER_COLOUR
from subterra_game.screens.escape.figure_art import portrait
from subterra_game.screens.escape.names import kind_name
from subterra_game.screens.escape.play.decision import is_tile_or_open_end
from subterra_game.screens.escape.props import EscapeProp, escape_prop
from subterra_game.screens.play.board_marks import cell_box

_RIM = 50
_MOST_EXITS = 2
_POINTER = 40
_TAG, _BUST = 135, 210  # The height that a caver takes on the rope, and the width of the face under it.
_DAYLIGHT: Colour = (226, 255, 190)


def draw_beyond_the_edge(ui: Ui, camera: Camera, view: View, board: Box) -> None:
    """Small signs round the rim, toward the nightmares, the Exit and the cavers who are out of view."""
    rim = ui.pixels(board.inset(_RIM / 2 + 6))
    to_charge = view.charges and view.charges.missing
    signs: list[tuple[Cell, Role | Icon, Colour]] = [
        *((it.at, Icon.NIGHTMARE, theme.NIGHTMARE) for it in view.nightmares if not it.leaper),
        *((it.at, Icon.LEAPER, LEAPER_COLOUR) for it in view.nightmares if it.leaper),
        *((cell, Icon.NEST, theme.NIGHTMARE) for cell in nests(view) if to_charge),
        *((cell, Icon.EXIT, theme.GOOD) for cell in sorted(view.cave.exits)[:_MOST_EXITS]),
        *(
            (it.at, it.role, CAVER_COLOURS[it.role] if it.conscious else theme.HEALTH)
            for it in view.cavers
            if it.at and not view.on_exit(it)
        ),
    ]
    taken: list[Box] = []
    # The cave shows under the team's tags as well.
    beside = Box(0, 0, board.x, board.bottom).cut_top(ui.grown(_TAG, 0.3) * len(view.cavers))[1]
    in_view = ui.pixels(board), ui.pixels(beside.cut_start(_BUST)[1])
    for cell, sign, colour in signs:
        at = Vector2(camera.pixel(*cell))
        if any(it.collidepoint(at) for it in in_view) or not (way := rim.clipline(rim.center, at)):
            continue
        box = ui.box_of(Rect(way[1], (0, 0))).centred(_RIM, _RIM)
        along_the_top = abs(way[1][1] - rim.centery) >= rim.height / 2 - 2
        axis = 0 if along_the_top else 1
        # Signs that would overlap queue up toward the middle of their edge.
        step = (_RIM + 2) * (1 if way[1][axis] < rim.center[axis] else -1)
        while any(box.overlaps(other) for other in taken):
            box = box.moved(-step if ui.mirrored else step, 0) if along_the_top else box.moved(0, step)
        taken.append(box)
        centre, toward = Vector2(ui.pixels(box).center), (at - rim.center).normalize() * ui.px(_RIM)
        degrees = round((toward.as_polar()[1] - 90) / 15) * 15
        tip = escape_prop(EscapeProp.POINTER, ui.px(_RIM * 0.6), colour, degrees)
        ui.image(tip, ui.box_of(Rect(centre + toward * 0.56, (0, 0))))
        ui.prop(Prop.STUD, box, colour)
        if isinstance(sign, Role):
            ui.image(portrait(sign, ui.px(_RIM - 10)), box)
        else:
            ui.icon(sign, box.inset(10), colour)


def draw_exit_names(ui: Ui, camera: Camera, view: View) -> None:
    """On the rock beside each Exit, since those who reach it hide its art."""
    for cell in sorted(view.cave.exits)[:_MOST_EXITS]:
        name = lettering(kind_name(Kind.EXIT), ui.px(ui.grown(36)), _DAYLIGHT, Face.DISPLAY)
        tile = camera.cell_rect(cell)
        for side in (Side.N, Side.E, Side.W, Side.S):
            east, south = OFFSET[side]
            away = east * (tile.width + name.width) / 2, south * (tile.height + name.height) / 2
            place = name.get_rect(center=tile.move(away).center)
            if camera.viewport.contains(place) and not is_tile_or_open_end(view, side.of(cell)):
                put(ui.surface, name, place.center)
                break


def draw_whose_turn(ui: Ui, camera: Camera, view: View, head: Point, colour: Colour) -> None:
    """Left out where it could hide a loose roof's numbers or an open end. The caver's ring remains."""
    reach = max(4, min(ui.px(_POINTER), camera.resting_tile_size // 3))
    sign = Rect(head[0] - reach / 2, head[1] - reach - ui.px(4), reach, reach)
    under = {
        camera.cell_at(corner) for corner in (sign.topleft, sign.topright, sign.bottomleft, sign.bottomright)
    }
    if not any(view.cave[it].faces if it in view.cave else is_tile_or_open_end(view, it) for it in under):
        bob = round(4 * ui.scale * math.sin(4 * ui.motion_time))
        pointer = escape_prop(EscapeProp.POINTER, reach, colour)
        ui.surface.blit(pointer, pointer.get_rect(center=sign.move(0, bob).center))


def turn_button_place(ui: Ui, camera: Camera, cell: Cell) -> Box:
    """Off a corner of the drawn tile, where it hides no opening and no die."""
    box = cell_box(ui, camera, cell)
    return Box(box.right + 8, box.bottom + 8, 0, 0).centred(TARGET, TARGET)
