"""The operator's two lists of names: those that wait for approval, and those on the board."""

import math
from collections import defaultdict
from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import BODY, HEADING
from subterra_game.engine.text.words import tr, tr_count
from subterra_game.engine.widgets import (
    GAP,
    Look,
    button,
    closing_button,
    dialog,
    row_height,
)
from subterra_game.files.history import results
from subterra_game.files.history.entries import Entry
from subterra_game.screens.context import Scene
from subterra_game.screens.dialogs.question import Answer, Question
from subterra_game.screens.kiosk.board import shown_name
from subterra_game.screens.kiosk.host import KioskHost
from subterra_game.screens.menus.game_rows import near_the_screen

_DOUBLE_TAP_SECONDS = 0.5


class ApprovalScene(Scene):
    """One name at a time, the oldest first, with the buttons always in the same place."""

    overlay = True

    def __init__(self, kiosk: KioskHost) -> None:
        super().__init__(kiosk.context, "back")
        self._approvals = kiosk.names.approvals
        self._decided = -math.inf

    def _decide(self, name: str, *, approved: bool) -> None:
        """A double tap must not pass the next name unread."""
        if self.context.time - self._decided >= _DOUBLE_TAP_SECONDS:
            self._decided = self.context.time
            self._approvals.decide(name, approved=approved)

    def draw(self, ui: Ui) -> None:
        tall, waiting = row_height(ui), self._approvals.waiting
        slip_height = ui.line(HEADING) + ui.line(BODY) + 48
        body = dialog(
            ui, tr("Approve names"), ui.grown(900), ui.line(BODY) + slip_height + 2 * tall + 6 * GAP
        )
        foot, body = body.cut_bottom(tall, 3 * GAP)
        closing_button(ui, foot, self.back)
        if not waiting:
            ui.text(tr("No name is waiting."), body, colour=theme.QUIET, align=Align.MIDDLE)
            return
        count, body = body.cut_top(ui.line(BODY), GAP)
        left = tr_count("{count} name is waiting.", "{count} names are waiting.", len(waiting))
        ui.text(left, count, colour=theme.QUIET, align=Align.MIDDLE)
        row, slip = body.cut_bottom(tall, 2 * GAP)
        ui.frame(Frame.NOTE, slip)
        name, note = slip.inset(24, 20).cut_top(ui.line(HEADING))
        ui.text(waiting[0].name, name, HEADING, align=Align.MIDDLE, may_cut=True)
        shown = tr("Shown for now as {name}", name=waiting[0].stand_in)
        ui.text(shown, note, BODY, theme.QUIET, Align.MIDDLE)
        decide, (no, yes) = partial(self._decide, waiting[0].name), row.columns(2, 2 * GAP)
        button(ui, "refuse", no, tr("Refuse"), partial(decide, approved=False), icon=Icon.CLOSE)
        button(ui, "approve", yes, tr("Approve"), partial(decide, approved=True), icon=Icon.CHECK)


class NamesScene(Scene):
    """Every name of the day, the latest first, whether or not it ranks high enough to be shown."""

    overlay = True

    def __init__(self, kiosk: KioskHost) -> None:
        super().__init__(kiosk.context)
        self._approvals = kiosk.names.approvals
        self.context.writer.flush()
        self._games: dict[str, list[Entry]] = defaultdict(list)
        for entry in map(kiosk.names.as_shown, results.played_today(self.context.logbook)):
            if results.name_of(entry):
                self._games[shown_name(entry)].append(entry)

    def draw(self, ui: Ui) -> None:
        tall, count = row_height(ui), len(self._games)
        height = max(count, 1) * (tall + GAP) + 4
        body = dialog(ui, tr("Remove a name"), ui.grown(760), height + GAP + tall + 1)
        foot, body = body.cut_bottom(tall, GAP)
        if not count:
            ui.text(tr("Nobody has given a name today."), body, colour=theme.QUIET, align=Align.MIDDLE)
        with ui.scrolling("names", body.inset(-8, 0), lambda _: height) as content:
            places = content.inset(8).stack(count, tall, GAP)
            for index, (name, place) in enumerate(zip(self._games, places, strict=True)):
                if near_the_screen(ui, place):
                    ask = partial(self._ask, name)
                    button(ui, f"name-{index}", place, name, ask, look=Look.PAPER, may_cut=True)
        closing_button(ui, foot, self.back)

    def _remove(self, name: str) -> None:
        entries = self._games.pop(name)
        stored = {it for entry in entries for it in (entry.team_name, *(seat.name for seat in entry.seats))}
        for each in stored:
            self._approvals.decide(each, approved=False)
        self.context.warn(results.remove_names(self.context.logbook, entries))

    def _ask(self, name: str) -> None:
        remove = Answer("remove", tr("Remove"), partial(self._remove, name))
        text = tr("The results of {name} stay on the board, without a name.", name=name)
        self.context.stack.push(
            Question(self.context, tr("Remove a name"), text, [Answer("keep", tr("Keep it")), remove])
        )
