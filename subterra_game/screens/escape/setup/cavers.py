"""Choosing one caver of the team."""

from collections.abc import Callable, Collection
from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.text.styles import HEADING, LABEL, SMALL
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import GAP, Look, page, plate
from subterra_game.rules.escape.pieces import Ability, Role
from subterra_game.screens.backdrops import Backdrop, draw_backdrop
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.escape.colours import CAVER_COLOURS
from subterra_game.screens.escape.names import ability_name, ability_text, role_name
from subterra_game.screens.escape.standing import draw_hearts, draw_portrait

_PORTRAIT = 128
_PADDING = 18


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
        draw_backdrop(ui, Backdrop.CAMP)
        body = page(ui, tr("Choose a caver"), self.back, width=1864).inset(-8)
        columns = 3 if ui.settings.text_size < 1.25 else 2
        options = [*Role, None]
        rows = -(-len(options) // columns)

        def height(width: float) -> float:
            card = Box(0, 0, width - 16, 0).columns(columns, GAP)[0]
            tallest = max(_card_height(ui, role, card.width) for role in Role)
            return max(body.height, rows * (tallest + GAP) + 4)

        with ui.scrolling("cavers", body, height) as content:
            for role, place in zip(options, content.inset(8).grid(columns, rows, GAP), strict=False):
                self._draw_card(ui, role, place)

    def _draw_card(self, ui: Ui, role: Role | None, box: Box) -> None:
        control = Control(role or "random", ui.pixels(box), partial(self._take, role))
        plate(ui, box, control, Look.CHOSEN if role is self._current else Look.QUIET)
        side, words = box.inset(_PADDING, 10).cut_start(_PORTRAIT, _PADDING)
        face, side = side.moved(0, 8).cut_top(_PORTRAIT, 8)
        name, words = words.cut_top(ui.line(HEADING))
        if role is None:
            ui.panel(face, theme.PANEL, theme.QUIET, radius=_PORTRAIT, border=4)
            ui.icon(Icon.SHUFFLE, face.inset(30), theme.LAMP)
            ui.text(tr("At random"), name, HEADING)
            ui.paragraph(tr("Dealt from the cavers that nobody chose."), words, SMALL, theme.QUIET)
            return
        draw_portrait(ui, role, face)
        hearts, side = side.cut_top(26, 6)
        draw_hearts(ui, hearts.centred(26 * role.max_health, 26), role.max_health, role.max_health)
        if role in self._team:
            ui.text(
                tr("In the team"),
                side.inset(-4, 0).cut_top(64)[0],
                SMALL,
                theme.LAMP,
                Align.MIDDLE,
                top=True,
            )
        ui.text(role_name(role), name, HEADING, CAVER_COLOURS[role])
        for ability in role.abilities:
            words = _draw_ability(ui, ability, words)

    def _take(self, role: Role | None) -> None:
        self.context.stack.pop()
        self._choose(role)


def _card_height(ui: Ui, role: Role, width: float) -> float:
    width -= _PORTRAIT + 3 * _PADDING
    texts = sum(ui.text_height(ability_text(ability), width, SMALL) for ability in role.abilities)
    return max(260, 32 + ui.line(HEADING) + 2 * ui.line(LABEL) + texts)


def _draw_ability(ui: Ui, ability: Ability, box: Box) -> Box:
    line, box = box.cut_top(ui.line(LABEL))
    name = ability_name(ability)
    ui.text(name, line, LABEL)
    if ability.costs_ap:
        ui.icon(
            Icon.CLOCK, line.moved(ui.text_width(name, LABEL) + 8, 0).cut_start(ui.grown(24))[0], theme.LAMP
        )
    return ui.paragraph(ability_text(ability), box, SMALL, theme.QUIET, gap=8)
