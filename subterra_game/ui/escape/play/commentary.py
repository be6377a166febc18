"""Chooses what the strip under the cave says, and the button at its end."""

from functools import partial

from subterra_game.rules.contract import Event
from subterra_game.rules.escape.events import ActionTaken, HazardDrawn, PhaseStarted
from subterra_game.ui import theme
from subterra_game.ui.escape.aims import word_aim
from subterra_game.ui.escape.names import action_icon, hazard_text, role_name
from subterra_game.ui.escape.play.advice import (
    about_cell,
    about_offer,
    about_piece,
    about_tile,
    move_name,
    warned,
    what_to_do,
)
from subterra_game.ui.escape.play.log import newest_first
from subterra_game.ui.escape.play.moment import Moment
from subterra_game.ui.icons import Icon
from subterra_game.ui.intents import Command
from subterra_game.ui.panels.strip import Advice, Aside
from subterra_game.ui.table_scene import BOARD
from subterra_game.ui.ui import Ui
from subterra_game.ui.words import tr


def by_hand(awaited: Event) -> str:
    return tr("Turn the card") if isinstance(awaited, HazardDrawn) else tr("Roll")


def advice_for(ui: Ui, now: Moment) -> Advice | None:
    aim, view, advised = now.aim, now.aim.view, now.advised
    if awaited := now.stage.awaiting:
        return Advice(Icon.DIE, by_hand(awaited), tr("Press when the table is ready."))
    if not now.settled:
        return _running_commentary(now)
    if now.by_bot and advised:
        return Advice(Icon.BOT, move_name(advised.move), word_aim(advised.aim), theme.TEXT)
    if now.task:
        return now.task
    # The mouse is left on the caver after each step, which must not hide what to do next.
    if now.controls.piece is not None and not (view.active and now.controls.piece is view.active.role):
        return about_piece(view, now.controls.piece, now.decision.foresight)
    if aim.offer and aim.pointed in aim.offers:
        return about_offer(view, aim.offer, now.decision.foresight)
    if advised and now.decision.hint:
        title = tr("Hint: {move}", move=move_name(advised.move))
        text = about_tile(aim.tile) if aim.tile and advised.move.sides else word_aim(advised.aim)
        return Advice(Icon.HINT, title, text, theme.GOOD)
    if now.decision.held:
        return warned(_holding(), aim, now.decision.foresight)
    elsewhere = None if aim.action or aim.pointed == aim.home else aim.pointed
    about = about_cell(view, elsewhere) if elsewhere else None
    return about or warned(what_to_do(ui, aim), aim, now.decision.foresight)


def _running_commentary(now: Moment) -> Advice | None:
    """The log's newest line, or the move itself until that has led to one."""
    began = (
        at for at in reversed(range(len(now.log))) if isinstance(now.log[at], ActionTaken | PhaseStarted)
    )
    news = now.log[next(began, 0) :]
    line = next(newest_first(news), None)
    if line is None and news and isinstance(taken := news[0], ActionTaken):
        return Advice(action_icon(taken.move.action), move_name(taken.move), colour=theme.QUIET)
    line = line or next(newest_first(now.log), None)
    rule = next((hazard_text(it.card.hazard) for it in news if isinstance(it, HazardDrawn)), "")
    return line and Advice(Icon.LOG, line.text, rule, line.colour)


def _holding() -> Advice:
    text = tr("Going on cannot be undone. This is the last moment to Exert or Undo.")
    return Advice(Icon.END_TURN, tr("Ready to go on?"), text)


def aside_for(ui: Ui, now: Moment) -> Aside | None:
    if not now.ready or now.aim.action:
        return None
    if move := now.decision.hint:
        aims = ui.focus.key == BOARD and not ui.devices.in_use.points
        shortcut = Command.CONFIRM if aims and now.decision.confirms_hint else None
        return Aside(
            "follow hint", Icon.CHECK, tr("Do it"), partial(now.controls.orders.attempt, (move,)), shortcut
        )
    if role := now.decision.late_exerter:
        label = tr("Exert: {caver}", caver=role_name(role))
        return Aside("exert late", Icon.EXERT, label, partial(now.controls.orders.exert_late, role))
    return None
