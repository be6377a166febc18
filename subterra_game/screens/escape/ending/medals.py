"""The end of a game of Escape: the medal, the team, the finished cave and its story."""

from functools import partial

import pygame

from subterra_game.engine import theme
from subterra_game.engine.audio import Cue
from subterra_game.engine.easing import overshoot, part, slow_down
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame, Prop
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.text.styles import BODY, LABEL, SMALL, STRONG, TITLE
from subterra_game.engine.text.words import later, listing, tr, tr_count
from subterra_game.engine.widgets import MARGIN, lit_edge, pinned_note, row_height
from subterra_game.files.levels.descent import LEADS_TO
from subterra_game.rules.escape.state import View
from subterra_game.rules.grades import Medal
from subterra_game.screens.aid import aid_words
from subterra_game.screens.backdrops import OUTCOMES, draw_backdrop
from subterra_game.screens.context import Context
from subterra_game.screens.dialogs.picture_viewer import PictureScene
from subterra_game.screens.escape.animation.still import cave_picture
from subterra_game.screens.escape.descent.goals import goals_at, progress_line
from subterra_game.screens.escape.descent.lines import draw_note
from subterra_game.screens.escape.descent.pack import items_named
from subterra_game.screens.escape.ending.ceremony import draw_team, seconds_to_climb
from subterra_game.screens.escape.ending.honours import GEAR_HEIGHT, draw_gear, draw_message
from subterra_game.screens.escape.ending.story import draw_story
from subterra_game.screens.escape.names import caver_name
from subterra_game.screens.escape.variants import registry as variants
from subterra_game.screens.host import MenuItem
from subterra_game.screens.medals import MEDAL_LANDS, draw_medal, medal_colour, medal_name
from subterra_game.screens.menus.game_rows import game_title
from subterra_game.screens.play.ending import EndingScene
from subterra_game.table.escape.story import story_of
from subterra_game.table.table import AnyTable

