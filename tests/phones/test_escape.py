"""What a phone is offered in Escape."""

import re

import pytest
from pydantic_core import to_json

from subterra_game.bots.thinker import InlineThinker
from subterra_game.engine.text.bidi import plain
from subterra_game.files.records import Record
from subterra_game.games import GAMES
from subterra_game.phones import site
from subterra_game.rules.escape.pieces import Kind, Role, Tile, Variant
from subterra_game.rules.escape.setup import Setup, team_of
from subterra_game.rules.grades import Medal
from subterra_game.screens.escape.phone.game import EscapePhone
from subterra_game.screens.escape.play.offers import usual_offers
from subterra_game.table.escape.flow import EscapeFlow
from subterra_game.table.table import Table
from tests.games import new_record, random_play
from tests.phones.handset import Handset
from tests.phones.tables import escape, sit_down
from tests.screens.escape.play.tables import corridor, staged
from tests.screens.tables import finished


@pytest.mark.parametrize("seed", [1, 2])
def test_every_legal_move_and_every_offer_of_the_big_screen_is_offered(game, seed):
    record, phone = new_record("escape", seed), EscapePhone(game.context)
    flow = EscapeFlow(table := Table(record, GAMES), InlineThinker())
    for move, _ in random_play(record, 60):
        play = phone.describe(phone.look(flow, table.decider, ready=True))
        assert {it.orders[0] for it in play.offers} >= set(map(str, table.legal_moves()))
        on_the_map = {(it.cell, tuple(it.orders)) for it in play.offers if it.choice == ""}
        for cell, offer in usual_offers(table.view()).items():
            assert (cell, tuple(map(str, offer.moves))) in on_the_map
        assert {it.cell for it in play.offers} <= {None, *(spot.cell for spot in play.spots if spot.title)}
        pictures = re.findall(r'"picture":"([^"]+)"', to_json(play).decode())
        assert {f"/art/{name}" for name in pictures} <= site.listed().keys()
        table.play(move)


def test_a_turn_that_went_by_can_be_taken_up_to_exert_by_its_own_phone_alone(game):
    table = escape(game, first_seat=0)
    ada, bo = Handset(game).sit("Ada", 0), Handset(game).sit("Bo", 1)
    ada.offers()
    ada.act("end")
    while table.decider == 0:
        offers = [it for it in ada.offers() if it["orders"][0].split()[0] in ("reveal", "place", "end")]
        ada.act(*min(offers, key=lambda it: it["orders"] == ["end"])["orders"])
        ada.until(lambda: game.scene.flow.ready)
    assert [it["orders"] for it in ada.offers()] == [["late geologist"]]
    assert bo.refusal("act", ticket=ada.sheet["ticket"], orders=["late geologist"]) == "not_allowed"
    ada.act("late geologist")
    assert (table.decider, table.view().ap) == (0, 1)


def test_a_tile_turns_on_the_big_screen_as_it_is_turned_on_the_phone(game):
    tiles = (Tile(Kind.PLAIN, "NES"),) * 3
    sit_down(game, Record("escape", Setup(team_of(list(Role)[:4]), tiles=tiles)))
    ada = Handset(game).sit("Ada", 0)
    ada.offers()
    ada.act("reveal N")
    best, *_, worst = (it["orders"][0] for it in ada.offers() if it["preview"])
    targeting = game.scene.decision.targeting
    assert f"place {targeting.tile.open}" == best
    ada.send("point", cell=[0, -1], aim=worst)
    ada.until(lambda: f"place {targeting.tile.open}" == worst)


def _page(game, table, seat):
    phone = EscapePhone(game.context)
    return phone.describe(phone.look(EscapeFlow(table, InlineThinker()), seat, ready=True))


def test_those_who_wait_read_when_they_play_or_why_they_do_not(game):
    team = "climber", ("diver", (0, 0), 0), "medic", ("scout", (2, 0)), "leader"
    table = staged(*team, cave=corridor("plain", "exit"))
    assert [plain(_page(game, table, seat).prompt.lines[0]) for seat in range(1, 5)] == [
        "You are knocked out. A friend on your tile can Heal you.",
        "You are next.",
        "You are safe on the Exit.",
        "You play after Player 3.",
    ]


def test_the_fallen_keep_their_place_in_the_queue_where_they_can_crawl(game):
    table = staged("climber", ("diver", (0, 0), 0), "medic", variants=(Variant.CRAWL,))
    lines = [plain(_page(game, table, seat).prompt.lines[0]) for seat in (1, 2)]
    assert lines == ["You are next.", "You play after Player 2."]


def test_a_friend_is_named_as_on_the_rope_and_told_who_directs_them(game):
    table = staged("leader", "diver")
    table.change_seats([table.seats[0], table.seats[1].model_copy(update={"name": "Bo"})])
    (offer,) = (it for it in _page(game, table, 0).offers if it.orders == ["direct diver"])
    assert [*map(plain, (offer.title, offer.verb, offer.where))] == ["Direct: 1 AP", "Direct: Bo", "Bo"]
    table.play(table.rules.parse_move("direct diver"))
    assert _page(game, table, 1).prompt.title == "The Leader gives you 1 AP"
    assert _page(game, table, 0).prompt.lines[0] == "You are next."


def test_a_drawn_tile_shows_its_ways_on(game):
    table = staged("climber", "diver", tiles=(Tile(Kind.PLAIN, "NES"),) * 3, moves=["reveal N"])
    opens = {it.orders[0]: set(it.opens) for it in _page(game, table, 0).offers}
    assert opens["place NES"] == {(0, -2), (1, -1)}
    assert opens["place ESW"] == {(1, -1), (-1, -1)}


def test_the_last_page_tells_who_got_out(game):
    out, behind = map(plain, _page(game, finished(Medal.SILVER), 0).prompt.lines)
    assert out.startswith("Got out: ")
    assert behind == "Left behind: Ada"
