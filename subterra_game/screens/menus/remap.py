"""Choosing other keys and buttons."""

from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.bindings import Bindings
from subterra_game.engine.input.intents import Command, DeviceKind
from subterra_game.engine.input.keyboard import key_label
from subterra_game.engine.input.pads import button_label
from subterra_game.engine.text.styles import STRONG
from subterra_game.engine.text.words import later, tr
from subterra_game.engine.widgets import (
    GAP,
    Look,
    button,
    closing_button,
    dialog,
    letter,
    pinned_note,
    row_height,
    rule,
)
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.menus.pad_setup import PadSetupScene

_COMMANDS = {
    Command.UP: later("Up"),
    Command.DOWN: later("Down"),
    Command.LEFT: later("Left"),
    Command.RIGHT: later("Right"),
    Command.CONFIRM: later("Confirm"),
    Command.BACK: later("Back"),
    Command.NEXT: later("Next button"),
    Command.PREVIOUS: later("Previous button"),
    Command.SECOND_CHOICE: later("Reveal, or turn a tile"),
    Command.END_TURN: later("End turn"),
    Command.EXERT: later("Exert, or discard a card"),
    Command.RUN: later("Run"),
    Command.HEAL: later("Heal"),
    Command.DIG: later("Dig"),
    Command.ROPE: later("Rope"),
    Command.HIDE: later("Hide"),
    Command.ABILITY: later("Ability, or use a room"),
    Command.UNDO: later("Undo"),
    Command.REDO: later("Redo"),
    Command.HINT: later("Hint"),
    Command.SHEETS: later("Cavers' sheets"),
    Command.LOG: later("Log"),
    Command.WHOLE_CAVE: later("Whole cave"),
    Command.ZOOM_IN: later("Zoom in"),
    Command.ZOOM_OUT: later("Zoom out"),
    Command.MENU: later("Menu"),
    Command.RULEBOOK: later("Rulebook"),
    Command.FULLSCREEN: later("Full screen"),
}


def _bindings(context: Context, kind: DeviceKind) -> Bindings:
    return context.devices.pads.bindings if kind is DeviceKind.PAD else context.devices.keyboard.bindings


class RemapScene(Scene):
    overlay = True

    def draw(self, ui: Ui) -> None:
        body = dialog(ui, tr("Keys and buttons"), ui.grown(1300, 0.6), 850)
        foot, body = body.cut_bottom(row_height(ui), GAP)
        tall = row_height(ui)
        sheet = pinned_note(ui, body.cut_bottom(6)[1])
        with ui.scrolling("rows", sheet, lambda _: len(_COMMANDS) * (tall + GAP) + 4) as content:
            rows = content.inset(8).stack(len(_COMMANDS), tall, GAP)
            for command, row in zip(_COMMANDS, rows, strict=True):
                self._draw_row(ui, command, row)
        done, foot = foot.cut_end(ui.grown(340), GAP)
        reset, pad = foot.columns(2, GAP)
        defaults = partial(self.context.change_settings, keys={}, buttons={})
        button(ui, "reset", reset, tr("Reset all"), defaults, icon=Icon.UNDO)
        button(ui, "set-up", pad, tr("Set up a pad"), self._set_up_a_pad, icon=Icon.PAD)
        closing_button(ui, done, self.back)

    def _set_up_a_pad(self) -> None:
        self.context.stack.push(PadSetupScene(self.context))

    def _listen(self, command: Command, kind: DeviceKind) -> None:
        self.context.stack.push(ListeningScene(self.context, command, kind))

    def _draw_row(self, ui: Ui, command: Command, row: Box) -> None:
        name, places = row.cut_start(row.width * 0.44, GAP)
        ui.text(tr(_COMMANDS[command]), name.inset(8, 0), STRONG)
        rule(ui, name)
        devices = (DeviceKind.KEYBOARD, Icon.KEYBOARD, key_label), (DeviceKind.PAD, Icon.PAD, button_label)
        for (kind, icon, label), place in zip(devices, places.columns(2, GAP), strict=True):
            bound = label(_bindings(self.context, kind).names.get(command, "")) or "-"
            listen = partial(self._listen, command, kind)
            button(ui, f"{icon} {command}", place, bound, listen, icon=icon, look=Look.QUIET)


class ListeningScene(Scene):
    """Takes the next key or button. Anything on the other device leaves things as they are."""

    overlay = True

    def __init__(self, context: Context, command: Command, kind: DeviceKind) -> None:
        super().__init__(context)
        self._command, self._kind = command, kind

    def resume(self) -> None:
        self.context.devices.listener = self._heard

    def close(self) -> None:
        self.context.devices.listener = None

    def draw(self, ui: Ui) -> None:
        words = tr("Press a button on a pad.") if self._kind is DeviceKind.PAD else tr("Press a key.")
        body = letter(ui, tr(_COMMANDS[self._command]), ui.grown(640), ui.line() + 32 + row_height(ui))
        foot, body = body.cut_bottom(row_height(ui), 24)
        ui.text(words, body, colour=theme.TEXT, align=Align.MIDDLE)
        button(ui, "cancel", foot.centred(ui.grown(340), foot.height), tr("Cancel"), self.back)

    def _heard(self, kind: DeviceKind, name: str) -> None:
        if self.context.stack.scene is not self:
            return
        self.back()
        if kind is not self._kind or not name:
            return
        changes = _bindings(self.context, kind).changes_with(self._command, name)
        if changes is None:
            self.context.refuse(tr("The menus need that one."))
        else:
            self.context.change_settings(**{"buttons" if kind is DeviceKind.PAD else "keys": changes})
