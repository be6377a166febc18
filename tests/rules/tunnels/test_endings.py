import pytest

from subterra_game.rules.tunnels import events, refusals
from subterra_game.rules.tunnels.cards import Pile
from subterra_game.rules.tunnels.foresight import forecast
from subterra_game.rules.tunnels.game import TUNNELS
from subterra_game.rules.tunnels.moves import parse_move
from subterra_game.rules.tunnels.scoring import progress, score
from subterra_game.rules.tunnels.state import Ending, Score
from tests.rules.tunnels.scenario import ELEVEN, scenario

TWO_GARDENS = ["straight 1,0 EW +garden", "fork 2,0 ESW +garden", "straight 2,1 NS"]


def test_the_score_has_five_parts_and_a_room_counts_for_every_goal():
    goals = [["route lake", "set 2 garden", "set 3 garden"]]
    game = scenario("bend garden", energy=[4], tunnels=[TWO_GARDENS], goals=goals)
    assert score(game.view, 0) == Score(rooms=6, goals=5 + 5, energy=4, empty_tunnels=-1, hand=-2)
    assert score(game.play("build garden 2,1").view, 0).total == 9 + 19 + 3 - 1


def test_a_rival_sees_the_score_without_the_goals():
    view = scenario(tunnels=[TWO_GARDENS], goals=[["route lake"]]).seen_by(1)
    assert (score(view, 0).goals, progress(view, 0)) == (0, ())


def test_progress_counts_what_is_missing_round_the_boulders():
    game = scenario(
        tunnels=[["straight 1,0 EW +garden"]], goals=[["route lake", "route geode", "set 3 garden"]]
    )
    assert [(goal.points, goal.missing) for goal in progress(game.view, 0)] == [(5, 1), (7, 3), (9, 2)]


def test_a_route_is_lost_when_it_is_cut_off_or_takes_too_many_tunnels():
    cut_off = scenario(board=("1#L.", "#...", "2GFR", "M..."), goals=[["route lake"]])
    too_far = scenario(tunnels=[[], ELEVEN], goals=[[], ["route geode", "route lake"]])
    assert [goal.missing for goal in progress(cut_off.view, 0) + progress(too_far.view, 1)] == [None, None, 1]


def test_a_set_is_lost_when_its_rooms_or_the_places_for_them_have_run_out():
    goals = ["set 2 garden", "set 3 garden"]

    def missing(tunnels):
        return [goal.missing for goal in progress(scenario(tunnels=tunnels, goals=[[], goals]).view, 1)]

    def with_rooms(tunnels, room, count):
        return [f"{each} +{room}" for each in tunnels[:count]] + tunnels[count:]

    assert missing([[], with_rooms(ELEVEN, "bedroom", 8)]) == [2, 3]
    assert missing([[], with_rooms(ELEVEN, "bedroom", 9)]) == [2, None]
    rivals = [f"straight {x},0 EW" for x in (1, 2, 4, 5, 6, 7)]
    assert missing([with_rooms(rivals, "garden", 5), []]) == [2, 3]
    assert missing([with_rooms(rivals, "garden", 6), []]) == [2, None]


def test_a_forecast_gives_the_change_of_score_and_no_guess():
    game = scenario("garden sabotage", "bend", tunnels=[TWO_GARDENS], goals=[["set 3 garden"]])
    built = forecast(game.seen_by(0), parse_move("build garden 2,1"))
    assert built.change == Score(rooms=3, goals=9, energy=-1, empty_tunnels=1, hand=1)
    sabotage = forecast(game.seen_by(0), parse_move("play sabotage 1"))
    assert [type(event) for event in sabotage.events] == [events.EnergyPaid, events.SpecialPlayed]


@pytest.mark.parametrize(("twelfth_wins", "places"), [(False, (1, 2)), (True, (2, 1))])
def test_the_twelfth_tunnel_ends_the_game_at_once(twelfth_wins, places):
    game = scenario("", "bend fork", tunnels=[[], ELEVEN], first=1, twelfth_wins=twelfth_wins)
    assert forecast(game.seen_by(1), parse_move("dig bend 3,1 NE")).ends_game
    game = game.play("dig bend 3,1 NE")
    assert (game.view.outcome.ending, game.view.outcome.places) == (Ending.TWELFTH_TUNNEL, places)
    assert (game.legal(), game.refusal("discard fork")) == ([], refusals.GameIsOver())


@pytest.mark.parametrize(
    ("first", "missed", "energy"), [(1, [2, 0], [4, 1, 8]), (0, [2], [2, 1, 8]), (2, [], [2, 1, 7])]
)
def test_whoever_misses_a_turn_by_the_twelfth_tunnel_gains_energy(first, missed, energy):
    game = scenario(
        "", "bend", "", energy=[2, 2, 7], tunnels=[[], ELEVEN], first=first, missed_turn_energy=True
    )
    while game.view.turn.player != 1:
        game = game.play("end", "draw tunnels")
    game = game.play("dig bend 3,1 NE")
    assert [event.player for event in game.happened(events.TurnMissed)] == missed
    assert [part.energy for part in game.view.outcome.scores] == energy


def test_when_the_deck_runs_out_the_round_is_finished_and_one_more_is_played():
    game = scenario("", "fork garden", "", first=1, deck="bend").play("discard fork", "discard garden", "end")
    game = game.play("draw tunnels")
    piles = ((Pile.TUNNELS, 1), (Pile.ROOMS, 1), (Pile.SPECIALS, 0))
    assert game.happened(events.DeckRanOut) == [events.DeckRanOut(piles, last_round=2)]
    game = game.play("discard bend", "end", "draw rooms", "end", "draw tunnels", "end")
    assert game.happened(events.RoundStarted) == [events.RoundStarted(2, last=True)]
    assert not game.happened(events.DeckRanOut)
    game = game.play("end")
    assert (game.view.turn.player, game.legal()) == (0, ["discard garden", "end"])
    outcome = game.play("end").view.outcome
    assert (outcome.ending, outcome.rounds) == (Ending.DECK, 2)


def test_a_survey_draws_on_into_the_new_piles():
    game = scenario("survey", deck="bend").play("play survey", "draw tunnels", "draw specials")
    assert (game.hand(), game.legal()[-1]) == ("bend survey", "end")


def test_one_pile_holds_every_kind_and_hides_the_backs():
    game = scenario("bend", deck="survey garden", one_pile=True, drawn=False)
    assert (game.legal(), game.refusal("draw rooms")) == (["draw deck"], refusals.EmptyPile(Pile.ROOMS))
    assert game.play("draw deck").seen_by(1).players[0].backs == (Pile.DECK, Pile.DECK)


def test_more_tunnels_break_a_tie_and_a_full_tie_is_shared():
    game = scenario(energy=[3, 2, 2], tunnels=[["straight 1,0 EW"]])
    assert TUNNELS.concede(game.state).view.outcome.places == (1, 2, 2)
    assert TUNNELS.concede(scenario(energy=[1, 2, 2]).state).view.outcome.winners == (1, 2)
