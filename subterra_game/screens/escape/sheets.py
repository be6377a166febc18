"""Each caver's sheet: rank, health and abilities."""

from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.input.intents import Command, Intent, Press
from subterra_game.engine.text.styles import BODY, LABEL, SMALL, STRONG
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import GAP, Look, closing_button, dialog, draw_glow, plate, row_height
from subterra_game.rules.escape.pieces import Ability, Role
from subterra_game.rules.escape.state import View
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.escape.colours import CAVER_COLOURS
from subterra_game.screens.escape.names import ability_fine_print, ability_name, ability_text, role_name
from subterra_game.screens.escape.standing import draw_hearts, draw_portrait, draw_standing

_TAB = 104
_FIGURE = 330


def ability_terms(ability: Ability) -> str:
    return tr("{cost} AP", cost=ability.points) if ability.costs_ap else tr("passive")


class SheetsScene(Scene):
    """The team of a game as it stands, or without one all eight cavers."""

    overlay = True

    def __init__(self, context: Context, view: View | None = None, role: Role | None = None) -> None:
        self._view = view
        self._roles = [caver.role for caver in view.cavers] if view else list(Role)
        self._role = role or (view.active.role if view and view.active else self._roles[0])
        super().__init__(context, self._role)

    def receive(self, intent: Intent) -> None:
        if isinstance(intent, Press) and intent.command is Command.SHEETS:
            self.back()
            return
        super().receive(intent)
        # The sheet follows the focus, so that the arrows leaf through the team.
        self._role = next((role for role in self._roles if role == self.focus.key), self._role)

    def draw(self, ui: Ui) -> None:
        role = self._role
        body = dialog(ui, role_name(role), ui.grown(1240, 0.8), ui.grown(720, 0.6))
        top, body = body.cut_top(_TAB, 20)
        foot, body = body.cut_bottom(row_height(ui), GAP)
        top = top.centred(len(self._roles) * (_TAB + GAP) - GAP, _TAB)
        for each, place in zip(self._roles, top.columns(len(self._roles), GAP), strict=True):
            control = Control(each, ui.pixels(place), partial(self.context.audio.play, Cue.PAGE))
            plate(ui, place, control, Look.CHOSEN if each is role else Look.PLAIN)
            draw_portrait(ui, each, place.inset(10))

        side, words = body.cut_start(340, 28)
        hearts, figure = side.centred(side.width, _FIGURE + 70).cut_bottom(44, 26)
        draw_glow(ui, figure.inset(-30), CAVER_COLOURS[role], 70)
        draw_standing(ui, role, figure)
        health = self._view.caver(role).health if self._view else role.max_health
        draw_hearts(ui, hearts.centred(48 * role.max_health, 44), health, role.max_health)

        rank, words = words.cut_top(ui.line(STRONG) + 16, GAP)
        badge, about = rank.cut_start(ui.text_width(tr("Rank {rank}", rank=role.rank), STRONG) + 40, 16)
        ui.panel(badge, CAVER_COLOURS[role], None, radius=badge.height / 2)
        ui.text(tr("Rank {rank}", rank=role.rank), badge, STRONG, theme.INK, Align.MIDDLE)
        ui.text(tr("In a tie, nightmares hunt the lowest rank."), about, SMALL, theme.QUIET)
        for ability, place in zip(role.abilities, words.rows(2, GAP), strict=True):
            self._draw_ability(ui, ability, place)
        closing_button(ui, foot, self.back)

    def _draw_ability(self, ui: Ui, ability: Ability, box: Box) -> None:
        ui.panel(box, theme.VOID)
        head, words = box.inset(24, 16).cut_top(ui.line(STRONG), 6)
        if ability.costs_ap:
            clock, head = head.cut_start(36, 10)
            ui.icon(Icon.CLOCK, clock, theme.LAMP)
        terms, name = ability_terms(ability), ability_name(ability)
        if ability.uses and self._view:
            name = tr("{ability} ({count} left)", ability=name, count=self._view.caver(self._role).uses_left)
        end, head = head.cut_end(ui.text_width(terms, LABEL), GAP)
        ui.text(name, head, STRONG, theme.LAMP)
        ui.text(terms, end, LABEL, theme.QUIET, Align.END)
        if fine_print := ability_fine_print(ability):
            foot, words = words.cut_bottom(ui.text_height(fine_print, words.width, SMALL))
            ui.text(fine_print, foot, SMALL, theme.QUIET)
        ui.text(ability_text(ability), words, BODY, top=True)
