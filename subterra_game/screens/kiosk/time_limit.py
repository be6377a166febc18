"""The config's `max_minutes`: warnings, a last round, the rest played by bots, and time to sign the board."""

from dataclasses import replace

from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Action
from subterra_game.engine.text.words import tr, tr_count
from subterra_game.engine.widgets import Look, button, letter, row_height
from subterra_game.files.party import MOST_TEAMS
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.play.ending import EndingScene
from subterra_game.screens.play.table_scene import TableScene
from subterra_game.table.simulation import bot_move
from subterra_game.table.table import AnyTable, Table

#: Of `max_minutes`, kept back for the last round, the bots, signing, and the notices between them.
CLOSING_MINUTES = 4
#: Minutes before the last round.
_WARNINGS = (5, 2, 1)
LAST_ROUND_SECONDS = 120
SIGNING_SECONDS = 90
_REMINDER_SECONDS = 30
_READING_SECONDS = 5
#: A press this soon was meant for the game beneath.
_STRAY_PRESS_SECONDS = 1
_MOVES_IN_A_FRAME = 2


class TimeLimit:
    """One visit's."""

    def __init__(self, context: Context, minutes: int | None, end_visit: Action) -> None:
        self._context, self._end_visit = context, end_visit
        #: Until the last round.
        self._minutes = minutes and minutes - CLOSING_MINUTES
        self.used = 0.0
        self.teams_done: tuple[str, ...] = ()
        #: The game that was on when the time ran out, and its round then.
        self._last: tuple[AnyTable, int] | None = None
        self._signing = 0.0

    @property
    def up(self) -> bool:
        return self._minutes is not None and self.used >= 60 * self._minutes

    def resume(self, used: float, teams_done: tuple[str, ...]) -> None:
        """After a crash there is always time to go back to the game."""
        self.used, self.teams_done = min(used, 60 * (self._minutes or 1) - 60), teams_done

    def game_ended(self, table: AnyTable) -> None:
        """A party would be unfair if its first team could use up the others' time."""
        team = table.record.team_name
        if table.record.party and team not in self.teams_done and len(self.teams_done) < MOST_TEAMS:
            self.teams_done, self.used, self._last = (*self.teams_done, team), 0.0, None

    def update(self, seconds: float, table: AnyTable | None) -> None:
        """`table` is the saved game that is on screen, if one is."""
        stack = self._context.stack
        if self._minutes is None or any(isinstance(it, PlayingOut | Announcement) for it in stack.scenes):
            return
        before, self.used = 60 * self._minutes - self.used, self.used + seconds
        left = before - seconds
        for minutes in _WARNINGS:
            if left <= 60 * minutes < before:
                text = tr_count(
                    "The last round comes in {count} minute.",
                    "The last round comes in {count} minutes.",
                    minutes,
                )
                self._context.audio.play(Cue.NOTICE)
                self._context.toasts.show(text, Icon.CLOCK)
        if left > 0:
            return
        if table and before > 0:
            self._last = table, table.summary.round
            text = tr("This is your last round. Then bots play the game to its end.")
            stack.push(Announcement(self._context, tr("Time is up."), text, tr("Play on"), stack.pop))
        elif table and self._last and self._last[0] is table:
            settled = isinstance(stack.scene, TableScene) and stack.scene.flow.settled
            round_is_over = settled and table.summary.round > self._last[1]
            if round_is_over or -left > LAST_ROUND_SECONDS:
                stack.push(PlayingOut(self._context, table))
            elif left // _REMINDER_SECONDS != before // _REMINDER_SECONDS:
                self._context.toasts.show(tr("Time is up: finish this round."), Icon.CLOCK)
        elif self._signing < SIGNING_SECONDS and self._shows_an_ending():
            self._signing += seconds
        else:
            self._context.navigator.title()
            title = tr("Thank you for playing")
            text = tr("Your time is up, and it is the next visitors' turn.")
            stack.push(Announcement(self._context, title, text, tr("Done"), self._end_visit))

    def _shows_an_ending(self) -> bool:
        """A game that has just ended may still be showing its last move."""
        first = self._context.stack.scenes[0]
        return isinstance(first, EndingScene) or (isinstance(first, TableScene) and first.table.over)


class PlayingOut(Scene):
    """Bots finish a copy of the game, a few moves in each frame. The result counts as helped."""

    overlay = True

    def __init__(self, context: Context, table: AnyTable) -> None:
        super().__init__(context)
        self._copy: AnyTable = Table(table.record, context.games)
        self._age = 0.0

    @property
    def lively(self) -> bool:
        return True

    def back(self) -> None:
        """There is no way back."""

    def update(self, seconds: float) -> None:
        context, copy = self.context, self._copy
        self._age += seconds
        for _ in range(_MOVES_IN_A_FRAME):
            if not copy.over:
                copy.play(bot_move(copy, context.games, "steady"), by_bot=True)
        if copy.over and self._age >= _READING_SECONDS:
            table = context.table_for(replace(copy.record, moves=copy.moves[:-1]))
            context.host.sat_down(table)
            table.play(copy.moves[-1], by_bot=True)
            context.navigator.finish(table)

    def draw(self, ui: Ui) -> None:
        text = tr("Bots are playing your game to its end. Let us see how it turns out.")
        width = ui.grown(760)
        icon, rest = letter(ui, tr("Time is up."), width, 130 + ui.text_height(text, width)).cut_top(100, 20)
        ui.icon(Icon.BOT, icon)
        ui.paragraph(text, rest, align=Align.MIDDLE)


class Announcement(Scene):
    """It goes by itself, since those who play on phones may be far from the screen."""

    overlay = True

    def __init__(self, context: Context, title: str, text: str, label: str, go_on: Action) -> None:
        super().__init__(context)
        self._title, self._text, self._label, self._go_on = title, text, label, go_on
        self._age = 0.0
        context.audio.play(Cue.NOTICE)

    def back(self) -> None:
        if self._age >= _STRAY_PRESS_SECONDS:
            self._go_on()

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._age >= 2 * _READING_SECONDS:
            self.back()

    def draw(self, ui: Ui) -> None:
        width = ui.grown(760)
        body = letter(ui, self._title, width, ui.text_height(self._text, width) + 32 + row_height(ui))
        row, words = body.cut_bottom(row_height(ui), 30)
        ui.paragraph(self._text, words, align=Align.MIDDLE)
        button(ui, "go-on", row.centred(ui.grown(420), row.height), self._label, self.back, look=Look.MAIN)
