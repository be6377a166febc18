"""The curtain that hangs over the hand until the next player is alone with the screen."""

import math
from typing import NamedTuple

import pygame
from pygame import Surface

from subterra_game.engine import theme
from subterra_game.engine.easing import slow_down
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.cache import keep_latest
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.shapes import round_crop
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Action, Control
from subterra_game.engine.text.styles import BODY, HEADING
from subterra_game.engine.text.words import tr
from subterra_game.engine.theme import Colour
from subterra_game.engine.widgets import (
    Look,
    button,
)
from subterra_game.screens.seats.names import seat_colour
from subterra_game.screens.tunnels.diggers import DiggerPose, draw_digger

FALL_SECONDS = 0.45
"""It cannot be lifted sooner, so that a double press by the last player shows nothing."""

KEY = "reveal"
#: Holds the focus meanwhile.
FALLING = "curtain"

_NARROWEST = 560


class Curtain(NamedTuple):
    seat: int
    name: str
    #: Seconds since it began to fall.
    age: float
    lift: Action
    #: None unless the seat has a phone. Then nothing hangs, and `lift` brings the seat to this screen.
    phone_awake: bool | None = None


def draw_curtain(ui: Ui, box: Box, curtain: Curtain) -> None:
    seat, name, age, lift, phone_awake = curtain
    if phone_awake is not None:
        _draw_phone(ui, box, curtain)
        return
    rect, colour = ui.pixels(box), seat_colour(seat)
    fallen = 1.0 if ui.settings.reduced_motion else slow_down(min(1, age / FALL_SECONDS))
    cloth, shown = _cloth(rect.size, colour, ui.px(18)), round(rect.height * fallen)
    ui.surface.blit(cloth, rect, (0, rect.height - shown, rect.width, shown))
    ui.add(Control(FALLING, rect, focusable=age < FALL_SECONDS))
    if age < FALL_SECONDS:
        return
    rest = _beside_the_digger(ui, box, seat)
    has_pad = seat in ui.devices.pad_seats.with_pads
    call = tr("Your turn, {name}", name=name) if has_pad else tr("Pass to {name}", name=name)
    ui.frame(Frame.CASE, rest, colour)
    note, rest = rest.inset(20, 8).cut_bottom(ui.grown(40, 0.5), 2)
    place, title = rest.cut_bottom(ui.grown(74, 0.2), 2)
    ui.text(call, title, HEADING, colour, Align.MIDDLE, may_cut=True)
    button(ui, KEY, place, tr("Show my cards"), lift, icon=Icon.EYE, look=Look.MAIN)
    ui.text(tr("Everyone else, look away."), note, BODY, align=Align.MIDDLE)


def _draw_phone(ui: Ui, box: Box, curtain: Curtain) -> None:
    seat, name, _, play_here, awake = curtain
    rest = _beside_the_digger(ui, box, seat)
    ui.frame(Frame.CASE, rest, seat_colour(seat))
    title, foot = rest.inset(20, 12).rows(2, 4)
    call = tr("Your turn, {name}", name=name) if awake else tr("{name}'s phone is asleep.", name=name)
    ui.text(call, title, HEADING, seat_colour(seat), Align.MIDDLE, may_cut=True)
    if awake:
        ui.text(tr("The cards are on the phone."), foot, BODY, align=Align.MIDDLE)
    else:
        button(ui, "play here", foot.centred(foot.width, 76), tr("Play here"), play_here, icon=Icon.PHONE)


def _beside_the_digger(ui: Ui, box: Box, seat: int) -> Box:
    """Draws the digger, if there is room. Returns the rest of the box."""
    figure, rest = box.inset(16, 12).cut_start(150, 8)
    if rest.width < _NARROWEST:
        return box.inset(16, 12)
    draw_digger(ui, seat, DiggerPose.IDLE, figure.moved(0, -14), 160)
    return rest


@keep_latest(4)
def _cloth(size: tuple[int, int], colour: Colour, radius: int) -> Surface:
    small = Surface((220, 12), 0, 32)
    for x in range(small.width):
        for y in range(small.height):
            fold = math.sin(x * 0.42 + 1.6 * math.sin(x * 0.11) + 0.05 * y * math.sin(x * 0.07))
            small.set_at((x, y), theme.mix(theme.VOID, colour, (0.3 + 0.13 * fold) * (0.6 + y / 22)))
    cloth = pygame.transform.smoothscale(small, size)
    cloth.fill(colour, (0, size[1] - radius * 0.9, size[0], radius * 0.25))
    return round_crop(cloth, radius)
