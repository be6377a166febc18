"""Escape's part of a record."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from subterra_game.files.codec import Codec, Summary
from subterra_game.files.escape import position
from subterra_game.files.escape.fields import (
    MOST_PLACED_TILES,
    MOST_STORED_CARDS,
    CardName,
    CaveTile,
    DeckTile,
    RoleName,
    StoredCache,
    cache_fields,
    cave_fields,
    tile_fields,
)
from subterra_game.files.escape.items import StoredItem, item_fields, usual_supply
from subterra_game.files.escape.report import describe, report
from subterra_game.files.grid_fields import Place
from subterra_game.files.json_text import JsonObject
from subterra_game.files.schema import Few, Model, Whole, one_of, unknown
from subterra_game.files.setup import Seat, seat_leading
from subterra_game.rules import chance
from subterra_game.rules.escape import box
from subterra_game.rules.escape.game import dice_rolled
from subterra_game.rules.escape.pieces import Role
from subterra_game.rules.escape.setup import START_ONLY, TEAM_SIZES, Member, Setup, variants_named
from subterra_game.rules.escape.state import State
from subterra_game.rules.escape.variants.registry import prepared
from subterra_game.rules.grades import Difficulty, Variant


class _Member(Model):
    caver: RoleName
    at: Place | None = None
    health: Whole | None = None
    item: StoredItem | None = None


class _Setup(Model):
    seed: Whole = 0
    difficulty: Annotated[Difficulty, one_of("difficulty", Difficulty)] = Difficulty.NORMAL
    short: bool = False
    team: Few[_Member]
    first: Whole = 0
    cave: Annotated[tuple[CaveTile, ...], Field(max_length=MOST_PLACED_TILES)] | None = None
    nightmares: Few[Place] = ()
    tiles: Annotated[tuple[DeckTile, ...], Field(max_length=MOST_STORED_CARDS)] | None = None
    hazards: Annotated[tuple[CardName, ...], Field(max_length=MOST_STORED_CARDS)] | None = None
    dice: tuple[Whole, ...] = ()
    variants: Few[Annotated[Variant, one_of("variant", Variant)]] = ()
    items: Few[StoredItem] | None = None
    caches: Few[StoredCache] = ()
    charges: Whole | None = None
    fuse: Whole | None = None
    leapers: Few[Place] = ()


class _EscapeCodec:
    fields = tuple(_Setup.model_fields)
    read_position = staticmethod(position.read)
    write_position = staticmethod(position.write)
    report = staticmethod(report)
    describe = staticmethod(describe)

    def read_setup(self, fields: JsonObject, format_number: int) -> Setup:
        given = _Setup.model_validate(fields)
        items = None if given.items is None else tuple(it.item() for it in given.items)
        setup = Setup(
            team=tuple(
                Member(it.caver, it.at, it.health, it.item.item() if it.item else None) for it in given.team
            ),
            seed=given.seed,
            difficulty=given.difficulty,
            cave=START_ONLY if given.cave is None else tuple((tile.at, tile.tile()) for tile in given.cave),
            nightmares=given.nightmares,
            tiles=None if given.tiles is None else tuple(tile.tile() for tile in given.tiles),
            hazards=given.hazards,
            dice=given.dice,
            short=given.short,
            first=given.first,
            variants=variants_named(given.variants),
            items=usual_supply(given.variants) if items is None else items,
            caches=tuple(stored.cache() for stored in given.caches),
            charges=given.charges,
            fuse=given.fuse,
            leapers=given.leapers,
        )
        return _without_what_the_seed_gives(setup)

    def write_setup(self, setup: Setup, state: State) -> JsonObject:
        return {
            "seed": setup.seed,
            "difficulty": setup.difficulty,
            "short": setup.short,
            "team": [_member_fields(member) for member in setup.team],
            "first": setup.first,
            "cave": [cave_fields(cell, tile) for cell, tile in setup.cave],
            "nightmares": setup.nightmares,
            "tiles": [tile_fields(tile) for tile in state.secrets.tiles],
            "hazards": [str(card) for card in state.secrets.hazards],
            "dice": dice_rolled(state),
            **_variant_fields(setup, state),
        }

    def default_seats(self, setup: Setup) -> tuple[Seat, ...]:
        return (Seat(cavers=_team(setup)),)

    def check_seats(self, setup: Setup, seats: tuple[Seat, ...]) -> None:
        if len(seats) > max(TEAM_SIZES):
            raise ValueError(f"seats: a table has 1 to 6 seats, not {len(seats)}")
        seated = Counter(caver for seat in seats for caver in seat.cavers)
        for caver in seated:
            if caver not in _team(setup):
                raise ValueError(f"seats: {unknown('caver', caver, _team(setup))}")
        for caver in _team(setup):
            if seated[caver] != 1:
                raise ValueError(f"seats: the {caver} belongs to one seat, not to {seated[caver]}")

    def seat_of(self, setup: Setup, seats: tuple[Seat, ...], player: int) -> int:
        return seat_leading(seats, setup.team[player].caver)

    def in_rank_order(self, team: Sequence[str]) -> tuple[str, ...]:
        return tuple(role.value for role in Role if role in team)

    def summary(self, setup: Setup, state: State) -> Summary:
        view = state.view
        return Summary(
            view.round,
            setup.difficulty,
            _team(setup),
            setup.short,
            view.medal,
            variants=tuple(setup.variants),
        )


def _member_fields(member: Member) -> JsonObject:
    fields = member._asdict() | {"item": member.item and item_fields(member.item)}
    return {name: value for name, value in fields.items() if value is not None}


def _variant_fields(setup: Setup, state: State) -> JsonObject:
    """Items and numbers are spelt out, so that the game replays whatever a later release ships with."""
    fields: JsonObject = {"variants": setup.variants} if setup.variants else {}
    if Variant.GEAR in setup.variants:
        fields["items"] = [item_fields(item) for item in setup.items]
        fields["caches"] = [cache_fields(cache) for cache in setup.caches]
    if charges := state.view.charges:
        fields |= {"charges": charges.needed, "fuse": charges.fuse}
    if setup.leapers:
        fields["leapers"] = setup.leapers
    return fields


def _team(setup: Setup) -> tuple[str, ...]:
    return tuple(member.caver.value for member in setup.team)


def _without_what_the_seed_gives(setup: Setup) -> Setup:
    """The same game. A deck that stays was chosen, not dealt, so a rematch keeps it."""
    if setup.tiles == box.deal_tiles(dealt := replace(setup, tiles=None)):
        setup = dealt
    can_be_dealt = len(setup.team) in TEAM_SIZES
    if can_be_dealt and setup.hazards == box.deal_hazards(dealt := replace(setup, hazards=None)):
        setup = dealt
    if Variant.CHARGES in setup.variants:
        if setup.charges == prepared(dealt := replace(setup, charges=None)).charges:
            setup = dealt
        if setup.fuse == prepared(dealt := replace(setup, fuse=None)).fuse:
            setup = dealt
    chosen = len(setup.dice)
    while chosen and setup.dice[chosen - 1] == chance.die(setup.seed, chosen - 1):
        chosen -= 1
    return replace(setup, dice=setup.dice[:chosen])


CODEC: Codec = _EscapeCodec()
