"""The note about what is pointed at on the cave."""

from collections import Counter
from collections.abc import Iterator, Sequence

from subterra_game.engine import theme
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.input.intents import Command, DeviceKind
from subterra_game.engine.text.words import labelled, listing, number, percent, times, tr, tr_count
from subterra_game.rules.escape.consequences import Hunt, Threat
from subterra_game.rules.escape.costs import cost
from subterra_game.rules.escape.events import Cause
from subterra_game.rules.escape.forecast import Risk, check_odds, exit_odds
from subterra_game.rules.escape.moves import Action, Move
from subterra_game.rules.escape.pieces import Ability, Caver, Cell, Kind, Nightmare, Tile
from subterra_game.rules.escape.routes import danger
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.variants.leapers import leapers
from subterra_game.rules.escape.ways import NoWay, Way
from subterra_game.screens.escape.colours import LEAPER_COLOUR
from subterra_game.screens.escape.names import (
    ability_name,
    ability_text,
    action_icon,
    action_name,
    action_text,
    kind_name,
    role_name,
    tile_text,
)
from subterra_game.screens.escape.play.foresight import Foresight
from subterra_game.screens.escape.play.offers import Offer
from subterra_game.screens.escape.play.panels.note import Note, Row
from subterra_game.screens.escape.play.refusals import word_block
from subterra_game.screens.escape.play.survey import Course
from subterra_game.screens.escape.variants import registry as variants
from subterra_game.screens.escape.variants.leapers import leaper_rules


def move_name(move: Move) -> str:
    name = action_name(move.action)
    return labelled(name, role_name(move.caver)) if move.caver else name


def about_tile(tile: Tile) -> str:
    if tile.flooded or tile.rubble:
        return tile_text(tile)  # It begins with a name of its own.
    return labelled(kind_name(tile.kind), tile_text(tile))


def about_knack(caver: Caver | None, tile: Tile) -> Iterator[Row]:
    """The abilities that make a tile's usual text untrue for this caver."""
    matters = {
        Ability.AMPHIBIOUS: tile.kind is Kind.WATER,
        Ability.PREPARED: tile.kind is Kind.CAVE_IN,
        Ability.AGILE: tile.kind is Kind.SQUEEZE or tile.rubble,
    }
    for ability in caver.role.abilities if caver else ():
        if matters.get(ability):
            yield Row(labelled(ability_name(ability), ability_text(ability)), theme.GOOD)


def about_leak(view: View, tile: Tile | None = None) -> Iterator[Row]:
    """With a tile, only if the leak touches it."""
    if view.gas and (tile is None or tile.kind is Kind.GAS):
        yield Row(tr("The gas is leaking now."), theme.HEALTH, Icon.GAS)


def about_perils(view: View, caver: Caver, passed: Sequence[Cell]) -> Iterator[Row]:
    """Each kind of tile that may hurt on the way."""
    tiles = (view.cave[cell] for cell in passed if cell in view.cave and danger(view, caver, cell))
    for words in dict.fromkeys(about_tile(tile) for tile in tiles if tile.kind in (Kind.GAS, Kind.ROUGH)):
        yield Row(words, theme.QUIET)


def about_things(view: View, cell: Cell) -> list[Row]:
    """What a variant has put on a tile."""
    return [Row(*fact) for fact in variants.about_cell(view, cell)]


def about_action(view: View, action: Action) -> str:
    """Take and Use tell of the item."""
    return next(
        (it.tip for it in variants.pouches(view) if it.action is action and it.tip), action_text(action)
    )


def about_spare(spare: Tile) -> Row:
    words = listing([kind_name(spare.kind), *map(number, spare.faces)])
    return Row(tr("Spare: {tile}", tile=words), icon=Icon.REDRAW)


