"""What lies behind the PIN."""

import math
from collections import defaultdict
from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.words import tr, tr_count
from subterra_game.engine.widgets import (
    GAP,
    Look,
    button,
    closing_button,
    dialog,
    ladder,
    row_height,
)
from subterra_game.files.history import results
from subterra_game.files.history.logbook import Entry
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.dialogs.question import Answer, Question
from subterra_game.screens.dialogs.text_entry import TextEntry
from subterra_game.screens.host import MenuItem
from subterra_game.screens.kiosk.host import KioskHost
from subterra_game.screens.menus.game_rows import near_the_screen
from subterra_game.screens.party.board import shown_name


def ask_for_pin(kiosk: KioskHost) -> None:
    context, lock = kiosk.context, kiosk.lock
    assert lock is not None

    def check(guess: str) -> None:
        if guess and lock.opens_with(guess):
            context.stack.push(OperatorScene(kiosk))
        elif guess:
            context.refuse(tr("That is not the PIN."))

    if wait := math.ceil(lock.wait):
        context.refuse(tr_count("Try again in {count} second.", "Try again in {count} seconds.", wait))
    else:
        context.stack.push(TextEntry(context, tr("Operator's PIN"), "", check, digits=True, secret=True))


class OperatorScene(Scene):
    """The kiosk is unlocked for as long as this is open."""

    overlay = True

    def __init__(self, kiosk: KioskHost) -> None:
        super().__init__(kiosk.context)
        self._kiosk = kiosk
        kiosk.unlock()

    def close(self) -> None:
        self._kiosk.lock_up()

    def draw(self, ui: Ui) -> None:
        context = self.context
        screen = partial(context.change_settings, fullscreen=not self._kiosk.window.fullscreen)
        entries = (
            MenuItem("settings", tr("Settings for every visit"), Icon.SETTINGS, context.navigator.settings),
            MenuItem(
                "names", tr("Remove a name"), Icon.MEDAL, lambda: context.stack.push(NamesScene(context))
            ),
            MenuItem(
                "screen",
                tr("Leave full screen") if self._kiosk.window.fullscreen else tr("Full screen"),
                Icon.EYE,
                screen,
            ),
            MenuItem("quit", tr("Quit"), Icon.CLOSE, self._ask_quit),
            MenuItem("back", tr("Done"), Icon.CHECK, self.back),
        )
        ladder(ui, tr("Operator"), entries, back="back")

    def _ask_quit(self) -> None:
        """A machine with no keyboard may offer no way to start it again."""
        answers = [Answer("cancel", tr("Cancel")), Answer("stop", tr("Quit"), self.context.stack.quit)]
        text = tr("The kiosk stays off until someone starts it again.")
        self.context.stack.push(Question(self.context, tr("Are you sure?"), text, answers))


class NamesScene(Scene):
    """Every name of the day, the latest first, whether or not it ranks high enough to be shown."""

    overlay = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        context.writer.flush()
        self._games: dict[str, list[Entry]] = defaultdict(list)
        for entry in results.played_today(context.logbook):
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
                    button(
                        ui,
                        f"name-{index}",
                        place,
                        name,
                        partial(self._ask, name),
                        look=Look.PAPER,
                        may_cut=True,
                    )
        closing_button(ui, foot, self.back)

    def _remove(self, name: str) -> None:
        self.context.warn(results.remove_names(self.context.logbook, self._games.pop(name)))

    def _ask(self, name: str) -> None:
        remove = Answer("remove", tr("Remove"), partial(self._remove, name))
        text = tr("The results of {name} stay on the board, without a name.", name=name)
        self.context.stack.push(
            Question(self.context, tr("Remove a name"), text, [Answer("keep", tr("Keep it")), remove])
        )
