"""The lamp that burns down with the hazard deck. Under it hang the tile deck and the tools."""

import math
from collections.abc import Sequence

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame, Prop
from subterra_game.engine.graphics.ui import TARGET, Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.input.intents import Command
from subterra_game.engine.text.fonts import Face
from subterra_game.engine.text.styles import HEADING, LABEL, Style
from subterra_game.engine.text.words import labelled, later, number, percent, tr, tr_count
from subterra_game.engine.theme import Colour
from subterra_game.engine.widgets import Look, button, plate, prompt, prompt_width
from subterra_game.rules.escape.forecast import exit_odds
from subterra_game.rules.escape.pace import Pace, Verdict
from subterra_game.rules.escape.pieces import Kind
from subterra_game.rules.escape.state import View
from subterra_game.screens.escape.names import kind_name
from subterra_game.screens.escape.props import EscapeProp, escape_prop
from subterra_game.screens.escape.variants.charges import is_lit, tally
from subterra_game.screens.play.panels.advice import Aside
from subterra_game.screens.play.panels.tools import Tool

LAMP, DECK, CHARGES = "lamp", "deck", "charges"

_COUNT = Style(88, Face.DISPLAY)
_ASIDE = Style(32, Face.DISPLAY)
_LOW = 3
_SOCKET = 44
_FULL_FLAME = 10  # A deck that is dealt with fewer cards begins with a smaller flame.
_WICK = 0.755  # How far down the lamp its flame stands.
_VERDICTS = {
    Verdict.AHEAD: (later("Ahead"), theme.GOOD),
    Verdict.ON_PACE: (later("On pace"), theme.TEXT),
    Verdict.BEHIND: (later("Behind"), theme.HEALTH),
}


def word_verdict(pace: Pace) -> tuple[str, Colour]:
    words, colour = _VERDICTS[pace.verdict]
    return tr(words), colour


def draw_lamp(ui: Ui, column: Box, view: View, pace: Pace | None, tools: Sequence[Tool]) -> None:
    """All but the flame."""
    lamp, rest = _lamp_box(ui, column), column.inset(14, 0)
    rest = rest.cut_top(lamp.bottom + 8)[1]
    for side in (-34, 34):
        ui.rope((column.middle[0] + side, lamp.bottom - 8), (column.middle[0] + side, rest.y + 170), 6)
    ui.image(escape_prop(EscapeProp.LAMP, ui.px(lamp.height)), lamp)
    if not ui.devices.in_use.points:
        width = prompt_width(ui, Command.WHOLE_CAVE)
        prompt(ui, Command.WHOLE_CAVE, lamp.cut_bottom(38)[0].centred(width, 38))
    if view.gas:
        leak = Box(lamp.x - 44, lamp.bottom - 62, 56, 56)
        ui.prop(Prop.STUD, leak, theme.GAS)
        ui.icon(Icon.GAS, leak.inset(11), theme.GAS)
    rest = _deck(ui, _charges(ui, _rounds(ui, rest, lamp, view), view), view, pace)
    # Two abreast where large text leaves no room for a single file over the aside.
    across = 1 if rest.height >= len(tools) * TARGET + _aside_height(ui) + 8 else 2
    down = math.ceil(len(tools) / across)
    grid = rest.cut_end(across * TARGET)[0].cut_top(down * TARGET)[0].grid(across, down)
    for tool, place in zip(tools, grid, strict=False):
        button(ui, tool.command, place, "", tool.press, icon=tool.icon, shortcut=tool.command, tip=tool.tip)


def draw_flame(ui: Ui, column: Box, view: View) -> None:
    """It shrinks with the deck, and gutters once the deck is gone."""
    pile, lamp = view.hazards, _lamp_box(ui, column)
    share = pile.left / max(_FULL_FLAME, pile.left + len(pile.seen))
    beat = math.sin(9 * ui.motion_time) + math.sin(5.3 * ui.motion_time)
    height = lamp.height * (0.11 + 0.19 * share) * (1 + round(beat) * (0.025 if pile.left else 0.12))
    wick = Box(lamp.middle[0], lamp.y + _WICK * lamp.height, 0, 0)
    glow = lamp.height * (0.45 + 0.7 * share)
    ui.image(escape_prop(EscapeProp.GLOW, ui.px(glow)), wick.moved(0, -0.12 * lamp.height))
    glass = theme.mix((70, 44, 30), theme.WHITE, share**0.5)
    ui.image(
        escape_prop(EscapeProp.GLASS, ui.px(0.32 * lamp.height), glass), wick.moved(0, -0.135 * lamp.height)
    )
    tint = None if pile.left > _LOW else (255, 150, 110)
    ui.image(escape_prop(EscapeProp.FLAME, ui.px(height), tint), wick.moved(0, -height / 2))


