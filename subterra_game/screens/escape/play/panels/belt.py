"""The belt of actions along the foot of the screen. While nobody may act, it tells the news."""

from collections.abc import Mapping

from pygame import Surface

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.cache import keep_latest
from subterra_game.engine.graphics.shapes import gradient
from subterra_game.engine.graphics.skin import Frame, Prop
from subterra_game.engine.graphics.ui import TARGET, Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.input.intents import Command
from subterra_game.engine.text.fonts import Face
from subterra_game.engine.text.styles import CAPTION, SMALL, STRONG, Style
from subterra_game.engine.text.words import labelled
from subterra_game.engine.widgets import Look, button, hang_prompt, plate, prompt_width
from subterra_game.engine.widgets.things import FACE_SHARE, pips, portrait
from subterra_game.rules.escape.pieces import Role
from subterra_game.screens.escape import figure_art
from subterra_game.screens.escape.colours import CAVER_COLOURS
from subterra_game.screens.escape.props import EscapeProp, escape_prop
from subterra_game.screens.play.panels.advice import Advice
from subterra_game.screens.play.panels.bar import Bar, Button

_NAME = Style(29, Face.DISPLAY)
_PLATE = Style(42, Face.DISPLAY)
_GAP = 6
_ITEM, _GEM = 88, 22
_MOST_NAMED = 9
_SHOULDER = 220
_NARROWEST, _WIDEST = 100, 156
_IN_SHADOW = (84, 80, 92)
_PROPS = {str(prop): prop for prop in EscapeProp}


def draw_belt(ui: Ui, box: Box, bar: Bar, pictures: Mapping[str, Role | EscapeProp]) -> None:
    """`pictures` are for the buttons that show a caver or an item, by key."""
    _leather(ui, box, box.height if ui.upright else ui.grown(66, 0.3))
    last, rest = box.cut_end(ui.grown(262, 0.2) + 10, 8)
    small, rest = rest.cut_end(len(bar.small) * TARGET, 8)
    if ui.upright and bar.actions:
        rest = _second_row(ui, box)
        _leather(ui, rest, ui.grown(66, 0.3))
    # On a crowded belt the usual actions are known by their things alone, and named when pointed at.
    bare = {it.key for it in bar.actions if it.shortcut and len(bar.actions) > _MOST_NAMED}
    # A long name takes its room from the others.
    narrowest = TARGET if bare else _NARROWEST
    needs = [
        TARGET if it.key in bare else max(narrowest, ui.usual_width(it.label, _NAME) + 16)
        for it in bar.actions
    ]
    spare = (rest.width - sum(needs) - _GAP * len(needs)) / max(len(needs) - len(bare), 1)
    widths = [
        need if it.key in bare else max(TARGET, need + min(spare, ui.grown(_WIDEST) - _NARROWEST))
        for it, need in zip(bar.actions, needs, strict=True)
    ]
    row = rest.centred(sum(widths) + _GAP * len(widths), rest.height)
    for item, width in zip(bar.actions, widths, strict=True):
        place, row = row.cut_start(width, _GAP)
        _pouch(ui, place, item, pictures.get(item.key), bare=item.key in bare)
    for item, place in zip(bar.small, small.cut_bottom(TARGET)[0].columns(len(bar.small)), strict=True):
        key, icon, label, press, shortcut = item[:5]
        button(ui, key, place, "", press, icon=icon, shortcut=shortcut, tip=label, why_not=item.why_not)
    if bar.last:
        _buckle(ui, last.cut_start(last.width - 10)[0].inset(0, 8).cut_bottom(ui.grown(88, 0.2))[0], bar.last)


def draw_news(ui: Ui, box: Box, news: Advice | None, last: Button | None = None) -> None:
    words = box.inset(24, 0).cut_bottom(ui.line(STRONG) + ui.line(SMALL) + 14)[0]
    _leather(ui, box, box.height if ui.upright else words.height + 8)
    if last:
        width = min(ui.text_width(last.label, CAPTION) + 120, words.width / (1 if ui.upright else 3))
        place, words = words.cut_end(width, 16)
        key, _, label, press, shortcut = last[:5]
        place = place.centred(width, TARGET + 4)
        button(ui, key, place, label, press, look=Look.BRASS, shortcut=shortcut, style=CAPTION)
    if news is None:
        return
    if ui.upright:
        row = _second_row(ui, box)
        words = row.inset(24, 0).cut_bottom(words.height)[0]
        _leather(ui, row, words.height + 8)
    sign, words = words.inset(0, 6).cut_start(44, 16)
    ui.icon(news.icon, sign, news.colour)
    title, text = words.cut_top(ui.line(STRONG)) if news.text else (words, words)
    ui.text(news.title, title, STRONG, news.colour)
    ui.text(news.text, text, SMALL)


