"""Taking seats for the day's cave."""

from dataclasses import replace
from datetime import date

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text import words
from subterra_game.engine.text.styles import BODY, CAPTION, HEADING
from subterra_game.engine.text.words import tr, tr_count
from subterra_game.engine.widgets import (
    pinned_note,
)
from subterra_game.files.history import saves
from subterra_game.files.history.daily import streak
from subterra_game.screens.camp.scene import CampScene
from subterra_game.screens.context import Context
from subterra_game.screens.escape.setup.team import Team
from subterra_game.screens.medals import medal_colour, medal_name
from subterra_game.screens.pictures import medal_picture
from subterra_game.table.escape.dealer import beginners_table, daily_record


class DailyScene(CampScene):
    def __init__(self, context: Context, day: date) -> None:
        context.writer.flush(timeout=1)
        results = context.logbook.daily_results()
        self._day, self._result = day, results.get(day)
        saved, notices = saves.unfinished(context.games, [] if self._result else saves.of_day(day))
        context.warn(notices)
        #: The first attempt, while it can go on.
        self._save = next((game.path for game in saved if not game.record.practice), None)
        self._abandoned = context.settings.daily_begun == day and not (self._result or self._save)
        self._streak = streak(results, day, abandoned=self._abandoned)
        cavers = [member.caver for member in daily_record(day).setup.team]
        self.team = Team(context, (context.settings.last_table or beginners_table()).seats, fixed=cavers)
        super().__init__(context, self.team)

    @property
    def _spent(self) -> bool:
        return bool(self._result) or self._abandoned

    @property
    def start_label(self) -> str:
        return tr("Continue") if self._save else tr("Practice") if self._spent else tr("Go underground")

    def draw_terms(self, ui: Ui, box: Box) -> None:
        badge, lines = pinned_note(ui, box).inset(8, -6).cut_start(140, 20)
        head, lines = lines.cut_top(ui.line(HEADING))
        if self._streak:
            days = tr_count("Streak: {count} day", "Streak: {count} days", self._streak)
            place, head = head.cut_end(ui.text_width(days, CAPTION), 20)
            ui.text(days, place, CAPTION, theme.LAMP)
        ui.text(tr("Daily cave, {date}", date=words.day(self._day)), head, HEADING)
        if self._result:
            ui.image(medal_picture(self._result, ui.px(120)), badge)
        else:
            ui.icon(Icon.CALENDAR, badge.centred(84, 84), theme.LAMP)
        first, second = lines.cut_top(ui.line(CAPTION))
        ui.text(self._standing(), first, CAPTION, medal_colour(self._result) if self._result else theme.LAMP)
        terms = (
            tr("More tries are practice. There is a new cave tomorrow.")
            if self._spent
            else tr("Everyone gets this cave today. A medal adds to your streak.")
        )
        ui.text(terms, second, BODY)

    def _standing(self) -> str:
        if self._result:
            return tr("Today's result: {medal}", medal=medal_name(self._result))
        if self._save:
            return tr("Today's attempt is under way")
        return tr("Today's attempt was abandoned") if self._abandoned else tr("Only the first attempt counts")

    def start(self) -> None:
        context = self.context
        if self._save:
            context.navigator.open_file(self._save)
            return
        record = replace(daily_record(self._day, self.team.seats), practice=self._spent)
        context.change_settings(daily_begun=self._day)
        context.navigator.play(context.table_for(record))
