import pytest

from subterra_game.rules.tunnels import events, refusals
from subterra_game.rules.tunnels.board import Landmark
from subterra_game.rules.tunnels.cards import Card
from subterra_game.rules.tunnels.legality import card_refusal, room_refusal
from subterra_game.rules.tunnels.state import Step
from subterra_game.rules.tunnels.text_board import picture
from tests.rules.tunnels.scenario import scenario


def test_a_tunnel_is_paid_for_and_the_marker_moves_to_it():
    game = scenario("straight crossing", energy=[3]).play("dig straight 1,0 EW", "dig crossing 2,0 NESW")
    assert (game.energy, game.hand(), game.view.players[0].marker) == ([0, 2], "", (2, 0))
    assert picture(game.view).splitlines()[2].startswith(" 0  0 --a---a-- L")
    assert [dug.joins for dug in game.happened(events.TunnelDug)] == ["W", "W"]


def test_a_tunnel_may_lie_any_way_that_joins_the_network():
    digs = [move for move in scenario("bend").legal() if move.startswith("dig")]
    assert digs == ["dig bend 0,1 NE", "dig bend 0,1 NW", "dig bend 1,0 NW", "dig bend 1,0 SW"]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("dig straight 2,0 NS", refusals.NotJoined()),
        ("dig straight 5,2 EW", refusals.NotJoined()),
        ("dig straight 1,1 NS", refusals.CannotBeDug()),
        ("dig straight 3,0 EW", refusals.CannotBeDug()),
        ("dig straight 0,3 NS", refusals.CannotBeDug()),
        ("dig straight -1,0 EW", refusals.CannotBeDug()),
        ("dig straight 1,0 EW", refusals.AlreadyDug()),
        ("dig bend 2,0 SW", refusals.NotInHand(Card.BEND)),
        ("dig crossing 2,0 NESW", refusals.NotEnoughEnergy(2, 1)),
        ("build garden 0,0", refusals.NotOwnTunnel()),
        ("build garden 13,0", refusals.NotOwnTunnel()),
        ("use 1,0", refusals.NoRoom()),
        ("play siphon", refusals.NeedsRival()),
        ("play siphon 0", refusals.NeedsRival()),
        ("play siphon 2", refusals.NeedsRival()),
        ("play supply-crate 1", refusals.TakesNoRival()),
        ("draw rooms", refusals.NothingToDraw()),
        ("drop garden", refusals.NothingToDrop()),
    ],
)
def test_a_refused_move_says_why(move, reason):
    game = scenario(
        "straight crossing garden siphon supply-crate",
        energy=[1],
        tunnels=[["straight 1,0 EW"], ["straight 13,0 EW"]],
    )
    assert game.refusal(move) == reason
    assert "{" not in str(reason)


def test_a_rivals_tunnel_blocks_and_never_joins():
    game = scenario("straight", "straight", board=("1.2.", "LGFR", "M..."), first=1).play(
        "dig straight 1,0 EW"
    )
    assert game.happened(events.WalledIn) == [events.WalledIn(0)]
    game = game.play("end", "draw rooms")
    assert game.refusal("dig straight 3,0 EW") == refusals.NotJoined()
    assert card_refusal(game.view, Card.STRAIGHT) == refusals.NowhereToDig()
    assert game.legal() == ["discard garden", "discard straight", "end"]


def test_a_crystal_is_gained_after_paying():
    game = scenario("straight", energy=[8]).play("dig straight 0,1 NS")
    assert game.energy[0] == 8
    assert game.happened(events.EnergyGained) == [events.EnergyGained(0, amount=1, offered=2)]


def test_a_landmark_is_reached_only_by_an_open_side():
    game = scenario("straight bend", tunnels=[["straight 1,0 EW"]], goals=[["route lake"]])
    assert not game.play("dig bend 2,0 SW").view.players[0].reached
    game = game.play("dig straight 2,0 EW")
    assert game.happened(events.LandmarkReached) == [events.LandmarkReached(0, Landmark.LAKE, first=True)]
    assert [met.points for met in game.happened(events.GoalMet)] == [2 + 3]


def test_a_room_works_once_for_free_even_on_the_turn_it_is_built():
    game = scenario("bedroom garden", tunnels=[["straight 1,0 EW"]]).play("build bedroom 1,0", "use 1,0")
    assert game.energy[0] == 3
    assert game.refusal("discard garden") == refusals.NoActionsLeft()
    game = game.play("end", "draw tunnels", "end", "draw tunnels")
    assert game.refusal("use 1,0") == room_refusal(game.view, (1, 0)) == refusals.AlreadyUsed()
    assert game.refusal("build garden 1,0") == refusals.HasRoom()
    assert card_refusal(game.view, Card.GARDEN) == refusals.NoEmptyTunnel()


def test_a_workshop_digs_for_free_within_its_one_action():
    network = [["straight 1,0 EW +workshop"]]
    assert scenario("garden", tunnels=network).refusal("use 1,0") == refusals.NoTunnelInHand()
    game = scenario("crossing garden", energy=[0], tunnels=network).play("use 1,0")
    assert game.refusal("end") == refusals.MustDig()
    game = game.play("dig crossing 2,0 NESW")
    assert (game.energy[0], game.view.turn.step, game.view.turn.actions) == (0, Step.ACT, 1)


def test_each_card_of_a_survey_or_storeroom_comes_from_a_chosen_pile():
    game = scenario("survey", tunnels=[["straight 1,0 EW +storeroom"]]).play("play survey")
    assert game.refusal("use 1,0") == refusals.MustDraw()
    game = game.play("draw rooms", "draw specials", "draw tunnels", "use 1,0")
    assert game.legal() == ["draw tunnels", "draw rooms"]
    game = game.play("draw rooms", "draw rooms")
    assert (game.hand(), game.legal()) == ("garden survey bend garden garden", ["end"])


@pytest.mark.parametrize(
    ("before", "move", "after"),
    [
        ([2, 2], "play supply-crate", [5, 2]),
        ([7, 2], "play supply-crate", [8, 2]),
        ([3, 8, 8], "play supply-crate", [4, 8, 8]),
        ([4, 8, 8], "discard siphon", [4, 8, 8]),
        ([2, 2], "discard siphon", [3, 2]),
        ([1, 2, 5], "play siphon 2", [3, 2, 2]),
        ([1, 2, 5], "play siphon 1", [2, 0, 5]),
        ([8, 5], "play siphon 1", [8, 4]),
        ([2, 2], "use 1,0 1", [3, 1]),
    ],
)
def test_energy_stops_at_the_supply_and_at_the_most_a_player_holds(before, move, after):
    game = scenario("supply-crate siphon", energy=before, tunnels=[["straight 1,0 EW +crystal-hall"]])
    assert game.play(move).energy == after


def test_sabotage_discards_the_picked_card_of_the_chosen_rival():
    game = scenario("sabotage sabotage", "", "bend garden survey", picks=(4,)).play("play sabotage 2")
    assert (game.hand(2), game.view.discards) == ("bend survey", (Card.SABOTAGE, Card.GARDEN))
    assert not game.play("play sabotage 1").happened(events.CardSabotaged)


def test_cards_over_the_limit_are_dropped_for_nothing():
    game = scenario("bend bend bend fork fork garden garden").play("end")
    assert game.legal() == ["drop bend", "drop fork", "drop garden"]
    assert game.refusal("discard bend") == refusals.MustDrop()
    game = game.play("drop bend", "drop fork")
    assert (game.energy, game.view.turn.player) == ([2, 2], 1)
