"""The last column: the light that is left, the next hazard, the tile deck, and the log's last lines."""

from collections.abc import Sequence

import pygame

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.shapes import round_crop
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.text.styles import HEADING, LABEL, SMALL
from subterra_game.engine.text.words import number, percent, tr, tr_count
from subterra_game.rules.contract import Event
from subterra_game.rules.escape import forecast
from subterra_game.rules.escape.box import HAZARDS
from subterra_game.rules.escape.events import RoundStarted
from subterra_game.rules.escape.pieces import Hazard
from subterra_game.rules.escape.state import View
from subterra_game.screens.escape.names import hazard_look, hazard_name, hazard_text, kind_name
from subterra_game.screens.escape.play.log import newest_first
from subterra_game.screens.escape.tile_art import tile_surface
from subterra_game.screens.play.panels.log import draw_latest

_PAD = 16
_GAP = 8
_SPARE = 72


def draw_decks(ui: Ui, box: Box, view: View, events: Sequence[Event]) -> None:
    """Each part is remembered by itself, since the log changes far more often than the decks do."""
    foresight = ui.settings.foresight
    middle = ui.remember("hazards", (view.round, view.hazards), lambda: _hazards(ui, box, view, foresight))
    foot = ui.remember("tiles", (view.tiles, view.spare, middle), lambda: _tiles(ui, middle, view, foresight))
    ui.remember("latest", (len(events), foot), lambda: draw_latest(ui, foot, newest_first(_news(events))))


def _news(events: Sequence[Event]) -> list[Event]:
    """Leaves out the start of round 1."""
    return [it for it in events if not (isinstance(it, RoundStarted) and it.round == 1)]


def _open_panel(ui: Ui, key: str, room: Box, height: float) -> tuple[Box, Box]:
    """Draws a panel for content of that height. Returns its inside, and the room that is left."""
    panel, rest = room.cut_top(height + 20, _GAP)
    ui.panel(panel)
    ui.block(key, panel)
    return panel.inset(_PAD, 10), rest


def _figure(ui: Ui, box: Box, count: int, words: str, colour: theme.Colour = theme.TEXT) -> None:
    figure, label = box.cut_start(ui.text_width(number(count), HEADING), 10)
    ui.text(number(count), figure, HEADING, colour)
    ui.text(words, label, SMALL, theme.QUIET)


def _hazards(ui: Ui, room: Box, view: View, foresight: bool) -> Box:
    pile, line = view.hazards, ui.line(SMALL)
    row = min(line + 6, 44)
    width = room.width - 2 * _PAD
    ending = hazard_text(Hazard.OUT_OF_TIME)
    listed = len(HAZARDS) * row if pile.left else row + ui.text_height(ending, width, SMALL)
    inside, rest = _open_panel(ui, "hazards", room, 2 * line + 66 + 24 + listed)
    head, inside = inside.cut_top(line)
    ui.text(tr("Round {number}", number=view.round), head, LABEL)
    head, inside = inside.cut_top(66)
    colour = theme.LAMP if pile.left > 3 else theme.HEALTH
    _figure(ui, head, pile.left, tr_count("round of light", "rounds of light", pile.left), colour)
    gauge, inside = inside.cut_top(12, 12)
    ui.panel(gauge, theme.VOID, None, radius=6)
    if pile.left:
        share = pile.left / (pile.left + len(pile.seen))
        ui.panel(gauge.cut_start(max(12, gauge.width * share))[0], colour, None, radius=6)

    head, inside = inside.cut_top(line)
    ui.text(
        tr("Next hazard") if foresight or not pile.left else tr("Hazards so far"), head, SMALL, theme.QUIET
    )
    if not pile.left:
        place, inside = inside.cut_top(row)
        _hazard_row(ui, place, Hazard.OUT_OF_TIME, "")
        ui.paragraph(ending, inside, SMALL, theme.QUIET)
        return rest
    odds = forecast.hazard_odds(view)
    for hazard, place in zip(HAZARDS, inside.stack(len(HAZARDS), row), strict=True):
        seen = sum(card.hazard is hazard for card in pile.seen)
        _hazard_row(ui, place, hazard, percent(odds[hazard]) if foresight else number(seen))
    return rest


def _hazard_row(ui: Ui, box: Box, hazard: Hazard, figure: str) -> None:
    ui.add(Control(f"about {hazard}", ui.pixels(box), tip=hazard_text(hazard), focusable=False))
    icon, colour = hazard_look(hazard)
    sign, rest = box.cut_start(30, 8)
    ui.icon(icon, sign, colour)
    value, name = rest.cut_end(ui.text_width(figure, SMALL), 4)
    ui.text(hazard_name(hazard), name, SMALL)
    ui.text(figure, value, SMALL, theme.QUIET, Align.END)


def _tiles(ui: Ui, room: Box, view: View, foresight: bool) -> Box:
    exit_odds = forecast.exit_odds(view) if foresight else 0
    line = ui.line(SMALL)
    inside, rest = _open_panel(ui, "tiles", room, 66 + line * bool(exit_odds) + _SPARE * bool(view.spare))
    head, inside = inside.cut_top(66)
    _figure(ui, head, view.tiles.left, tr_count("tile left", "tiles left", view.tiles.left))
    if exit_odds:
        row, inside = inside.cut_top(line)
        sign, words = row.cut_start(30, 8)
        ui.icon(Icon.EXIT, sign, theme.GOOD)
        ui.text(tr("Exit next: {chance}", chance=percent(exit_odds)), words, SMALL, theme.GOOD)
    if view.spare:
        place, words = inside.cut_start(_SPARE, 10)
        size = ui.px(_SPARE - 4)
        picture = pygame.transform.smoothscale(tile_surface(view.spare, (0, 0)), (size, size))
        ui.image(round_crop(picture, ui.px(10)), place)
        ui.text(tr("Spare: {tile}", tile=kind_name(view.spare.kind)), words, SMALL, theme.QUIET)
    return rest
