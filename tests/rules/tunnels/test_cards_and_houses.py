"""Neighbours, prizes, the specials that hit rivals, and the house rules that change the moves."""

from dataclasses import replace

import pytest

from subterra_game.files.tunnels.box import board_for, shipped_cards
from subterra_game.rules.contract import MalformedMoveError
from subterra_game.rules.tunnels import events, refusals
from subterra_game.rules.tunnels.board import Landmark, parse_board
from subterra_game.rules.tunnels.cards import Card, Neighbour, Pile
from subterra_game.rules.tunnels.game import TUNNELS, start
from subterra_game.rules.tunnels.legality import card_refusal
from subterra_game.rules.tunnels.moves import keep, parse_move
from subterra_game.rules.tunnels.scoring import offered, progress, room_points, score
from subterra_game.rules.tunnels.setup import HouseRules, Setup
from subterra_game.rules.tunnels.state import Ending, Step
from tests.rules.tunnels.scenario import BOARD, CARDS, ELEVEN, Game, scenario

PRIZES = replace(CARDS, prize_energy=3, prize_cards=2)
SMALL = ("1.L.2", ".....", "GFRM.")


def box_with(card, **face):
    return replace(CARDS, faces={**CARDS.faces, card: CARDS[card]._replace(**face)})


@pytest.mark.parametrize(("likes", "count"), [("landmark", 2), ("rival", 1), ("garden", 2), ("workshop", 0)])
def test_a_room_scores_for_what_it_likes_on_its_four_sides_whoever_owns_it(likes, count):
    own = ["bend 1,0 SW +garden", "bend 1,1 NE +garden", "straight 2,1 EW +bedroom"]
    box = box_with(Card.BEDROOM, likes=Neighbour(likes), bonus=2)
    view = scenario(tunnels=[own, ["bend 3,0 ES", "straight 3,1 NS +garden"]], board=SMALL, box=box).view
    assert room_points(view, 0, view.players[0].tunnels[-1]) == 4 + 2 * count
    assert score(view, 0).rooms == 3 + 3 + 4 + 2 * count


@pytest.mark.parametrize(("first", "points"), [(0, 4), (2, 5), (1, 5)])
def test_a_lie_in_is_worth_more_to_all_but_the_first_player(first, points):
    box = box_with(Card.BEDROOM, lie_in=1)
    view = scenario("", "", "", tunnels=[["straight 1,0 EW +bedroom"]], first=first, box=box).view
    assert room_points(view, 0, view.players[0].tunnels[0]) == score(view, 0).rooms == points


def test_only_the_first_to_reach_a_landmark_wins_its_prize():
    game = scenario("straight", "straight", board=SMALL, box=PRIZES).play("dig straight 1,0 EW")
    assert game.happened(events.LandmarkReached) == [events.LandmarkReached(0, Landmark.LAKE, first=True)]
    assert (game.energy, game.view.turn) == ([4, 2], (0, Step.DRAW, 1, 2))
    game = game.play("draw rooms", "draw rooms", "end", "draw tunnels").play("dig straight 3,0 EW")
    assert game.happened(events.LandmarkReached) == [events.LandmarkReached(1, Landmark.LAKE, first=False)]
    assert (game.energy, game.view.turn.step) == ([4, 1], Step.ACT)


def test_the_last_tunnel_wins_a_prizes_energy_and_draws_nothing():
    game = scenario("", "bend", tunnels=[[], ELEVEN], first=1, box=PRIZES).play("dig bend 3,1 NE")
    assert (game.energy, game.hand(1), game.legal()) == ([2, 4], "", [])


def test_a_card_may_draw_after_its_effect():
    game = scenario("supply-crate", box=box_with(Card.SUPPLY_CRATE, draws=1)).play("play supply-crate")
    assert (game.energy, game.view.turn) == ([5, 2], (0, Step.DRAW, 1, 1))


def test_sabotage_with_a_fine_lowers_the_score_and_spares_the_poor():
    game = scenario("sabotage", "bend", "bend", energy=[1, 2, 1], box=box_with(Card.SABOTAGE, fine=2))
    assert [move for move in game.legal() if move.startswith("play")] == ["play sabotage 1"]
    assert game.refusal("play sabotage 2") == refusals.RivalTooPoor(2)
    hit = game.play("play sabotage 1")
    assert (hit.hand(1), score(hit.view, 1).total) == ("", score(game.view, 1).total - 1)
    nobody = scenario("sabotage", energy=[1, 1], box=game.view.cards)
    assert card_refusal(nobody.view, Card.SABOTAGE) == refusals.RivalTooPoor(2)


def test_a_special_may_hit_every_rival_starting_with_the_next():
    box = box_with(Card.SIPHON, everyone=True)
    game = scenario("", "siphon", energy=[3, 5, 3, 0], first=1, box=box)
    assert game.refusal("play siphon 0") == refusals.TakesNoRival()
    assert game.play("play siphon").energy == [2, 8, 0, 0]
    box = box_with(Card.SABOTAGE, everyone=True, fine=2)
    game = scenario("sabotage", "bend", "fork", "bend", energy=[1, 2, 1, 3], box=box).play("play sabotage")
    assert (game.energy, [game.hand(seat) for seat in (1, 2, 3)]) == ([0, 0, 1, 1], ["", "fork", ""])


