"""Seats, turns, and phones that sleep."""

from subterra_game.engine.text.bidi import plain
from subterra_game.files.history import saves
from subterra_game.files.setup import Seat
from subterra_game.phones.addresses import VARIABLE
from subterra_game.phones.memory import memory_file
from subterra_game.phones.messages import Refusal
from subterra_game.screens.navigation import Navigation
from subterra_game.screens.phones.scene import PhonesScene
from tests.phones.conftest import new_game
from tests.phones.handset import LOOPBACK, Handset, run_until
from tests.phones.tables import escape, tunnels


def test_phones_take_seats_at_a_setup_and_keep_them_in_the_game(game):
    game.go(Navigation.setup, "tunnels")
    phones = [Handset(game).sit(name, seat) for seat, name in enumerate(["Ada", "<b>{0}\n\u202e", "Cem"])]
    assert Handset(game).refusal("sit", name="Dev", seat=0) == Refusal.SEAT_TAKEN
    game.frame()
    game.click("start")
    assert game.scene.table.seats == (Seat(name="Ada"), Seat(name="<b>{0}"), Seat(name="Cem"))
    for phone in phones:
        phone.until(lambda phone=phone: phone.sheet["play"] and phone.sheet["seated"])


def test_a_move_that_is_repeated_late_out_of_turn_or_malformed_is_refused(game):
    table = escape(game)
    ada, bo, onlooker = Handset(game).sit("Ada", 0), Handset(game).sit("Bo", 1), Handset(game).sit("", None)
    ada.offers()
    ticket = ada.sheet["ticket"]
    for phone, order in ((bo, "end"), (onlooker, "end"), (ada, "fly"), (ada, "walk N"), (ada, "call medic")):
        assert phone.refusal("act", ticket=ticket, orders=[order]) == Refusal.NOT_ALLOWED
    ada.act("exert")
    assert ada.refusal("act", ticket=ticket, orders=["end"]) == Refusal.TOO_LATE
    assert list(map(str, table.moves)) == ["exert"]
    ada.until(lambda: ada.sheet["can_undo"])
    ada.act("undo")
    assert ada.refusal("act", ticket=ticket, orders=["exert"]) == Refusal.TOO_LATE
    assert not table.moves


def test_phones_wait_while_a_menu_is_open(game):
    table = escape(game)
    ada = Handset(game).sit("Ada", 0)
    game.go(Navigation.pause, table)
    ada.until(lambda: ada.sheet["paused"])
    assert ada.refusal("act", ticket=ada.sheet["ticket"], orders=["end"]) == Refusal.PAUSED
    game.click("resume")
    assert ada.offers()


def test_a_phone_learns_of_a_die_only_once_the_big_screen_has_shown_it_and_can_roll_it(game):
    game.context.change_settings(animation_speed="fast", roll_by_hand=True)
    escape(game)
    ada = Handset(game).sit("Ada", 0)
    ada.offers()
    ticket = ada.sheet["ticket"]
    ada.send("act", ticket=ticket, orders=["hide"])
    ada.until(lambda: game.scene.stage.awaiting and ada.heard[-1]["type"] == "busy")
    assert ada.sheet["ticket"] == ticket
    ada.send("hurry")
    ada.until(lambda: any("to hide" in line["text"] for line in ada.sheet["play"]["log"]))


def test_a_seat_and_its_timer_wait_for_a_sleeping_phone(game):
    game.context.change_settings(turn_seconds=30)
    table = escape(game)
    ada = Handset(game).sit("Ada", 0)
    ada.sleep()
    game.wait(40)
    assert not table.moves
    assert [it["seat"] for it in Handset(game).sheet["vacancies"]] == [1]
    woken = Handset(game, code="", secret=ada.secret)
    assert (woken.sheet["name"], bool(woken.offers())) == ("Ada", True)
    game.wait(31)
    assert table.moves


def test_a_second_tab_takes_over_from_the_first(game):
    escape(game)
    first = Handset(game).sit("Ada", 0)
    assert Handset(game, secret=first.secret).offers()
    assert first.until(lambda: first.last("goodbye")) == Refusal.OPEN_ELSEWHERE


