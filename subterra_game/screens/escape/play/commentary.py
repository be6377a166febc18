"""Chooses what the strip under the cave says, and the button at its end."""

from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.input.intents import Command
from subterra_game.engine.text.words import tr
from subterra_game.rules.contract import Event
from subterra_game.rules.escape.events import ActionTaken, HazardDrawn, PhaseStarted
from subterra_game.screens.escape.names import action_icon, hazard_text, role_name
from subterra_game.screens.escape.play.advice import (
    about_cell,
    about_offer,
    about_piece,
    about_tile,
    move_name,
    warned,
    what_to_do,
)
from subterra_game.screens.escape.play.frame_state import FrameState
from subterra_game.screens.escape.play.log import newest_first
from subterra_game.screens.escape.purposes import word_purpose
from subterra_game.screens.play.panels.strip import Advice, Aside
from subterra_game.screens.play.table_scene import BOARD


def by_hand(awaited: Event) -> str:
    return tr("Turn the card") if isinstance(awaited, HazardDrawn) else tr("Roll")


def advice_for(ui: Ui, now: FrameState) -> Advice | None:
    targeting, view, advised = now.targeting, now.targeting.view, now.advised
    if awaited := now.stage.awaiting:
        return Advice(Icon.DIE, by_hand(awaited), tr("Press when the table is ready."))
    if not now.settled:
        return _running_commentary(now)
    if now.by_bot and advised:
        return Advice(Icon.BOT, move_name(advised.move), word_purpose(advised.purpose), theme.TEXT)
    if now.task:
        return now.task
    # The mouse is left on the caver after each step, which must not hide what to do next.
    if now.controls.piece is not None and not (view.active and now.controls.piece is view.active.role):
        return about_piece(view, now.controls.piece, now.decision.foresight)
    if targeting.offer and targeting.pointed in targeting.offers:
        return about_offer(view, targeting.offer, now.decision.foresight)
    if advised and now.decision.hint:
        title = tr("Hint: {move}", move=move_name(advised.move))
        text = (
            about_tile(targeting.tile)
            if targeting.tile and advised.move.sides
            else word_purpose(advised.purpose)
        )
        return Advice(Icon.HINT, title, text, theme.GOOD)
    if now.decision.held:
        return warned(_holding(), targeting, now.decision.foresight)
    elsewhere = None if targeting.action or targeting.pointed == targeting.home else targeting.pointed
    about = about_cell(view, elsewhere) if elsewhere else None
    return about or warned(what_to_do(ui, targeting), targeting, now.decision.foresight)


def _running_commentary(now: FrameState) -> Advice | None:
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


def aside_for(ui: Ui, now: FrameState) -> Aside | None:
    if not now.ready or now.targeting.action:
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
