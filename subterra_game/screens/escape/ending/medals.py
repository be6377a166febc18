"""The end of a game of Escape: the medal, the team, the finished cave and its story."""

from functools import partial
from pathlib import Path

import pygame

from subterra_game.engine import theme
from subterra_game.engine.audio import Cue
from subterra_game.engine.easing import part, slow_down
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.shapes import round_crop
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.text.styles import BODY, SMALL, STRONG, TITLE
from subterra_game.engine.text.words import later, tr, tr_count
from subterra_game.engine.widgets import MARGIN, row_height
from subterra_game.files.levels import shelf
from subterra_game.rules.escape.state import View
from subterra_game.rules.grades import Medal
from subterra_game.screens.backdrops import OUTCOMES, Backdrop, draw_backdrop
from subterra_game.screens.context import Context
from subterra_game.screens.dialogs.picture_viewer import PictureScene
from subterra_game.screens.escape.animation.still import cave_picture
from subterra_game.screens.escape.ending.ceremony import draw_team, plinth_height
from subterra_game.screens.escape.ending.story import draw_story
from subterra_game.screens.host import MenuItem
from subterra_game.screens.medals import MEDAL_LANDS, draw_medal, medal_colour, medal_name
from subterra_game.screens.menus.game_rows import game_title
from subterra_game.screens.play.ending import EndingScene
from subterra_game.table.escape.story import story_of
from subterra_game.table.table import AnyTable

_PANELS_COME = 2.6
_LENGTH = 3.3
_RIBBON = 40  # So much of it is above the screen, so that the medal can bounce.
_PICTURE_SIZE = 1920, 1440
_VERDICTS = {
    Medal.GOLD: later("Everyone is back in the daylight."),
    Medal.SILVER: later("All but one came home."),
    Medal.BRONZE: later("Two were left in the dark."),
    Medal.FAILURE: later("The cave has won, this time."),
}


class MedalsScene(EndingScene):
    def __init__(self, context: Context, table: AnyTable) -> None:
        super().__init__(context, table, _LENGTH)
        self._view: View = table.view()
        self._medal = Medal(table.outcome or Medal.FAILURE)
        self._story = story_of(table.events())
        self._picture: pygame.Surface | None = None
        self._sounded = table.record.practice

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.age >= MEDAL_LANDS and not self._sounded:
            self._sounded = True
            self.context.audio.play(Cue(self._medal.value))

    def ways_on(self) -> list[MenuItem]:
        record, usual = self._table.record, super().ways_on()
        won = self._medal is not Medal.FAILURE and not record.practice
        following = shelf.expedition_after(record.level.id) if won and record.level else None
        if following is None or self.context.host.locked:
            return usual
        return [*usual, MenuItem("next", tr("Next expedition"), Icon.FLAG, partial(self._set_out, following))]

    def _set_out(self, level: Path) -> None:
        self.context.navigator.title()
        self.context.navigator.campaign()
        self.context.navigator.open_file(level)

    def draw(self, ui: Ui) -> None:
        practice = self._table.record.practice
        draw_backdrop(ui, Backdrop.CAMP if practice else OUTCOMES[self._medal])
        screen = ui.screen.inset(MARGIN)
        buttons, room = screen.centred(min(screen.width, 2100), screen.height).cut_bottom(
            row_height(ui) + 10, 22
        )
        team, room = room.cut_bottom(plinth_height(ui) + ui.grown(220, -0.5), 22)
        room = room.cut_top(min(room.height, 720))[0]
        cave, middle = room.cut_start(ui.grown(520, 0.2), 30)
        story, middle = middle.cut_end(cave.width, 30)
        banner, medal = middle.cut_bottom(ui.line(TITLE) + 2 * ui.line(BODY) + 8, 10)
        if practice:
            ui.icon(Icon.FLAG, medal.centred(200, 200), theme.LAMP)
        else:
            draw_medal(ui, self._medal, Box(medal.x, -_RIBBON, medal.width, medal.bottom + _RIBBON), self.age)
        if self.age >= MEDAL_LANDS:
            self._draw_banner(ui, banner)
        draw_team(ui, self._view, team, self.age)
        if self.age >= _PANELS_COME:
            away = 1 - slow_down(part(self.age, _PANELS_COME, _LENGTH))
            reach = away * (cave.right + MARGIN)
            self._draw_cave(ui, cave.moved(-reach, 0))
            draw_story(ui, self._story, story.moved(reach, 0))
            self.draw_buttons(ui, buttons.moved(0, away * 160))

    def _draw_banner(self, ui: Ui, box: Box) -> None:
        if self._table.record.practice:
            name, colour, verdict = tr("Practice"), theme.LAMP, tr("Practice earns no medal.")
        else:
            name, colour = medal_name(self._medal), medal_colour(self._medal)
            verdict = tr("The team gave up.") if self._table.conceded else tr(_VERDICTS[self._medal])
        lines = min(2 * ui.line(BODY), ui.text_height(verdict, box.width - 48))
        box = box.cut_top(ui.line(TITLE) + lines + 24)[0]
        unrolled = slow_down(part(self.age, MEDAL_LANDS, MEDAL_LANDS + 0.35))
        ui.glass(box.centred(box.width * unrolled, box.height), edge=colour)
        if unrolled < 0.97:
            return
        heading, words = box.inset(24, 8).cut_top(ui.line(TITLE))
        ui.text(name, heading, TITLE, colour, Align.MIDDLE)
        ui.text(verdict, words, BODY, align=Align.MIDDLE, top=True)

    def _draw_cave(self, ui: Ui, box: Box) -> None:
        enlarge = partial(
            self.context.stack.push, PictureScene(self.context, partial(cave_picture, self._view))
        )
        lit = ui.add(Control("cave", ui.pixels(box), enlarge))
        ui.glass(box, edge=theme.TEXT if lit else theme.RAISED, border=4 if lit else 2)
        caption, place = box.inset(14).cut_bottom(ui.line(STRONG) + ui.line(SMALL), 10)
        size = ui.pixels(place).size
        if self._picture is None or self._picture.size != size:
            self._picture = round_crop(cave_picture(self._view, size), ui.px(10))
        ui.image(self._picture, place)
        ui.icon(Icon.ZOOM_IN, place.inset(12).cut_end(36)[0].cut_bottom(36)[0])
        title, figures = caption.cut_top(ui.line(STRONG))
        ui.text(
            game_title(self.context, self._table.record, self._table.summary),
            title,
            STRONG,
            align=Align.MIDDLE,
            may_cut=True,
        )
        rounds = tr_count("{count} round", "{count} rounds", self._view.round)
        seed = self._table.record.setup.seed
        ui.text(
            tr("{rounds}, seed {seed}", rounds=rounds, seed=seed),
            figures,
            SMALL,
            theme.QUIET,
            Align.MIDDLE,
            may_cut=True,
        )

    def picture_to_keep(self) -> pygame.Surface:
        return cave_picture(self._view, _PICTURE_SIZE)
