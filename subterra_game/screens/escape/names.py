"""What Escape's pieces and moves are called, and what each does, in the player's language."""

from collections.abc import Sequence

from subterra_game.engine import theme
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.text.typed import tidy_name
from subterra_game.engine.text.words import later, times, tr, tr_as, tr_count
from subterra_game.engine.theme import Colour
from subterra_game.files.setup import Seat, seat_leading
from subterra_game.rules.escape.events import Cause
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.pieces import Ability, Card, Caver, Hazard, Kind, Role, Tile

_ROLES = {
    Role.DIVER: later("Diver"),
    Role.SCOUT: later("Scout"),
    Role.GEOLOGIST: later("Geologist"),
    Role.ENGINEER: later("Engineer"),
    Role.CLIMBER: later("Climber"),
    Role.MEDIC: later("Medic"),
    Role.BODYGUARD: later("Bodyguard"),
    Role.LEADER: later("Leader"),
}

_ABILITIES = {
    Ability.DIVE: (later("Dive"), later("Dive from a water tile. Next turn, surface on any water tile.")),
    Ability.AMPHIBIOUS: (later("Amphibious"), later("Walks into flooded tiles. Floods do no harm.")),
    Ability.HUNCH: (later("Hunch"), later("Swap a drawn tile for the next, three times a game.")),
    Ability.STEALTHY: (later("Stealthy"), later("Nightmares neither hunt nor harm the Scout.")),
    Ability.INTUITION: (later("Intuition"), later("May place a spare tile and keep the drawn one.")),
    Ability.EXCAVATE: (later("Excavate"), later("Dig costs 1 AP.")),
    Ability.DEMOLISH: (
        later("Demolish"),
        later("Blast a wall open and risk a cave-in, three times a game."),
    ),
    Ability.PREPARED: (later("Prepared"), later("Cave-ins cost only 1 health.")),
    Ability.AGILE: (later("Agile"), later("Walks into squeezes and rubble.")),
    Ability.ANCHOR: (later("Anchor"), later("Rope costs 1 AP and needs no check.")),
    Ability.BANDAGE: (later("Bandage"), later("Healing another caver costs 1 AP.")),
    Ability.SPRINT: (later("Sprint"), later("Walk up to two tiles for 1 AP.")),
    Ability.REPEL: (later("Repel"), later("Drive off a nightmare on a connected tile.")),
    Ability.SHIELD: (
        later("Shield"),
        later("Others on this tile are safe from tremors, floods, gas and cave-ins."),
    ),
    Ability.DIRECT: (later("Direct"), later("Give another caver 1 AP to use now, once a turn.")),
    Ability.EXPERIENCED: (later("Experienced"), later("Adds 1 to every check.")),
}

#: What a table would ask about an ability.
_FINE_PRINT = {
    Ability.DIVE: later("Each ends the turn. Under water, only Out of Time can reach the Diver."),
    Ability.HUNCH: later("Once for each placement, and never for the Exit."),
    Ability.INTUITION: later("The spare lies face up. A drawn Exit is always placed."),
    Ability.DEMOLISH: later("The die is rolled for every loose roof in the cave."),
    Ability.BANDAGE: later("Healing yourself still costs 2 AP."),
    Ability.REPEL: later("It leaves the cave. A barred side is no obstacle."),
    Ability.SHIELD: later("Not from nightmares, and not while the Bodyguard is unconscious."),
    Ability.DIRECT: later("One action, with no Exert. Then the Leader goes on."),
}

