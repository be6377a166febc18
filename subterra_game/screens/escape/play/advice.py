"""The strip's text about what is pointed at on the cave, or else about what to do."""

from subterra_game.engine import theme
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.input.intents import Command, DeviceKind
from subterra_game.engine.text.words import listing, percent, tr
from subterra_game.rules.escape.events import NightmareStepped
from subterra_game.rules.escape.forecast import exit_odds
from subterra_game.rules.escape.moves import Action, Move
from subterra_game.rules.escape.pieces import Cell, Role, Tile
from subterra_game.rules.escape.routes import why_unreachable
from subterra_game.rules.escape.state import View
from subterra_game.screens.escape.animation.badges import badge_of
from subterra_game.screens.escape.colours import CAVER_COLOURS
from subterra_game.screens.escape.names import (
    ability_name,
    action_icon,
    action_name,
    action_text,
    kind_name,
    role_name,
    tile_text,
)
from subterra_game.screens.escape.play.foresight import Foresight
from subterra_game.screens.escape.play.offers import PATHS, Offer
from subterra_game.screens.escape.play.refusals import word_refusal
from subterra_game.screens.escape.play.targeting import Targeting
from subterra_game.screens.play.panels.strip import Advice


def move_name(move: Move) -> str:
    name = action_name(move.action)
    return tr("{action}: {caver}", action=name, caver=role_name(move.caver)) if move.caver else name


def about_tile(tile: Tile) -> str:
    return tr("{tile}: {effect}", tile=kind_name(tile.kind), effect=tile_text(tile))


def about_offer(view: View, offer: Offer, foresight: Foresight | None) -> Advice:
    names = dict.fromkeys(action_name(move.action) for move in offer.moves)
    title = tr("{action}: {cost} AP", action=listing(names), cost=offer.cost)
    tile = None if offer.stays_put else view.cave.get(offer.cells[-1])
    sentences = [about_tile(tile) if tile else action_text(offer.action)]
    if foresight is None:
        return Advice(action_icon(offer.action), title, sentences[0])
    risk = foresight.risk(offer.moves)
    if odds := foresight.explore(offer.moves):
        if odds.risk.hurt:
            sentences.append(tr("{chance} to be hurt there.", chance=percent(odds.risk.hurt)))
        if odds.stays_behind:
            sentences.append(tr("{chance} that you cannot enter.", chance=percent(odds.stays_behind)))
    if chance := (odds.exit if odds else exit_odds(view) if offer.action is Action.REVEAL else 0):
        sentences.append(tr("{chance} that it is the Exit.", chance=percent(chance)))
    if risk.knocked_out == 1:
        sentences.insert(0, tr("This will knock you out!"))
    elif risk.knocked_out:
        sentences.insert(0, tr("{chance} to be knocked out.", chance=percent(risk.knocked_out)))
    elif risk.hurt and len(offer.cells) > 1:
        sentences.insert(0, tr("{chance} to be hurt on the way.", chance=percent(risk.hurt)))
    elif risk.hurt:
        sentences.insert(0, tr("{chance} to be hurt.", chance=percent(risk.hurt)))
    if risk.hurt:
        return Advice(Icon.WARNING, title, " ".join(sentences), theme.HEALTH)
    return Advice(action_icon(offer.action), title, " ".join(sentences))


def about_cell(view: View, cell: Cell) -> Advice | None:
    """A cell with nothing on offer."""
    tile = view.cave.get(cell)
    if tile is None:
        return None
    icon, colour = badge_of(tile.kind) or (Icon.TILES, theme.TEXT)
    why = word_refusal(why_unreachable(view, cell))
    return Advice(icon, kind_name(tile.kind), f"{tile_text(tile)} {why}", colour)


def about_piece(view: View, piece: Role | int, foresight: Foresight | None) -> Advice:
    if isinstance(piece, Role):
        title = tr("{caver}: {health} health", caver=role_name(piece), health=view.caver(piece).health)
        return Advice(Icon.PERSON, title, listing(map(ability_name, piece.abilities)), CAVER_COLOURS[piece])
    text = tr("Meeting it takes all your health.")
    for step in foresight.nightmares if foresight else ():
        if step.nightmare == piece:
            hunting = isinstance(step, NightmareStepped) and tr(
                "It hunts the {caver}.", caver=role_name(step.hunts)
            )
            text = f"{hunting or tr('It has nobody to hunt, and will leave.')} {text}"
    return Advice(Icon.NIGHTMARE, tr("Nightmare"), text, theme.NIGHTMARE)


def what_to_do(ui: Ui, targeting: Targeting) -> Advice:
    view, device = targeting.view, ui.devices.in_use
    confirm = ui.devices.prompt(Command.CONFIRM)
    if tile := targeting.tile:
        if not targeting.can_turn:
            title = tr("Place this tile, or use your ability")
        elif device.points:
            title = tr("Turn the tile, then press it to place it")
        else:
            title = tr("Turn the tile with the arrows, and place it with {key}", key=confirm)
        return Advice(Icon.ROTATE, title, about_tile(tile))
    if targeting.action:
        return _choosing(targeting.action, view)
    if view.active and view.active.diving:
        return Advice(Icon.SWIM, action_name(Action.SURFACE), action_text(Action.SURFACE))
    if not targeting.offers:
        return Advice(Icon.AP, tr("There is nowhere to go"), tr("Choose an action below, or end the turn."))
    if not device.points:
        how = how_to_aim(ui)
    elif device.kind is DeviceKind.TOUCH:
        how = tr("Tap an open end to Explore, or a tile to go there.")
    else:
        how = tr("Click an open end to Explore, or a tile to go there.")
    goal = tr("Get everyone to the Exit") if view.cave.exits else tr("Find the Exit")
    return Advice(Icon.EXIT if view.cave.exits else Icon.EXPLORE, goal, how)


def how_to_aim(ui: Ui) -> str:
    confirm, buttons = ui.devices.prompt(Command.CONFIRM), ui.devices.prompt(Command.NEXT)
    return tr("Aim with the arrows, and press {key}. {next} goes to the buttons.", key=confirm, next=buttons)


def warned(usual: Advice, targeting: Targeting, foresight: Foresight | None) -> Advice:
    """A caver who cannot stay where they are hears of that first."""
    caver = targeting.view.active
    deciding = targeting.tile or targeting.action not in (None, Action.END)
    if deciding or not (foresight and caver and foresight.round_risks[caver.role].knocked_out == 1):
        return usual
    text = usual.title if targeting.action else usual.text
    return Advice(Icon.WARNING, tr("Stay here, and you will be knocked out"), text, theme.HEALTH)


def _choosing(action: Action, view: View) -> Advice:
    if action is Action.END:
        return Advice(
            Icon.WARNING, tr("End the turn with {count} AP left?", count=view.ap), action_text(action)
        )
    if action in PATHS:
        title = tr("{action}: pick the path, a step at a time", action=action_name(action))
    else:
        title = tr("{action}: pick a target", action=action_name(action))
    return Advice(action_icon(action), title, action_text(action))
