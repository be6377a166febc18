"""The note about what to do, for when nothing on the cave is pointed at."""

from subterra_game.engine import theme
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.input.intents import Command, DeviceKind
from subterra_game.engine.text.words import tr
from subterra_game.rules.escape.costs import can_ever
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.pieces import Kind, Tile
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.variants.gear import cache_at
from subterra_game.screens.escape.names import (
    action_name,
    action_text,
    kind_name,
    role_name,
    tile_text,
)
from subterra_game.screens.escape.play.foresight import Foresight
from subterra_game.screens.escape.play.notes.advice import about_action, about_knack, about_leak, about_spare
from subterra_game.screens.escape.play.offers import PATHS
from subterra_game.screens.escape.play.panels.note import Note, Row
from subterra_game.screens.escape.play.targeting import Targeting
from subterra_game.screens.escape.variants import registry as variants
from subterra_game.screens.escape.variants.items import item_name, item_text


def what_to_do(ui: Ui, targeting: Targeting) -> Note | None:
    """Nothing in an ordinary turn, once the first round has shown how."""
    view, device = targeting.view, ui.devices.in_use
    if (tile := targeting.tile) and view.placing:
        return _about_drawn(ui, targeting, tile)._replace(subject=view.placing.cell)
    if targeting.action:
        return _choosing(targeting.action, view)
    if targeting.planner:
        title = tr("Planning for the {caver}", caver=role_name(targeting.planner))
        return Note(title, (Row(tr("Point at any tile to see the way. Choose it to keep it.")),))
    if view.active and view.active.diving:
        return Note(action_name(Action.SURFACE), (Row(action_text(Action.SURFACE)),))
    if view.active and not view.active.conscious:
        if not targeting.offers:
            return Note(tr("There is nowhere to go"), (Row(action_text(Action.CRAWL)),))
        return Note(variants.goal(view), (Row(action_text(Action.CRAWL)),)) if ui.settings.tips else None
    if view.active and not view.active.item and (item := cache_at(view, view.active.at)):
        return Note(item_name(item), (Row(item_text(item)),), subject=Action.TAKE)
    if not targeting.offers and view.ap:
        return Note(tr("There is nowhere to go"), (Row(tr("Choose an action below, or end the turn.")),))
    if view.round > 1 or not ui.settings.tips:
        return None
    if not device.points:
        how = how_to_aim(ui)
    elif device.kind is DeviceKind.TOUCH:
        how = tr("Tap an open end to Explore, or a tile to go there.")
    else:
        how = tr("Click an open end to Explore, or a tile to go there.")
    return Note(variants.goal(view), (Row(how),))


def how_to_aim(ui: Ui) -> str:
    confirm, buttons = ui.devices.prompt(Command.CONFIRM), ui.devices.prompt(Command.NEXT)
    return tr("Aim with the arrows, and press {key}. {next} goes to the buttons.", key=confirm, next=buttons)


def warning(targeting: Targeting, foresight: Foresight | None) -> Note | None:
    """For a caver who cannot stay where they are."""
    caver = targeting.view.active
    deciding = targeting.tile or targeting.planner or targeting.action not in (None, Action.END)
    if deciding or not (foresight and caver and foresight.round_risks(())[caver.role].knocked_out == 1):
        return None
    return Note(tr("Stay here, and you will be knocked out"), colour=theme.HEALTH, subject=caver.at)


def _about_drawn(ui: Ui, targeting: Targeting, tile: Tile) -> Note:
    view = targeting.view
    rows = [] if tile.kind is Kind.PLAIN else [Row(tile_text(tile))]
    rows += [*about_leak(view, tile), *about_knack(view.active, tile)]
    if targeting.can_turn:
        rows.append(Row(_how_to_place(ui), theme.QUIET, Icon.ROTATE))
    else:
        rows.append(Row(tr("It fits only this way."), theme.QUIET))
    may_swap = view.active and can_ever(view.active.role, Action.PLACE_SPARE) and not targeting.uses_spare
    spare = view.spare if may_swap else None
    return Note(kind_name(tile.kind), (*rows, about_spare(spare)) if spare else tuple(rows), tile=spare)


def _how_to_place(ui: Ui) -> str:
    if ui.devices.in_use.points:
        return tr("Turn the tile, then press it to place it")
    return tr(
        "Turn the tile with the arrows, and place it with {key}", key=ui.devices.prompt(Command.CONFIRM)
    )


def _choosing(action: Action, view: View) -> Note:
    if action is Action.END:
        title = tr("End the turn with {count} AP left?", count=view.ap)
        return Note(title, (Row(action_text(action)),), subject="end anyway")
    if action in PATHS:
        title = tr("{action}: pick the path, a step at a time", action=action_name(action))
    else:
        title = tr("{action}: pick a target", action=variants.action_label(view, action))
    return Note(title, (Row(about_action(view, action)),))
