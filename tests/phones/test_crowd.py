"""Phones beside pads, at the camp and in the cave."""

import pytest
from pygame import Surface

from subterra_game.engine.input.intents import Command, Device, DeviceKind
from subterra_game.phones.messages import Refusal
from subterra_game.rules.escape.pieces import Kind, Tile
from subterra_game.screens.camp import tags
from subterra_game.screens.escape.names import ability_text
from subterra_game.screens.navigation import Navigation
from subterra_game.screens.phones import note
from tests.phones.handset import Handset
from tests.phones.tables import escape
from tests.screens.escape.play.tables import corridor, staged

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
    phone = Handset(game).sit("Ada", 0)
    phone.offers()
    game.frame()
    assert game.says("End turn")
    game.context.devices.pad_seats.pads = {1: PAD.number}
    game.press(Command.UP, device=PAD)
    assert game.says("Ada plays on a phone.")
    assert not game.says("End turn")
    phone.sleep()
    game.frame()
    assert game.says("Ada's phone is asleep.")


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


def test_everyone_keeps_their_caver_as_the_others_come_and_go(game):
    team = game.go(Navigation.setup).team
    team.seating.resize(2)
    team.swap(1, 0)
    for count in (3, 4, 5, 6, 5, 4, 3, 2):
        before = [seat.cavers[0] for seat in team.seats]
        team.seating.resize(count)
        assert [seat.cavers[0] for seat in team.seats][: len(before)] == before[:count]
        assert len(set(team.roles)) == team.size


@pytest.mark.parametrize("players", [2, 3, 6])
def test_the_notes_of_the_first_two_pads_leave_the_code_clear(game, players):
    camp = game.go(Navigation.setup)
    camp.seating.resize(players)
    pads = game.context.devices.pad_seats
    pads.pads, pads.plugged_in = {0: 0, 1: 1}, {0, 1}
    for number in pads.plugged_in:
        game.press(Command.SECOND_CHOICE, device=Device(DeviceKind.PAD, number))
    notes = [it.rect for it in game.app.ui.written if it.text == "Done"]
    code = game.control("phones").rect
    assert len(notes) == 2
    assert all(note.right < code.left for note in notes)


@pytest.mark.parametrize("text_size", [1, 1.5])
def test_the_code_stays_large_and_clear_of_the_last_pads_notes(game, monkeypatch, text_size):
    codes, papers = [], []
    monkeypatch.setattr(note, "code_picture", lambda _, size: codes.append(size) or Surface((size, size)))
    monkeypatch.setattr(tags, "pinned_note", lambda ui, box, _: papers.append(ui.pixels(box)))
    game.context.change_settings(text_size=text_size)
    game.go(Navigation.setup).seating.resize(6)
    pads = game.context.devices.pad_seats
    pads.pads, pads.plugged_in = {4: 0, 5: 1}, {0, 1}
    for number in pads.plugged_in:
        game.press(Command.SECOND_CHOICE, device=Device(DeviceKind.PAD, number))
    code, (fifth, sixth) = game.control("phones").rect, papers[-2:]
    assert code.collidelist([fifth, sixth]) == -1
    assert not fifth.colliderect(sixth)
    assert codes[-1] >= game.app.ui.px(264)


def test_a_pad_exerts_late_in_the_turn_of_a_phone(game):
    game.go(Navigation.play, table := staged("climber", "diver", cave=corridor("plain", "plain", "exit")))
    Handset(game).sit("Ada", 1)
    pads = game.context.devices.pad_seats
    pads.pads, pads.plugged_in = {0: PAD.number}, {PAD.number}
    game.wait_until(lambda: game.scene.ready)
    game.press(Command.RIGHT, Command.RIGHT, Command.CONFIRM, device=PAD)
    game.wait_until(lambda: game.scene.ready and table.decider == 1)
    assert any(text.endswith(": Exert") for text in game.texts())
    assert game.context.devices.prompt(Command.PREVIOUS) not in game.texts()
    game.press(Command.SECOND_CHOICE, device=PAD)
    assert str(table.moves[-1]) == "exert"


def test_a_loose_roof_has_its_faces_apart_so_that_they_read_as_no_fraction(game):
    game.go(
        Navigation.play, staged("climber", "diver", cave=corridor(Tile(Kind.CAVE_IN, "EW", faces=(4, 6))))
    )
    phone = Handset(game).sit("Ada", 0)
    phone.offers()
    assert [spot["faces"] for spot in phone.sheet["play"]["spots"] if spot["faces"]] == [["4", "6"]]


def test_a_pad_from_the_last_game_does_not_play_for_a_phone(game):
    table, pads = escape(game), game.context.devices.pad_seats
    phone = Handset(game).sit("Ada", 0)
    pads.pads, pads.plugged_in = {0: PAD.number}, {PAD.number}
    phone.offers()
    game.wait(0.1)
    game.press(Command.UP, Command.CONFIRM, device=PAD)
    assert (pads.pads, len(table.moves)) == ({}, 0)
    assert game.says("Ada plays on a phone.")
    phone.sleep()
    game.wait(0.1)
    game.press(Command.UP, Command.CONFIRM, device=PAD)
    assert str(table.moves[0]) == "explore N"
