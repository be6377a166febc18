"""Which buttons the bar holds at each point of a turn."""

from functools import partial

from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.input.intents import Command
from subterra_game.engine.text.words import labelled, percent, tr
from subterra_game.engine.widgets import Look
from subterra_game.rules.escape.actions import takes_a_check
from subterra_game.rules.escape.costs import COSTS, can_ever, cost
from subterra_game.rules.escape.forecast import check_odds, exertion_is_due
from subterra_game.rules.escape.listing import why_not
from subterra_game.rules.escape.moves import END, REDRAW, USE, Action, Move
from subterra_game.rules.escape.pieces import Caver, Role
from subterra_game.rules.escape.refusals import NoTileThere, Wall
from subterra_game.rules.escape.rounds import still_to_play
from subterra_game.rules.escape.state import View
from subterra_game.screens.escape.names import (
    action_icon,
    action_name,
    action_text,
    role_name,
    with_uses_left,
)
from subterra_game.screens.escape.play.controls import Controls
from subterra_game.screens.escape.play.offers import PATHS, moves_of, names_a_caver
from subterra_game.screens.escape.play.refusals import word_refusal
from subterra_game.screens.escape.play.targeting import Targeting
from subterra_game.screens.escape.props import EscapeProp
from subterra_game.screens.escape.variants import registry as variants
from subterra_game.screens.play.panels.bar import Bar, Button, History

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
#: With more pouches than this, the standard ones that cannot be used make room.
_MOST_POUCHES = 8


def bar_for(controls: Controls, history: History) -> Bar:
    targeting = controls.decision.targeting
    caver = targeting.view.active
    if caver is None:
        return Bar([], [], None)
    if targeting.view.placing:
        place = _button(controls, Action.PLACE, Command.CONFIRM)
        place = place._replace(press=controls.confirm, look=Look.MAIN, why_not="", tip="")
        return Bar(_placing(controls, caver), [], place)
    cancel = Button("cancel", Icon.CLOSE, tr("Cancel"), partial(controls.choose, None), Command.BACK)
    if targeting.planner:
        return Bar([], [], cancel)
    if targeting.action:
        if targeting.action is Action.END:
            # The second press is where the first was.
            confirm = partial(controls.requests.attempt, (END,))
            end = Button(
                "end anyway", Icon.END_TURN, tr("End anyway"), confirm, Command.END_TURN, look=Look.MAIN
            )
            return Bar([cancel], [], end)
        return Bar(_targets(controls, caver, targeting.action), [], cancel)
    leads = {action: command for command, action in controls.leads.items()}
    actions = [it._replace(lead=leads.get(it.key)) for it in _pouches(controls, caver)]
    end = _button(controls, Action.END, Command.END_TURN)._replace(tip="")
    if controls.decision.held or not targeting.view.ap:
        end = end._replace(label=end_name(targeting.view), look=Look.MAIN)
    elif not caver.conscious:
        end = end._replace(label=tr("Lie still"))
    return Bar(actions, history, end)


def pictures_for(targeting: Targeting) -> dict[str, Role | EscapeProp]:
    """By key, for the buttons that show something other than their action: a face, or an item."""
    view, action = targeting.view, targeting.action
    things: dict[str, Role | EscapeProp] = {it.action: it.picture for it in variants.pouches(view)}
    if action in things:
        things["in hand"] = things[action]
    return things | {str(it): it.caver for it in (moves_of(view, action) if action else ()) if it.caver}


def _pouches(controls: Controls, caver: Caver) -> list[Button]:
    standard = [
        _button(controls, it, key)
        for it, key in _ON_THE_BAR.items()
        if caver.conscious and can_ever(caver.role, it)
    ]
    added = []
    for pouch in variants.pouches(controls.decision.targeting.view):
        plain = _button(controls, pouch.action, None)
        if pouch.worn:
            plain = plain._replace(why_not="", press=partial(controls.requests.attempt, (USE,)))
        urged = pouch.urged and not controls.decision.suggested
        look = Look.MAIN if urged else plain.look
        added.append(plain._replace(label=pouch.label or plain.label, tip=pouch.tip or plain.tip, look=look))
    spare = [it for it in standard if it.why_not][: max(0, len(standard) + len(added) - _MOST_POUCHES)]
    return [*(it for it in standard if it not in spare), *added]


def end_name(view: View) -> str:
    """What ending the turn leads to."""
    turn = view.turn
    assert turn is not None
    if exertion_is_due(view):
        return tr("Roll for Exert")
    return action_name(Action.END) if still_to_play(view, turn.owner) else tr("End round")


def _button(controls: Controls, action: Action, shortcut: Command | None) -> Button:
    view = controls.decision.targeting.view
    assert view.active is not None
    reason = why_not(view, action)
    prices = [cost(view.active.role, move) for move in moves_of(view, action)]
    tip = action_text(action)
    if action is Action.ROPE and not takes_a_check(view.active, action):
        tip = tr("Fix a rope on this ledge or slide, with no check.")
    if action is Action.DEMOLISH:
        charges = with_uses_left(action_name(action), view.active)
        tip = tip if reason else labelled(charges, tip)
    if controls.decision.foresight and takes_a_check(view.active, action):
        tip = f"{tip} {tr('{chance} to pass.', chance=percent(check_odds(view.active)))}"
    words = word_refusal(reason) if reason else controls.decision.closed.get(action, "")
    if action in PATHS and isinstance(reason, NoTileThere | Wall):
        words = tr("There is nowhere to go")  # The refusal is about one side, and none has been picked.
    return Button(
        action,
        action_icon(action),
        action_name(action),
        partial(controls.choose, action),
        shortcut,
        min(prices, default=COSTS[view.active.role][action]),
        tip,
        words,
        Look.MAIN if action is controls.decision.suggested else Look.PLAIN,
    )


def _placing(controls: Controls, caver: Caver) -> list[Button]:
    targeting = controls.decision.targeting
    turn = Button("turn", Icon.ROTATE, tr("Turn"), controls.turn, Command.SECOND_CHOICE)
    choices = [turn] if targeting.can_turn else []
    if can_ever(caver.role, Action.PLACE_SPARE):
        label = tr("Drawn tile") if targeting.uses_spare else tr("Spare tile")
        swap = _button(controls, Action.PLACE_SPARE, controls.ability_key)
        choices.append(swap._replace(label=label, press=targeting.swap_tile))
    if can_ever(caver.role, Action.REDRAW):
        redraw = _button(controls, Action.REDRAW, controls.ability_key)
        label = with_uses_left(tr("Redraw"), caver)
        choices.append(redraw._replace(label=label, press=partial(controls.requests.attempt, (REDRAW,))))
    return [it for it in choices if not it.why_not]


def _targets(controls: Controls, caver: Caver, action: Action) -> list[Button]:
    def making(move: Move, key: str, label: str, shortcut: Command | None = None) -> Button:
        press = partial(controls.requests.attempt, (move,))
        return Button(key, action_icon(action), label, press, shortcut, cost(caver.role, move))

    targeting = controls.decision.targeting
    view = targeting.view
    if names_a_caver(view, action):
        return [making(it, str(it), role_name(it.caver)) for it in moves_of(view, action) if it.caver]
    if so_far := targeting.run_so_far:
        stop = making(so_far.moves[0], "stop here", tr("Stop here"), _ON_THE_BAR[action])
        return [stop._replace(look=Look.MAIN)]
    label, put_back = variants.action_label(view, action), partial(controls.choose, None)
    return [Button("in hand", action_icon(action), label, put_back, look=Look.MAIN)]
