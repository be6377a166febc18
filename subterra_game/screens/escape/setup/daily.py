"""Taking seats for the day's cave."""

from datetime import date

from subterra_game.engine import theme
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text import words
from subterra_game.engine.text.styles import BODY, HEADING
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import (
    GAP,
    page_frame,
    page_head,
    start_button,
)
from subterra_game.screens.backdrops import Backdrop, draw_backdrop
from subterra_game.screens.context import Context
from subterra_game.screens.escape.setup.team import Team
from subterra_game.screens.medals import medal_colour, medal_name
from subterra_game.screens.phones.scene import phones_button
from subterra_game.screens.pictures import medal_picture
from subterra_game.screens.seats.joining import JoiningScene
from subterra_game.table.escape.dealer import beginners_table, daily_record


class DailyScene(JoiningScene):
    def __init__(self, context: Context, day: date) -> None:
        super().__init__(context, "start")
        self._day, self._best = day, context.logbook.best_daily(day)
        cavers = [member.caver for member in daily_record(day).setup.team]
        self.team = Team(context, (context.settings.last_table or beginners_table()).seats, fixed=cavers)
        self.seating = self.team.seating

    def draw(self, ui: Ui) -> None:
        draw_backdrop(ui, Backdrop.CAMP)
        head, body = page_frame(ui)
        title = tr("Daily cave, {date}", date=words.day(self._day))
        head = phones_button(ui, self.context, self.team.draw_counts(ui, head), ui.grown(840))
        page_head(ui, head, title, self.back)
        plan, body = body.cut_top(ui.grown(170, 0.6), 24)
        self.team.draw(ui, body)
        go, news = plan.cut_end(ui.grown(400, 0.3), 2 * GAP)
        start_button(ui, go, tr("Go underground"), Icon.START, self._start)
        ui.frame(Frame.CASE, news)
        badge, lines = news.inset(24, 12).cut_start(120, 20)
        if self._best:
            ui.image(medal_picture(self._best, ui.px(120)), badge)
            best, colour = (
                tr("Your best today: {medal}", medal=medal_name(self._best)),
                medal_colour(self._best),
            )
        else:
            ui.icon(Icon.CALENDAR, badge.centred(84, 84), theme.LAMP)
            best, colour = tr("A new cave every day"), theme.LAMP
        first, second = lines.cut_top(ui.line(HEADING))
        ui.text(best, first, HEADING, colour)
        ui.text(tr("Everyone gets this team and the same cave today."), second, BODY)

    def _start(self) -> None:
        self.context.navigator.play(self.context.table_for(daily_record(self._day, self.team.seats)))
