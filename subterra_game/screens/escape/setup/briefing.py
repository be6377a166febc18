"""A level's briefing, and who will play it."""

from pygame import Surface

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.styles import CAPTION, LABEL, Style
from subterra_game.engine.text.words import in_language, tr, tr_count
from subterra_game.engine.widgets import (
    GAP,
    pinned_note,
)
from subterra_game.files.escape.expedition import Expedition
from subterra_game.files.levels.level import Level
from subterra_game.files.levels.map_file import MapFile
from subterra_game.screens.camp.scene import START_HEIGHT, CampScene
from subterra_game.screens.context import Context
from subterra_game.screens.escape.setup.team import Team
from subterra_game.table.escape.dealer import beginners_table, with_cavers_dealt
from subterra_game.table.opening import fresh_seed

_STORY = Style(26)


class BriefingScene(CampScene):
    shows_a_map = True

    def __init__(self, context: Context, file: MapFile, level: Level, design: Expedition) -> None:
        self._file, self._level, self._design = file, level, design
        self._picture = Surface((0, 0))
        size = design.team_sizes[0] if len(design.team_sizes) == 1 else None
        self.team = Team(
            context, (context.settings.last_table or beginners_table()).seats, size, design.team or ()
        )
        super().__init__(context, self.team)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._file.outdated:
            self._remember_the_players()
            self.context.navigator.open_file(self._file.path)

    @property
    def start_label(self) -> str:
        return tr("Go underground")

    def draw_terms(self, ui: Ui, box: Box) -> None:
        self._draw_facts(
            ui, Box(box.right + 2 * GAP, box.y, self.start_width(ui), box.height - START_HEIGHT - 6)
        )
        frame, paper = box.cut_start(ui.grown(350, -0.5), GAP)
        ui.frame(Frame.NOTE, frame)
        if self._picture.size != (size := ui.pixels(frame.inset(12)).size):
            self._picture = self.context.screens(self._level.game).level_picture(self._level, size)
        ui.image(self._picture, frame)
        title, words = pinned_note(ui, paper).inset(0, -8).cut_top(ui.line(CAPTION))
        ui.text(in_language(self._level.titles), title, CAPTION, theme.LAMP, may_cut=True)
        self._draw_story(ui, words)

    def _draw_facts(self, ui: Ui, box: Box) -> None:
        ui.frame(Frame.PATCH, box)
        for (icon, fact), line in zip(self._facts(), box.inset(24, 5).rows(2), strict=True):
            place, line = line.cut_start(26, GAP)
            ui.icon(icon, place, theme.LAMP)
            ui.text(fact, line, LABEL)

    def _draw_story(self, ui: Ui, box: Box) -> None:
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

    def start(self) -> None:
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