def test_a_phone_cannot_change_seats_in_a_game(game):
    tunnels(game)
    assert Handset(game).sit("Ada", 0).refusal("sit", name="Ada", seat=1) == Refusal.NOT_ALLOWED


def test_a_phones_hand_stays_off_the_big_screen_unless_the_host_takes_it_behind_the_curtain(game):
    game.app.preferences.settings = game.app.settings.changed(curtain=True)
    table = tunnels(game)
    seat, scene = table.decider, game.scene
    phone = Handset(game).sit("Ada", seat)
    phone.offers()
    phone.send("point", cell=[1, 1])
    assert phone.refusal("act", ticket=0, orders=["end"]) == Refusal.TOO_LATE
    assert not scene.all_pointers()
    game.wait(1)
    assert not {"reveal", "play here"} & set(game.keys())
    phone.sleep()
    game.frame()
    game.click("play here")
    game.wait(1)
    assert scene.stage.view.hands == (None, None)
    game.click("reveal")
    assert scene.stage.view.hands[seat]
    Handset(game, secret=phone.secret).offers()
    assert scene.stage.view.hands == (None, None)


def test_even_a_lone_phone_against_a_bot_keeps_its_hand(game):
    tunnels(game, [Seat(), Seat(bot="steady")])
    Handset(game).sit("Ada", 0).offers()
    assert game.scene.stage.view.hands == (None, None)


def test_the_host_frees_a_seat_and_sends_a_phone_away(game):
    table, code = escape(game), game.context.phones.code
    ada, bo = Handset(game).sit("Ada", 0), Handset(game).sit("Bo", 1)
    game.go(Navigation.pause, table)
    game.click("phones", "free-0", "away-1")
    ada.until(lambda: not ada.sheet["seated"])
    assert bo.until(lambda: bo.last("goodbye")) == Refusal.SENT_AWAY
    assert Handset(game, code=code, secret=bo.secret).last("goodbye") == Refusal.UNKNOWN_CODE
    game.click("stop")
    assert game.context.phones.server is None


def test_pointing_and_cheering_show_on_the_big_screen(game):
    escape(game)
    phone = Handset(game).sit("Gran", None)
    phone.send("point", cell=[0, 0])
    phone.send("cheer")
    run_until(game, lambda: any(plain(it.text) == "Gran cheers!" for it in game.context.toasts.showing))
    game.frame()
    assert "Gran" in game.texts()


def test_each_phone_has_its_own_language_and_the_screen_keeps_its_own(game):
    escape(game)
    phones = [Handset(game, language=tag) for tag in ("fa-IR", "TR", "de")]
    assert [it.last("greeting")["words"]["map"] for it in phones] == ["نقشه", "Harita", "Map"]
    assert len({it.sheet["play"]["banner"]["title"] for it in phones}) == 3
    game.frame()
    assert game.says("End turn")


def test_after_a_restart_each_phone_gets_its_seat_back():
    with new_game() as game:
        game.context.phones.open(LOOPBACK)
        table, port = tunnels(game), game.context.phones.server.port
        secrets = [Handset(game).sit(name, seat).secret for seat, name in enumerate(["Ada", "Bo"])]
    path = saves.save_file(table.record)
    assert not any(secret in path.read_text() + memory_file().read_text() for secret in secrets)
    with new_game() as game:
        game.go(Navigation.open_file, path)
        assert (game.says("Open the phones again?"), game.context.phones.server) == (True, None)
        game.click("phones")
        assert game.context.phones.server.port == port
        assert [Handset(game, code="", secret=it).sheet["name"] for it in secrets[::-1]] == ["Bo", "Ada"]


def test_a_malformed_address_in_the_environment_does_not_hide_phones_that_are_on(game, monkeypatch):
    monkeypatch.setenv(VARIABLE, "nonsense")
    game.go(Navigation.pause, tunnels(game))
    game.click("phones")
    assert isinstance(game.scene, PhonesScene)


def test_a_damaged_memory_costs_only_the_offer(game):
    memory_file().parent.mkdir(parents=True, exist_ok=True)
    memory_file().write_text('{"slot": [')
    table = escape(game)
    assert game.scene.table is table