def draw_aside(ui: Ui, column: Box, aside: Aside) -> None:
    """The move that is proposed, at the foot of the column."""
    box = column.inset(8, 0).cut_bottom(_aside_height(ui))[0]
    control = Control(aside.key, ui.pixels(box), aside.press, shortcut=aside.shortcut)
    ui.text(aside.label, box.inset(18, 4), _ASIDE, plate(ui, box, control, Look.MAIN), Align.MIDDLE)
    if aside.shortcut:
        width = prompt_width(ui, aside.shortcut)
        prompt(ui, aside.shortcut, Box(box.x, box.y - 38, width, 38))


def _aside_height(ui: Ui) -> float:
    return ui.grown(TARGET + 4, 0.3)


def _lamp_box(ui: Ui, column: Box) -> Box:
    height = 250 / ui.grown(1, 0.9)
    return column.cut_top(height)[0].centred(height * 0.44, height)


def _rounds(ui: Ui, room: Box, lamp: Box, view: View) -> Box:
    left = view.hazards.left
    spent = tr("Out of Time") if view.hazards.out_of_time else tr("Last round")
    words = tr_count("round left", "rounds left", left) if left else spent
    if left and is_lit(view):
        words = tr("on the fuse")
    figure = ui.line(_COUNT) * 0.66
    slab, rest = room.cut_top(figure + ui.text_height(words, room.width - 20, LABEL) + 22, 10)
    lit = ui.add(Control(LAMP, ui.pixels(slab._replace(y=lamp.y, height=slab.bottom - lamp.y))))
    ui.frame(Frame.SLAB, slab, theme.LAMP if lit else None)
    count, under = slab.inset(10, 9).cut_top(figure)
    colour = theme.LAMP if left > _LOW and not is_lit(view) else theme.HEALTH
    ui.raise_layer()  # The figure's line is taller than the figure.
    ui.text(number(left), count.centred(count.width, ui.line(_COUNT)), _COUNT, colour, Align.MIDDLE)
    ui.raise_layer()
    ui.paragraph(words, under, LABEL, align=Align.MIDDLE)
    return rest


def _charges(ui: Ui, room: Box, view: View) -> Box:
    """A socket for each charge that the team must set."""
    if not (sockets := tally(view)):
        return room
    slab, rest = room.moved(0, -6).cut_top(_SOCKET + 14, 10)
    ui.add(Control(CHARGES, ui.pixels(slab), focusable=False))
    ui.frame(Frame.SLAB, slab)
    side = min(_SOCKET, (slab.width - 10) / len(sockets))
    for prop, place in zip(
        sockets, slab.centred(side * len(sockets), side).columns(len(sockets)), strict=True
    ):
        if prop:
            ui.image(escape_prop(prop, ui.px(side)), place)
        else:
            ui.icon(Icon.NEST, place.inset(side / 7), theme.DISABLED)
    return rest


def _deck(ui: Ui, room: Box, view: View, pace: Pace | None) -> Box:
    inner = room.inset(8, 0)
    if view.tiles.seen and view.tiles.seen[-1].kind is Kind.EXIT:
        pace = None  # It was judged before the Exit was drawn.
    verdict, colour = word_verdict(pace) if pace else ("", theme.TEXT)
    if pace and ui.settings.foresight and (chance := exit_odds(view)):
        verdict, colour = labelled(kind_name(Kind.EXIT), percent(chance)), theme.GOOD
    under = ui.text_height(verdict, inner.width - 16, LABEL) if pace else 0
    slab = inner.cut_top(ui.line(HEADING) + under + 12)[0]
    ui.frame(Frame.SLAB, slab, theme.LAMP if ui.add(Control(DECK, ui.pixels(slab))) else None)
    row, foot = slab.inset(8, 4).cut_top(ui.line(HEADING))
    count = number(view.tiles.left)
    sign, figure = row.centred(ui.text_width(count, HEADING) + 46, row.height).cut_start(36, 10)
    ui.icon(Icon.TILES, sign, theme.QUIET)
    ui.text(count, figure, HEADING)
    ui.text(verdict, foot.moved(0, -4), LABEL, colour, Align.MIDDLE)
    # The tools keep their places when the verdict goes.
    return room.cut_top(ui.line(HEADING) + max(under, ui.line(LABEL)) + 22)[1]
