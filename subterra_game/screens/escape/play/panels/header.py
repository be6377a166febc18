"""The top of the screen: whose turn it is, the phase, and the buttons that make no move."""

from collections.abc import Sequence

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import HEADING, LABEL
from subterra_game.engine.text.words import later, tr
from subterra_game.engine.widgets import GAP
from subterra_game.files.setup import Seat, seat_leading
from subterra_game.rules.escape.events import Phase
from subterra_game.rules.escape.rounds import TURN_AP
from subterra_game.rules.escape.state import View
from subterra_game.screens.escape.figure_art import portrait
from subterra_game.screens.escape.names import role_name
from subterra_game.screens.play.panels.bar import pips
from subterra_game.screens.play.panels.tools import Tool, draw_tools
from subterra_game.screens.seats.names import seat_colour, seat_name

_PHASES = {
    Phase.ACTION: later("Actions"),
    Phase.NIGHTMARE: later("Nightmares"),
    Phase.HAZARD: later("Hazard"),
    Phase.END: later("End"),
}
_BANNERS = {
    Phase.ACTION: (later("Action phase"), theme.LAMP),
    Phase.NIGHTMARE: (later("Nightmare phase"), theme.NIGHTMARE),
    Phase.HAZARD: (later("Hazard phase"), theme.CAVE_IN),
    Phase.END: (later("End phase"), theme.QUIET),
}
_BANNER_WIDTH = 600


def draw_header(
    ui: Ui, box: Box, view: View, phase: Phase, seats: Sequence[Seat], tools: Sequence[Tool]
) -> None:
    rest = draw_tools(ui, box, tools)
    banner, rest = rest.cut_start(min(rest.width, ui.grown(_BANNER_WIDTH)), GAP)
    ui.block("banner", banner)
    if view.active:
        _turn_banner(ui, banner, view, seats)
    else:
        words, colour = _BANNERS[phase]
        ui.panel(banner, theme.PANEL, colour, radius=banner.height / 2, border=3)
        ui.text(tr(words), banner.inset(24, 2), HEADING, colour, Align.MIDDLE)
    _phases(ui, rest, phase)


def _turn_banner(ui: Ui, box: Box, view: View, seats: Sequence[Seat]) -> None:
    """A slab of the seat's colour, which reads from across the room."""
    assert view.active is not None
    assert view.turn is not None
    role, seat = view.active.role, seat_leading(seats, view.active.role)
    ui.panel(box, seat_colour(seat), None, radius=box.height / 2)
    face, rest = box.inset(4).cut_start(box.height - 8, GAP)
    ui.image(portrait(role, ui.px(face.height)), face)
    most = view.ap if view.turn.directed else max(view.ap, TURN_AP)
    points, rest = rest.cut_end(most * 40 + 18, 6)
    pips(ui, points, view.ap, 40, theme.INK, of=most)
    both = tr("{player}: {caver}", player=seat_name(seats, seat), caver=role_name(role))
    ui.text(both if len(seats) > 1 else role_name(role), rest, HEADING, theme.INK, may_cut=True)


def _phases(ui: Ui, box: Box, current: Phase) -> None:
    """The round's steps, where there is room. The banner names the one under way in any case."""
    widths = [ui.text_width(tr(words), LABEL) + 22 for words in _PHASES.values()]
    if sum(widths) + 8 > box.width:
        return
    rest = box.centred(sum(widths) + 8, ui.line(LABEL) + 22)
    ui.panel(rest, theme.PANEL, radius=rest.height / 2)
    rest = rest.inset(4)
    for (phase, words), width in zip(_PHASES.items(), widths, strict=True):
        place, rest = rest.cut_start(width)
        if phase is current:
            ui.panel(place, theme.RAISED, _BANNERS[phase][1], radius=place.height / 2)
        ui.text(tr(words), place, LABEL, theme.TEXT if phase is current else theme.QUIET, Align.MIDDLE)
