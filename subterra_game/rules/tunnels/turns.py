"""Drawing, the passing of turns, and the two endings."""

from subterra_game.rules.tunnels import events as happened
from subterra_game.rules.tunnels.cards import Card, Pile
from subterra_game.rules.tunnels.resolution import Resolution
from subterra_game.rules.tunnels.scoring import final_outcome
from subterra_game.rules.tunnels.setup import ACTIONS, HAND_LIMIT, MARKET_SIZE
from subterra_game.rules.tunnels.state import Ending, Step


def begin_turn(game: Resolution, seat: int) -> None:
    if seat == game.first:
        game.round += 1
        game.events.append(happened.RoundStarted(game.round, game.round == game.last_round))
    game.active, game.actions = seat, ACTIONS
    game.events.append(happened.TurnStarted(seat))
    owe_draws(game, 1)


def owe_draws(game: Resolution, count: int) -> None:
    """Have the player draw that many cards next. An empty deck is renewed once, then gives nothing."""
    _fill_market(game)
    if game.last_round is None and not any(game.piles.values()):
        _reshuffle(game)
        _fill_market(game)
    game.draws = count if game.market or any(game.piles.values()) else 0
    game.step = Step.DRAW if game.draws else Step.ACT


def draw(game: Resolution, pile: Pile) -> None:
    seat, cards = game.active, game.piles[pile]
    game.piles = {**game.piles, pile: cards[1:]}
    game.hold(seat, (*game.hands[seat].cards, cards[0]))
    game.events += (happened.CardDrawn(seat, pile), happened.CardSeen(seat, cards[0]))
    owe_draws(game, game.draws - 1)


def take(game: Resolution, card: Card) -> None:
    index = game.market.index(card)
    game.market = game.market[:index] + game.market[index + 1 :]
    game.hold(game.active, (*game.hands[game.active].cards, card))
    game.events.append(happened.CardTaken(game.active, card))
    owe_draws(game, game.draws - 1)


def _fill_market(game: Resolution) -> None:
    if not game.house.market:
        return
    for pile, cards in game.piles.items():
        gaps = MARKET_SIZE // len(game.piles) - sum(pile in (Pile.DECK, card.kind) for card in game.market)
        game.piles = {**game.piles, pile: cards[gaps:]}
        game.market += cards[:gaps]
        game.events += [happened.MarketFilled(pile, card) for card in cards[:gaps]]


def _reshuffle(game: Resolution) -> None:
    rest = list(game.discards)
    shuffled = [rest.pop(game.pick(len(rest))) for _ in game.discards]
    game.piles = {
        pile: tuple(card for card in shuffled if pile in (Pile.DECK, card.kind)) for pile in game.piles
    }
    game.discards = ()
    game.last_round = game.round + 1
    sizes = tuple((pile, len(cards)) for pile, cards in game.piles.items())
    game.events.append(happened.DeckRanOut(sizes, game.last_round))


def drop(game: Resolution, card: Card) -> None:
    game.discard(game.active, card)
    game.events.append(happened.CardDiscarded(game.active, card, for_energy=False))
    end_turn(game)


def end_turn(game: Resolution) -> None:
    following = (game.active + 1) % len(game.players)
    if len(game.hands[game.active].cards) > HAND_LIMIT:
        game.step, game.actions = Step.DROP, 0
    elif following == game.first and game.round == game.last_round:
        end_game(game, Ending.DECK)
    else:
        begin_turn(game, following)


def still_to_play(active: int, first: int, players: int) -> list[int]:
    """The seats whose turn in this round has not yet come."""
    return [(active + later) % players for later in range(1, players - (active - first) % players)]


def end_at_once(game: Resolution) -> None:
    """The last tunnel. By house rule, energy makes up for the extra turn that it leaves the early seats."""
    if game.house.missed_turn_energy and (energy := game.cards.missed_turn_energy):
        for seat in still_to_play(game.active, game.first, len(game.players)):
            game.events.append(happened.TurnMissed(seat))
            game.gain(seat, energy)
    end_game(game, Ending.TWELFTH_TUNNEL)


def end_game(game: Resolution, ending: Ending, conceded_by: int | None = None) -> None:
    game.outcome = final_outcome(game.view(), ending, conceded_by)
    game.events.append(happened.GameEnded(game.outcome))
