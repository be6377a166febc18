"""What each item is called, looks like and does. Only the name and the picture go by its id."""

from subterra_game.engine.text.words import labelled, later, listing, tr, tr_count
from subterra_game.rules.escape.pieces import Effect, Item
from subterra_game.screens.escape.gear import Gear
from subterra_game.screens.escape.names import cause_name

_NAMES = {
    Gear.FIRST_AID: later("First aid"),
    Gear.SALTS: later("Salts"),
    Gear.CHOCOLATE: later("Chocolate"),
    Gear.FLARE: later("Flare"),
    Gear.SMOKE: later("Smoke"),
    Gear.LIFELINE: later("Lifeline"),
    Gear.LADDER: later("Ladder"),
    Gear.SPADE: later("Spade"),
    Gear.DYNAMITE: later("Dynamite"),
    Gear.HELMET: later("Helmet"),
    Gear.AIR_TANK: later("Air tank"),
    Gear.BOOTS: later("Boots"),
}
_EFFECTS = {
    Effect.HEAL: later("A caver {where} gains {amount} health."),
    Effect.ENERGY: later("Gain {amount} AP."),
    Effect.SCARE: later("Every nightmare {where} leaves."),
    Effect.HIDE: later("Everyone {where} is hidden, with no check."),
    Effect.PULL: later("Pull a caver {where} to your tile, conscious or not."),
    Effect.ROPE: later("Every ledge and slide {where} gets a rope."),
    Effect.DIG: later("All rubble {where} is cleared."),
    Effect.BLAST: later("Blast a wall open, with no cave-in."),
    Effect.GUARD: later("While you hold it, these cost no health: {causes}."),
}


def item_picture(item: Item) -> Gear:
    return Gear(item.id) if item.id in _NAMES else Gear.SATCHEL


def item_name(item: Item) -> str:
    return tr(_NAMES[Gear(item.id)]) if item.id in _NAMES else item.id


def item_text(item: Item) -> str:
    near = tr_count("within {count} step", "within {count} steps", item.reach)
    where, causes = near if item.reach else tr("on your tile"), listing(map(cause_name, item.guards))
    return tr(_EFFECTS[item.effect], where=where, amount=item.amount, causes=causes)


def about_item(item: Item) -> str:
    return labelled(item_name(item), item_text(item))
