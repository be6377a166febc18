"""A level's briefing, and who will play it."""

from dataclasses import replace

from pygame import Surface

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.text.styles import CAPTION, LABEL, Style
from subterra_game.engine.text.words import in_language, labelled, listing, tr
from subterra_game.engine.widgets import (
    GAP,
    pinned_note,
    plate,
)
from subterra_game.files.escape.expedition import Expedition
from subterra_game.files.levels.level import Level
from subterra_game.files.levels.map_file import MapFile
from subterra_game.files.levels.shelf import is_shipped
from subterra_game.rules.escape.variants.gear import with_gear
from subterra_game.screens.camp.scene import CampScene
from subterra_game.screens.context import Context
from subterra_game.screens.escape.descent.goals import goal_line
from subterra_game.screens.escape.descent.lines import Line
from subterra_game.screens.escape.descent.pack import Pack, PackScene, pack_for
from subterra_game.screens.escape.names import rounds_of_light
from subterra_game.screens.escape.props import escape_prop
from subterra_game.screens.escape.setup.team import Team
from subterra_game.screens.escape.variants.items import item_picture
from subterra_game.screens.escape.variants.registry import variant_name
from subterra_game.table.escape.dealer import beginners_table, with_cavers_dealt

_STORY = Style(26)
_ITEM = 54


class BriefingScene(CampScene):
    shows_a_map = True

    def __init__(self, context: Context, file: MapFile, level: Level, design: Expedition) -> None:
        self._file, self._level, self._design = file, level, design
        self._picture = Surface((0, 0))
        # A kiosk's visitors inherit nothing from those before them.
        own = not context.host.locked
        self._pack = Pack(pack_for(context.logbook, level.id) if own else ())
        met = context.logbook.goals_met() if own else set()
        self._goals = [goal_line(goal, (level.id, str(goal)) in met) for goal in design.goals]
        #: The campaign's briefings tell of theirs.
        self._variants = () if is_shipped(file.path) else design.extras.variants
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

    def draw_head(self, ui: Ui, row: Box) -> Box:
        if not self._pack.items:
            return row
        taken, label = self._pack.taken(self.team.size).values(), tr("Pack")
        place, row = row.cut_end(ui.text_width(label, CAPTION) + _ITEM * len(taken) + 56, GAP)
        ink = plate(ui, place, Control("pack", ui.pixels(place), self._open_pack))
        pictures, words = place.inset(22, 0).cut_end(_ITEM * len(taken))
        ui.text(label, words, CAPTION, ink)
        for item, picture in zip(taken, pictures.columns(len(taken)), strict=True):
            ui.image(escape_prop(item_picture(item), ui.px(_ITEM - 10)), picture)
        return row

    def _open_pack(self) -> None:
        self.context.stack.push(PackScene(self.context, self._pack, [it.title for it in self.team.members]))

    def draw_terms(self, ui: Ui, box: Box) -> None:
        frame, paper = box.cut_start(ui.grown(350, -0.5), GAP)
        ui.frame(Frame.NOTE, frame)
        if self._picture.size != (size := ui.pixels(frame.inset(12)).size):
            self._picture = self.context.screens(self._level.game).level_picture(self._level, size)
        ui.image(self._picture, frame)
        title, words = pinned_note(ui, paper).inset(0, -8).cut_top(ui.line(CAPTION))
        if self._goals:  # They have taken the facts' place.
            light = self._facts()[0].text
            place, title = title.cut_end(ui.text_width(light, LABEL), GAP)
            ui.text(light, place, LABEL, theme.QUIET)
        ui.text(in_language(self._level.titles), title, CAPTION, theme.LAMP, may_cut=True)
        self._draw_story(ui, words)

    def draw_extras(self, ui: Ui, row: Box) -> None:
        ui.frame(Frame.PATCH, row)
        lines = [*self._goals, *reversed(self._facts())][:2] if self._goals else self._facts()
        for line, half in zip(lines, row.inset(20, 4).rows(2), strict=True):
            place, words = half.cut_start(28, 8)
            ui.icon(line.icon, place, line.tint)
            ui.text(line.text, words, LABEL)

    def _draw_story(self, ui: Ui, box: Box) -> None:
        story = in_language(self._level.briefings)
        if self._variants:
            variants = labelled(tr("Variants"), listing(map(variant_name, self._variants)))
            story = f"{story}\n{variants}".lstrip()
        with ui.scrolling(
            "story", box, lambda width: ui.text_height(story, width, _STORY), reading=True
        ) as page:
            ui.text(story, page, _STORY, top=True, may_cut=True)

    def _facts(self) -> list[Line]:
        design = self._design
        rounds = design.rounds(self.team.size)
        way_out = tr("The Exit must be found.") if design.tiles.has_exit else tr("The Exit is on the map.")
        return [
            Line(Icon.LAMP, rounds_of_light(rounds)),
            Line(Icon.EXIT, way_out),
        ]

    def start(self) -> None:
        context = self.context
        self._remember_the_players()
        seed = context.take_seed()
        record = self._level.record(with_cavers_dealt(self.team.seats, seed), seed)
        gear = self._pack.carried_by([member.caver for member in record.setup.team])
        context.navigator.play(context.table_for(replace(record, setup=with_gear(record.setup, gear))))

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
