"""What lies behind the PIN."""

import math
from collections.abc import Iterator
from functools import partial

from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.words import tr, tr_count
from subterra_game.engine.widgets import (
    ladder,
)
from subterra_game.files.kiosk.naming import Naming
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.dialogs.question import Answer, Question
from subterra_game.screens.dialogs.text_entry import TextEntry
from subterra_game.screens.host import MenuItem
from subterra_game.screens.kiosk.figures import FiguresScene
from subterra_game.screens.kiosk.host import KioskHost
from subterra_game.screens.kiosk.moderation import ApprovalScene, NamesScene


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


def ask_to_quit(context: Context) -> None:
    """A machine with no keyboard may offer no way to start it again."""
    answers = [Answer("cancel", tr("Cancel")), Answer("stop", tr("Quit"), context.stack.quit)]
    text = tr("The kiosk stays off until someone starts it again.")
    context.stack.push(Question(context, tr("Are you sure?"), text, answers))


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
        ladder(ui, tr("Operator"), list(self._entries()), back="back")

    def _entries(self) -> Iterator[MenuItem]:
        context, kiosk, push = self.context, self._kiosk, self.context.stack.push
        if kiosk.naming is Naming.APPROVED:
            label = tr("Approve names: {count}", count=len(kiosk.names.approvals.waiting))
            yield MenuItem("approvals", label, Icon.CHECK, lambda: push(ApprovalScene(kiosk)))
        yield MenuItem("names", tr("Remove a name"), Icon.MEDAL, lambda: push(NamesScene(kiosk)))
        yield MenuItem(
            "figures", tr("Figures"), Icon.CALENDAR, lambda: push(FiguresScene(context, kiosk.figures))
        )
        yield MenuItem("settings", tr("Settings for every visit"), Icon.SETTINGS, context.navigator.settings)
        full = kiosk.window.fullscreen
        screen = partial(context.change_settings, fullscreen=not full)
        yield MenuItem("screen", tr("Leave full screen") if full else tr("Full screen"), Icon.EYE, screen)
        yield MenuItem("quit", tr("Quit"), Icon.CLOSE, partial(ask_to_quit, context))
        yield MenuItem("back", tr("Done"), Icon.CHECK, self.back)
