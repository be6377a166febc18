"""The end of a game of Tunnels: each part of the score is counted up, and then the podium rises."""

from functools import partial

from pygame import Surface

from subterra_game.engine import theme
from subterra_game.engine.audio import Cue
from subterra_game.engine.easing import part
from subterra_game.engine.effects.light import expose
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame, Prop
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.text.styles import BODY, HEADING, LABEL, STRONG, TITLE
from subterra_game.engine.text.words import later, number, tr
from subterra_game.engine.widgets import (
    GAP,
    MARGIN,
    button,
    pinned_note,
    row_height,
)
from subterra_game.engine.widgets.things import FACE_SHARE, portrait
from subterra_game.rules.tunnels.cards import SetGoal
from subterra_game.rules.tunnels.state import Ending, Outcome, View
from subterra_game.screens.aid import aid_words
from subterra_game.screens.context import Context
from subterra_game.screens.dialogs.picture_viewer import PictureScene
from subterra_game.screens.play.ending import EndingScene
from subterra_game.screens.seats.names import seat_colour, seat_name
from subterra_game.screens.tunnels.art import picture
from subterra_game.screens.tunnels.board import goal_picture
from subterra_game.screens.tunnels.cards import in_ink
from subterra_game.screens.tunnels.diggers import digger_face
from subterra_game.screens.tunnels.ending.podium import draw_podium
from subterra_game.screens.tunnels.names import SCORE_PARTS, goal_name, goal_standing, numeral, signed
from subterra_game.screens.tunnels.scenery import board_picture
from subterra_game.table.table import AnyTable

#: The indexes of a Score's fields as they are counted. The goals were secret, so they come last.
_ORDER = (0, 2, 3, 4, 1)
_GOALS = 1
_FIRST, _EACH = 0.6, 1.1
_COUNTED = _FIRST + len(_ORDER) * _EACH + 0.3
_LENGTH = _COUNTED + 1.0
_PICTURE_SIZE = 1920, 1200
_DUSK = 0.38
_ENDINGS = {
    Ending.TWELFTH_TUNNEL: later("The last tunnel was dug in round {number}."),
    Ending.DECK: later("The last round was round {number}."),
    Ending.CONCEDED: later("The game was conceded in round {number}."),
}


