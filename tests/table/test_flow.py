import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from subterra_game.bots.thinker import InlineThinker
from subterra_game.games import GAMES
from subterra_game.rules.contract import IllegalMoveError
from subterra_game.rules.escape.moves import END, EXERT
from subterra_game.rules.escape.refusals import NoTileThere
from subterra_game.rules.tunnels.events import CardSeen, Secret
from subterra_game.table.client import Client
from subterra_game.table.flow import NotYourTurn
from subterra_game.table.table import Table
from tests.games import new_record, played_record


class Listener(Client):
    """Keeps all that it is given."""

    viewer, animating = None, False

    def __init__(self, viewer):
        self.viewer = viewer
        self.events, self.views, self.finishes = [], [], 0

    def show_move(self, events, view):
        self.events += events
        self.views.append(view)

    def show_position(self, view):
        self.views.append(view)

    def finish(self):
        self.finishes += 1


def start(game, seed=1, bots=()):
    """A flow with a listener for each seat, and last an onlooker's."""
    record = new_record(game, seed)
    seats = [
        it.model_copy(update={"bot": "steady"}) if n in bots else it for n, it in enumerate(record.seats)
    ]
    flow = GAMES[game].flow(Table(replace(record, seats=tuple(seats)), GAMES), InlineThinker())
    flow.clients += map(Listener, [*range(len(seats)), None])
    flow.update(0)
    return flow


def play_whole_game(game):
    """Seat 1 is a bot's. Each person chooses from their own view alone."""
    flow = start(game, bots=[1])
    for _ in range(10_000):
        if flow.ready:
            seat = flow.table.decider
            flow.submit(seat, flow.choose("steady", flow.view(seat), 0).move)
        flow.update(1)
    assert flow.table.over
    return flow


@pytest.mark.parametrize("game", GAMES)
def test_every_client_follows_a_whole_game_to_its_end(game):
    flow = play_whole_game(game)
    assert {step.seat for step in flow.table.steps} == set(range(len(flow.table.seats)))
    for client in flow.clients:
        opening = [it for it in flow.table.opening_events if it.visible_to(client.viewer)]
        assert opening + client.events == flow.events(client.viewer)
        assert (len(client.views), client.views[-1]) == (len(flow.table.moves), flow.view(client.viewer))
        assert client.finishes == 1


def test_whole_games_never_import_pygame():
    program = (
        "import sys; from tests.table.test_flow import GAMES, play_whole_game\n"
        "for game in GAMES: play_whole_game(game)\n"
        "assert 'pygame' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program], check=True, cwd=Path(__file__).parents[2])


def test_no_seat_is_given_the_secrets_of_another():
    flow = play_whole_game("tunnels")
    for client in flow.clients:
        own = set() if client.viewer is None else {client.viewer}
        for events in (client.events, flow.events(client.viewer)):
            assert {it.player for it in events if isinstance(it, Secret)} == own
            assert any(isinstance(it, CardSeen) for it in events) == bool(own)
        assert {seat for view in client.views for seat, hand in enumerate(view.hands) if hand} == own


@pytest.mark.parametrize(("game", "shared"), [("escape", True), ("tunnels", False)])
def test_a_hint_is_for_the_seat_to_move_and_for_its_team(game, shared):
    flow = start(game)
    mover = flow.table.decider
    other = (mover + 1) % len(flow.table.seats)
    flow.ask_for_hint(other)
    assert (flow.thinking, flow.legal_moves(other), flow.legal_moves(None)) == (False, (), ())
    flow.ask_for_hint(mover)
    flow.update(0)
    assert flow.advice(mover).move in flow.legal_moves(mover)
    assert [bool(flow.advice(seat)) for seat in (other, None)] == [shared, shared]


def test_a_free_hint_counts_as_help_and_not_toward_the_limit():
    flow = start("escape")
    flow.most_hints = 1
    for free, hints, left in ((True, 1, 1), (False, 2, 0), (False, 2, 0), (True, 3, 0)):
        flow.ask_for_hint(flow.table.decider, free=free)
        assert (flow.table.aid.hints, flow.hints_left) == (hints, left)
        flow.reset_decision()
        flow.update(0)


def test_a_move_out_of_turn_or_against_the_rules_is_refused_with_its_reason():
    flow = start("escape", seed=0)
    walk = flow.table.rules.parse_move("walk N")
    for seat, move, reason in ((1, END, NotYourTurn), (None, END, NotYourTurn), (0, walk, NoTileThere)):
        with pytest.raises(IllegalMoveError) as refused:
            flow.submit(seat, move)
        assert isinstance(refused.value.reason, reason)
    assert (flow.table.moves, flow.ready) == ((), True)


def test_nobody_moves_for_a_bot():
    with pytest.raises(IllegalMoveError, match="not this seat's turn"):
        start("escape", seed=0, bots=[0]).submit(0, END)


def test_a_bot_waits_for_the_slowest_picture_and_then_shows_its_intention():
    flow = start("escape", seed=0, bots=[1])
    flow.bot_pause, screen = 1, flow.clients[-1]
    flow.submit(0, END)
    screen.animating = True
    for _ in range(5):
        flow.update(1)
    assert (len(flow.table.moves), flow.settled) == (1, False)
    screen.animating = False
    flow.update(0.6)
    flow.update(0.6)
    intention = flow.advice(None).move
    flow.update(0.6)
    assert flow.table.moves == (END, intention)


def test_undo_is_for_the_seat_that_moved_or_the_next_and_every_client_sees_it():
    flow = start("escape", seed=0)
    for seat in (0, 1):
        flow.submit(0, END)
        assert (flow.undo(2), flow.undo(None), flow.undo(seat)) == (False, False, True)
        assert {client.views[-1] == flow.table.opening_view for client in flow.clients} == {True}
    assert (flow.undo(0), flow.redo(1), flow.redo(0), flow.table.moves) == (False, False, True, (END,))


def test_only_its_own_seat_takes_up_a_spent_turn_to_exert():
    flow = start("escape", seed=0)
    while flow.table.decider == 0:
        moves = flow.legal_moves(0)
        flow.submit(0, next(move for move in moves if move.action in ("reveal", "place")))
        flow.update(0)
    assert (flow.exert_late(1), flow.exert_late(0)) == (False, True)
    assert (flow.table.moves[-1], flow.table.decider) == (EXERT, 0)


def test_the_timer_runs_only_while_the_seat_to_move_is_looking():
    flow = start("escape", seed=0)
    flow.timer.set_limit(20)
    phone = flow.clients.pop(0)
    flow.update(30)
    assert flow.timer.left == 20
    flow.clients.append(phone)
    flow.update(30)
    assert flow.table.moves == (END,)


@pytest.mark.parametrize("game", GAMES)
def test_from_any_position_the_closing_moves_are_legal_and_end_the_turn(game):
    record = played_record(game, 2, 150)
    for count in range(0, len(record.moves), 5):
        table = Table(replace(record, moves=record.moves[:count]), GAMES)
        flow, turn = GAMES[game].flow(table, InlineThinker()), (table.summary.round, table.player)
        while (table.summary.round, table.player) == turn:
            table.play(flow.closing_move())
            assert len(table.moves) < count + 12
