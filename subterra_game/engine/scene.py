"""One screen of the game."""

from abc import ABC, abstractmethod
from typing import ClassVar

from subterra_game.engine.audio import Cue
from subterra_game.engine.context import BaseContext
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import UPRIGHT_SIZE, Align, Ui
from subterra_game.engine.input.focus import DIALOG, Control, Focus
from subterra_game.engine.input.intents import TOUCH, Command, Intent, Press, Tap

_DOUBLE_TAP = 0.5


class BaseScene(ABC):
    #: Whether it is drawn over a dimmed still of the scene beneath.
    overlay: ClassVar[bool] = False
    #: The command that opens it, which then closes it too.
    opened_by: ClassVar[Command | None] = None
    #: The part of its top row that toasts may cover.
    toasts_at: ClassVar[Align] = Align.MIDDLE
    #: The units that it needs across an upright screen. The fewer they are, the larger it is drawn.
    upright_width: ClassVar[int] = UPRIGHT_SIZE[0]

    def __init__(self, context: BaseContext, focus: str | None = None) -> None:
        """`focus` is the key of the control that starts with it; else the first drawn does."""
        self.context = context
        self.focus = Focus(focus)
        #: Whether keys type text here.
        self.typing = False
        #: For a scene whose top row must stay in sight: the box that a toast covers instead.
        self.toasts_over: Box | None = None
        self._opened = context.time

    @abstractmethod
    def draw(self, ui: Ui) -> None:
        """Draws everything and registers the controls."""

    def resume(self) -> None:  # noqa: B027
        """It is on top, for the first time or again."""

    def close(self) -> None:  # noqa: B027
        """It is gone for good."""

    def update(self, seconds: float) -> None:  # noqa: B027
        """Time passes. Only for the scene on top."""

    @property
    def lively(self) -> bool:
        """Whether something is happening that needs every frame, though nobody presses anything."""
        return False

    def receive(self, intent: Intent) -> None:
        """Offers an intent to the controls, and then to `handle`. Override it to come first."""
        focused = self.focus.key
        if control := self.focus.chosen_by(intent):
            self.use(control, intent)
        elif self.focus.steer(intent):
            if self.focus.key != focused:
                self.context.audio.play(Cue.FOCUS)
        else:
            self.handle(intent)

    def handle(self, intent: Intent) -> None:
        """An intent that no control wanted."""
        match intent:
            case Press(command=command) if command in (Command.BACK, self.opened_by):
                self.back()
            # A touch screen has no Back, and a touch beside a dialog is how people ask for it.
            case Tap(second=False) if intent.device == TOUCH and self.focus.find(DIALOG) and not self.typing:
                if self.context.time > self._opened + _DOUBLE_TAP:
                    self.back()

    def back(self) -> None:
        self.context.stack.pop()

    def use(self, control: Control, intent: Intent) -> None:
        if isinstance(intent, Tap) and control.focusable:
            self.focus.key = self.focus.clicked = control.key
        if control.why_not:
            self.context.refuse(control.why_not)
        elif (
            isinstance(intent, Tap) and control.tip and (intent.second or not (control.press or control.tap))
        ):
            self.context.toasts.show(control.tip)  # Touch has no hover.
        elif isinstance(intent, Tap) and control.tap:
            self.context.audio.play(Cue.PRESS)
            control.tap(intent.at)
        elif control.press:
            self.context.audio.play(Cue.BACK if control.shortcut is Command.BACK else Cue.PRESS)
            control.press()
