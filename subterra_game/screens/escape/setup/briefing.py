"""A level's briefing, and who will play it."""

from pygame import Surface

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.shapes import round_crop
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.styles import HEADING, LABEL, Style
from subterra_game.engine.text.words import in_language, tr, tr_count
from subterra_game.engine.widgets import (
    GAP,
    Look,
    button,
    page_frame,
    page_head,
)
from subterra_game.files.escape.expedition import Expedition
from subterra_game.files.levels.level import Level
from subterra_game.files.levels.map_file import MapFile
from subterra_game.screens.backdrops import Backdrop, draw_backdrop
from subterra_game.screens.context import Context
from subterra_game.screens.escape.setup.team import Team
from subterra_game.screens.phones.scene import phones_button
from subterra_game.screens.seats.joining import JoiningScene
from subterra_game.table.escape.dealer import beginners_table, with_cavers_dealt
from subterra_game.table.opening import fresh_seed

_STORY = Style(32)


class BriefingScene(JoiningScene):
    shows_a_map = True

    def __init__(self, context: Context, file: MapFile, level: Level, design: Expedition) -> None:
        super().__init__(context, "start")
        self._file, self._level, self._design = file, level, design
        self._picture = Surface((0, 0))
        size = design.team_sizes[0] if len(design.team_sizes) == 1 else None
        self.team = Team(
            context, (context.settings.last_table or beginners_table()).seats, size, design.team or ()
        )
        self.seating = self.team.seating

    def update(self, seconds: float) -> None:
        if self._file.outdated:
            self._remember_the_players()
            self.context.navigator.open_file(self._file.path)

    def draw(self, ui: Ui) -> None:
        draw_backdrop(ui, Backdrop.CAMP)
        head, body = page_frame(ui)
        head = phones_button(ui, self.context, self.team.draw_counts(ui, head), ui.grown(260))
        page_head(ui, head, "", self.back)
        lower, upper = body.cut_bottom(min(560, body.height * 0.5), 20)
        frame, words = upper.cut_start(upper.width * (0.46 if ui.settings.text_size < 1.25 else 0.34), 20)
        if self._picture.size != (size := ui.pixels(frame).size):
            self._picture = round_crop(
                self.context.screens(self._level.game).level_picture(self._level, size), ui.px(18)
            )
        ui.image(self._picture, frame)
        ui.panel(frame, None, theme.EDGE)
        ui.frame(Frame.CASE, words)
        self._draw_words(ui, words.inset(28, 20))
        self.team.draw(ui, lower)

    def _draw_words(self, ui: Ui, box: Box) -> None:
        title, box = box.cut_top(ui.line(HEADING), 4)
        ui.text(in_language(self._level.titles), title, HEADING, theme.LAMP, may_cut=True)
        foot, box = box.cut_bottom(ui.grown(88, 0.5), GAP)
        go, facts = foot.cut_end(ui.grown(400, 0.3), GAP)
        button(ui, "start", go, tr("Go underground"), self._start, look=Look.MAIN, style=HEADING)
        for (icon, fact), line in zip(self._facts(), facts.rows(2), strict=False):
            place, line = line.cut_start(34, GAP)
            ui.icon(icon, place, theme.LAMP)
            ui.text(fact, line, LABEL, theme.QUIET)
        story = in_language(self._level.briefings)
        with ui.scrolling(
            "story", box, lambda width: ui.text_height(story, width, _STORY), reading=True
        ) as page:
            ui.text(story, page, _STORY, top=True, may_cut=True)

    def _facts(self) -> list[tuple[Icon, str]]:
        design = self._design
        rounds = design.hazards.size(design.difficulty, self.team.size)
        way_out = tr("The Exit must be found.") if design.tiles.has_exit else tr("The Exit is on the map.")
        return [
            (Icon.LAMP, tr_count("{count} round of light", "{count} rounds of light", rounds)),
            (Icon.EXIT, way_out),
        ]

    def _start(self) -> None:
        context = self.context
        self._remember_the_players()
        seed, context.seed = fresh_seed() if context.seed is None else context.seed, None
        record = self._level.record(with_cavers_dealt(self.team.seats, seed), seed)
        context.navigator.play(context.table_for(record))

    def _remember_the_players(self) -> None:
        """So that they need not sit down again for the next expedition. A level's cavers stay with it."""
        last, seats = self.context.settings.last_table or beginners_table(), self.team.seats
        if [(seat.name, seat.bot) for seat in seats] != [(seat.name, seat.bot) for seat in last.seats]:
            usual = Team(self.context, last.seats)
            usual.seating.reseat(seats)
            usual.seating.resize(len(seats))
            self.context.change_settings(
                last_table=last.model_copy(update={"seats": usual.seats, "first_seat": 0})
            )
