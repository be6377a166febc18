"""What each hazard card does."""

from collections.abc import Callable

from subterra_game.rules.escape import nightmares
from subterra_game.rules.escape.events import (
    Cause,
    CaveInRolled,
    Check,
    Collapsed,
    GasCleared,
    GasLeaked,
    HazardDrawn,
    HazardMissed,
    HazardStruck,
    Spared,
    StrikesAgain,
    TilesFlooded,
)
from subterra_game.rules.escape.pieces import OUT_OF_TIME, Ability, Card, Caver, Cell, Hazard, Kind
from subterra_game.rules.escape.resolution import Resolution
from subterra_game.rules.escape.state import HazardPile
from subterra_game.rules.escape.variants.registry import variants_of
from subterra_game.rules.escape.walking import GAS_DAMAGE

FLOOD_DAMAGE = 1
CAVE_IN_DAMAGE = 3


def end_leak(game: Resolution) -> None:
    if game.gas:
        game.gas = False
        game.tell(GasCleared())


def draw(game: Resolution) -> Card:
    left, box, seen, _ = game.hazards
    if left:
        card = game.secrets.hazards[-left]
        game.hazards = HazardPile(left - 1, box, (*seen, card))
    else:
        card = OUT_OF_TIME
        game.hazards = HazardPile(0, box, seen, out_of_time=True)
    game.tell(HazardDrawn(card, game.hazards.left))
    return card


def resolve(game: Resolution, card: Card) -> None:
    variants = variants_of(game)
    if any(variant.replaces_hazard(game, card) for variant in variants):
        return
    for strike in range(card.times):
        if strike:
            game.tell(StrikesAgain(card.hazard))
        game.tell(HazardStruck(card.hazard))
        _EFFECTS[card.hazard](game)
    if card.hazard is Hazard.NIGHTMARE:
        for _ in range(card.times):
            nightmares.spawn(game)
    for variant in variants:
        variant.after_hazard(game, card)


def _tremor(game: Resolution) -> None:
    for caver in game.unshielded(list(game.cavers), Cause.TREMOR):
        if not game.check(caver, Check.TREMOR):
            game.hurt(caver, 1, Cause.TREMOR)


def _flood(game: Resolution) -> None:
    water = game.cave.of_kind(Kind.WATER)
    dry = [(cell, game.cave[cell]) for cell in water if not game.cave[cell].flooded]
    if dry:
        game.tell(TilesFlooded(tuple(game.change_tile(at, tile._replace(flooded=True)) for at, tile in dry)))
    wading = []
    for caver in _cavers_on(game, water):
        if caver.has(Ability.AMPHIBIOUS):
            game.tell(Spared(caver.role, Ability.AMPHIBIOUS))
        elif caver.health:
            wading.append(caver)
    if not (dry or wading):
        game.tell(HazardMissed(Hazard.FLOOD))
    for caver in game.unshielded(wading, Cause.FLOOD):
        game.hurt(caver, FLOOD_DAMAGE, Cause.FLOOD)


def _gas(game: Resolution) -> None:
    vents = game.cave.of_kind(Kind.GAS)
    game.gas = True
    game.tell(GasLeaked(tuple(vents)))
    for caver in game.unshielded(_cavers_on(game, vents), Cause.GAS):
        game.hurt(caver, GAS_DAMAGE, Cause.GAS)


def _cave_in(game: Resolution) -> None:
    die = game.roll()
    game.tell(CaveInRolled(die))
    cave = game.cave
    falling = [
        cell for cell in cave.of_kind(Kind.CAVE_IN) if die in cave[cell].faces and not cave[cell].rubble
    ]
    if not falling:
        game.tell(HazardMissed(Hazard.CAVE_IN))
        return
    game.tell(Collapsed(tuple(game.change_tile(at, cave[at]._replace(rubble=True)) for at in falling)))
    for caver in game.unshielded(_cavers_on(game, falling), Cause.CAVE_IN):
        if prepared := caver.has(Ability.PREPARED):
            game.tell(Spared(caver.role, Ability.PREPARED))
        game.hurt(caver, 1 if prepared else CAVE_IN_DAMAGE, Cause.CAVE_IN)


def _out_of_time(game: Resolution) -> None:
    for caver in game.still_inside():
        if not game.check(caver, Check.OUT_OF_TIME):
            game.lose(caver)


def _cavers_on(game: Resolution, cells: list[Cell]) -> list[Caver]:
    return [caver for caver in game.cavers if caver.at in cells]


_EFFECTS: dict[Hazard, Callable[[Resolution], None]] = {
    Hazard.TREMOR: _tremor,
    Hazard.FLOOD: _flood,
    Hazard.GAS: _gas,
    Hazard.CAVE_IN: _cave_in,
    Hazard.NIGHTMARE: nightmares.step_all,
    Hazard.OUT_OF_TIME: _out_of_time,
}
