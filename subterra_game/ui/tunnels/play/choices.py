"""Which buttons the bar holds."""

from functools import partial

from subterra_game.rules.tunnels.legality import refusal
from subterra_game.rules.tunnels.moves import DISCARDS, DRAWS, END, Move
from subterra_game.rules.tunnels.state import Step
from subterra_game.ui.box import Box
from subterra_game.ui.icons import Icon
from subterra_game.ui.intents import Command
from subterra_game.ui.panels.bar import Bar, Button, History, draw_bar
from subterra_game.ui.tunnels.names import PILE_ICONS, pile_name
from subterra_game.ui.tunnels.play.aim import Aim
from subterra_game.ui.tunnels.play.controls import Controls
from subterra_game.ui.tunnels.play.wording import word_refusal
from subterra_game.ui.ui import TARGET, Ui
from subterra_game.ui.widgets import GAP, Look, button
from subterra_game.ui.words import tr, tr_as


def draw_choices(ui: Ui, box: Box, controls: Controls, history: History, suggested: Move | None) -> None:
    if controls.aim.step is not Step.DRAW:
        draw_bar(ui, box, _bar_for(controls, history))
        return
    if not (undo := history.undo).why_not:
        place, box = box.cut_end(TARGET, GAP)
        button(ui, undo.key, place, "", undo.press, icon=undo.icon, shortcut=undo.shortcut, tip=undo.label)
    piles = controls.aim.view.piles
    for pile, place in zip(piles, box.columns(len(piles), GAP), strict=True):
        move, press = DRAWS[pile], partial(controls.draw_from, pile)
        look = Look.MAIN if suggested in (None, move) else Look.PLAIN
        why_not = _why_not(controls.aim, move)
        button(
            ui, str(move), place, pile_name(pile), press, icon=PILE_ICONS[pile], look=look, why_not=why_not
        )


def _bar_for(controls: Controls, history: History) -> Bar:
    aim = controls.aim
    if aim.begun:
        cancel = Button("cancel", Icon.CLOSE, tr("Cancel"), controls.cancel, Command.BACK)
        return Bar(_ways_to_play(controls), (), cancel)
    no_room = "" if aim.options else _why_not(aim, END) or tr("You have no room to use now.")
    use = Button("use", Icon.EXERT, tr("Use a room"), controls.choose_room, Command.ABILITY, why_not=no_room)
    look = Look.MAIN if aim.moves == [END] else Look.PLAIN
    end = Button(
        "end",
        Icon.END_TURN,
        tr("End turn"),
        controls.orders.end_turn,
        Command.END_TURN,
        why_not=_why_not(aim, END),
        look=look,
    )
    return Bar([use], history, end)


def _ways_to_play(controls: Controls) -> list[Button]:
    aim, choices = controls.aim, []
    if aim.ending:
        end = controls.orders.end_turn
        return [Button("end anyway", Icon.END_TURN, tr("End turn"), end, Command.END_TURN, look=Look.CHOSEN)]
    if aim.card and aim.step is Step.DROP:
        return [Button("discard", Icon.TILES, tr("Discard"), controls.discard, Command.EXERT, look=Look.MAIN)]
    if aim.move and not aim.targets:
        choices.append(Button("play", Icon.CHECK, tr_as("card", "Play"), controls.confirm, look=Look.MAIN))
    elif aim.pinned and aim.can_turn:
        choices.append(Button("play", Icon.CHECK, tr("Dig"), controls.confirm, look=Look.MAIN))
    if aim.can_turn:
        choices.append(
            Button("turn", Icon.ROTATE, tr_as("tunnel", "Turn"), controls.turn, Command.SECOND_CHOICE)
        )
    if aim.card:
        why_not, tip = _why_not(aim, DISCARDS[aim.card]), tr("Discard it to gain 1 energy.")
        choices.append(
            Button(
                "discard",
                Icon.TILES,
                tr("Discard"),
                controls.discard,
                Command.EXERT,
                tip=tip,
                why_not=why_not,
            )
        )
    return choices


def _why_not(aim: Aim, move: Move) -> str:
    reason = refusal(aim.view, move)
    return word_refusal(reason) if reason else ""
