"""Setting up a pad that SDL does not know, or knows wrongly."""

from subterra_game.engine import theme
from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.pad_setup import NEEDED, PARTS, STICKS
from subterra_game.engine.text.styles import BODY, HEADING, SMALL
from subterra_game.engine.text.words import later, tr
from subterra_game.engine.widgets import GAP, button, dialog, row_height
from subterra_game.screens.context import Context, Scene

#: What each part does, and where it is on most pads.
_PARTS = {
    "a": (later("Confirm"), later("The lowest of the four under your right thumb")),
    "b": (later("Back"), later("The right one of the four")),
    "dpup": (later("Up"), later("On the direction pad")),
    "dpdown": (later("Down"), later("On the direction pad")),
    "dpleft": (later("Left"), later("On the direction pad")),
    "dpright": (later("Right"), later("On the direction pad")),
    "x": (later("Reveal, or turn a tile"), later("The left one of the four")),
    "y": (later("End turn"), later("The top one of the four")),
    "start": (later("Menu"), "Start"),
    "back": (later("Whole cave"), "Select"),
    "leftshoulder": (later("Previous button"), "LB / L1"),
    "rightshoulder": (later("Next button"), "RB / R1"),
    "lefttrigger": (later("Zoom out"), "LT / L2"),
    "righttrigger": (later("Zoom in"), "RT / R2"),
    "leftx": (later("Right"), later("The left stick")),
    "lefty": (later("Down"), later("The left stick")),
    "rightx": (later("Right"), later("The right stick")),
    "righty": (later("Down"), later("The right stick")),
    "leftstick": (later("Undo"), "LS / L3"),
    "rightstick": (later("Hint"), "RS / R3"),
}


class PadSetupScene(Scene):
    overlay = True

    def __init__(self, context: Context, instance: int | None = None) -> None:
        """Of that pad, or else of the first on which a button is pressed."""
        super().__init__(context, "cancel")
        self._pads, self._instance, self._step = context.devices.pads, instance, 0

    def resume(self) -> None:
        self._pads.begin_setup(self._instance)

    def close(self) -> None:
        self._pads.end_setup()

    @property
    def lively(self) -> bool:
        return self._pads.setup is not None

    def update(self, seconds: float) -> None:
        if (setup := self._pads.setup) is None:
            return
        if setup.step != self._step:
            self._step = setup.step
            self.context.audio.play(Cue.PRESS)
        if setup.unplugged:
            self.back()
        elif setup.part is None:
            self.back()
            self.context.change_settings(pads=self.context.settings.pads | {setup.guid: setup.mapping})
            self.context.toasts.show(tr("The pad is ready."), Icon.PAD)

    def draw(self, ui: Ui) -> None:
        height = 4 * ui.line() + ui.line(HEADING) + 5 * GAP + row_height(ui)
        body = dialog(ui, tr("Set up a pad"), ui.grown(1000, 0.8), height)
        foot, body = body.cut_bottom(row_height(ui), GAP)
        setup = self._pads.setup
        if setup is None or setup.part is None:
            ui.text(tr("Press a button on a pad."), body, align=Align.MIDDLE)
        else:
            does, where = _PARTS[setup.part]
            ask = tr("Push the stick:") if setup.part in STICKS else tr("Press the button for:")
            way_on = "" if setup.part in NEEDED else tr("Its Confirm button skips this, and Back the rest.")
            count = tr("{step} of {steps}", step=setup.step + 1, steps=len(PARTS))
            for text, style, colour in (
                (ask, BODY, theme.TEXT),
                (tr(does), HEADING, theme.LAMP),
                (tr(where), BODY, theme.TEXT),
                (count, SMALL, theme.QUIET),
                (way_on, SMALL, theme.QUIET),
            ):
                line, body = body.cut_top(ui.line(style), GAP)
                ui.text(text, line, style, colour, Align.MIDDLE)
        button(ui, "cancel", foot.centred(ui.grown(340), foot.height), tr("Cancel"), self.back)
