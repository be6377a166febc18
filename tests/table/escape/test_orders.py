"""Orders and skipping, as the flow runs them."""

from dataclasses import replace

from subterra_game.bots.escape.orders import Hindrance, parse_order
from subterra_game.bots.thinker import InlineThinker
from subterra_game.files.records import write_record
from subterra_game.games import GAMES
from subterra_game.rules.escape.moves import END
from subterra_game.rules.escape.pieces import Kind, Role, Tile
from subterra_game.table.escape.flow import EscapeFlow
from subterra_game.table.opening import rematch
from subterra_game.table.table import Table
from tests.games import read_record
from tests.screens.escape.play.tables import corridor, staged
from tests.table.test_flow import Listener

SCOUT = Role.SCOUT


def flow_of(table):
    flow = EscapeFlow(table, InlineThinker())
    flow.clients.append(Listener(0))
    flow.clients[0].is_seen_by = lambda seat: True
    flow.update(0)
    return flow


def solo(person="medic"):
    return flow_of(
        staged(person, "scout", "climber", bots=("scout", "climber"), cave=corridor(*["plain"] * 10))
    )


def a_round(flow, skip=False):
    flow.submit(0, END)
    if skip:
        flow.skip()
    while not (flow.ready or flow.table.over):
        flow.update(1)


def test_an_order_to_a_tile_holds_until_the_bot_has_ended_a_turn_there():
    flow = solo()
    flow.give_order(SCOUT, parse_order("go 9,0"))
    a_round(flow)
    assert SCOUT in flow.bot_orders.in_force
    while flow.bot_orders.in_force:
        flow.submit(0, END) if flow.ready else flow.update(1)
    assert (flow.table.view().caver(SCOUT).at, flow.table.moves[-1]) == ((9, 0), END)


def test_a_hindrance_is_known_at_once_and_while_it_lasts():
    flow = solo()
    flow.give_order(SCOUT, parse_order("exit"))
    assert flow.bot_orders.hindrances[SCOUT] is Hindrance.NO_EXIT_YET
    a_round(flow)
    assert flow.bot_orders.hindrances[SCOUT] is Hindrance.NO_EXIT_YET


def test_orders_are_saved_with_the_game_and_do_not_reach_a_rematch(tmp_path):
    flow, path = solo(), tmp_path / "game.json"
    flow.give_order(SCOUT, parse_order("follow medic"))
    write_record(path, flow.table.record, GAMES)
    record = read_record(path, GAMES)
    assert flow_of(Table(record, GAMES)).bot_orders.in_force == {SCOUT: parse_order("follow medic")}
    assert not rematch(record, GAMES).bot_orders


def test_stored_orders_that_make_no_sense_are_dropped():
    stored = {"scout": "follow diver", "climber": "go home", "diver": "exit", "nobody": "exit"}
    assert not flow_of(Table(replace(solo().table.record, bot_orders=stored), GAMES)).bot_orders.in_force


def test_a_hint_ignores_the_order_of_a_caver_who_was_taken_over():
    hints = []
    for orders in ({}, {"medic": "go 6,0"}):
        flow = flow_of(Table(replace(solo().table.record, bot_orders=orders), GAMES))
        flow.ask_for_hint(0)
        flow.update(0)
        hints.append(flow.advice(0))
    assert hints[0] == hints[1] is not None


def test_skipping_plays_the_same_moves_and_shows_only_where_they_led():
    watched, skipped = solo(), solo()
    a_round(watched)
    a_round(skipped, skip=True)
    assert skipped.table.moves == watched.table.moves
    assert len(skipped.clients[0].views) == 2 < len(watched.clients[0].views)
    assert skipped.clients[0].views[-1] == skipped.table.view()


def test_skipping_past_a_fallen_person_goes_on_to_the_end_of_the_game():
    flow = flow_of(
        staged(
            ("medic", (1, 0), 0),
            "scout",
            bots=("scout",),
            cave=corridor(Tile(Kind.PLAIN, "N")),
            tiles=(),
            hazards=(),
        )
    )
    flow.skip()
    while flow.skipping:
        flow.update(0)
    assert (flow.table.over, flow.clients[0].finishes) == (True, 1)


def test_there_is_no_skipping_in_a_persons_turn_or_among_bots_alone():
    assert not solo().may_skip
    assert not flow_of(staged("scout", bots=("scout",))).may_skip
