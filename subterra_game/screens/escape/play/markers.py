"""What is drawn on the cave to show the moves on offer, and where the nightmares will step."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Vector2

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.camera import Camera
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import TARGET, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.text.styles import LABEL
from subterra_game.engine.text.words import tr
from subterra_game.engine.theme import Colour
from subterra_game.rules.escape.events import NightmareLeft, NightmareStepped
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.pieces import OFFSET, Cell, Role, Side, Tile
from subterra_game.rules.escape.state import Placing, View
from subterra_game.screens.escape.colours import CAVER_COLOURS
from subterra_game.screens.escape.figure_art import portrait
from subterra_game.screens.escape.names import action_icon, action_name
from subterra_game.screens.escape.play.controls import second_choice_key
from subterra_game.screens.escape.play.decision import Decision
from subterra_game.screens.escape.play.offers import Offer
from subterra_game.screens.escape.play.targeting import Targeting
from subterra_game.screens.play.board_marks import arrow, arrowhead, cell_box, outline, trail
from subterra_game.screens.play.panels.bar import pips

_PIP = 22
_SIGN = 28
_RIM = 50
_MOST_EXITS = 2
_FAINT: Colour = (150, 122, 66)


def draw_way(ui: Ui, camera: Camera, targeting: Targeting, offer: Offer | None) -> None:
    """On the floor: the cells in reach, and the path of one offer."""
    for cell in targeting.offers:
        if cell not in targeting.view.cave or _from_far_above(cell_box(ui, camera, cell)):
            outline(ui, camera, cell, _FAINT, width=3, inset=0.06)
    caver = targeting.view.active
    if offer and caver and caver.at:
        trail(ui, camera, [caver.at, *offer.cells], theme.LAMP)
    if target := (offer.cells[-1] if offer else targeting.pointed):
        outline(ui, camera, target, theme.LAMP if offer else theme.QUIET, width=6 if offer else 4)
    if placing := targeting.view.placing:
        outline(ui, camera, placing.cell, theme.LAMP, width=6, inset=-0.03)


def draw_hunts(ui: Ui, camera: Camera, steps: Sequence[NightmareStepped | NightmareLeft]) -> None:
    """Each nightmare's next step, with the face of whom it hunts."""
    drawn: list[tuple[Cell, Cell]] = []
    for step in steps:
        if isinstance(step, NightmareLeft):
            cell = cell_box(ui, camera, step.at)
            _pill(ui, cell.moved(0, -0.36 * cell.height), Icon.NIGHTMARE, tr("Leaves"), 0, theme.NIGHTMARE)
        elif step.origin != step.to:
            arrow(ui, camera, step.origin, step.to, theme.NIGHTMARE)
            (x, y), (to_x, to_y) = step.origin, step.to
            aside = 0.17 * (1, -1, 2)[drawn.count((step.origin, step.to))]
            at = camera.pixel((x + to_x) / 2 + aside * abs(to_y - y), (y + to_y) / 2 - aside * abs(to_x - x))
            size = max(26, min(48, camera.resting_tile_size / ui.scale / 5))
            face = ui.box_of(Rect(at, (0, 0))).centred(size, size)
            ui.panel(face.inset(-3), theme.NIGHTMARE, None, radius=size)
            ui.image(portrait(step.hunts, ui.px(size)), face)
            drawn.append((step.origin, step.to))


def draw_offers(ui: Ui, camera: Camera, decision: Decision, pointed: Offer | None) -> None:
    """A marker with its cost on each cell in reach."""
    targeting = decision.targeting
    target = pointed and pointed.cells[-1]
    # The one pointed at goes on top.
    for cell, offer in sorted(targeting.offers.items(), key=lambda item: item[0] == target):
        box = cell_box(ui, camera, cell)
        lit = cell == target
        near = len(offer.cells) == 1 or targeting.action is not None or lit
        warning = cell in decision.risky
        icon, colour = (Icon.WARNING, theme.HEALTH) if warning else (action_icon(offer.action), theme.LAMP)
        second = None if Action.REVEAL in decision.closed else offer.as_reveal
        if near and second and box.height >= 2.1 * TARGET:
            first_place, second_place = box.centred(box.width, 2 * TARGET).rows(2)
            first_place = first_place.inset(-_SIGN / 2, 0)  # Else only the shorter name might be shown.
            _pill(ui, first_place, icon, action_name(offer.action), offer.cost, colour, lit=pointed == offer)
            name = action_name(Action.REVEAL)
            pill = _pill(ui, second_place, Icon.REVEAL, name, offer.cost, theme.QUIET, lit=pointed == second)
            rect = ui.pixels(pill.centred(max(pill.width, TARGET), TARGET))
            ui.add(Control(second_choice_key(cell), rect, focusable=False, see_through=True))
        elif (
            lit or targeting.action or (near and cell not in targeting.view.cave) or not _from_far_above(box)
        ):
            shown = pointed if lit and pointed else offer
            place = box.moved(0, 0.35 * box.height) if cell in targeting.view.cave else box
            name = action_name(shown.action) if near else ""
            _pill(ui, place, icon, name, offer.cost, colour if near or warning else _FAINT, lit=lit)