class ScoringScene(EndingScene):
    def __init__(self, context: Context, table: AnyTable) -> None:
        super().__init__(context, table, _LENGTH)
        self._view: View = table.public_view()
        assert self._view.outcome
        self._outcome: Outcome = self._view.outcome
        self._backdrop: Surface | None = None
        self._cues = [(_FIRST + index * _EACH, Cue.SCORE) for index in range(len(_ORDER))]
        self._cues.append((_COUNTED, Cue.PODIUM))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if due := [cue for time, cue in self._cues if time <= self.age]:
            self.context.audio.play(due[-1])
            del self._cues[: len(due)]

    def draw(self, ui: Ui) -> None:
        if self._backdrop is None or self._backdrop.size != ui.surface.size:
            self._backdrop = self._picture(ui.surface.size)
            expose(self._backdrop, _DUSK)
        ui.surface.blit(self._backdrop)
        screen = ui.screen.inset(MARGIN)
        screen = screen.centred(min(screen.width, 2100), min(screen.height, 2000 if ui.upright else 1150))
        buttons, room = screen.cut_bottom(row_height(ui) + 10, 22)
        tally, side = room.cut_start(room.width * (0.36 + 0.05 * len(self._table.seats)), 30)
        if ui.upright:
            tally, side = room.cut_bottom(room.height * 0.55, 30)
        banner, podium = side.cut_top(ui.line(TITLE) + 2 * ui.line(BODY) + 20, GAP)
        self._draw_tally(ui, tally)
        risen = part(self.age, _COUNTED, _LENGTH)
        draw_podium(ui, podium, self._outcome, self._table.seats, risen, not self._table.record.practice)
        if not self.lively:
            self._draw_banner(ui, banner)
            self.draw_buttons(ui, buttons)

    def picture_to_keep(self) -> Surface:
        return self._picture(_PICTURE_SIZE)

    def _picture(self, size: tuple[int, int]) -> Surface:
        return board_picture(self._view.board, size, self._view.players)

    def _draw_banner(self, ui: Ui, box: Box) -> None:
        outcome, winners = self._outcome, self._outcome.winners
        alone, totals = len(winners) == 1, [score.total for score in outcome.scores]
        title = tr("{name} won", name=seat_name(self._table.seats, winners[0])) if alone else tr("A tie")
        how = tr(_ENDINGS[outcome.ending], number=outcome.rounds)
        if self._view.house.twelfth_wins and outcome.ending is Ending.TWELFTH_TUNNEL:
            how = tr("The last tunnel wins outright.")
        elif outcome.conceded_by is None and totals.count(max(totals)) > len(winners):
            how = tr("Level on points, so more tunnels win.")
        colour = seat_colour(winners[0]) if alone else theme.LAMP
        aid = aid_words(self._table.aid)
        how = f"{how}\n{aid}" if aid else how
        lines = min((3 if aid else 2) * ui.line(BODY), ui.text_height(how, box.width - 48))
        box = box.cut_top(ui.line(TITLE) + lines + 20)[0]
        ui.frame(Frame.CASE, box, colour)
        heading, words = box.inset(24, 8).cut_top(ui.line(TITLE))
        ui.text(title, heading, TITLE, colour, Align.MIDDLE, may_cut=True)
        ui.text(how, words, BODY, align=Align.MIDDLE, top=True)

    def _draw_tally(self, ui: Ui, box: Box) -> None:
        pinned_note(ui, box)
        seats, scores = self._table.seats, self._outcome.scores
        head, rest = box.inset(20, 16).cut_top(70 + ui.line(LABEL), GAP)
        foot, rest = rest.cut_bottom(110, GAP)
        shown_goals, rest = rest.cut_bottom(rest.height * 0.25)

        def split(row: Box) -> tuple[Box, list[Box]]:
            label, cells = row.cut_start(ui.grown(270, 0.3), GAP)
            return label.inset(12, 0), cells.columns(len(seats), 8)

        corner, columns = split(head)
        if not self.lively:
            show = partial(self.context.stack.push, PictureScene(self.context, self._picture))
            button(ui, "board", corner.inset(-12, 12), tr("The board"), show, icon=Icon.MAP)
        for seat, column in enumerate(columns):
            sign, name = column.cut_top(70)
            portrait(ui, sign.centred(70, 70), digger_face(seat, ui.px(70 * FACE_SHARE)), seat_colour(seat))
            ui.text(seat_name(seats, seat), name, LABEL, seat_colour(seat), Align.MIDDLE, may_cut=True)
        totals = [0] * len(seats)
        for index, (field, row) in enumerate(zip(_ORDER, rest.rows(len(_ORDER), 8), strict=True)):
            share = part(self.age, _FIRST + index * _EACH, _FIRST + (index + 0.75) * _EACH)
            whole = row._replace(height=shown_goals.bottom - row.y) if field == _GOALS else row
            ui.panel(whole.cut_top(2)[0].moved(0, -4), theme.RULED, None, radius=1)
            if 0 < share < 1:
                ui.prop(Prop.ARROW, row.cut_start(8)[0].centred(26, 34).moved(-14, 0))
            label, cells = split(row)
            ui.text(tr(SCORE_PARTS[field]), label, STRONG, theme.TEXT if share else theme.DISABLED)
            for seat, cell in enumerate(cells if share else ()):
                value = round(scores[seat][field] * share)
                totals[seat] += value
                colour = theme.TEXT if value > 0 else theme.HEALTH if value else theme.QUIET
                ui.text(signed(value), cell, HEADING, colour, Align.MIDDLE)
                if field == _GOALS:
                    self._draw_goals(ui, split(shown_goals)[1][seat], seat)
        ui.panel(foot.cut_top(4)[0], theme.RULED, None, radius=2)
        label, cells = split(foot)
        star, label = label.cut_start(56, GAP)
        ui.image(picture("star", ui.px(56)), star)
        ui.text(tr("Total"), label, HEADING, theme.LAMP)
        for seat, cell in enumerate(cells):
            ui.text(numeral(totals[seat]), cell, TITLE, seat_colour(seat), Align.MIDDLE)

    def _draw_goals(self, ui: Ui, box: Box, seat: int) -> None:
        """Now that all may see them: what each was for, and what it brought."""
        goals = self._outcome.goals[seat]
        for progress, row in zip(goals, box.inset(0, 4).rows(max(3, len(goals))), strict=False):
            art, result = row.centred(min(row.width, row.height + 66), row.height).cut_start(row.height, 6)
            ui.image(goal_picture(progress.goal, ui.px(art.height + 6)), art)
            if isinstance(goal := progress.goal, SetGoal):
                count = in_ink(number(goal.size), ui.px(28))
                ui.image(count, art.cut_start(4)[0].moved(-14, 0))
            tip = f"{goal_name(goal)}\n{goal_standing(progress)}"
            ui.add(Control(f"goal {seat} {goal}", ui.pixels(row), tip=tip, focusable=False))
            if progress.met:
                ui.text(signed(progress.points), result, LABEL, theme.GOOD, Align.MIDDLE)
            else:
                ui.icon(Icon.CLOSE, result.centred(22, 22), theme.DISABLED)