def _second_row(ui: Ui, box: Box) -> Box:
    """An upright screen is too narrow for one. It runs over the plinth, from the caver's shoulder."""
    return Box(_SHOULDER, box.y - box.height, ui.screen.width - _SHOULDER, box.height)


def _leather(ui: Ui, box: Box, height: float) -> None:
    """It runs on under the plinth, and off the screen."""
    band = box.cut_bottom(height)[0]
    gloom = ui.pixels(Box(box.x, box.y - 12, box.width, band.y - box.y + 14))
    ui.blit(_gloom(gloom.size), gloom.topleft)
    ui.frame(Frame.PATCH, Box(band.x - 60, band.y, band.width + 90, height + 20))
    ui.block("belt", band)


@keep_latest(2)
def _gloom(size: tuple[int, int]) -> Surface:
    """Darkens the cave behind the belt's things, so that they stand out."""
    return gradient(size, [(*theme.VOID, opacity) for opacity in (0, 170, 225)])


def _pouch(ui: Ui, box: Box, item: Button, shown: Role | EscapeProp | None, *, bare: bool) -> None:
    """What cannot be used lies in shadow, without its name."""
    named = (bare or item.why_not) and item.tip
    tip = labelled(item.label, item.tip) if named else item.tip
    control = Control(
        item.key, ui.pixels(box), item.press, shortcut=item.shortcut, tip=tip, why_not=item.why_not
    )
    lit, urged = ui.add(control), item.look is Look.MAIN
    pouch = box.inset(0, 4).cut_bottom(ui.grown(74, 0.5))[0]
    ui.frame(Frame.POUCH, pouch, theme.WHITE if lit else theme.LAMP if urged else None)
    name, mouth = pouch.inset(5, 2).cut_bottom(ui.line(_NAME))
    thing = box.cut_top(_ITEM)[0].centred(_ITEM, _ITEM)
    if item.why_not:
        _thing(ui, thing.moved(0, 26), item, shown)
        return
    if lit or urged:
        ui.image(escape_prop(EscapeProp.GLOW, ui.px(1.9 * _ITEM)), thing)
    _thing(ui, thing.moved(0, -8 if lit else 0), item, shown)
    ui.text("" if bare else item.label, name, _NAME, theme.LAMP if lit or urged else theme.TEXT, Align.MIDDLE)
    for index in range(item.cost):
        gem = Box(mouth.right - _GEM - 1, mouth.bottom - _GEM - index * (_GEM - 2), _GEM, _GEM)
        pips(ui, gem, Prop.GEM, 1)
    command = item.shortcut if item.shortcut and ui.devices.prompt(item.shortcut) else item.lead
    if command := Command.CONFIRM if lit else command:
        # A long one reaches out to the side, and not over the thing.
        hang_prompt(ui, command, min(box.x, thing.x + 16 - prompt_width(ui, command)), pouch.y - 24)


def _thing(ui: Ui, box: Box, item: Button, shown: Role | EscapeProp | None) -> None:
    if isinstance(shown, Role):
        box = box.inset(4)
        portrait(ui, box, figure_art.portrait(shown, ui.px(box.width * FACE_SHARE)), CAVER_COLOURS[shown])
    elif prop := shown or _PROPS.get(item.icon):
        ui.image(escape_prop(prop, ui.px(box.height), _IN_SHADOW if item.why_not else None), box)
    else:
        ui.prop(Prop.STUD, box.inset(6))
        ui.icon(item.icon, box.inset(22), theme.DISABLED if item.why_not else theme.LAMP)


def _buckle(ui: Ui, box: Box, item: Button) -> None:
    control = Control(item.key, ui.pixels(box), item.press, shortcut=item.shortcut, why_not=item.why_not)
    ink = plate(ui, box, control, Look.MAIN if item.look is Look.MAIN else Look.BRASS)
    ui.text(item.label, box.inset(26, 8), _PLATE, ink, Align.MIDDLE)
    hang_prompt(ui, item.shortcut, box.x, box.y - 26)