def test_the_market_shows_a_card_of_each_pile_and_is_filled_again():
    game = scenario(deck="bend fork straight garden bedroom survey", market=True, drawn=False)
    assert game.legal() == ["draw tunnels", "draw rooms", "take bend", "take garden", "take survey"]
    assert game.refusal("take fork") == refusals.NotOnOffer()
    assert game.play("draw tunnels").hand() == "fork"
    game = game.play("take bend")
    assert game.events == [events.CardTaken(0, Card.BEND), events.MarketFilled(Pile.TUNNELS, Card.FORK)]
    assert (game.hand(), game.seen_by(None).market) == ("bend", (Card.GARDEN, Card.SURVEY, Card.FORK))
    assert game.refusal("take fork") == refusals.NothingToDraw()


def test_the_market_of_one_pile_has_three_cards_and_outlasts_the_deck():
    game = scenario(deck="bend fork garden survey", market=True, one_pile=True, drawn=False)
    assert game.view.market == (Card.BEND, Card.FORK, Card.GARDEN)
    game = game.play("take fork", "end")
    assert (game.view.last_round, game.legal()) == (2, ["take bend", "take garden", "take survey"])


@pytest.mark.parametrize(("players", "one_goal", "dealt"), [(2, False, 4), (3, True, 4), (4, False, 3)])
def test_a_draft_passes_the_goals_on_until_each_has_enough(players, one_goal, dealt):
    house = HouseRules(draft=True, one_goal=one_goal)
    game = Game(start(Setup(players, parse_board(BOARD), CARDS, house, first=1))[0])
    offer = game.view.hand_of(1).offer
    assert (len(offer), offered(game.seen_by(0), 1)) == (dealt, ())
    assert game.refusal("draw rooms") == refusals.MustKeep()
    assert game.refusal(keep(game.view.hand_of(0).offer[0])) == refusals.NotOnOffer()
    for _ in range(players):
        game = game.play(game.legal()[0])
    assert game.view.hand_of(1).goals == offer[:1]
    assert game.view.hand_of(2 % players).offer == (() if one_goal else offer[1:])
    while game.view.turn.step is Step.DRAFT:
        game = game.play(game.legal()[0])
    assert (game.view.round, game.view.turn) == (1, (1, Step.DRAW, 2, 1))
    assert {(len(hand.goals), hand.offer) for hand in game.view.hands} == {(house.goals_each, ())}


def test_a_kept_goal_is_written_by_its_name():
    assert str(parse_move("Keep  set 2 Crystal Hall")) == "keep set 2 crystal-hall"
    for text in ("keep", "keep route moon", "keep set 2 bend", "take", "take rooms"):
        with pytest.raises(MalformedMoveError):
            parse_move(text)


@pytest.mark.parametrize("short", [False, True])
def test_a_short_game_ends_on_the_eighth_tunnel(short):
    game = scenario("", "bend", tunnels=[[], ELEVEN[:7]], first=1, short=short).play("dig bend 7,1 NE")
    assert (game.view.outcome and game.view.outcome.ending) == (Ending.TWELFTH_TUNNEL if short else None)


def test_a_missed_turn_gives_nothing_without_the_house_rule():
    game = scenario("", "bend", tunnels=[[], ELEVEN], first=1).play("dig bend 3,1 NE")
    assert (game.energy, game.happened(events.TurnMissed)) == ([2, 1], [])


def test_whoever_concedes_comes_last_even_from_the_lead():
    assert TUNNELS.concede(scenario(energy=[8, 1, 2]).state, 0).view.outcome.places == (3, 2, 1)


@pytest.mark.parametrize(("players", "rows"), [(2, ["1.3", "4.2"]), (3, ["1.2", "4.3"]), (4, ["1.2", "4.3"])])
def test_the_shafts_in_use_are_renumbered_clockwise(players, rows):
    board = parse_board(["1.3", "4.2", "LGF", "RM."]).clockwise(players)
    assert board.rows()[:2] == rows
    assert board.clockwise(players) == board


@pytest.mark.parametrize("draft", [False, True])
def test_eight_tunnels_deals_no_route_that_needs_more(draft):
    house = HouseRules(short=True, draft=draft)
    for seed in range(30):
        view = start(Setup(4, board_for(4), shipped_cards(), house, seed))[0].view
        assert len({goal for hand in view.hands for goal in hand.goals + hand.offer}) == 12
        for turn in range(4 if draft else 1):  # A drafted goal goes round the table.
            passed = view._replace(hands=view.hands[turn:] + view.hands[:turn])
            assert all(
                it.missing for seat in range(4) for it in progress(passed, seat) + offered(passed, seat)
            )
