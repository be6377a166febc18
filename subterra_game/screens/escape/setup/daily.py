"""Taking seats for the day's cave."""

from datetime import date

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text import words
from subterra_game.engine.text.styles import BODY, CAPTION, HEADING
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import (
    pinned_note,
)
from subterra_game.screens.camp.scene import CampScene
from subterra_game.screens.context import Context
from subterra_game.screens.escape.setup.team import Team
from subterra_game.screens.medals import medal_colour, medal_name
from subterra_game.screens.pictures import medal_picture
from subterra_game.table.escape.dealer import beginners_table, daily_record


class DailyScene(CampScene):
    def __init__(self, context: Context, day: date) -> None:
        self._day, self._best = day, context.logbook.best_daily(day)
        cavers = [member.caver for member in daily_record(day).setup.team]
        self.team = Team(context, (context.settings.last_table or beginners_table()).seats, fixed=cavers)
        super().__init__(context, self.team)

    @property
    def start_label(self) -> str:
        return tr("Go underground")

    def draw_terms(self, ui: Ui, box: Box) -> None:
        badge, lines = pinned_note(ui, box).inset(8, -6).cut_start(140, 20)
        head, lines = lines.cut_top(ui.line(HEADING))
        ui.text(tr("Daily cave, {date}", date=words.day(self._day)), head, HEADING)
        if self._best:
            ui.image(medal_picture(self._best, ui.px(120)), badge)
            best, colour = (
                tr("Your best today: {medal}", medal=medal_name(self._best)),
                medal_colour(self._best),
            )
        else:
            ui.icon(Icon.CALENDAR, badge.centred(84, 84), theme.LAMP)
            best, colour = tr("A new cave every day"), theme.LAMP
        first, second = lines.cut_top(ui.line(CAPTION))
        ui.text(best, first, CAPTION, colour)
        ui.text(tr("Everyone gets this team and the same cave today."), second, BODY)

    def start(self) -> None:
        self.context.navigator.play(self.context.table_for(daily_record(self._day, self.team.seats)))