_KIND_NAMES = {
    Kind.START: later("Start"),
    Kind.EXIT: later("Exit"),
    Kind.PLAIN: later("Passage"),
    Kind.WATER: later("Water"),
    Kind.GAS: later("Gas"),
    Kind.CAVE_IN: later("Loose roof"),
    Kind.DEN: later("Den"),
    Kind.LEDGE: later("Ledge"),
    Kind.SLIDE: later("Slide"),
    Kind.ROUGH: later("Rough ground"),
}
_KIND_TEXTS = {
    Kind.START: later("Where the team came down."),
    Kind.EXIT: later("The way out. Cavers here are safe."),
    Kind.PLAIN: later("Nothing happens here."),
    Kind.WATER: later("A flood costs 1 health here. After that, Swim to get in."),
    Kind.GAS: later("During a gas leak, being here or entering costs 2 health."),
    Kind.CAVE_IN: later("Collapses if a cave-in rolls its number: 3 health, and rubble to Dig."),
    Kind.DEN: later("Nightmares appear here."),
    Kind.SQUEEZE: later("Too narrow to Walk into. Squeeze costs 2 AP."),
    Kind.LEDGE: later("The way on needs a rope."),
    Kind.SLIDE: later("The way back needs a rope."),
    Kind.ROUGH: later("Check on entering. Failing costs 1 health."),
}

_HAZARDS = {
    Hazard.TREMOR: (later("Tremor"), later("Everyone checks. Failing costs 1 health.")),
    Hazard.FLOOD: (later("Flood"), later("Water tiles flood for good. Cavers on them lose 1 health.")),
    Hazard.GAS: (later("Gas leak"), later("Gas tiles cost 2 health until the next hazard.")),
    Hazard.CAVE_IN: (
        later("Cave-in"),
        later("Tiles that show the number rolled collapse. Cavers on them lose 3 health."),
    ),
    Hazard.NIGHTMARE: (later("Nightmare"), later("Every nightmare takes a step, and a new one appears.")),
    Hazard.OUT_OF_TIME: (
        later("Out of Time"),
        later("Each round, everyone still inside checks. Whoever fails is lost."),
    ),
}
_HAZARD_LOOKS = {
    Hazard.TREMOR: (Icon.TREMOR, theme.TREMOR),
    Hazard.FLOOD: (Icon.FLOOD, theme.FLOOD),
    Hazard.GAS: (Icon.GAS, theme.GAS),
    Hazard.CAVE_IN: (Icon.CAVE_IN, theme.CAVE_IN),
    Hazard.NIGHTMARE: (Icon.NIGHTMARE, theme.NIGHTMARE),
    Hazard.OUT_OF_TIME: (Icon.OUT_OF_TIME, theme.HEALTH),
}

_ACTIONS = {
    Action.REVEAL: (Icon.REVEAL, later("Reveal"), later("Place a new tile, and stay where you are.")),
    Action.WALK: (Icon.WALK, later("Walk"), later("Go to a connected tile.")),
    Action.EXPLORE: (Icon.EXPLORE, later("Explore"), later("Place a new tile and step onto it.")),
    Action.RUN: (Icon.RUN, later("Run"), later("Walk up to three tiles.")),
    Action.HEAL: (Icon.HEAL, later("Heal"), later("You or a caver on your tile gains 1 health.")),
    Action.SWIM: (Icon.SWIM, later("Swim"), later("Go into a flooded tile.")),
    Action.SQUEEZE: (Icon.SQUEEZE, later("Squeeze"), later("Go into a narrow tile.")),
    Action.DIG: (Icon.DIG, later("Dig"), later("Clear rubble from your tile or a connected one.")),
    Action.ROPE: (Icon.ROPE, later("Rope"), later("Check to fix a rope on this ledge or slide.")),
    Action.HIDE: (Icon.HIDE, later("Hide"), later("Check to keep nightmares from hunting you this round.")),
    Action.EXERT: (
        Icon.EXERT,
        later("Exert"),
        later("Gain 1 AP, once a turn. Check as the turn ends: failing costs 1 health."),
    ),
    Action.END: (Icon.END_TURN, later("End turn"), later("AP that are left are lost.")),
    Action.PLACE: (Icon.CHECK, later("Place"), later("Lay the tile as it is turned.")),
    Action.PLACE_SPARE: (Icon.TILES, later("Place spare"), _ABILITIES[Ability.INTUITION][1]),
    Action.REDRAW: (Icon.REDRAW, *_ABILITIES[Ability.HUNCH]),
    Action.DIVE: (Icon.DIVE, *_ABILITIES[Ability.DIVE]),
    Action.SURFACE: (Icon.SWIM, later("Surface"), later("Come up on any water tile.")),
    Action.DEMOLISH: (Icon.DEMOLISH, *_ABILITIES[Ability.DEMOLISH]),
    Action.SPRINT: (Icon.SPRINT, *_ABILITIES[Ability.SPRINT]),
    Action.REPEL: (Icon.REPEL, *_ABILITIES[Ability.REPEL]),
    Action.DIRECT: (Icon.DIRECT, *_ABILITIES[Ability.DIRECT]),
    Action.CRAWL: (
        Icon.CRAWL,
        later("Crawl"),
        later("The fallen go one tile, where anyone could Walk. Nothing there hurts them."),
    ),
    Action.DRAG: (Icon.DRAG, later("Drag"), later("Walk, and take the fallen on your tile along.")),
    Action.TAKE: (Icon.CACHE, later("Take"), later("Take the item on your tile. One that you hold is lost.")),
    Action.GIVE: (
        Icon.SATCHEL,
        later("Give"),
        later("Hand your item to a caver who has none, here or on a connected tile."),
    ),
    Action.USE: (Icon.SATCHEL, later("Use"), later("Use your item. It is then spent.")),
    Action.CHARGE: (Icon.CHARGE, later("Charge"), later("Set a charge on this nest.")),
    Action.STRIKE: (Icon.STRIKE, later("Strike"), later("Check to drive off a leaper on a connected tile.")),
}


