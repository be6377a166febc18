"""Taking seats for a cave that is already chosen: a level's, or the day's."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import TYPE_CHECKING

from subterra_game.files import logbook
from subterra_game.files.setup import Seat
from subterra_game.rules.escape.pieces import Role
from subterra_game.table.opening import beginners_table, daily_record
from subterra_game.table.table import Table
from subterra_game.ui import routes, words
from subterra_game.ui.backdrops import Backdrop, draw_backdrop
from subterra_game.ui.escape.names import medal_name
from subterra_game.ui.escape.setup_team import Team
from subterra_game.ui.scene import Scene
from subterra_game.ui.text import HEADING
from subterra_game.ui.ui import Ui
from subterra_game.ui.widgets import GAP, Look, button, page_frame, page_head
from subterra_game.ui.words import tr

if TYPE_CHECKING:
    from subterra_game.ui.app import App


class LineUpScene(Scene):
    def __init__(
        self,
        app: "App",
        title: str,
        briefing: str,
        start: Callable[[tuple[Seat, ...]], object],
        *,
        size: int | None = None,
        fixed: Sequence[Role] = (),
    ) -> None:
        """`start` gets the seats. Unless the cavers are `fixed`, some may be RANDOM_CAVER."""
        super().__init__(app, "start")
        self._title, self._briefing, self._start = title, briefing, start
        self.team = Team(app, (app.settings.last_table or beginners_table()).seats, size, fixed)

    def draw(self, ui: Ui) -> None:
        draw_backdrop(ui, Backdrop.CAMP)
        head, body = page_frame(ui)
        page_head(ui, self.team.draw_counts(ui, head), self._title, self.back, may_cut=True)
        foot, body = body.cut_bottom(200, 30)
        self.team.draw(ui, body)
        go, briefing = foot.cut_end(ui.grown(400, 0.3), 2 * GAP)
        ui.glass(briefing)
        inside = briefing.inset(28, 16)
        inside = inside.centred(
            inside.width, min(inside.height, ui.text_height(self._briefing, inside.width))
        )
        with ui.scrolling(
            "briefing", inside, lambda width: ui.text_height(self._briefing, width), reading=True
        ) as text:
            ui.paragraph(self._briefing, text)
        button(
            ui,
            "start",
            go,
            tr("Go underground"),
            lambda: self._start(self.team.seats),
            look=Look.MAIN,
            style=HEADING,
        )


def daily_scene(app: "App", day: date) -> LineUpScene:
    briefing = tr("Today everyone, everywhere, gets this team and the same cave.")
    if best := logbook.best_daily(day):
        briefing += "\n" + tr("Your best today: {medal}.", medal=medal_name(best))
    return LineUpScene(
        app,
        tr("Daily cave, {date}", date=words.day(day)),
        briefing,
        lambda seats: routes.play(app, Table(daily_record(day, seats), app.writer)),
        fixed=[member.caver for member in daily_record(day).setup.team],
    )
