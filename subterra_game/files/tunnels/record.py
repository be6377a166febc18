"""Tunnels' part of a record."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import BeforeValidator, Field

from subterra_game.files.codec import Codec, Summary
from subterra_game.files.json_text import JsonObject
from subterra_game.files.records import LevelInfo, Record
from subterra_game.files.schema import Few, Model, Whole, word
from subterra_game.files.setup import Seat
from subterra_game.files.tunnels import position
from subterra_game.files.tunnels.box import (
    FIRST_BOARD,
    StoredCards,
    board_for,
    card_set_fields,
    first_cards,
    shipped_board,
    shipped_cards,
)
from subterra_game.files.tunnels.position import Cards, GoalNames, PileName, goals_named
from subterra_game.files.tunnels.report import describe, report
from subterra_game.rules.tunnels.board import BOARD_SIZES, PLAYER_COUNTS, Board, parse_board
from subterra_game.rules.tunnels.cards import CardSet
from subterra_game.rules.tunnels.deal import dealt
from subterra_game.rules.tunnels.game import picks_made
from subterra_game.rules.tunnels.resolution import pick_number
from subterra_game.rules.tunnels.scoring import score
from subterra_game.rules.tunnels.setup import DEFAULT_RULES, HouseRules, Setup, redealt
from subterra_game.rules.tunnels.state import State


def _rows_of_named_board(given: object) -> object:
    return shipped_board(word(given).replace(" ", "-")).rows() if isinstance(given, str) else given


_Row = Annotated[str, Field(max_length=200)]
_Rows = Annotated[tuple[_Row, ...], Field(max_length=max(BOARD_SIZES)), BeforeValidator(_rows_of_named_board)]


class _HouseRules(Model):
    one_pile: bool = False
    one_goal: bool = False
    twelfth_wins: bool = False
    open_hands: bool = False
    market: bool = False
    draft: bool = False
    short: bool = False
    missed_turn_energy: bool = False


class _Setup(Model):
    players: Whole | None = None
    seed: Whole = 0
    house_rules: _HouseRules = _HouseRules()
    board: _Rows | None = None
    cards: StoredCards | None = None
    first: Whole | None = None
    hands: Few[Cards] | None = None
    goals: Few[GoalNames] | None = None
    piles: dict[PileName, Cards] | None = None
    picks: tuple[Annotated[Whole, Field(ge=0)], ...] = ()


def tunnels_record(
    seats: Sequence[Seat],
    board: Board | None = None,
    house: HouseRules = DEFAULT_RULES,
    *,
    seed: int,
    level: LevelInfo | None = None,
) -> Record:
    """A new game with the shipped cards and a first player drawn by the seed. Raises SetupError."""
    setup = Setup(
        len(seats), _seated(board or board_for(len(seats)), len(seats)), shipped_cards(), house, seed
    )
    return Record(
        "tunnels", setup, seats=tuple(Seat(name=seat.name, bot=seat.bot) for seat in seats), level=level
    )


def _seated(board: Board, players: int) -> Board:
    return board.clockwise(players) if players in PLAYER_COUNTS else board


def _with_defaults(
    given: _Setup, board_is_named: bool, format_number: int
) -> tuple[int, Board, CardSet, HouseRules]:
    """Format 1 had one board for all, shafts in any order, its own cards, and energy for a missed turn."""
    players = (len(given.hands or given.goals or ()) or 2) if given.players is None else given.players
    board = None if given.board is None else parse_board(given.board)
    cards, house = given.cards and given.cards.card_set(), HouseRules(**dict(given.house_rules))
    if format_number == 1:
        house = house._replace(missed_turn_energy=True)
        return players, board or shipped_board(FIRST_BOARD), cards or first_cards(), house
    if board is None or board_is_named:
        board = _seated(board or board_for(players), players)
    return players, board, cards or shipped_cards(), house


class _TunnelsCodec:
    fields = tuple(_Setup.model_fields)
    read_position = staticmethod(position.read)
    write_position = staticmethod(position.write)
    report = staticmethod(report)
    describe = staticmethod(describe)

    def read_setup(self, fields: JsonObject, format_number: int) -> Setup:
        given = _Setup.model_validate(fields)
        board_is_named = isinstance(fields.get("board"), str)
        players, board, cards, house = _with_defaults(given, board_is_named, format_number)
        setup = Setup(
            players=players,
            board=board,
            cards=cards,
            house=house,
            seed=given.seed,
            first=given.first,
            hands=given.hands,
            goals=None if given.goals is None else tuple(goals_named(cards, names) for names in given.goals),
            piles=given.piles,
            picks=given.picks,
        )
        return _without_what_the_seed_gives(setup)

    def write_setup(self, setup: Setup, state: State) -> JsonObject:
        deal = dealt(setup)
        return {
            "players": setup.players,
            "seed": setup.seed,
            "house_rules": setup.house._asdict(),
            "board": setup.board.rows(),
            "cards": card_set_fields(setup.cards),
            "first": deal.first,
            "hands": deal.hands,
            "goals": [[str(goal) for goal in goals] for goals in deal.goals or ()],
            "piles": deal.piles,
            "picks": picks_made(state),
        }

    def default_seats(self, setup: Setup) -> tuple[Seat, ...]:
        return (Seat(),) * setup.players

    def check_seats(self, setup: Setup, seats: tuple[Seat, ...]) -> None:
        if len(seats) != setup.players:
            raise ValueError(f'seats: {len(seats)} are given, but "players" is {setup.players}')
        if any(seat.cavers for seat in seats):
            raise ValueError("seats: Tunnels has no cavers")

    def seat_of(self, setup: Setup, seats: tuple[Seat, ...], player: int) -> int:
        return player

    def in_rank_order(self, team: Sequence[str]) -> tuple[str, ...]:
        return tuple(team)

    def summary(self, setup: Setup, state: State) -> Summary:
        """Until the end the scores leave out the goals, since anyone may read a list of games."""
        view = state.view.showing_only(())
        scores = tuple(score(view, seat).total for seat in range(setup.players))
        return Summary(view.round, winners=view.outcome.winners if view.outcome else None, scores=scores)


def _without_what_the_seed_gives(setup: Setup) -> Setup:
    """The same game, so that a record reads back equal to the one that was written."""
    chosen = len(setup.picks)
    while chosen and setup.picks[chosen - 1] == pick_number(setup.seed, chosen - 1):
        chosen -= 1
    setup = replace(setup, picks=setup.picks[:chosen])
    bare = replace(redealt(setup, setup.seed), picks=setup.picks)
    return bare if dealt(bare) == dealt(setup) else setup


CODEC: Codec = _TunnelsCodec()
