"""The buttons under the goals."""

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Prop
from subterra_game.engine.graphics.ui import TARGET, Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.input.intents import Command
from subterra_game.engine.text.fonts import Face
from subterra_game.engine.text.styles import LABEL, Style
from subterra_game.engine.text.words import tr, tr_as
from subterra_game.engine.widgets import Look, button, hang_prompt, pips, plate
from subterra_game.rules.tunnels.legality import refusal
from subterra_game.rules.tunnels.moves import DISCARDS, END, Action, Move
from subterra_game.rules.tunnels.setup import ACTIONS
from subterra_game.rules.tunnels.state import Step
from subterra_game.screens.play.panels.bar import Bar, Button, History
from subterra_game.screens.play.table_scene import BOARD
from subterra_game.screens.tunnels.play.controls import Controls
from subterra_game.screens.tunnels.play.selection import Selection
from subterra_game.screens.tunnels.play.wording import word_refusal

_PLATE = Style(36, Face.DISPLAY)


def draw_choices(ui: Ui, box: Box, controls: Controls, history: History) -> None:
    selection = controls.selection
    bar, turn = _bar_for(ui, controls, history), selection.view.turn
    if selection.step in (Step.DRAW, Step.DRAFT):
        bar = Bar((), [] if history.undo.why_not else [history.undo], None)
    if selection.begun and bar.last:
        bar = Bar(bar.actions, [bar.last], None)
    if bar.last:
        last, box = box.cut_end(216, 6)
        _button(ui, last, bar.last, _PLATE)
    if turn and not selection.begun and selection.step is not Step.DRAFT:
        gems, box = box.cut_end(ACTIONS * 38, 2)
        pips(ui, gems, Prop.GEM, turn.actions, ACTIONS)
    for item in reversed(bar.small):
        place, box = box.cut_end(TARGET, 2)
        _button(ui, place.centred(TARGET, TARGET), item._replace(label="", tip=item.label), LABEL)
    row = box.cut_end(min(box.width - 4, 270 * len(bar.actions)))[0].moved(-4, 0)
    for item, place in zip(bar.actions, row.columns(len(bar.actions), 6), strict=True):
        _button(ui, place, item, LABEL)


def _button(ui: Ui, box: Box, item: Button, style: Style) -> None:
    """Its key hangs on its rim, except for a mouse."""
    key, icon, label, press, shortcut, _, tip, why_not, look, _ = item
    if label:
        ink = plate(
            ui, box, Control(key, ui.pixels(box), press, shortcut=shortcut, tip=tip, why_not=why_not), look
        )
        ui.text(label, box.inset(10 if look is Look.PLAIN else 24, 3), style, ink, Align.MIDDLE)
    else:
        button(ui, key, box, "", press, icon=icon, shortcut=shortcut, tip=tip, why_not=why_not)
    if label or shortcut is Command.BACK:
        hang_prompt(ui, shortcut, box.x - 4, box.y - 24)
        ui.raise_layer()


def _bar_for(ui: Ui, controls: Controls, history: History) -> Bar:
    selection = controls.selection
    if selection.begun:
        cancel = Button("cancel", Icon.CLOSE, tr("Cancel"), controls.cancel, Command.BACK)
        return Bar(_ways_to_play(ui, controls), (), cancel)
    no_room = "" if selection.uses else _why_not(selection, END) or tr("You have no room to use now.")
    key = _shortcut(ui, Command.ABILITY, Command.SECOND_CHOICE)
    use = Button("use", Icon.EXERT, tr("Use a room"), controls.choose_room, key, why_not=no_room)
    end = Button("end", Icon.END_TURN, tr("End turn"), controls.requests.end_turn, Command.END_TURN)
    look = Look.MAIN if selection.moves == [END] else Look.BRASS
    return Bar([use], history, end._replace(why_not=_why_not(selection, END), look=look))


def _ways_to_play(ui: Ui, controls: Controls) -> list[Button]:
    selection, choices = controls.selection, []
    if selection.ending:
        end = controls.requests.end_turn
        return [Button("end anyway", Icon.END_TURN, tr("End turn"), end, Command.END_TURN, look=Look.MAIN)]
    # A mouse plays on the cell that it points at, and loses it on the way to the bar.
    if selection.move and (selection.pinned or not selection.targets or not ui.devices.in_use.points):
        key = Command.CONFIRM if ui.lit in (BOARD, "play") else None
        choices.append(
            Button("play", Icon.CHECK, _verb(selection.move), controls.confirm, key, look=Look.MAIN)
        )
    if selection.move and selection.can_turn:
        label = tr_as("tunnel", "Turn") if selection.move.sides else tr("Other room")
        choices.append(Button("turn", Icon.ROTATE, label, controls.turn, Command.SECOND_CHOICE))
    if selection.card:
        key = _shortcut(ui, Command.EXERT, Command.END_TURN)
        discard = Button("discard", Icon.TILES, tr("Discard"), controls.discard, key)
        if selection.step is Step.DROP:
            return [discard._replace(look=Look.MAIN)]
        tip, why_not = tr("Discard it to gain 1 energy."), _why_not(selection, DISCARDS[selection.card])
        choices.append(discard._replace(tip=tip, why_not=why_not))
    return choices


def _verb(move: Move) -> str:
    verbs = {Action.DIG: tr("Dig"), Action.BUILD: tr("Build"), Action.USE: tr("Use")}
    return verbs.get(move.action) or tr_as("card", "Play")


def _why_not(selection: Selection, move: Move) -> str:
    reason = refusal(selection.view, move)
    return word_refusal(reason) if reason else ""


def _shortcut(ui: Ui, own: Command, spare: Command) -> Command:
    """A pad has no button for some commands, and lends one that is idle just then."""
    return own if ui.devices.prompt(own) else spare
