import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest

from subterra_game.bots.kinds import BOT_KINDS
from subterra_game.bots.tunnels.purposes import DiggerPurpose, PurposeKind
from subterra_game.files.setup import Seat
from subterra_game.files.tunnels.record import tunnels_record
from subterra_game.games import GAMES
from subterra_game.rules.tunnels.board import Landmark
from subterra_game.rules.tunnels.cards import Card
from subterra_game.rules.tunnels.game import TUNNELS
from subterra_game.rules.tunnels.setup import HouseRules
from tests.rules.tunnels.scenario import ELEVEN, scenario

thinking = pytest.mark.parametrize("kind", ["steady", "veteran"])
BALANCE = Path(__file__).parents[3] / "build" / "tunnels_balance.py"
LONG_DECK = "bend " * 18 + "bedroom " * 8 + "supply-crate " * 8


def choice(kind, game):
    return GAMES["tunnels"].choose(kind, game.seen_by(game.view.turn.player), 0)


@pytest.mark.parametrize(
    "house",
    [
        HouseRules(),
        HouseRules(one_pile=True),
        HouseRules(one_goal=True, twelfth_wins=True),
        HouseRules(market=True, draft=True, short=True),
        HouseRules(market=True, one_pile=True, short=True),
    ],
)
def test_the_three_bots_finish_a_game_on_their_own_views_and_random_loses(house):
    kinds = list(BOT_KINDS)
    state = TUNNELS.start(tunnels_record([Seat()] * 3, house=house, seed=5).setup)[0]
    while (seat := TUNNELS.decider(state)) is not None:
        chosen = GAMES["tunnels"].choose(kinds[seat], TUNNELS.view(state, seat), 5)
        assert pickle.loads(pickle.dumps(chosen)) == chosen
        state = TUNNELS.play(state, chosen.move)[0]
    # Whoever loses a race has dug and not built, so may score less than random does.
    assert state.view.outcome.places[kinds.index("random")] in ((2, 3) if house.twelfth_wins else (3,))


@thinking
def test_it_turns_a_tunnel_to_its_landmark_and_says_so(kind):
    board = ("1..L..2", ".......", ".......", "..GFRM.")
    network = [["fork 1,0 ESW +garden"]]
    game = scenario("fork", board=board, tunnels=network, goals=[["route lake"]], deck=LONG_DECK)
    move, purpose = choice(kind, game.play("use 1,0"))
    assert (move.cell, "E" in move.sides, purpose) == (
        (2, 0),
        True,
        DiggerPurpose(PurposeKind.ROUTE, Landmark.LAKE),
    )


@thinking
def test_it_builds_the_room_that_completes_a_set(kind):
    network = [["straight 1,0 EW +garden", "straight 2,0 EW"]]
    game = scenario("bedroom garden", tunnels=network, goals=[["set 2 garden"]], deck=LONG_DECK)
    assert choice(kind, game.play("use 1,0")).purpose == DiggerPurpose(PurposeKind.SET)


@thinking
@pytest.mark.parametrize("ahead", [True, False])
def test_it_digs_the_twelfth_tunnel_only_when_ahead(kind, ahead):
    network = [f"{tunnel} +workshop" for tunnel in ELEVEN[:3]] + ELEVEN[3:] if ahead else ELEVEN
    game = scenario("", "bend", tunnels=[[], network], first=1, deck=LONG_DECK)
    while game.view.turn and game.view.turn.player == 1:
        game = game.play(choice(kind, game).move)
    assert (game.view.outcome is not None) == ahead


@thinking
def test_it_does_not_hand_a_rival_a_point_with_a_last_sabotage(kind):
    game = scenario("", "sabotage", deck="bend", drawn=False).play("draw tunnels", "end", "end", "end")
    assert game.view.round == game.view.last_round
    assert str(choice(kind, game).move) == "discard sabotage"


def test_the_balance_command_shares_out_every_win():
    command = [sys.executable, BALANCE, "hoarder,staller,steady", "steady,steady", "--games=3", "--details"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    shares = re.findall(r"wins % by (\w+): (.*)", printed)
    assert [kind for kind, _ in shares] == ["bot", "shaft", "place"]
    for _, row in shares:
        assert sum(map(float, row.split())) == pytest.approx(100, abs=0.2)
    assert "goals met %: " in printed


@thinking
def test_it_digs_rather_than_builds_when_the_twelfth_tunnel_wins(kind):
    game = scenario(
        "bend crystal-hall", energy=[4], tunnels=[["straight 1,0 EW"]], deck=LONG_DECK, twelfth_wins=True
    )
    assert choice(kind, game).move.card is Card.BEND