def about_offer(ui: Ui, view: View, offer: Offer, foresight: Foresight | None) -> Note:
    names = dict.fromkeys(variants.action_label(view, move.action) for move in offer.moves)
    tile = None if offer.stays_put else view.cave.get(offer.cells[-1])
    rows = list(dangers(offer, foresight)) if foresight else []
    if view.active:
        rows += about_perils(view, view.active, offer.cells[:-1])
    if tile is None:
        rows.append(Row(about_action(view, offer.action), theme.QUIET))
    elif tile.kind not in (Kind.PLAIN, Kind.START):
        rows += [Row(about_tile(tile), theme.QUIET), *about_leak(view, tile), *about_knack(view.active, tile)]
    if tile:
        rows += about_things(view, offer.cells[-1])
    if foresight:
        rows += chances(view, offer, foresight)
    if offer.as_reveal:
        rows.append(Row(_how_to_reveal(ui), theme.QUIET, Icon.REVEAL))
    return Note(listing(names), tuple(rows), offer.cost, subject=offer.cells[-1])


def dangers(offer: Offer, foresight: Foresight) -> Iterator[Row]:
    """To the caver, to the others, and from the nightmares' next step."""
    mover = foresight.view.active
    for role, risk in foresight.move_risks(offer.moves).items():
        if risk.hurt:
            words = word_risk(risk, on_the_way=len(offer.cells) > 1)
            if mover is None or role is not mover.role:
                words = labelled(role_name(role), word_risk(risk, another=True))
            yield Row(words, theme.HEALTH, Icon.WARNING)
    worst = foresight.worst(offer.moves)
    caught = worst.caver if worst.cause is Cause.NIGHTMARE else None
    if caught and foresight.move_risks(offer.moves)[caught].knocked_out < 1:
        near = [it for it in foresight.hunts(offer.moves) if it.victim is caught and len(it.path) <= it.steps]
        placing = foresight.view.placing
        walker = any(it.steps == 1 for it in near) or not leapers(foresight.view)
        if walker and (offer.stays_put or (placing and not placing.explore)):
            words = tr("Stay here, and a nightmare catches the {caver}.", caver=role_name(caught))
        elif walker:
            words = tr("Stop there, and a nightmare catches the {caver}.", caver=role_name(caught))
        elif offer.action is Action.STRIKE:
            words = tr("If it misses, the leaper bites the {caver}.", caver=role_name(caught))
        elif near:
            words = tr("Stop there, and a leaper bites the {caver}.", caver=role_name(caught))
        else:
            return  # It has bitten on the way, and fled.
        yield Row(words, theme.HEALTH, Icon.NIGHTMARE)


def word_risk(risk: Risk, *, on_the_way: bool = False, another: bool = False) -> str:
    if risk.knocked_out == 1 and not another:
        return tr("This will knock you out!")
    if risk.knocked_out:
        return tr("{chance} to be knocked out.", chance=percent(risk.knocked_out))
    if on_the_way:
        return tr("{chance} to be hurt on the way.", chance=percent(risk.hurt))
    return tr("{chance} to be hurt.", chance=percent(risk.hurt))


def chances(view: View, offer: Offer, foresight: Foresight) -> Iterator[Row]:
    odds = foresight.explore(offer.moves)
    if view.active and offer.action is Action.STRIKE:
        yield Row(tr("It is driven off"), theme.GOOD, Icon.STRIKE, percent(check_odds(view.active)))
    if chance := (odds.exit if odds else exit_odds(view) if offer.action is Action.REVEAL else 0):
        yield Row(tr("It is the Exit"), theme.GOOD, Icon.EXIT, percent(chance))
    if odds and odds.risk.hurt:
        yield Row(tr("It hurts you"), icon=Icon.HEART_EMPTY, figure=percent(odds.risk.hurt))
    if odds and odds.stays_behind:
        yield Row(tr("You cannot enter"), icon=Icon.SQUEEZE, figure=percent(odds.stays_behind))
    if view.active and not odds and foresight.threat(offer.moves) is not Threat.KNOCKS_OUT:
        risk = foresight.round_risks(offer.moves)[view.active.role]
        # What holds wherever the caver stands would be read as the price of this move.
        staying = foresight.round_risks(())[view.active.role]
        if not view.hazards.left and risk.knocked_out:
            yield Row(tr("Knocked out or lost"), theme.HEALTH, Icon.OUT_OF_TIME, percent(risk.knocked_out))
        elif risk.hurt > foresight.risk(offer.moves).hurt and risk.hurt != staying.hurt:
            yield Row(tr("Hurt this round"), icon=Icon.HEART_EMPTY, figure=percent(risk.hurt))


