"""A whole Tunnels position as a record stores it, so that a game outlives a change of the rules."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import Annotated

from pydantic import Field

from subterra_game.files.grid_fields import Place, Sides
from subterra_game.files.json_text import JsonObject
from subterra_game.files.schema import Few, Model, Whole, one_of, unknown, word
from subterra_game.files.tunnels.box import MOST_COPIES, CardName
from subterra_game.rules.tunnels.cards import ROOMS, SHAPES, Card, CardSet, Goal, Pile
from subterra_game.rules.tunnels.game import seated, start
from subterra_game.rules.tunnels.legality import legal_moves
from subterra_game.rules.tunnels.scoring import final_outcome
from subterra_game.rules.tunnels.setup import (
    ACTIONS,
    DRAFT_SIZE,
    HAND_LIMIT,
    LAST_TUNNEL,
    MARKET_SIZE,
    Setup,
)
from subterra_game.rules.tunnels.state import Ending, Hand, State, Step, Tunnel, Turn, View

PileName = Annotated[Pile, one_of("pile", Pile)]
Cards = Annotated[tuple[CardName, ...], Field(max_length=MOST_COPIES * len(Card))]
GoalNames = Annotated[tuple[str, ...], Field(max_length=DRAFT_SIZE)]
_Count = Annotated[Whole, Field(ge=0, le=10**9)]


class _Tunnel(Model):
    at: Place
    card: CardName
    open: Sides
    room: CardName | None = None
    used: bool = False


class _Player(Model):
    energy: _Count
    hand: Cards
    tunnels: tuple[_Tunnel, ...] = Field(max_length=LAST_TUNNEL)
    #: Only with a draft. Otherwise the goals are those that were dealt.
    goals: GoalNames = ()
    offer: GoalNames = ()


class _Turn(Model):
    player: _Count
    step: Annotated[Step, one_of("step", Step)]
    actions: Annotated[Whole, Field(ge=0, le=ACTIONS)]
    draws: _Count


class _Position(Model):
    round: _Count
    last_round: _Count | None
    turn: _Turn | None
    ending: Annotated[Ending, one_of("ending", Ending)] | None
    players: Few[_Player]
    piles: dict[PileName, Cards]
    discards: Cards
    picked: _Count
    market: Annotated[tuple[CardName, ...], Field(max_length=MARKET_SIZE)] = ()
    conceded_by: _Count | None = None


def goals_named(cards: CardSet, names: Sequence[str]) -> tuple[Goal, ...]:
    known = {str(goal).replace("-", " "): goal for goal in cards.goals}
    goals = []
    for name in names:
        if (goal := known.get(word(name.replace("-", " ").replace("_", " ")))) is None:
            raise ValueError(f"goals: {unknown('goal', name, map(str, cards.goals))}")
        goals.append(goal)
    return tuple(goals)


def write(state: State) -> JsonObject:
    view = state.view
    return {
        "round": view.round,
        "last_round": view.last_round,
        "turn": view.turn and view.turn._asdict(),
        "ending": view.outcome and view.outcome.ending,
        "players": [
            {
                "energy": player.energy,
                "hand": view.hand_of(seat).cards,
                "tunnels": [tunnel._asdict() for tunnel in player.tunnels],
            }
            | (_drafted(view.hand_of(seat)) if view.house.draft else {})
            for seat, player in enumerate(view.players)
        ],
        "piles": dict(state.piles),
        "discards": view.discards,
        "picked": state.picked,
        "market": view.market,
        "conceded_by": view.outcome and view.outcome.conceded_by,
    }


def _drafted(hand: Hand) -> JsonObject:
    return {"goals": list(map(str, hand.goals)), "offer": list(map(str, hand.offer))}


def read(setup: Setup, fields: JsonObject) -> State:
    stored = _Position.model_validate(fields)
    opening = start(setup)[0]
    _require(len(stored.players) == setup.players, f"there must be {setup.players} players")
    _require(set(stored.piles) == set(setup.house.piles), "the piles are not those of the house rules")
    board = setup.board
    free = board.diggable - {tunnel.at for player in stored.players for tunnel in player.tunnels}
    hands = tuple(
        Hand(player.hand, goals_named(setup.cards, player.goals)).offered(
            goals_named(setup.cards, player.offer)
        )
        if setup.house.draft
        else Hand(player.hand, opening.view.hand_of(seat).goals)
        for seat, player in enumerate(stored.players)
    )
    players = tuple(
        seated(
            shaft, hand, setup.house, board, free, tuple(Tunnel(**dict(tunnel)) for tunnel in player.tunnels)
        )._replace(energy=player.energy)
        for shaft, hand, player in zip(board.shafts, hands, stored.players, strict=False)
    )
    piles = {pile: stored.piles[pile] for pile in setup.house.piles}
    view = opening.view._replace(
        players=players,
        piles={pile: len(cards) for pile, cards in piles.items()},
        discards=stored.discards,
        round=stored.round,
        last_round=stored.last_round,
        turn=Turn(**dict(stored.turn)) if stored.turn else None,
        hands=hands,
        market=stored.market,
    )
    _check_pieces(view)
    _check_turn(view, stored.ending)
    if stored.ending:
        view = view._replace(outcome=final_outcome(view, stored.ending, stored.conceded_by))
    state = opening._replace(view=view, piles=piles, picked=stored.picked)
    _require(all_cards(state) == all_cards(opening), "the cards are not those that were dealt")
    for pile, cards in piles.items():
        _require(
            all(pile in (Pile.DECK, card.kind) for card in cards), f"the {pile} hold another kind of card"
        )
    return state


def all_cards(state: State) -> Counter[Card]:
    """Every card of a game, wherever it lies."""
    view = state.view
    laid = (
        card for player in view.players for dug in player.tunnels for card in (dug.card, dug.room) if card
    )
    held = (card for hand in view.hands if hand for card in hand.cards)
    return Counter(chain(laid, held, view.discards, view.market, *state.piles.values()))


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise ValueError(fault)


def _check_pieces(view: View) -> None:
    most = max(player.energy for player in view.players)
    _require(view.supply >= 0 and most <= view.cards.most_energy, "the players hold too much energy")
    free = set(view.board.diggable)
    for tunnel in (tunnel for player in view.players for tunnel in player.tunnels):
        where = f"the tunnel at {tunnel.at[0]},{tunnel.at[1]}"
        _require(tunnel.at in free, f"{where} is not on a free cell")
        _require(tunnel.open in SHAPES.get(tunnel.card, ()), f"{where} is not the shape of its card")
        _require(tunnel.room in (None, *ROOMS), f"{where} holds a card that is no room")
        free.remove(tunnel.at)


def _check_turn(view: View, ending: Ending | None) -> None:
    _require((view.turn is None) != (ending is None), "a game has either a turn or an ending")
    if turn := view.turn:
        _require(turn.player < len(view.players), "the turn belongs to nobody at the table")
        finished = any(len(player.tunnels) >= view.house.last_tunnel for player in view.players)
        _require(not finished, "the game goes on after the last tunnel")
        _require(turn.step is not Step.DRAFT or _can_finish_draft(view), "too few goals are on offer")
        _require(
            view.last_round in (None, view.round, view.round + 1), "the last round is not this or the next"
        )
        _require((turn.step is Step.DRAW) == (turn.draws > 0), "the cards to draw do not fit the step")
        crowded = len(view.hand_of(turn.player).cards) > HAND_LIMIT
        _require(bool(legal_moves(view)) and (crowded or turn.step is not Step.DROP), "no move can be made")


def _can_finish_draft(view: View) -> bool:
    sizes = [len(hand.goals) + len(hand.offer) for hand in view.hands if hand]
    return view.house.draft and min(sizes) >= view.house.goals_each
