"""Which buttons the bar holds."""

from functools import partial

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import TARGET, Ui
from subterra_game.engine.input.intents import Command
from subterra_game.engine.text.words import tr, tr_as
from subterra_game.engine.widgets import GAP, Look, button
from subterra_game.rules.tunnels.legality import refusal
from subterra_game.rules.tunnels.moves import DISCARDS, DRAWS, END, Action, Move
from subterra_game.rules.tunnels.state import Step
from subterra_game.screens.play.panels.bar import Bar, Button, History, draw_bar
from subterra_game.screens.play.table_scene import BOARD
from subterra_game.screens.tunnels.names import PILE_ICONS
from subterra_game.screens.tunnels.play.controls import Controls
from subterra_game.screens.tunnels.play.selection import Selection
from subterra_game.screens.tunnels.play.wording import move_name, word_refusal


def draw_choices(ui: Ui, box: Box, controls: Controls, history: History) -> None:
    selection = controls.selection
    if selection.step is not Step.DRAW:
        draw_bar(ui, box, _bar_for(ui, controls, history))
        return
    if not (undo := history.undo).why_not:
        place, box = box.cut_end(TARGET, GAP)
        button(ui, undo.key, place, "", undo.press, icon=undo.icon, shortcut=undo.shortcut, tip=undo.label)
    piles = selection.view.piles
    for pile, place in zip(piles, box.columns(len(piles), GAP), strict=True):
        move, press = DRAWS[pile], partial(controls.draw_from, pile)
        look = Look.MAIN if selection.suggested in (None, move) else Look.PLAIN
        label, why_not = move_name(selection.view, move), _why_not(selection, move)
        button(ui, str(move), place, label, press, icon=PILE_ICONS[pile], look=look, why_not=why_not)


def _bar_for(ui: Ui, controls: Controls, history: History) -> Bar:
    selection = controls.selection
    if selection.begun:
        cancel = Button("cancel", Icon.CLOSE, tr("Cancel"), controls.cancel, Command.BACK)
        return Bar(_ways_to_play(ui, controls), (), cancel)
    no_room = "" if selection.uses else _why_not(selection, END) or tr("You have no room to use now.")
    key = _shortcut(ui, Command.ABILITY, Command.SECOND_CHOICE)
    use = Button("use", Icon.EXERT, tr("Use a room"), controls.choose_room, key, why_not=no_room)
    end = Button("end", Icon.END_TURN, tr("End turn"), controls.orders.end_turn, Command.END_TURN)
    look = Look.MAIN if selection.moves == [END] else Look.PLAIN
    return Bar([use], history, end._replace(why_not=_why_not(selection, END), look=look))


def _ways_to_play(ui: Ui, controls: Controls) -> list[Button]:
    selection, choices = controls.selection, []
    if selection.ending:
        end = controls.orders.end_turn
        return [Button("end anyway", Icon.END_TURN, tr("End turn"), end, Command.END_TURN, look=Look.CHOSEN)]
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


def _shortcut(ui: Ui, own: Command, spare: Command) -> Command:
    """A pad has no button for some commands, and lends one that is idle just then."""
    return own if ui.devices.prompt(own) else spare


def _verb(move: Move) -> str:
    verbs = {Action.DIG: tr("Dig"), Action.BUILD: tr("Build"), Action.USE: tr("Use")}
    return verbs.get(move.action) or tr_as("card", "Play")


def _why_not(selection: Selection, move: Move) -> str:
    reason = refusal(selection.view, move)
    return word_refusal(reason) if reason else ""
