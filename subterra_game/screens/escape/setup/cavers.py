"""Choosing one caver of the team."""

import math
from collections.abc import Callable, Collection
from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Prop
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.text.styles import HEADING, LABEL, SMALL
from subterra_game.engine.text.words import later, tr
from subterra_game.engine.widgets import Look, page, pips, plate
from subterra_game.rules.escape.pieces import Role
from subterra_game.screens.backdrops import Backdrop, draw_backdrop
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.escape.colours import CAVER_COLOURS
from subterra_game.screens.escape.names import ability_name, ability_text, role_name
from subterra_game.screens.escape.standing import draw_portrait

_PORTRAIT = 150
_PADDING = 18
_APART = 26
_HEART = 26
_DEALT = later("Dealt from the cavers that nobody chose.")


class CaverPicker(Scene):
    """Gives `choose` a role, or None for one dealt at random."""

    def __init__(
        self,
        context: Context,
        current: Role | None,
        team: Collection[Role | None],
        choose: Callable[[Role | None], object],
    ) -> None:
        super().__init__(context, current or "random")
        self._current, self._team, self._choose = current, team, choose

    def draw(self, ui: Ui) -> None:
        draw_backdrop(ui, Backdrop.FIRESIDE)
        body = page(ui, tr("Choose a caver"), self.back, width=1864).inset(-8)
        columns = 3 if ui.settings.text_size < 1.25 else 2
        options = [*Role, None]
        rows = math.ceil(len(options) / columns)

        def height(width: float) -> float:
            card = Box(0, 0, width - 16, 0).columns(columns, _APART)[0]
            tallest = max(_card_height(ui, role, card.width) for role in Role)
            return max(body.height, rows * (tallest + _APART) + 4)

        with ui.scrolling("cavers", body, height) as content:
            for role, place in zip(options, content.inset(8).grid(columns, rows, _APART), strict=False):
                self._draw_card(ui, role, place)

    def _draw_card(self, ui: Ui, role: Role | None, box: Box) -> None:
        control = Control(role or "random", ui.pixels(box), partial(self._take, role))
        plate(ui, box, control, Look.PAPER)
        ui.prop(Prop.PIN, box.cut_top(6)[0].centred(20, 20))
        side, words = box.inset(_PADDING, 10).cut_start(_PORTRAIT, _PADDING)
        face, side = side.moved(0, 8).cut_top(_PORTRAIT, 8)
        name, words = words.cut_top(ui.line(HEADING))
        draw_abilities(ui, role, words)
        if role is self._current:
            ui.icon(Icon.CHECK, name.cut_end(40)[0], theme.LAMP)
        if role is None:
            ui.prop(Prop.STUD, face)
            ui.icon(Icon.SHUFFLE, face.inset(30), theme.LAMP)
            ui.text(tr("At random"), name, HEADING)
            return
        draw_portrait(ui, role, face)
        hearts, side = side.cut_top(_HEART, 6)
        pips(ui, hearts.centred(_HEART * role.max_health, _HEART), Prop.HEART, role.max_health)
        if role in self._team:
            under = side.inset(-4, 0).cut_top(64)[0]
            ui.text(tr("In the team"), under, SMALL, theme.LAMP, Align.MIDDLE, top=True)
        ui.text(role_name(role), name, HEADING, CAVER_COLOURS[role])

    def _take(self, role: Role | None) -> None:
        self.context.stack.pop()
        self._choose(role)


def _card_height(ui: Ui, role: Role, width: float) -> float:
    abilities = abilities_height(ui, role, width - _PORTRAIT - 3 * _PADDING)
    return max(ui.grown(250, 0.4), 28 + ui.line(HEADING) + abilities)


def abilities_height(ui: Ui, role: Role | None, width: float) -> float:
    texts = [ability_text(ability) for ability in role.abilities] if role else [tr(_DEALT)]
    return sum(ui.text_height(text, width, SMALL) + 4 + (ui.line(LABEL) if role else 0) for text in texts)


def draw_abilities(ui: Ui, role: Role | None, box: Box) -> None:
    if role is None:
        ui.paragraph(tr(_DEALT), box, SMALL, theme.QUIET)
        return
    for ability in role.abilities:
        line, box = box.cut_top(ui.line(LABEL))
        name = ability_name(ability)
        ui.text(name, line, LABEL, theme.LAMP)
        if ability.costs_ap:
            ui.prop(Prop.GEM, line.moved(ui.text_width(name, LABEL) + 6, 0).cut_start(22)[0])
        box = ui.paragraph(ability_text(ability), box, SMALL, gap=4)
