"""Which buttons the bar holds at each point of a turn."""

from functools import partial
from typing import TYPE_CHECKING

from subterra_game.rules.escape.costs import COSTS, can_ever, cost
from subterra_game.rules.escape.forecast import check_odds
from subterra_game.rules.escape.listing import why_not
from subterra_game.rules.escape.moves import END, NAMES_A_CAVER, REDRAW, Action, Move
from subterra_game.rules.escape.pieces import Ability, Caver
from subterra_game.rules.escape.rounds import still_to_play
from subterra_game.rules.escape.state import View
from subterra_game.ui.escape.names import action_icon, action_name, action_text, role_name
from subterra_game.ui.escape.play.offers import moves_of
from subterra_game.ui.escape.play.refusals import word_refusal
from subterra_game.ui.icons import Icon
from subterra_game.ui.intents import Command
from subterra_game.ui.panels.bar import Bar, Choice
from subterra_game.ui.widgets import Look
from subterra_game.ui.words import percent, tr

if TYPE_CHECKING:
    from subterra_game.ui.escape.play.scene import EscapeScene

_ON_THE_BAR = {
    Action.REVEAL: Command.SECOND_CHOICE,
    Action.RUN: Command.RUN,
    Action.HEAL: Command.HEAL,
    Action.DIG: Command.DIG,
    Action.ROPE: Command.ROPE,
    Action.HIDE: Command.HIDE,
    **dict.fromkeys(
        [Action.DIVE, Action.DEMOLISH, Action.SPRINT, Action.REPEL, Action.DIRECT], Command.ABILITY
    ),
    Action.EXERT: Command.EXERT,
}


def bar_for(scene: "EscapeScene") -> Bar:
    aim, control = scene.aim, scene.controls
    caver = aim.view.active
    history = [
        Choice("undo", Icon.UNDO, tr("Undo"), scene.undo, Command.UNDO, why_not=scene.why_no_undo),
        Choice("redo", Icon.REDO, tr("Redo"), scene.redo, Command.REDO, why_not=scene.why_no_redo),
    ]
    if scene.stage.awaiting:
        return Bar([], [], Choice("release", Icon.DIE, scene.awaited, scene.hurry, look=Look.MAIN))
    if caver is None or scene.bot:
        return Bar([], [], None)
    if aim.view.placing:
        place = _choice(scene, Action.PLACE, Command.CONFIRM)._replace(press=control.confirm, look=Look.MAIN)
        return Bar(_placing(scene, caver), [], place._replace(why_not="", tip=""))
    if aim.action:
        cancel = Choice("cancel", Icon.CLOSE, tr("Cancel"), partial(control.choose, None), Command.BACK)
        return Bar(_targets(scene, caver, aim.action), [], cancel)
    actions = [
        _choice(scene, action, key) for action, key in _ON_THE_BAR.items() if can_ever(caver.role, action)
    ]
    end = _choice(scene, Action.END, Command.END_TURN)._replace(tip="")
    return Bar(
        actions, history, end._replace(label=end_name(aim.view), look=Look.MAIN) if scene.held else end
    )


def end_name(view: View) -> str:
    """What ending the turn leads to."""
    turn = view.turn
    assert turn is not None
    if turn.exerted and not view.on_exit(view.cavers[turn.owner]):
        return tr("Roll for Exert")
    return action_name(Action.END) if still_to_play(view, turn.owner) else tr("End round")


def _choice(scene: "EscapeScene", action: Action, shortcut: Command) -> Choice:
    view = scene.aim.view
    assert view.active is not None
    reason = why_not(view, action)
    prices = [cost(view.active.role, move) for move in moves_of(view, action)]
    tip = action_text(action)
    anchored = action is Action.ROPE and view.active.has(Ability.ANCHOR)
    if scene.foresight and action in (Action.ROPE, Action.HIDE, Action.EXERT) and not anchored:
        tip = f"{tip} {tr('{chance} to pass.', chance=percent(check_odds(view.active)))}"
    return Choice(
        action,
        action_icon(action),
        action_name(action),
        partial(scene.controls.choose, action),
        shortcut,
        min(prices, default=COSTS[view.active.role][action]),
        tip,
        word_refusal(reason) if reason else "",
        Look.MAIN if action is scene.suggested else Look.PLAIN,
    )


def _placing(scene: "EscapeScene", caver: Caver) -> list[Choice]:
    aim = scene.aim
    only_way = "" if aim.can_turn else tr("It fits only this way.")
    choices = [
        Choice("turn", Icon.ROTATE, tr("Turn"), scene.controls.turn, Command.SECOND_CHOICE, why_not=only_way)
    ]
    if can_ever(caver.role, Action.PLACE_SPARE):
        label = tr("Drawn tile") if aim.uses_spare else tr("Spare tile")
        swap = _choice(scene, Action.PLACE_SPARE, Command.ABILITY)
        choices.append(swap._replace(label=label, press=aim.swap_tile))
    if can_ever(caver.role, Action.REDRAW):
        redraw = _choice(scene, Action.REDRAW, Command.ABILITY)
        choices.append(redraw._replace(label=tr("Redraw"), press=partial(scene.attempt, (REDRAW,))))
    return choices


def _targets(scene: "EscapeScene", caver: Caver, action: Action) -> list[Choice]:
    def making(move: Move, key: str, label: str, shortcut: Command | None = None) -> Choice:
        press = partial(scene.attempt, (move,))
        return Choice(
            key, action_icon(action), label, press, shortcut, cost(caver.role, move), look=Look.CHOSEN
        )

    if action is Action.END:
        return [making(END, "end anyway", action_name(action), Command.END_TURN)]
    if action in NAMES_A_CAVER:
        moves = moves_of(scene.aim.view, action)
        return [making(move, str(move), role_name(move.caver)) for move in moves if move.caver]
    so_far = scene.aim.run_so_far
    return [making(so_far.moves[0], "stop here", tr("Stop here"), _ON_THE_BAR[action])] if so_far else []
