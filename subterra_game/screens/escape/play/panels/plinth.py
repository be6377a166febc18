"""The corner that says whose turn it is, with the AP in hand; or else which phase is under way."""

from collections.abc import Sequence

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame, Prop
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.input.focus import Action, Control
from subterra_game.engine.input.intents import Command
from subterra_game.engine.text.fonts import Face
from subterra_game.engine.text.styles import HEADING, LABEL, Style
from subterra_game.engine.text.words import later, tr
from subterra_game.engine.widgets.things import pips
from subterra_game.files.setup import Seat, seat_leading
from subterra_game.rules.escape.events import Phase
from subterra_game.rules.escape.rounds import TURN_AP
from subterra_game.rules.escape.state import View
from subterra_game.screens.escape.feelings import feeling_of
from subterra_game.screens.escape.figure_art import bust
from subterra_game.screens.escape.names import role_name
from subterra_game.screens.escape.play.leads import PLINTH
from subterra_game.screens.seats.names import seat_colour, seat_name

PHASES = {
    Phase.ACTION: (later("Action phase"), Icon.AP, theme.LAMP),
    Phase.NIGHTMARE: (later("Nightmare phase"), Icon.NIGHTMARE, theme.NIGHTMARE),
    Phase.HAZARD: (later("Hazard phase"), Icon.WARNING, theme.CAVE_IN),
    Phase.END: (later("End phase"), Icon.END_TURN, theme.QUIET),
}

_NAME = Style(56, Face.DISPLAY)
_BUST, _FACE, _GEM = 280, 220, 54


def draw_plinth(ui: Ui, box: Box, view: View, phase: Phase, seats: Sequence[Seat], sheets: Action) -> None:
    ui.block("slab", box)
    face = Box(box.x, box.bottom - _FACE, _FACE * 0.9, _FACE)
    lit = ui.add(Control(PLINTH, ui.pixels(face), sheets, shortcut=Command.SHEETS))
    ui.frame(
        Frame.SLAB, Box(box.x - 30, box.y + 4, box.width + 30, box.height + 30), theme.LAMP if lit else None
    )
    caver, turn = view.active, view.turn
    if caver is None or turn is None:
        _phases(ui, box.inset(24, 10), phase)
        return
    picture = bust(caver.role, ui.px(_BUST), feeling_of(view, caver), mirrored=ui.mirrored)
    ui.image(picture, Box(box.x - 46, box.bottom - _BUST + 1, _BUST, _BUST))
    foot, head = box.inset(14, 6).cut_start(208)[1].cut_bottom(_GEM)
    most = view.ap if turn.directed else max(view.ap, TURN_AP)
    gems, role = foot.cut_start(most * _GEM, 6)
    pips(ui, gems, Prop.GEM, view.ap, most)
    name, seat = role_name(caver.role), seat_leading(seats, caver.role)
    if sum(not it.bot for it in seats) <= 1:  # Nobody need be told whose turn it is.
        ui.text(name, head, _NAME, theme.LAMP)
        return
    ui.text(seat_name(seats, seat), head, _NAME, seat_colour(seat), may_cut=True)
    if ui.text_width(name, LABEL) <= role.width:
        ui.text(name, role, LABEL, theme.QUIET)


def _phases(ui: Ui, box: Box, current: Phase) -> None:
    """All four are beads, which fit in any language."""
    foot, head = box.cut_bottom(48)
    words, _, colour = PHASES[current]
    ui.text(tr(words), head, HEADING, colour)
    for phase, bead in zip(PHASES, foot.cut_start(4 * 56)[0].columns(4, 8), strict=True):
        _, icon, colour = PHASES[phase]
        ui.prop(Prop.STUD, bead, colour if phase is current else None)
        ui.icon(icon, bead.inset(11), colour if phase is current else theme.DISABLED)
