"""A whole Escape position as a record stores it, so that a game outlives a change of the rules."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from subterra_game.files.escape.fields import (
    MOST_PLACED_TILES,
    MOST_STORED_CARDS,
    CaveTile,
    DeckTile,
    RoleName,
    StoredCache,
    cache_fields,
    cave_fields,
    tile_fields,
)
from subterra_game.files.escape.items import StoredItem, item_fields
from subterra_game.files.grid_fields import AFTER_PLAY, Place, Sides
from subterra_game.files.json_text import JsonObject
from subterra_game.files.schema import Few, Model, Whole, one_of
from subterra_game.rules.escape.cave import Cave
from subterra_game.rules.escape.game import legal_moves, start
from subterra_game.rules.escape.pieces import (
    Ability,
    Card,
    Caver,
    Kind,
    Leaper,
    Nightmare,
    Side,
    Variant,
    rotations,
)
from subterra_game.rules.escape.rounds import turn_ap
from subterra_game.rules.escape.setup import Member, Setup
from subterra_game.rules.escape.state import Charges, Placing, State, Turn, View, with_variants
from subterra_game.rules.grades import Medal

_Count = Annotated[Whole, Field(ge=0, le=10**9)]
_Points = Annotated[Whole, Field(ge=0, le=9)]


class _Caver(Model):
    caver: RoleName
    at: Place | None
    health: _Points
    hidden: bool
    lost: bool
    uses_left: _Points
    item: StoredItem | None = None

    def placed(self, order: int) -> Caver:
        caver = Caver(self.caver, order, self.at, self.health, self.hidden, self.lost, self.uses_left)
        return caver.holding(self.item.item() if self.item else None)


class _Nightmare(Model):
    id: _Count
    at: Place
    leaper: bool = False


class _Charges(Model):
    laid: tuple[Place, ...] = Field(max_length=MOST_PLACED_TILES + MOST_STORED_CARDS)
    burnt: _Count


class _Turn(Model):
    owner: _Count
    actor: _Count
    ap: Annotated[Whole, Field(ge=0, le=999)]
    exerted: bool
    has_directed: bool
    owner_ap: Annotated[Whole, Field(ge=0, le=999)]


class _Placing(Model):
    tile: DeckTile
    cell: Place
    side: Annotated[Side, one_of("side", Side)]
    explore: bool
    fits: Few[Sides]
    spare_fits: Few[Sides]
    redrawn: bool


class _Position(Model):
    round: _Count
    first: _Count
    turn: _Turn | None
    placing: _Placing | None
    cavers: Few[_Caver]
    nightmares: Few[_Nightmare]
    spawned: _Count
    cave: tuple[CaveTile, ...] = Field(max_length=MOST_PLACED_TILES + MOST_STORED_CARDS)
    gas: bool
    spare: DeckTile | None
    tiles_left: _Count
    hazards_left: _Count
    out_of_time: bool
    rolls: _Count
    medal: Annotated[Medal, one_of("medal", Medal)] | None
    caches: tuple[StoredCache, ...] = Field(default=(), max_length=MOST_PLACED_TILES)
    supply: Few[StoredItem] = ()
    charges: _Charges | None = None


def write(state: State) -> JsonObject:
    view = state.view
    return {
        "round": view.round,
        "first": view.first,
        "turn": view.turn and view.turn._asdict(),
        "placing": view.placing and view.placing._asdict() | {"tile": tile_fields(view.placing.tile)},
        "cavers": [_caver_fields(caver) for caver in view.cavers],
        "nightmares": [
            {"id": it.id, "at": it.at} | ({"leaper": True} if it.leaper else {}) for it in view.nightmares
        ],
        "spawned": view.spawned,
        "cave": [cave_fields(cell, tile) for cell, tile in view.cave.items()],
        "gas": view.gas,
        "spare": view.spare and tile_fields(view.spare),
        "tiles_left": view.tiles.left,
        "hazards_left": view.hazards.left,
        "out_of_time": view.hazards.out_of_time,
        "rolls": state.rolls,
        "medal": view.medal,
        **_variant_fields(view),
    }


def _caver_fields(caver: Caver) -> JsonObject:
    fields = {name: getattr(caver, name) for name in ("at", "health", "hidden", "lost", "uses_left")}
    return {"caver": caver.role} | fields | ({"item": item_fields(caver.item)} if caver.item else {})


def _variant_fields(view: View) -> JsonObject:
    fields: JsonObject = {}
    if Variant.GEAR in view.variants:
        fields["caches"] = [cache_fields(cache) for cache in view.caches]
        fields["supply"] = [item_fields(item) for item in view.supply]
    if view.charges:
        fields["charges"] = {"laid": view.charges.laid, "burnt": view.charges.burnt}
    return fields


def read(setup: Setup, fields: JsonObject) -> State:
    stored = _Position.model_validate(fields, context=AFTER_PLAY)
    opening, secrets, _ = start(setup)[0]
    tiles_drawn = len(secrets.tiles) - stored.tiles_left
    hazards_drawn = len(secrets.hazards) - stored.hazards_left
    _require(tiles_drawn >= 0 and hazards_drawn >= 0, "more cards are left than were dealt")
    placing, charges = stored.placing, _charges(opening, stored)
    view = View(
        cave=Cave((tile.at, tile.tile()) for tile in stored.cave),
        cavers=tuple(it.placed(order) for order, it in enumerate(stored.cavers)),
        nightmares=tuple((Leaper if it.leaper else Nightmare)(it.id, it.at) for it in stored.nightmares),
        turn=Turn(**dict(stored.turn)) if stored.turn else None,
        placing=Placing(**dict(placing))._replace(tile=placing.tile.tile()) if placing else None,
        round=stored.round,
        first=stored.first,
        gas=stored.gas,
        spare=stored.spare.tile() if stored.spare else None,
        tiles=opening.tiles._replace(left=stored.tiles_left, seen=secrets.tiles[:tiles_drawn]),
        hazards=opening.hazards._replace(
            left=stored.hazards_left,
            seen=_seen(secrets.hazards[:hazards_drawn], len(secrets.hazards), charges),
            out_of_time=stored.out_of_time,
        ),
        spawned=stored.spawned,
        medal=stored.medal,
    )
    view = with_variants(
        view,
        variants=opening.variants,
        caches=tuple(cache.cache() for cache in stored.caches),
        supply=tuple(item.item() for item in stored.supply),
        charges=charges,
    )
    _check_pieces(setup, stored, view)
    for caver in view.cavers:
        can_surface = Ability.DIVE in caver.role.abilities and view.cave.of_kind(Kind.WATER)
        _require(not caver.diving or bool(can_surface), f"the {caver.role} is nowhere")
    _check_turn(view)
    state = State(view, secrets, stored.rolls)
    _require(bool(view.medal or legal_moves(state)), "no move can be made")
    return state


def _charges(opening: View, stored: _Position) -> Charges | None:
    _require(bool(opening.charges) == bool(stored.charges), '"charges" is for a game with that variant')
    if opening.charges is None or stored.charges is None:
        return None
    charges = opening.charges._replace(**dict(stored.charges))
    dens = {tile.at for tile in stored.cave if tile.kind is Kind.DEN}
    on_nests = len(dens.intersection(charges.laid)) == len(charges.laid)
    _require(on_nests and charges.missing >= 0, "the charges are too many, or not each on a nest of its own")
    fits = stored.hazards_left <= charges.fuse <= opening.hazards.left - charges.burnt
    _require(not charges.burnt or (charges.lit and fits), "the fuse does not fit the hazard deck")
    return charges


def _seen(gone: tuple[Card, ...], dealt: int, charges: Charges | None) -> tuple[Card, ...]:
    """Of the cards that have left the deck, those that were not burnt unseen by the fuse."""
    if not (charges and charges.burnt):
        return gone
    return gone[: dealt - charges.fuse - charges.burnt] + gone[dealt - charges.fuse :]


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise ValueError(fault)


def _check_pieces(setup: Setup, stored: _Position, view: View) -> None:
    team = [member.caver for member in setup.team]
    _require([caver.caver for caver in stored.cavers] == team, "the cavers are not those of the team")
    _require(bool(stored.cave), "the cave has no tile")
    _require(
        not any(caver.lost and (caver.health or caver.at) for caver in stored.cavers),
        "a lost caver is in play",
    )
    ids = {nightmare.id for nightmare in stored.nightmares if nightmare.id < stored.spawned}
    _require(len(ids) == len(stored.nightmares), "the nightmares are not numbered in turn")
    loose = (stored.spare, stored.placing and stored.placing.tile)
    # Whatever holds for the pieces of a setup holds for those of a position.
    replace(
        setup,
        team=tuple(Member(it.role, it.at or stored.cave[0].at, it.health, it.item) for it in view.cavers),
        cave=tuple((tile.at, tile.tile()) for tile in stored.cave),
        nightmares=tuple(it.at for it in view.nightmares if not it.leaper),
        tiles=tuple(tile.tile() for tile in loose if tile),
        first=stored.first,
        variants=tuple(variant for variant in setup.variants if variant is not Variant.CHARGES),
        items=view.supply,
        caches=view.caches,
        charges=None,
        fuse=None,
        leapers=tuple(it.at for it in view.nightmares if it.leaper),
    )


def _check_turn(view: View) -> None:
    turn, placing = view.turn, view.placing
    _require((turn is None) != (view.medal is None), "a game has either a turn or a medal")
    if turn is None:
        _require(placing is None, "a tile is drawn after the end")
        return
    _require(max(turn.owner, turn.actor) < len(view.cavers), "the turn belongs to nobody in the team")
    actor = view.cavers[turn.actor]
    _require(turn_ap(view, actor) is not None, "the caver to move is not conscious")
    if placing:
        beside = actor.conscious and actor.at is not None and placing.side.of(actor.at) == placing.cell
        _require(
            beside and placing.cell not in view.cave, "the drawn tile has no empty cell beside its caver"
        )
        for tile, fits in ((placing.tile, placing.fits), (view.spare, placing.spare_fits)):
            turns = rotations(tile.open) if tile else ()
            fitting = all(sides in turns and placing.side.opposite in sides for sides in fits)
            _require(fitting, "the drawn tile cannot be turned as the position says")
