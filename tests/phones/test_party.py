import pytest

from subterra_game.files.settings import load_settings
from subterra_game.phones.memory import PARTY, Remembered
from subterra_game.rules.grades import Medal
from subterra_game.screens.navigation import Navigation
from subterra_game.table import calls
from tests.phones.browser import Phone, chromium
from tests.phones.conftest import new_game
from tests.phones.handset import Handset, run_until
from tests.screens.kiosk.booth import open_kiosk
from tests.screens.party.evening import party_of


def enter(game, name="", person=None):
    phone = Handset(game)
    phone.send("enter", name=name, person=person)
    phone.until(lambda: phone.sheet["joined"])
    return phone


def begin(game):
    """Ada's team is underground, and Bram's waits."""
    game.context.change_settings(party=party_of(["Ada"]))
    game.go(Navigation.party)
    ada, bram = enter(game, person=0), enter(game, "<b>Bram")
    game.click("start")
    ada.until(lambda: ada.sheet["seated"])
    bram.until(lambda: bram.sheet["party"]["medals"])
    return ada, bram


def call(phone, medal):
    phone.send("call", medal=medal)
    phone.until(lambda: phone.sheet["party"]["called"] == medal)


def test_those_who_wait_call_the_medal_and_then_get_their_seats(game):
    ada, bram = begin(game)
    table = game.scene.table
    assert ada.offers()
    assert (bram.sheet["seated"], bram.sheet["vacancies"]) == (False, [])
    assert ada.refusal("call", medal="gold") == "not_allowed"
    assert bram.refusal("sit", name="", seat=0) == "not_allowed"
    call(bram, "gold")
    assert "Gold" in bram.sheet["party"]["news"]["title"]
    call(bram, "failure")
    while table.summary.round <= calls.LAST_ROUND:
        table.play("end")
    assert bram.refusal("call", medal="gold") == "calls_closed"
    while not table.over:
        table.play("end")
    assert table.outcome is Medal.FAILURE
    game.go(Navigation.finish, table)
    bram.until(lambda: "3" in bram.sheet["party"]["news"]["lines"][-1])
    game.click("again")
    assert {"<b>Bram", "3", "+3"} <= {text.strip("\u200e") for text in game.texts()}
    game.click("start")
    bram.until(lambda: bram.sheet["seated"])
    ada.until(lambda: ada.sheet["party"]["medals"] and not ada.sheet["seated"])


def test_a_conceded_game_settles_no_call(game):
    call(begin(game)[1], "failure")
    game.scene.table.concede()
    game.go(Navigation.finish, game.scene.table)
    game.click("again")
    assert not game.says("Best callers")


def test_people_come_and_go_by_phone(game):
    ada, _ = begin(game)
    late = Handset(game)
    assert late.refusal("enter", name="ada", person=None) == "name_taken"
    assert late.refusal("enter", name=" ", person=None) == "name_needed"
    ada.send("leave")
    ada.until(lambda: not ada.sheet["joined"] and not ada.sheet["seated"])
    assert [person.name for person in game.app.settings.party.present] == ["<b>Bram"]
    ada.send("enter", name="", person=ada.sheet["party"]["listed"][0][0])
    ada.until(lambda: ada.sheet["seated"])


def test_after_a_restart_every_phone_is_its_owners_and_every_call_stands(game):
    ada, bram = begin(game)
    call(bram, "silver")
    game.close()
    with new_game(party=load_settings()[0].party) as again:
        again.go(Navigation.party)
        again.click("phones", "start")
        again.wait(0.1)
        ada, bram = (Handset(again, code="", secret=phone.secret) for phone in (ada, bram))
        assert (ada.sheet["seated"], bram.sheet["party"]["called"]) == (True, "silver")


def test_a_kiosk_that_picks_names_takes_none_from_a_phone(game):
    open_kiosk(game, board_names="picked", phones=True)
    game.go(Navigation.title)
    game.go(Navigation.party)
    assert enter(game, "Rude").sheet["name"] not in ("Rude", "")


@pytest.mark.slow
def test_a_guest_joins_and_calls_in_a_browser_and_a_name_stays_text(game):
    game.context.change_settings(party=party_of(["<img src=x>"]))
    game.go(Navigation.party)
    with chromium() as browser:
        phone = Phone(browser, game)
        assert phone.button("enter", 0).inner_text() == "<img src=x>"
        phone.page.fill("#name", "Bram")
        phone.tap("enter", None)
        phone.wait_for("[data-press*=leave]")
        game.click("start")
        phone.wait_for(".medal")
        phone.tap("call", "bronze")
        assert run_until(game, lambda: game.app.settings.party.calls)[0].medal is Medal.BRONZE
        phone.tap("signal", "leave")
        phone.wait_for(".listed")
        assert not phone.errors


def test_the_next_visitors_are_not_offered_the_phones_of_the_last_party(game):
    open_kiosk(game, phones=True)
    room = game.context.phones
    room.memory.keep(PARTY, Remembered(address="127.0.0.1", port=1, seats={"digest": 1}))
    game.context.host.end_visit()
    assert room.memory.of(PARTY) is None
