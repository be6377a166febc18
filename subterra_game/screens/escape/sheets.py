"""Each caver's sheet: rank, health and abilities."""

from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.skin import Frame, Prop
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import DIALOG, Control
from subterra_game.engine.input.intents import Command, Intent
from subterra_game.engine.text.styles import BODY, CAPTION, HEADING, LABEL, SMALL, TITLE
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import (
    GAP,
    MARGIN,
    book,
    book_pages,
    closing_button,
    draw_glow,
    lit_edge,
    pips,
    row_height,
    rule,
)
from subterra_game.engine.widgets.things import FACE_SHARE, portrait
from subterra_game.rules.escape.pieces import Ability, Role
from subterra_game.rules.escape.state import View
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.escape import figure_art
from subterra_game.screens.escape.colours import CAVER_COLOURS
from subterra_game.screens.escape.names import (
    ability_fine_print,
    ability_name,
    ability_text,
    role_name,
    with_uses_left,
)
from subterra_game.screens.escape.standing import draw_standing

_TAB = 104


def ability_terms(ability: Ability) -> str:
    return tr("{cost} AP", cost=ability.points) if ability.costs_ap else tr("passive")


class SheetsScene(Scene):
    """The team of a game as it stands, or without one all eight cavers."""

    overlay = True
    opened_by = Command.SHEETS
    upright_width = 1500

    def __init__(self, context: Context, view: View | None = None, role: Role | None = None) -> None:
        self._view = view
        self._roles = [caver.role for caver in view.cavers] if view else list(Role)
        self._role = role or (view.active.role if view and view.active else self._roles[0])
        super().__init__(context, self._role)

    def receive(self, intent: Intent) -> None:
        super().receive(intent)
        # The sheet follows the focus, so that the arrows leaf through the team.
        self._role = next((role for role in self._roles if role == self.focus.key), self._role)

    def draw(self, ui: Ui) -> None:
        room = ui.screen.inset(MARGIN)
        frame = room.centred(min(room.width, ui.grown(1440, 0.6)), min(room.height, ui.grown(960, 0.2)))
        ui.block(DIALOG, frame)
        top, covers = frame.cut_top(_TAB, 14)
        self._draw_team(ui, top)
        spread = book(ui, covers)
        first, second = book_pages(spread, spread)
        self._draw_caver(ui, first)
        foot, second = second.cut_bottom(row_height(ui), GAP)
        for ability, place in zip(self._role.abilities, second.rows(2, GAP), strict=True):
            self._draw_ability(ui, ability, place)
        closing_button(ui, foot, self.back)

    def _draw_team(self, ui: Ui, row: Box) -> None:
        row = row.centred(len(self._roles) * (_TAB + 2 * GAP) - 2 * GAP, _TAB)
        ui.rope((0, row.middle[1]), (ui.screen.right, row.middle[1]))
        for role, place in zip(self._roles, row.columns(len(self._roles), 2 * GAP), strict=True):
            edge = lit_edge(
                ui, Control(role, ui.pixels(place), partial(self.context.audio.play, Cue.PAGE)), place
            )
            chosen = role is self._role
            ring = place if chosen else place.inset(8)
            face = figure_art.portrait(role, ui.px(ring.width * FACE_SHARE))
            portrait(ui, ring, face, CAVER_COLOURS[role], edge)
            if chosen:
                ui.prop(Prop.POINTER, place.cut_bottom(0)[0].centred(34, 34).moved(0, 14))

    def _draw_caver(self, ui: Ui, page: Box) -> None:
        role = self._role
        name, page = page.cut_top(ui.line(TITLE), 8)
        ui.text(role_name(role), name, TITLE, theme.LAMP, Align.MIDDLE)
        hunted = tr("In a tie, nightmares hunt the lowest rank.")
        about, page = page.cut_bottom(ui.text_height(hunted, page.width, SMALL) + 8)
        ui.text(hunted, about, SMALL, theme.QUIET, Align.MIDDLE)
        rank, page = page.cut_bottom(ui.line(CAPTION))
        ui.text(tr("Rank {rank}", rank=role.rank), rank, CAPTION, align=Align.MIDDLE)
        hearts, page = page.cut_bottom(64, 16)
        health = self._view.caver(role).health if self._view else role.max_health
        pips(ui, hearts.centred(56 * role.max_health, 56), Prop.HEART, health, role.max_health)
        photograph = page.centred(page.height * 0.9, page.height)
        ui.frame(Frame.SLAB, photograph)
        draw_glow(ui, photograph, CAVER_COLOURS[role], 130)
        draw_standing(ui, role, photograph.inset(0, 0.1 * photograph.height))

    def _draw_ability(self, ui: Ui, ability: Ability, box: Box) -> None:
        head, words = box.cut_top(ui.line(HEADING), 12)
        terms, name = ability_terms(ability), ability_name(ability)
        if ability.uses and self._view:
            name = with_uses_left(name, self._view.caver(self._role))
        rule(ui, head)
        end, head = head.cut_end(ui.text_width(terms, LABEL), 6)
        ui.text(terms, end, LABEL, theme.QUIET, Align.END)
        if ability.costs_ap:
            gems, head = head.cut_end(36 * ability.points, GAP)
            pips(ui, gems, Prop.GEM, ability.points)
        ui.text(name, head, HEADING, theme.LAMP)
        fine_print = ability_fine_print(ability) or ""
        text = words.cut_bottom(ui.text_height(fine_print, words.width, SMALL) if fine_print else 0)[1]
        text, foot = words.cut_top(min(text.height, ui.text_height(ability_text(ability), words.width) + 8))
        ui.text(ability_text(ability), text, BODY, top=True)
        ui.text(fine_print, foot, SMALL, theme.QUIET, top=True)
