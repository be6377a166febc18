"""Phones beside pads, at the camp and in the cave."""

from subterra_game.engine.input.intents import Command, Device, DeviceKind
from subterra_game.phones.messages import Refusal
from subterra_game.screens.escape.names import ability_text
from subterra_game.screens.navigation import Navigation
from tests.phones.handset import Handset
from tests.phones.tables import escape

PAD = Device(DeviceKind.PAD, 0)


def test_a_phone_reads_and_swaps_its_own_cavers_at_the_camp(game):
    camp = game.go(Navigation.setup)
    phone = Handset(game).sit("Ada", 1)
    before = camp.team.seats
    assert [pick["title"] for pick in phone.sheet["picks"]] == ["Medic", "Bodyguard"]
    phone.send("swap", nth=0)
    phone.until(lambda: phone.sheet["picks"][0]["title"] != "Medic")
    first, second = camp.team.seats
    assert (first, second.cavers[1]) == (before[0], "bodyguard")
    assert phone.sheet["picks"][0]["title"].lower() == second.cavers[0]
    assert phone.refusal("swap", nth=2) == Refusal.NOT_ALLOWED
    assert Handset(game).sit("Ben", None).refusal("swap", nth=0) == Refusal.NOT_ALLOWED
    game.frame()
    game.click("start")
    assert phone.refusal("swap", nth=0) == Refusal.NOT_ALLOWED


def test_the_big_screen_names_no_pad_buttons_in_the_turn_of_a_phone(game):
    escape(game)
    Handset(game).sit("Ada", 0).offers()
    game.frame()
    assert game.says("End turn")
    game.context.devices.pad_seats.pads = {1: PAD.number}
    game.press(Command.UP, device=PAD)
    assert game.says("Ada plays on a phone.")
    assert not game.says("End turn")


def test_one_press_of_a_pad_shows_the_abilities_and_the_news(game):
    escape(game)
    game.wait_until(lambda: game.scene.ready)
    game.scene.make(game.scene.table.rules.parse_move("hide"))
    game.wait_until(lambda: game.scene.ready)
    game.press(Command.WHOLE_CAVE, device=PAD)
    shown = " ".join(game.texts())
    assert all(ability_text(it) in shown for it in game.scene.stage.view.active.role.abilities)
    assert "The Engineer rolled 2 to hide: failed." in shown
    for language in ("tr", "fa"):
        game.lay_out((1024, 600), language, 1.5)
        assert game.layout_faults() == []
