"""What each item is called, looks like and does. Only the name and the picture go by its id."""

from subterra_game.engine.text.words import labelled, later, listing, tr, tr_count
from subterra_game.rules.escape.pieces import Effect, Item
from subterra_game.screens.escape.names import cause_name
from subterra_game.screens.escape.props import EscapeProp

_NAMES = {
    EscapeProp.FIRST_AID: later("First aid"),
    EscapeProp.SALTS: later("Salts"),
    EscapeProp.CHOCOLATE: later("Chocolate"),
    EscapeProp.FLARE: later("Flare"),
    EscapeProp.SMOKE: later("Smoke"),
    EscapeProp.LIFELINE: later("Lifeline"),
    EscapeProp.LADDER: later("Ladder"),
    EscapeProp.SPADE: later("Spade"),
    EscapeProp.DYNAMITE: later("Dynamite"),
    EscapeProp.HELMET: later("Helmet"),
    EscapeProp.AIR_TANK: later("Air tank"),
    EscapeProp.BOOTS: later("Boots"),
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


def item_picture(item: Item) -> EscapeProp:
    return EscapeProp(item.id) if item.id in _NAMES else EscapeProp.SATCHEL


def item_name(item: Item) -> str:
    return tr(_NAMES[EscapeProp(item.id)]) if item.id in _NAMES else item.id


def item_text(item: Item) -> str:
    near = tr_count("within {count} step", "within {count} steps", item.reach)
    where, causes = near if item.reach else tr("on your tile"), listing(map(cause_name, item.guards))
    return tr(_EFFECTS[item.effect], where=where, amount=item.amount, causes=causes)


def about_item(item: Item) -> str:
    return labelled(item_name(item), item_text(item))