def role_name(role: Role) -> str:
    return tr(_ROLES[role])


def caver_name(seats: Sequence[Seat], role: Role) -> str:
    """Someone who leads only one caver lends it the name that they typed."""
    seat = seats[seat_leading(seats, role)]
    return (len(seat.cavers) == 1 and tidy_name(seat.name)) or role_name(role)


def ability_name(ability: Ability) -> str:
    return tr(_ABILITIES[ability][0])


def ability_text(ability: Ability) -> str:
    return tr(_ABILITIES[ability][1])


def ability_fine_print(ability: Ability) -> str | None:
    return tr(_FINE_PRINT[ability]) if ability in _FINE_PRINT else None


def kind_name(kind: Kind) -> str:
    return tr_as("tile", "Squeeze") if kind is Kind.SQUEEZE else tr(_KIND_NAMES[kind])


def kind_text(kind: Kind) -> str:
    return tr(_KIND_TEXTS[kind])


def tile_text(tile: Tile) -> str:
    """What a tile does as it now lies."""
    if tile.flooded:
        return tr("Flooded: Swim to get in. Each new flood costs 1 health here.")
    if tile.rubble:
        return tr("Collapsed: Dig to get in. Once cleared, it can collapse again.")
    return tr("A rope is fixed, so both ways are open.") if tile.rope else kind_text(tile.kind)


def hazard_name(hazard: Hazard) -> str:
    return tr(_HAZARDS[hazard][0])


def hazard_text(hazard: Hazard) -> str:
    return tr(_HAZARDS[hazard][1])


def hazard_look(hazard: Hazard) -> tuple[Icon, Colour]:
    return _HAZARD_LOOKS[hazard]


def cause_name(cause: Cause) -> str:
    if cause is Cause.EXERTION:
        return tr("Exertion")
    return kind_name(Kind.ROUGH) if cause is Cause.ROUGH else hazard_name(Hazard(cause.value))


def card_name(card: Card) -> str:
    name = hazard_name(card.hazard)
    return times(name, card.times) if card.times > 1 else name


def action_icon(action: Action) -> Icon:
    return _ACTIONS[action][0]


def action_name(action: Action) -> str:
    return tr(_ACTIONS[action][1])


def action_text(action: Action) -> str:
    return tr(_ACTIONS[action][2])


def with_uses_left(name: str, caver: Caver) -> str:
    return tr("{ability} ({count} left)", ability=name, count=caver.uses_left)


def rounds_of_light(count: int) -> str:
    return tr_count("{count} round of light", "{count} rounds of light", count)