def _how_to_reveal(ui: Ui) -> str:
    kind, reveal = ui.devices.in_use.kind, action_name(Action.REVEAL)
    if kind is DeviceKind.MOUSE:
        return tr("Right click: only {action}", action=reveal)
    if kind is DeviceKind.TOUCH:
        return tr("Long touch: only {action}", action=reveal)
    return tr("{key}: only {action}", key=ui.devices.prompt(Command.SECOND_CHOICE), action=reveal)


def about_course(view: View, course: Course, *, odds: bool) -> Note:
    role, goal, way = course
    tile = view.cave.get(goal)
    place = kind_name(tile.kind) if tile else tr("Open end")
    rows = [] if view.active and view.active.role is role else [Row(role_name(role), theme.LAMP, Icon.PERSON)]
    rows += about_things(view, goal)
    rows += (row for row in about_way(way, odds=odds) if row.text != place)
    if isinstance(way, Way) and way.risk.hurt:
        rows += about_perils(view, view.caver(role), way.cells[:-1])
    if tile and tile.kind not in (Kind.PLAIN, Kind.START, Kind.EXIT):
        rows += [Row(tile_text(tile), theme.QUIET), *about_leak(view, tile)]
        rows += about_knack(view.caver(role), tile)
    if isinstance(way, Way) and way.turns == 1 and way.now == way.legs[0].moves:
        names = dict.fromkeys(action_name(move.action) for move in way.now)
        return Note(listing(names), tuple(rows), sum(cost(role, move) for move in way.now), subject=goal)
    if isinstance(way, Way) and way.turns == 1 and not way.now:
        return Note(tr("{place} next turn", place=place), tuple(rows), subject=goal)
    return Note(word_turns(place, way), tuple(rows), subject=goal)


def word_turns(place: str, way: Way | NoWay) -> str:
    if isinstance(way, NoWay):
        return tr("{place}: no way", place=place)
    return tr_count("{place} in {count} turn", "{place} in {count} turns", way.turns, place=place)


def about_way(way: Way | NoWay, *, odds: bool) -> Iterator[Row]:
    if isinstance(way, NoWay):
        yield Row(word_block(way), theme.HEALTH, Icon.CLOSE)
        return
    for action, count in Counter(labour.action for labour in way.labours).items():
        name = action_name(action)
        words = times(name, count) if count > 1 else name
        chancy = odds and action is Action.ROPE and way.ropes_hold < 1
        yield Row(words, icon=action_icon(action), figure=percent(way.ropes_hold) if chancy else "")
    if odds and way.risk.hurt:
        yield Row(word_risk(way.risk, on_the_way=True), theme.HEALTH, Icon.WARNING)
    if not way.in_time:
        yield Row(tr("The light runs out first."), theme.HEALTH, Icon.OUT_OF_TIME)


def about_cell(view: View, cell: Cell) -> Note | None:
    tile = view.cave.get(cell)
    return tile and Note(
        kind_name(tile.kind),
        (Row(tile_text(tile)), *about_leak(view, tile), *about_things(view, cell)),
        subject=cell,
    )


def about_nightmare(nightmare: Nightmare, hunt: Hunt | None) -> Note:
    if nightmare.leaper:
        rows = *about_hunt(hunt), *(Row(rule, theme.QUIET) for rule in leaper_rules())
        return Note(tr("Leaper"), rows, colour=LEAPER_COLOUR, subject=nightmare.at)
    rules = tr("Meeting it takes all your health."), tr("It leaves if no victim is within 7 steps.")
    rows = *about_hunt(hunt), *(Row(rule, theme.QUIET) for rule in rules)
    return Note(tr("Nightmare"), rows, colour=theme.NIGHTMARE, subject=nightmare.at)


def about_hunt(hunt: Hunt | None) -> Iterator[Row]:
    if hunt and hunt.victim:
        yield Row(tr("It hunts the {caver}.", caver=role_name(hunt.victim)), theme.NIGHTMARE, Icon.NIGHTMARE)
        yield Row(tr_count("{count} step away", "{count} steps away", len(hunt.path)), icon=Icon.WALK)
    elif hunt:
        yield Row(tr("It has nobody to hunt, and will leave."), icon=Icon.NIGHTMARE)