def draw_beyond_the_edge(ui: Ui, camera: Camera, view: View, board: Box) -> None:
    """Small signs round the rim, toward the nightmares, the Exit and the cavers who are out of view."""
    rim = ui.pixels(board.inset(_RIM / 2 + 6))
    signs: list[tuple[Cell, Role | Icon, Colour]] = [
        *((it.at, Icon.NIGHTMARE, theme.NIGHTMARE) for it in view.nightmares),
        *((cell, Icon.EXIT, theme.GOOD) for cell in sorted(view.cave.exits)[:_MOST_EXITS]),
        *(
            (it.at, it.role, CAVER_COLOURS[it.role] if it.conscious else theme.HEALTH)
            for it in view.cavers
            if it.at and not view.on_exit(it)
        ),
    ]
    taken: list[Box] = []
    for cell, sign, colour in signs:
        at = Vector2(camera.pixel(*cell))
        if ui.pixels(board).collidepoint(at) or not (way := rim.clipline(rim.center, at)):
            continue
        box = ui.box_of(Rect(way[1], (0, 0))).centred(_RIM, _RIM)
        along_the_top = abs(way[1][1] - rim.centery) >= rim.height / 2 - 2
        step = (_RIM + 2) * (1 if way[1][not along_the_top] < rim.center[not along_the_top] else -1)
        while any(box.overlaps(other) for other in taken):
            box = box.moved(-step if ui.mirrored else step, 0) if along_the_top else box.moved(0, step)
        taken.append(box)
        centre, toward = Vector2(ui.pixels(box).center), (at - rim.center).normalize() * ui.px(_RIM)
        tip = [centre + toward * 0.78, centre + toward.rotate(45) / 2, centre + toward.rotate(-45) / 2]
        pygame.draw.polygon(ui.surface, colour, tip)
        ui.panel(box, theme.VOID, colour, radius=_RIM / 2, border=3)
        if isinstance(sign, Role):
            ui.image(portrait(sign, ui.px(_RIM - 6)), box)
        else:
            ui.icon(sign, box.inset(10), colour)


def draw_openings(ui: Ui, camera: Camera, placing: Placing, tile: Tile) -> None:
    """An arrowhead at each way on from the drawn tile, which its art alone leaves in doubt."""
    for side in Side:
        if side in tile.open and side is not placing.side.opposite:
            arrowhead(ui, camera, placing.cell, OFFSET[side], theme.TEXT)


def turn_button_place(ui: Ui, camera: Camera, cell: Cell) -> Box:
    """On a corner of the drawn tile, where it hides no opening and no die."""
    box = cell_box(ui, camera, cell)
    return Box(box.right - 8, box.bottom - 8, 0, 0).centred(TARGET, TARGET)


def _from_far_above(cell: Box) -> bool:
    """Whether a marker would hide its tile."""
    return cell.height < TARGET * 1.4


def _pill(ui: Ui, place: Box, icon: Icon, name: str, cost: int, colour: Colour, lit: bool = False) -> Box:
    """In the middle of `place`. The name gives way when a cell is too small for it."""
    width = _SIGN + cost * _PIP + 24
    words = ui.text_width(name, LABEL) + 10 if name else 0
    if width + words > place.width + 10 and not lit:
        words = 0
    box = place.centred(width + words, ui.line(LABEL) + 12 if words else _SIGN + 12)
    ui.raise_layer()
    ui.panel(box, theme.LAMP if lit else theme.VOID, colour, radius=box.height / 2)
    sign, rest = box.inset(11, 2).cut_start(_SIGN, 2)
    ui.icon(icon, sign, theme.INK if lit else theme.LAMP if colour == _FAINT else colour)
    if words and box == box.kept_inside(ui.screen):
        ui.text(name, rest.cut_start(words - 4)[0].moved(4, 0), LABEL, theme.INK if lit else theme.TEXT)
    pips(ui, rest.moved(words, 0), cost, _PIP, theme.INK if lit else theme.LAMP)
    return box