#: In seconds from when the medal starts to fall.
_PANELS_COME, _LENGTH = 2.4, 3.1
_MEDAL, _CORNERS = 300, 290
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
        self._view: View = table.view()
        self._climb = seconds_to_climb(self._view) - 0.4
        super().__init__(context, table, self._climb + _LENGTH)
        self._medal = Medal(table.outcome or Medal.FAILURE)
        self._story = story_of(table.events())
        self._picture: pygame.Surface | None = None
        self._sounded = table.record.practice
        self._aid = table.aid
        self._goals = [] if table.record.practice else [progress_line(it) for it in goals_at(table)]
        level, earned = table.record.level, self._medal is not Medal.FAILURE and not table.record.practice
        #: The expedition of the Descent that this game has won.
        self._won = level.id if earned and level and level.id in LEADS_TO else None
        self._gear = items_named(table.record.honours.gear) if LEADS_TO.get(self._won or "") else []

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.age - self._climb >= MEDAL_LANDS and not self._sounded:
            self._sounded = True
            self.context.audio.play(Cue(self._medal.value))

    def ways_on(self) -> list[MenuItem]:
        usual = super().ways_on()
        if not LEADS_TO.get(self._won or "") or self.context.host.locked or self._table.record.party:
            return usual
        return [*usual, MenuItem("next", tr("Next expedition"), Icon.FLAG, self._go_on)]

    def _go_on(self) -> None:
        self.context.navigator.title()
        self.context.navigator.campaign()

    def draw(self, ui: Ui) -> None:
        draw_backdrop(ui, OUTCOMES[self._medal])
        draw_team(ui, self._view, self.age)
        age, screen = self.age - self._climb, ui.screen.inset(MARGIN)
        room = screen.centred(min(screen.width, 2100), screen.height)
        self._draw_award(ui, room.centred(_award_width(ui), room.height), age)
        if age < _PANELS_COME:
            return
        away = 1 - slow_down(part(age, _PANELS_COME, _LENGTH))
        corners, sky = room.cut_top(_CORNERS, 40)
        buttons, room = room.cut_bottom(row_height(ui), 16)
        # The meadow and those on it stay in sight.
        room = room.cut_bottom(room.bottom - ui.screen.height / 2 - 36)[0]
        cave, middle = room.cut_start(ui.grown(510, 0.25), 24)
        story, middle = middle.cut_end(cave.width, 24)
        if ui.upright:
            # The large notes hang in the sky. The rock over those left behind has room only for the small.
            cave, story = sky.cut_top(ui.grown(440, 0.5))[0].columns(2, 24)
            middle, corners = room, corners._replace(y=room.y + ui.grown(70))
        self._draw_corners(ui, corners.moved(0, -away * (corners.bottom + 60 - screen.y)))
        reach = away * (cave.right + MARGIN)
        self._draw_cave(ui, cave.moved(-reach, 0))
        draw_story(ui, self._story, self._view, self._table.seats, story.moved(reach, 0))
        self._draw_roll_call(ui, middle.moved(0, away * (ui.screen.height - middle.y + 20)))
        self.draw_buttons(ui, buttons.moved(0, away * 160))

    def _draw_corners(self, ui: Ui, row: Box) -> None:
        message, goals = row.columns(2, 24 if ui.upright else _award_width(ui) + 40)
        if self._won:
            below = draw_message(ui, self._won, message.cut_bottom(GEAR_HEIGHT if self._gear else 0)[1])
            if self._gear:
                draw_gear(ui, self._gear, message._replace(y=below + 10, height=GEAR_HEIGHT))
        if self._goals:
            draw_note(ui, "goals", tr("Side goals"), self._goals, goals)

    def _draw_award(self, ui: Ui, box: Box, age: float) -> None:
        medal, box = box.cut_start(_MEDAL, 0)
        if self._table.record.practice:
            name, colour, verdict = tr("Practice"), theme.LAMP, tr("Practice earns no medal.")
            box = box.moved(-_MEDAL / 2, 0)
        else:
            name, colour = medal_name(self._medal), medal_colour(self._medal)
            verdict = variants.verdict(self._view) or tr(_VERDICTS[self._medal])
            verdict = tr("The team gave up.") if self._table.conceded else verdict
            if age > 0:
                draw_medal(ui, self._medal, Box(medal.x, -_RIBBON, _MEDAL, _MEDAL), age)
        if age < MEDAL_LANDS:
            return
        aid = "" if self._table.record.practice or self._medal is Medal.FAILURE else aid_words(self._aid)
        foot = ui.line(LABEL) if aid else 0
        sign = box.cut_top(ui.line(TITLE) + ui.text_height(verdict, box.width - 64) + foot + 36)[0]
        sign = sign.moved(
            0, ui.grown(24, -2) + (overshoot(part(age, MEDAL_LANDS, MEDAL_LANDS + 0.5)) - 1) * 300
        )
        for x in (sign.x + 70, sign.right - 70):
            ui.rope((x, sign.y - 110), (x, sign.y + 10), 10)
        ui.frame(Frame.SLAB, sign)
        heading, words = sign.inset(32, 12).cut_top(ui.line(TITLE))
        ui.text(name, heading, TITLE, colour, Align.MIDDLE)
        words = ui.paragraph(verdict, words, BODY, align=Align.MIDDLE)
        ui.text(aid, words, LABEL, theme.GOOD if self._aid.unaided else theme.LAMP, Align.MIDDLE, top=True)

    def _draw_roll_call(self, ui: Ui, box: Box) -> None:
        """Those who got out are named under the meadow, and the others under the cave."""
        for out, heading, colour in (
            (True, tr("Got out"), theme.GOOD),
            (False, tr("Left behind"), theme.HEALTH),
        ):
            roles = [caver.role for caver in self._view.cavers if self._view.on_exit(caver) == out]
            if not roles:
                continue
            names = listing(caver_name(self._table.seats, role) for role in roles)
            label = ui.text_width(heading, LABEL) + 4
            width = min(box.width, label + ui.text_width(names, SMALL) + 70)
            height = ui.text_height(names, width - label - 64, SMALL) + 18
            strip = (box.cut_top if out else box.cut_bottom)(height)[0].centred(width, height)
            ui.frame(Frame.PATCH, strip)
            first, rest = strip.inset(24, 8).cut_start(label, 16)
            ui.text(heading, first, LABEL, colour)
            ui.text(names, rest, SMALL)

    def _draw_cave(self, ui: Ui, box: Box) -> None:
        inside = pinned_note(ui, box, lit_edge(ui, Control("cave", ui.pixels(box), self._enlarge), box))
        name = game_title(self.context, self._table.record, self._table.summary)
        height = min(ui.text_height(name, inside.width, STRONG), 2 * ui.line(STRONG))
        caption, place = inside.cut_bottom(height + ui.line(SMALL) - 6, 6)
        size = ui.pixels(place).size
        if self._picture is None or self._picture.size != size:
            self._picture = cave_picture(self._view, size)
        ui.image(self._picture, place)
        ui.prop(Prop.STUD, lens := place.inset(8).cut_end(48)[0].cut_bottom(48)[0])
        ui.icon(Icon.ZOOM_IN, lens.inset(11))
        title, rest = caption.cut_top(height)
        ui.text(name, title, STRONG, align=Align.MIDDLE, may_cut=True)
        rounds = tr_count("{count} round", "{count} rounds", self._view.round)
        figures = tr("{rounds}, seed {seed}", rounds=rounds, seed=self._table.record.setup.seed)
        ui.text(figures, rest.cut_top(ui.line(SMALL))[0], SMALL, theme.QUIET, Align.MIDDLE, may_cut=True)

    def _enlarge(self) -> None:
        self.context.stack.push(PictureScene(self.context, partial(cave_picture, self._view)))

    def picture_to_keep(self) -> pygame.Surface:
        return cave_picture(self._view, _PICTURE_SIZE)


def _award_width(ui: Ui) -> float:
    return ui.grown(860, 0.4)
