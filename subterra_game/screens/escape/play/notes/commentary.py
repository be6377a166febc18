"""Chooses what the note says, what the belt tells while nobody may act, and which move is proposed."""

from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.input.intents import TOUCH, Command
from subterra_game.engine.text.words import tr
from subterra_game.rules.contract import Event
from subterra_game.rules.escape.events import ActionTaken, HazardDrawn, PhaseStarted
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.ways import Way
from subterra_game.screens.escape.names import action_icon, hazard_text, tile_text
from subterra_game.screens.escape.play.frame_state import FrameState
from subterra_game.screens.escape.play.log import newest_first
from subterra_game.screens.escape.play.notes import advice, prompts
from subterra_game.screens.escape.play.notes.advice import move_name
from subterra_game.screens.escape.play.notes.readings import reading_for
from subterra_game.screens.escape.play.offers import offer_of
from subterra_game.screens.escape.play.panels.note import Note, Row
from subterra_game.screens.escape.purposes import word_purpose
from subterra_game.screens.escape.variants.charges import is_lit
from subterra_game.screens.play.panels.advice import Advice, Aside
from subterra_game.screens.play.table_scene import BOARD


def by_hand(awaited: Event) -> str:
    return tr("Turn the card") if isinstance(awaited, HazardDrawn) else tr("Roll")


def note_for(ui: Ui, now: FrameState) -> Note | None:
    if reading := reading_for(ui, now):
        return reading
    has_a_tooltip = ui.focus.explained(ui.devices.in_use)
    if not now.ready or has_a_tooltip or (now.decision.closed and not now.targeting.tile):
        return None
    return _about_the_cave(ui, now) or _about_the_turn(ui, now)


def _about_the_cave(ui: Ui, now: FrameState) -> Note | None:
    targeting, view, foresight = now.targeting, now.targeting.view, now.decision.foresight
    pointed = targeting.pointed
    hunt = next((it for it in now.hunts if it.nightmare == now.nightmare), None)
    again = [Row(tr("Tap it again to go."), theme.LAMP, Icon.TOUCH)] if ui.devices.in_use == TOUCH else []
    if targeting.offer and pointed in targeting.offers:
        note = advice.about_offer(ui, view, targeting.offer, foresight)
        return note._replace(rows=(*advice.about_hunt(hunt), *note.rows, *again))
    for nightmare in view.nightmares:
        if nightmare.id == now.nightmare:
            return advice.about_nightmare(nightmare, hunt)
    if now.decision.hint or targeting.action:
        return None
    if course := now.decision.course_to(pointed):
        note = advice.about_course(view, course, odds=bool(foresight))
        if isinstance(course.way, Way) and course.way.now and not targeting.planner:
            note = note._replace(rows=(*note.rows, *again))
        if foresight and not targeting.planner and course.goal in foresight.reach_with_exert():
            sooner = Row(tr("Exert would get you there in this turn."), theme.GOOD, Icon.EXERT)
            return note._replace(rows=(sooner, *note.rows))
        return note
    return None


def _about_the_turn(ui: Ui, now: FrameState) -> Note | None:
    targeting, advised = now.targeting, now.advised
    if advised and now.decision.hint:
        placing = targeting.tile if advised.move.sides else None
        text = advice.about_tile(placing) if placing else word_purpose(advised.purpose)
        title = tr("Hint: {move}", move=move_name(advised.move))
        return Note(
            title, (Row(text),), colour=theme.GOOD, subject=now.offer.cells[-1] if now.offer else None
        )
    if warning := prompts.warning(targeting, now.decision.foresight):
        return warning
    if course := now.controls.rest_of_the_way:
        return advice.about_course(targeting.view, course, odds=bool(now.decision.foresight))
    if now.decision.held and not (targeting.planner or now.by_phone):
        text = tr("Going on cannot be undone. This is the last moment to Exert or Undo.")
        asked = now.asked_about == Action.END or (ui.settings.tips and targeting.view.round == 1)
        note = Note(tr("Ready to go on?"), (Row(text),), subject=Action.END)
        return note if asked and not now.pinned else None
    usual = prompts.what_to_do(ui, targeting)
    if now.by_phone:  # The phone says what to press.
        tile = targeting.tile
        return usual._replace(rows=(Row(tile_text(tile)),)) if usual and tile else None
    if usual and targeting.tile and (foresight := now.decision.foresight):
        # Whoever Explores steps onto the tile as it is placed.
        dangers = advice.dangers(offer_of(targeting.view, targeting.placement), foresight)
        return usual._replace(rows=(*dangers, *usual.rows))
    if usual and (targeting.tile or targeting.action or targeting.planner or not now.pinned):
        return usual
    # A mouse is left on the caver after each step, which is no question.
    aimed = targeting.pointed if not ui.devices.in_use.points or now.controls.piece is None else None
    return advice.about_cell(targeting.view, aimed) if aimed and not now.pinned else None


def news_for(now: FrameState) -> Advice | None:
    if now.settled and now.advised and not now.by_phone:
        return Advice(Icon.BOT, move_name(now.advised.move), word_purpose(now.advised.purpose), theme.TEXT)
    if now.settled and now.by_phone and now.phone_asleep:
        text = tr("Wake it, or free the seat with Play with phones in the menu.")
        return Advice(Icon.PHONE, tr("{name}'s phone is asleep.", name=now.by_phone), text)
    if now.settled and now.by_phone:
        wait = tr("Waiting for them to end the turn.") if now.decision.held else ""
        return Advice(Icon.PHONE, tr("{name} plays on a phone.", name=now.by_phone), wait, theme.TEXT)
    return _running_commentary(now)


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
    if now.stage.view.hazards.out_of_time and is_lit(now.stage.view):
        rule = ""  # The blast leaves nobody a roll.
    return line and Advice(Icon.LOG, line.text, rule, line.colour)


def aside_for(ui: Ui, now: FrameState) -> Aside | None:
    targeting, controls = now.targeting, now.controls
    if not now.ready or targeting.action:
        return None
    aims = ui.focus.key == BOARD and not ui.devices.in_use.points
    if move := now.decision.hint:
        shortcut = Command.CONFIRM if aims and now.decision.confirms_hint else None
        return Aside(
            "follow hint", Icon.CHECK, tr("Do it"), partial(controls.requests.attempt, (move,)), shortcut
        )
    if course := controls.rest_of_the_way:
        shortcut = Command.CONFIRM if aims and targeting.pointed in (None, targeting.home) else None
        return Aside("go on", Icon.FLAG, tr("Carry on"), partial(controls.follow, course), shortcut)
    return None
